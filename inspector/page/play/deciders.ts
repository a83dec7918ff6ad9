import { createBot } from '../../../play/bots.js';
import { choices } from '../../../play/choices.js';
import { Session } from '../../../play/session.js';
import type { Timeline } from '../work/timeline.js';

const SCOUTED_DECISIONS = 100;

/**
 * The sides that are asked anything, found by playing the opening. A rule set does not list them,
 * and a side such as a battle's enemies has no decisions to hand to a bot.
 */
export function deciders({ ruleSet, scenario }: Timeline): Set<string> {
  const sides = new Set<string>();
  const session = new Session(ruleSet, { scenario });
  const bot = createBot('random', ruleSet);
  try {
    for (
      let event = bot(session.getSnapshot());
      event && session.position < SCOUTED_DECISIONS;
      event = bot(session.getSnapshot())
    ) {
      if (session.send(event)) break;
      const question = choices(session.getSnapshot());
      if (question) sides.add(question.by);
    }
  } catch {
    // A fault in the rules is reported when the designer's own game meets it.
  }
  return sides;
}
