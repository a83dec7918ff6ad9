import { useMemo, useState } from 'react';
import { readSweep, summarise } from '../../../analysis/simulation/index.js';
import { holds, type SweepPoint, type Target } from '../../../analysis/simulation/read-sweep.js';
import { setValue } from '../edit/scenario-text.js';
import { useLasting } from '../frame/lasting.js';
import { useWords } from '../words/words.js';
import { Outdated } from './change-list.js';
import type { ViewProps } from './controls.js';
import { playAlike } from './play-alike.js';
import { PERCENT } from './plots.js';
import { Outcomes, openSimulated } from './results.js';
import { settingInWords, valueInWords } from './setting-words.js';
import { SweepGrid, SweepPlot } from './sweep-plots.js';
import type { Sweepable } from './sweep-settings.js';

function TargetNote({ target, titleOf }: { target: Target; titleOf(point: SweepPoint): string }) {
  const { t, number } = useWords();
  const { share, nearest, alike, outside } = target;
  const [best] = nearest;
  const wanted = number(share, { ...PERCENT, maximumFractionDigits: 1 });
  return (
    best && (
      <p className="inset">
        <b>
          {t('sweep.nearest', { wanted, share: number(best.wins.share, PERCENT) })} {titleOf(best)}.
        </b>
        {!holds(best.wins, share) && <span>{t(`sweep.${outside ?? 'between'}`)}</span>}
        {alike.length > 0 && <span>{t('sweep.alike', { count: alike.length })}</span>}
      </p>
    )
  );
}

interface SweepResultsProps extends ViewProps {
  readonly settings: readonly Sweepable[];
  /** The share of wins that is wanted. */
  readonly share?: number;
}

export function SweepResults({ settings, share, ...props }: SweepResultsProps) {
  const words = useWords();
  const { t, name, ruleSet } = words;
  const { bench, desk, work } = props;
  const { scenario } = work.timeline;
  const [measure] = useLasting(bench.runs.sweep.measure);
  const [{ swept }] = useLasting(bench.kept);
  const { plan, study } = measure ?? {};
  const [picked, pick] = useState<{ plan: unknown; place: number }>();
  const now = useMemo(
    () => plan?.cells.findIndex((cell) => playAlike(cell.scenario, scenario)) ?? -1,
    [plan, scenario],
  );
  if (!plan || !study || !swept) return null;
  // The same sweep of one of its own cells would give the same cells.
  const isOutdated = now < 0 && !playAlike(swept, scenario);
  const { side, points, target } = readSweep(study, share);
  const nearest = target?.nearest[0] ? points.indexOf(target.nearest[0]) : -1;
  const place = picked?.plan === plan ? picked.place : ([nearest, now].find((one) => one >= 0) ?? 0);
  const [point, planned, cell] = [points[place], plan.cells[place], study.cells[place]];
  const settingOf = (called: string) => settings.find((one) => one.name === called);
  const nameOf = (called: string): string => {
    const setting = settingOf(called);
    return setting ? settingInWords(setting, words) : called;
  };
  const titleOf = ({ set }: SweepPoint): string =>
    Object.entries(set)
      .map(([called, value]) => `${nameOf(called)}: ${valueInWords(value, words)}`)
      .join('; ');

  /** False if the scenario has not become the one that was measured. */
  function adopt(): boolean {
    if (place !== now)
      desk.edit((text) =>
        Object.entries(point?.set ?? {}).reduce((next, [called, value]) => {
          const path = settingOf(called)?.path;
          return path ? setValue(next, path, value) : next;
        }, text),
      );
    return planned !== undefined && playAlike(planned.scenario, desk.getState().work.timeline.scenario);
  }

  const Plot = Object.keys(points[0]?.set ?? {}).length > 1 ? SweepGrid : SweepPlot;
  return (
    <>
      {isOutdated && <Outdated before={swept} after={scenario} />}
      <fieldset className="figures" disabled={isOutdated}>
        <h3>{t('balance.wins-of', { side: name(side) })}</h3>
        <Plot
          points={points}
          target={target}
          now={now}
          picked={place}
          nameOf={nameOf}
          onPick={(one) => pick({ plan, place: one })}
        />
        {target && <TargetNote target={target} titleOf={titleOf} />}
        {point && planned && cell && !isOutdated && (
          <>
            <div className="line">
              <h3>
                {t('balance.outcomes')} <span className="muted">{titleOf(point)}</span>
              </h3>
              {place !== now && (
                <button type="button" onClick={adopt}>
                  {t('sweep.adopt')}
                </button>
              )}
            </div>
            <Outcomes
              summary={summarise(ruleSet, cell.totals.first)}
              onOpen={(seed) => adopt() && openSimulated(props, seed, planned.bot)}
            />
            <p className="muted">{t(place === now ? 'balance.interval' : 'sweep.opening')}</p>
          </>
        )}
      </fieldset>
    </>
  );
}
