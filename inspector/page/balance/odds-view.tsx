import { summarise, type Totals } from '../../../analysis/simulation/index.js';
import { isPaired, totalsIn } from '../../../analysis/simulation/study.js';
import type { Scenario } from '../../../model/game.js';
import { useLasting } from '../frame/lasting.js';
import { useWords } from '../words/words.js';
import { subjectOf } from './bench.js';
import { ChangeList } from './change-list.js';
import { Comparison } from './comparison.js';
import { Controls, RunState, type ViewProps } from './controls.js';
import { playAlike } from './play-alike.js';
import { Crashes, Lengths, Outcomes, openSimulated } from './results.js';
import type { Measure } from './study-run.js';

/** The games of this very scenario, if those are what was measured. */
export function totalsOf(measure: Measure | undefined, scenario: Scenario): Totals | undefined {
  const [subject, cell] = [measure && subjectOf(measure), measure?.study?.cells[0]];
  return subject && cell && playAlike(subject, scenario) ? totalsIn(cell.totals).at(-1) : undefined;
}

export function OddsView(props: ViewProps) {
  const { t } = useWords();
  const { bench, work } = props;
  const { ruleSet, scenario } = work.timeline;
  const [measure] = useLasting(bench.runs.odds.measure);
  const [{ baseline }] = useLasting(bench.kept);
  const [choices] = useLasting(bench.choices);
  const totals = totalsOf(measure, scenario);
  const summary = totals && summarise(ruleSet, totals);
  const [pair, bots] = [totals && measure?.study?.cells[0]?.totals, measure?.plan.cells[0]?.bot];
  const isChanged = baseline !== undefined && !playAlike(baseline, scenario);
  const open = (seed: number): void => bots && openSimulated(props, seed, bots);
  return (
    <>
      {!baseline && <p className="muted">{t('balance.intro')}</p>}
      <Controls {...props} view="odds" onRun={() => bench.measure(work)} />
      {!measure && <p className="muted">{t(`bot.${choices.bot}`)}</p>}
      <RunState {...props} view="odds" />
      {isChanged && (
        <section className="inset" aria-label={t('compare.title')}>
          <div className="line">
            <h3>{t('compare.title')}</h3>
            <button type="button" onClick={() => bench.rebase(work)}>
              {t('compare.rebase')}
            </button>
          </div>
          <ChangeList before={baseline} after={scenario} />
          {!measure && <p className="muted">{t('compare.waiting')}</p>}
          {pair && isPaired(pair) && (
            <>
              <Crashes summary={summarise(ruleSet, pair.first)} />
              <Comparison pair={pair} onOpen={open} />
            </>
          )}
        </section>
      )}
      {summary && !isChanged && <p className="inset">{t('compare.is-baseline')}</p>}
      {summary && (
        <>
          <h3>{t(isChanged ? 'balance.outcomes-now' : 'balance.outcomes')}</h3>
          <Outcomes summary={summary} onOpen={open} />
          <p className="muted">{t('balance.interval')}</p>
          {bots && Object.values(bots).includes('greedy') && <p>{t('balance.greedy')}</p>}
          {summary.finished > 0 && <Lengths summary={summary} onOpen={open} />}
        </>
      )}
    </>
  );
}
