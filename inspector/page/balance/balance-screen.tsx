import { type ComponentType, useLayoutEffect } from 'react';
import { useLasting } from '../frame/lasting.js';
import type { ScreenProps } from '../frame/screen.js';
import { Segments } from '../frame/segments.js';
import { useLibrary } from '../library/context.js';
import type { Library } from '../library/library.js';
import { useWords } from '../words/words.js';
import { workerRunner } from '../worker/runner.js';
import { type BaselineStore, Bench, VIEWS, type View } from './bench.js';
import type { ViewProps } from './controls.js';
import { HeatColumn } from './heat-column.js';
import { LadderView } from './ladder-view.js';
import { OddsView } from './odds-view.js';
import { SweepView } from './sweep-view.js';

/** Each has its own copy of the page's script. One core is left for the page itself. */
const MOST_WORKERS = 4;

const benches = new Map<string, Bench>();

function benchOf(id: string, { desk, shelf, keeper }: Library): Bench {
  const workers = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), MOST_WORKERS);
  const store: BaselineStore = {
    get: () => shelf.get(id)?.baseline,
    set: (baseline) => keeper.keep({ baseline }),
  };
  const bench = benches.get(id) ?? new Bench(workerRunner, workers, store, desk.ruleSets);
  benches.set(id, bench);
  return bench;
}

const VIEW_OF: Readonly<Record<View, ComponentType<ViewProps>>> = {
  odds: OddsView,
  ladder: LadderView,
  sweep: SweepView,
};

export function BalanceScreen(screen: ScreenProps) {
  const { t } = useWords();
  const { work, state } = screen;
  const bench = benchOf(state.id, useLibrary());
  const [{ view }] = useLasting(bench.choices);
  // Before the page is painted, so that the odds of another text are never seen.
  useLayoutEffect(() => void bench.follow(work), [bench, work]);
  const Shown = VIEW_OF[view];
  return (
    <div className="balance-screen">
      <section className="panel balance" aria-label={t('mode.balance')}>
        <header>
          <Segments
            label={t('balance.view')}
            options={VIEWS}
            value={view}
            nameOf={(one) => t(`balance.view.${one}`)}
            onChange={(one) => bench.choose({ view: one })}
          />
        </header>
        <div className="panel-body">
          <Shown key={state.id} {...screen} bench={bench} />
        </div>
      </section>
      <HeatColumn {...screen} bench={bench} />
    </div>
  );
}
