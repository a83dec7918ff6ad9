import { Coverage } from '../../analysis/running/coverage.js';
import { transitionsTaken } from '../../machines/xstate/internals.js';
import { createBot } from '../../play/bots.js';
import { playOut } from '../../play/play-out.js';
import { Session } from '../../play/session.js';

/** Plays games, and says which states none has reached. A step of an effect counts once, wherever it is reached. */
export function trackStates(machine) {
  const coverage = new Coverage(machine);
  const inspect = (event) =>
    event.type === '@xstate.microstep' && coverage.saw(transitionsTaken(event), event.snapshot);
  return {
    play({ ruleSet, scenario }, bot, seed) {
      const session = new Session(coverage.watched(ruleSet), { scenario, seed }, { inspect });
      playOut(session, createBot(bot, ruleSet, seed));
      return session;
    },
    unreached: () => coverage.report().states.missed,
  };
}

/** The search bot takes seconds for a game of a sample, and has tests of its own. */
export const QUICK_BOTS = ['greedy', 'random', 'passive'];
