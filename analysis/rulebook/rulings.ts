import type { Scenario } from '../../model/game.js';
import { runRulings } from '../rulings/run.js';
import type { Block } from './document.js';
import type { Words } from './words.js';

/** Each ruling is played. One that fails is printed with what happens now, and without its old answer. */
export function rulingBlocks(words: Words, scenario: Scenario): Block[] {
  const entries = runRulings(words.ruleSet, scenario, { language: words.language }).map(
    ({ question, ok, answer, expected, differences }) => {
      const found = ok ? expected : [words.say('overruled'), ...differences.map(({ now }) => now)];
      return { question, ...(ok && answer && { quote: answer }), answer: found.join(' '), holds: ok };
    },
  );
  return entries.length > 0 ? [{ type: 'rulings', entries }] : [];
}
