import { useEffect, useState } from 'react';
import { NO_TOTALS, type Totals } from '../../../analysis/simulation/index.js';
import { sameJson } from '../../../model/json.js';
import type { Hex } from '../../../pathing/hex.js';
import type { BotName } from '../../../play/bot-names.js';
import type { Timeline } from '../work/timeline.js';
import type { Order } from '../worker/serve.js';
import { startWorker } from '../worker/start.js';

export const HEAT_KINDS = ['entered', 'damage', 'defeats'] as const;
export type HeatKind = (typeof HEAT_KINDS)[number];

/** How much of something happens on each hex in an average game. */
export interface Heat {
  readonly kind: HeatKind;
  readonly values: ReadonlyMap<Hex, number>;
}

export interface Balance {
  /** The last simulation of this very scenario. Figures for another are not shown. */
  readonly order?: Order;
  readonly totals: Totals;
  readonly isRunning: boolean;
  readonly failure?: string;
  /** When it began, by `performance.now()`. */
  readonly since: number;
  readonly heatKind?: HeatKind;
  readonly heat?: Heat;
  run(runs: number, bot: BotName): void;
  stop(): void;
  showHeat(kind: HeatKind | undefined): void;
}

interface BalanceProgress {
  readonly order?: Order;
  readonly totals: Totals;
  readonly isRunning: boolean;
  readonly failure?: string;
}

const IDLE: BalanceProgress = { totals: NO_TOTALS, isRunning: false };

function heatOf(totals: Totals, kind: HeatKind | undefined): Heat | undefined {
  const games = totals.runs - totals.crashed;
  if (!kind || games === 0) return undefined;
  return {
    kind,
    values: new Map(Object.entries(totals.hexes[kind]).map(([hex, sum]) => [hex, sum / games])),
  };
}

export function useBalance({ scenario }: Timeline): Balance {
  const [last, setProgress] = useState(IDLE);
  const [since, setSince] = useState(0);
  const [heatKind, showHeat] = useState<HeatKind | undefined>('damage');
  const isOfThis = sameJson(last.order?.scenario, scenario);
  const progress = isOfThis ? last : IDLE;
  const running = progress.isRunning ? progress.order : undefined;

  useEffect(() => {
    if (!running) return;
    const worker = startWorker();
    worker.onmessage = ({ data: totals }: MessageEvent<Totals>) =>
      setProgress({ order: running, totals, isRunning: totals.runs < running.runs });
    worker.onerror = ({ message }) => setProgress({ ...IDLE, order: running, failure: message ?? '' });
    worker.postMessage(running);
    return () => worker.terminate();
  }, [running]);

  return {
    ...progress,
    since,
    heatKind,
    heat: heatOf(progress.totals, heatKind),
    showHeat,
    run(runs, bot) {
      setSince(performance.now());
      setProgress({ ...IDLE, order: { scenario, runs, bot }, isRunning: true });
    },
    stop: () => setProgress({ ...progress, isRunning: false }),
  };
}
