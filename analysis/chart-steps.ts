// A game as the steps of its chart, for what the journal does not tell: a phase passed over, or an ability dropped.
import type { StateValue } from 'xstate';
import type { Game } from '../model/game.js';
import type { Moment, Spot } from './property.js';
import { oncePerGame } from './reading.js';
import type { Trial } from './running/trial.js';

/** Its `line` is that of the first entry that it writes, or would write. */
export interface ChartStep<G extends Game> extends Spot {
  /** The keys of the state that it leaves, from the top of the chart, and of the one that it enters. */
  readonly from: readonly string[];
  readonly to: readonly string[];
  readonly before: G;
  readonly after: G;
  readonly moments: readonly Moment<G>[];
}

function keysOf(value: StateValue | undefined): string[] {
  if (typeof value === 'string') return [value];
  const [first] = Object.entries(value ?? {});
  return first ? [first[0], ...keysOf(first[1])] : [];
}

function read<G extends Game>(game: Trial<G>): ChartStep<G>[] {
  const { microsteps } = game;
  const moments = game.moments();
  let last: ChartStep<G> | undefined;
  return microsteps.map(({ value, after, step, line }, index) => {
    last = {
      from: last?.to ?? [],
      to: keysOf(value),
      before: last?.after ?? after,
      after,
      step,
      line,
      moments: moments.slice(line, microsteps[index + 1]?.line),
    };
    return last;
  });
}

const known = oncePerGame(read);

export function stepsOf<G extends Game>(game: Trial<G>): readonly ChartStep<G>[];
export function stepsOf(game: Trial): readonly ChartStep<Game>[] {
  return known(game);
}

/** The step enters the state that has this many keys, or one within it, from outside. */
export function entersAt({ from, to }: ChartStep<Game>, depth: number): boolean {
  return to.length >= depth && to.some((key, index) => index < depth && key !== from[index]);
}
