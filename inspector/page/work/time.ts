import { createBot } from '../../../play/bots.js';
import { isSlow, type Puzzle } from '../worker/puzzle.js';
import type { DeskState } from './desk-state.js';
import type { Timeline } from './timeline.js';
import type { Work } from './work.js';

/** How far a step through time goes. `line` is to the next microstep that writes in the journal. */
export type Stride = 'microstep' | 'line' | 'decision' | 'round' | 'game';

const STOPS: Readonly<Record<Stride, (timeline: Timeline, at: number) => boolean>> = {
  microstep: () => true,
  line: (timeline, at) =>
    timeline.isRest(at) || timeline.entriesBetween(at - 1, at).some(({ type }) => type !== 'decided'),
  decision: (timeline, at) => timeline.isRest(at),
  round: (timeline, at) => timeline.frame(at).game.round !== timeline.frame(at - 1).game.round,
  game: () => false,
};

export function stepBack({ timeline, at }: Work, stride: Stride): number {
  let to = at - 1;
  while (to > 0 && !STOPS[stride](timeline, to)) to -= 1;
  return Math.max(to, 0);
}

/**
 * Adds one decision to the game, by the side's own bot or else the greedy one, and says whether it did.
 * For a slow bot it gives what that bot must think about.
 */
function letBotDecide(
  { timeline, bots }: Work,
  rollsDice: boolean,
  beforehand: () => void,
): boolean | Puzzle {
  const question = timeline.questionAt(timeline.end);
  if (!question || (question.chance && !rollsDice)) return false;
  beforehand();
  const { snapshot, step, game } = timeline.frame(timeline.end);
  // Its luck depends on the game so far, and not on how the designer wandered through it.
  const luck = (game.random[0] ?? 0) + step;
  const bot = bots.get(question.by) ?? 'greedy';
  if (isSlow(bot) && !question.chance && question.events.length > 1)
    return { record: timeline.record(), bot, luck };
  const event = createBot(bot, timeline.ruleSet, luck)(snapshot);
  return event !== undefined && timeline.decide(timeline.end, event) === undefined;
}

/**
 * Past the last decision taken, a bot takes the next. It rolls a die left to the table only if asked to, there.
 * With a `puzzle`, the stride goes on from `to` once that is answered. `beforeBot` is called before the game grows.
 */
export function stepForward(
  work: Work,
  stride: Stride,
  beforeBot: () => void,
): { readonly to: number; readonly puzzle?: Puzzle } {
  const { timeline, at } = work;
  let to = at;
  do {
    const way = to < timeline.end || letBotDecide(work, to === at && stride !== 'line', beforeBot);
    if (way !== true) return way ? { to, puzzle: way } : { to };
    to += 1;
  } while (!STOPS[stride](timeline, to));
  return { to };
}

/** The game waits for a side that was handed to a bot. */
export function isBotsTurn({ timeline, at, bots }: Work): boolean {
  const question = at === timeline.end && bots.size > 0 ? timeline.questionAt(at) : undefined;
  return question !== undefined && !question.chance && bots.has(question.by);
}

/** The game goes on by itself. After an undo a bot waits, or it would do again what was undone, and end Redo. */
export function isRunning({ work, running, isThinking, future }: DeskState): boolean {
  return isThinking || running === 'game' || (running === 'bots' && future.length === 0 && isBotsTurn(work));
}
