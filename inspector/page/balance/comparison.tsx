import {
  compare,
  type Difference,
  type PairedTotals,
  type Summary,
  summarise,
} from '../../../analysis/simulation/index.js';
import { useWords } from '../words/words.js';
import { PERCENT } from './plots.js';

const SIGNED = { signDisplay: 'exceptZero', minimumFractionDigits: 1, maximumFractionDigits: 1 } as const;
const ROUNDS = { minimumFractionDigits: 2, maximumFractionDigits: 2 } as const;

function figureIn(summary: Summary, { measure, name }: Difference): { value: number; seed?: number } {
  if (measure === 'rounds') return { value: summary.rounds.mean };
  if (measure === 'fatigue') return { value: summary.fatigue?.share ?? 0 };
  const found =
    measure === 'outcome'
      ? summary.outcomes.find(({ outcome }) => outcome === name)
      : summary.winners.find(({ winner }) => winner === name);
  return { value: found?.share ?? 0, seed: found?.seed };
}

/** The baseline and the scenario as it is now, on the same seeds. */
export function Comparison({ pair, onOpen }: { pair: PairedTotals; onOpen(seed: number): void }) {
  const { t, word, name: named, number, ruleSet } = useWords();
  const [before, after] = [summarise(ruleSet, pair.first), summarise(ruleSet, pair.second)];
  const rank = ({ measure, name = '' }: Difference): number =>
    measure === 'outcome' ? ruleSet.outcomes.indexOf(name) : ruleSet.outcomes.length;
  const differences = compare(pair).sort((a, b) => rank(a) - rank(b));
  if (differences.length === 0) return null;

  function row(difference: Difference) {
    const { measure, name = '', low, high, withinNoise } = difference;
    const isRounds = measure === 'rounds';
    const figure = (value: number): string => number(value, isRounds ? ROUNDS : PERCENT);
    const signed = (value: number): string =>
      isRounds ? number(value, { ...SIGNED, ...ROUNDS }) : number(100 * value, SIGNED);
    const title =
      measure === 'outcome'
        ? word(name)
        : t(measure === 'winner' ? 'balance.wins' : `compare.${measure}`, { side: named(name) });
    const { value, seed } = figureIn(after, difference);
    return (
      <tr key={`${measure} ${name}`} className={withinNoise ? 'is-noise' : 'is-real'}>
        <th scope="row">{title}</th>
        <td>{figure(figureIn(before, difference).value)}</td>
        <td>
          {seed === undefined ? (
            figure(value)
          ) : (
            <button type="button" className="link" title={t('compare.open')} onClick={() => onOpen(seed)}>
              {figure(value)}
            </button>
          )}
        </td>
        <td>
          <b>{signed(difference.difference)}</b>
        </td>
        <td>
          <span className="noise">
            {t(
              withinNoise ? 'compare.noise' : difference.difference > 0 ? 'compare.higher' : 'compare.lower',
            )}
          </span>{' '}
          {low !== undefined && high !== undefined && (
            <span className="muted">({t('balance.range', { low: signed(low), high: signed(high) })})</span>
          )}
        </td>
      </tr>
    );
  }

  return (
    <>
      <table className="comparison">
        <thead>
          <tr>
            <td />
            <th scope="col">{t('compare.before')}</th>
            <th scope="col">{t('compare.after')}</th>
            <th scope="col">{t('compare.change')}</th>
            <td />
          </tr>
        </thead>
        <tbody>{differences.map(row)}</tbody>
      </table>
      <p className="muted">
        {t(differences.every(({ withinNoise }) => withinNoise) ? 'compare.all-noise' : 'compare.reading')}
      </p>
    </>
  );
}
