import type { Scenario } from '../../../model/game.js';
import { createBot } from '../../../play/bots.js';
import { choices } from '../../../play/choices.js';
import { Session } from '../../../play/session.js';
import type { Timeline } from '../work/timeline.js';

const MOST_DECISIONS = 100;
/** On a vast map the page must not wait for this. A side that is missed shows up when it is first asked. */
const MOST_MS = 100;

const found = new WeakMap<Scenario, Set<string>>();

/**
 * The sides that are asked anything, found by playing the opening. A rule set does not list them,
 * and a side such as a battle's enemies has no decisions to hand to a bot.
 */
export function deciders({ ruleSet, scenario }: Timeline): Set<string> {
  const known = found.get(scenario);
  if (known) return known;
  const sides = new Set<string>();
  found.set(scenario, sides);
  const session = new Session(ruleSet, { scenario });
  const bot = createBot('random', ruleSet);
  const until = performance.now() + MOST_MS;
  try {
    do {
      const event = bot(session.getSnapshot());
      if (!event || session.send(event)) break;
      const question = choices(session.getSnapshot());
      if (question) sides.add(question.by);
    } while (session.position < MOST_DECISIONS && performance.now() < until);
  } catch {
    // A fault in the rules is reported when the designer's own game meets it.
  }
  return sides;
}
