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

interface Row {
  readonly title: string;
  readonly before: number;
  readonly after: number;
  readonly change: Pick<Difference, 'difference' | 'low' | 'high' | 'withinNoise'>;
  /** Its figures are numbers of rounds, and not shares. */
  readonly isRounds?: boolean;
  /** Opens such a game of the later version. */
  readonly open?: () => void;
}

function ChangeRow({ title, before, after, change, isRounds, open }: Row) {
  const { t, number } = useWords();
  const { difference, low, high, withinNoise } = change;
  const figure = (value: number): string => number(value, isRounds ? ROUNDS : PERCENT);
  const signed = (value: number): string =>
    isRounds ? number(value, { ...SIGNED, ...ROUNDS }) : number(100 * value, SIGNED);
  return (
    <tr className={withinNoise ? 'is-noise' : 'is-real'}>
      <th scope="row">{title}</th>
      <td>{figure(before)}</td>
      <td>
        {open ? (
          <button type="button" className="link" title={t('compare.open')} onClick={open}>
            {figure(after)}
          </button>
        ) : (
          figure(after)
        )}
      </td>
      <td>
        <b>{signed(difference)}</b>
      </td>
      <td>
        <span className="noise">
          {t(withinNoise ? 'compare.noise' : difference > 0 ? 'compare.higher' : 'compare.lower')}
        </span>{' '}
        {low !== undefined && high !== undefined && (
          <span className="muted">({t('balance.range', { low: signed(low), high: signed(high) })})</span>
        )}
      </td>
    </tr>
  );
}

export function ChangeTable({ rows }: { rows: readonly Row[] }) {
  const { t } = useWords();
  if (rows.length === 0) return null;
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
        <tbody>
          {rows.map((row) => (
            <ChangeRow key={row.title} {...row} />
          ))}
        </tbody>
      </table>
      <p className="muted">
        {t(rows.every(({ change }) => change.withinNoise) ? 'compare.all-noise' : 'compare.reading')}
      </p>
    </>
  );
}

/** The baseline and the scenario as it is now, on the same seeds. */
export function Comparison({ pair, onOpen }: { pair: PairedTotals; onOpen(seed: number): void }) {
  const { t, word, name: named, ruleSet } = useWords();
  const [before, after] = [summarise(ruleSet, pair.first), summarise(ruleSet, pair.second)];
  const rank = ({ measure, name = '' }: Difference): number =>
    measure === 'outcome' ? ruleSet.outcomes.indexOf(name) : ruleSet.outcomes.length;

  function rowOf(change: Difference): Row {
    const { measure, name = '' } = change;
    const { value, seed } = figureIn(after, change);
    return {
      title:
        measure === 'outcome'
          ? word(name)
          : t(measure === 'winner' ? 'balance.wins' : `compare.${measure}`, { side: named(name) }),
      before: figureIn(before, change).value,
      after: value,
      change,
      isRounds: measure === 'rounds',
      open: seed === undefined ? undefined : () => onOpen(seed),
    };
  }

  return (
    <ChangeTable
      rows={compare(pair)
        .sort((a, b) => rank(a) - rank(b))
        .map(rowOf)}
    />
  );
}
