import { useState } from 'react';
import { readLadder, summarise } from '../../../analysis/simulation/index.js';
import { RUNGS } from '../../../analysis/simulation/ladder.js';
import type { Spread } from '../../../analysis/simulation/read-ladder.js';
import { totalsIn } from '../../../analysis/simulation/study.js';
import { useLasting } from '../frame/lasting.js';
import { useWords } from '../words/words.js';
import { subjectOf } from './bench.js';
import { ChangeList, Outdated } from './change-list.js';
import { ChangeTable } from './comparison.js';
import { Controls, RunState, type ViewProps } from './controls.js';
import { playAlike } from './play-alike.js';
import { ShareBar } from './plots.js';
import { Outcomes, openSimulated } from './results.js';

function Meaning({ spread }: { spread: Spread }) {
  const { t } = useWords();
  const { meaning, isSure, care } = spread;
  const step = (gain: 'haste' | 'care'): string => {
    const { difference, low, high, withinNoise } = spread[gain];
    const [size, least, most] = [difference, ...(difference < 0 ? [high, low] : [low, high])].map((share) =>
      Math.round(Math.abs(100 * share)),
    );
    return t(`ladder.${gain}.${withinNoise ? 'noise' : difference > 0 ? 'more' : 'less'}`, {
      size,
      least,
      most,
    });
  };
  return (
    <div className="inset">
      <p>
        <b>{t(isSure ? `ladder.${meaning}` : 'ladder.unsettled')}</b>{' '}
        {t(isSure ? `ladder.why.${meaning}` : `ladder.seems.${meaning}`)}
      </p>
      {meaning !== 'cannot-be-won' && meaning !== 'no-verdict' && (
        <p>
          {step('haste')} {step('care')}
        </p>
      )}
      {care.high < 0 && <p>{t('ladder.short')}</p>}
    </div>
  );
}

export function LadderView(props: ViewProps) {
  const { t, name, ruleSet } = useWords();
  const { bench, work } = props;
  const { scenario } = work.timeline;
  const [measure] = useLasting(bench.runs.ladder.measure);
  const [place, pick] = useState(RUNGS.length - 1);
  const [planned, cell, rung] = [measure?.plan.cells[place], measure?.study?.cells[place], RUNGS[place]];
  const ladder = measure?.study && readLadder(measure.study);
  const subject = measure && subjectOf(measure);
  const isOutdated = subject !== undefined && !playAlike(subject, scenario);
  const totals = cell && totalsIn(cell.totals).at(-1);
  const changes = RUNGS.flatMap((bot, index) => {
    const { wins, vs } = ladder?.rungs[index] ?? {};
    return wins && vs
      ? [{ title: t(`ladder.${bot}`), before: wins.share, after: vs.wins.share, change: vs.change }]
      : [];
  });
  return (
    <>
      <p className="muted">{t('ladder.intro')}</p>
      <Controls {...props} view="ladder" onRun={() => bench.climb(work)} />
      <RunState {...props} view="ladder" />
      {isOutdated && <Outdated before={subject} after={scenario} />}
      {ladder && (
        <fieldset className="figures" disabled={isOutdated}>
          <h3>{t('balance.wins-of', { side: name(ladder.side) })}</h3>
          <div className="shares">
            {RUNGS.map((bot, index) => {
              const one = ladder.rungs[index];
              const wins = (one?.vs ?? one)?.wins;
              return (
                wins && (
                  <ShareBar
                    key={bot}
                    name={t(`ladder.${bot}`)}
                    share={wins}
                    isPicked={index === place}
                    onClick={() => pick(index)}
                  />
                )
              );
            })}
          </div>
          <Meaning spread={(ladder.vs ?? ladder).spread} />
          {planned?.vs && (
            <section className="inset" aria-label={t('compare.title')}>
              <h3>{t('compare.title')}</h3>
              <ChangeList before={planned.scenario} after={planned.vs} />
              <ChangeTable rows={changes} />
            </section>
          )}
          {planned && totals && rung && !isOutdated && (
            <>
              <h3>
                {t('balance.outcomes')} <span className="muted">{t(`ladder.${rung}`)}</span>
              </h3>
              <Outcomes
                summary={summarise(ruleSet, totals)}
                onOpen={(seed) => openSimulated(props, seed, planned.bot)}
              />
              <p className="muted">{t('balance.interval')}</p>
            </>
          )}
        </fieldset>
      )}
    </>
  );
}
