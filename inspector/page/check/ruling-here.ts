import { playSteps } from '../../../analysis/rulings/play.js';
import { type Ruling, rulingsOf } from '../../../model/claims.js';
import { tellChoice } from '../../../play/tell.js';
import { RULE_LIMITS } from '../../../scenario/rules/dialect.js';
import type { Words } from '../words/words.js';
import { Rejection } from '../work/notice.js';
import type { Work } from '../work/work.js';
import { likelyIn } from './expectations.js';
import { playOf } from './ruling-play.js';

/** Room is left for the number that tells it from another of the same words. */
const LONGEST_QUESTION = RULE_LIMITS.text - 10;

/** The last decision that was not a die's. */
function questionAbout({ timeline }: Work, step: number, { t, piece, language }: Words): string {
  const { ruleSet, decisions } = timeline;
  const askedBefore = (index: number) => timeline.questionAt(timeline.restAfter(index));
  const index = decisions
    .slice(0, step)
    .findLastIndex((event, i) => event.type !== 'correct' && !askedBefore(i)?.chance);
  const [event, asked] = [decisions[index], askedBefore(index)];
  if (!event || !asked || event.type === 'start') return t('ruling.about-start');
  const { game } = timeline.frame(timeline.restAfter(index));
  const actor = ruleSet.scene(game).pieces.find(({ id }) => id === asked.unit);
  const choice = tellChoice(ruleSet, asked, event, language);
  return t('ruling.about', {
    round: game.round > 0 && game.round,
    unit: actor && piece(actor),
    choice,
  }).slice(0, LONGEST_QUESTION);
}

/** The position on show as a ruling. In the middle of a decision, it is the position that the decision leads to. */
export function rulingHere(work: Work, words: Words): Ruling {
  const { timeline, at } = work;
  const { ruleSet, scenario } = timeline;
  const { step } = timeline.frame(at);
  const play = playOf(timeline, step);
  if (play.length > RULE_LIMITS.play)
    throw new Rejection('ruling.too-long', { values: { most: RULE_LIMITS.play } });
  const before = play.slice(
    0,
    Math.max(
      play.findLastIndex((event) => !('face' in event)),
      0,
    ),
  );
  const asked = questionAbout(work, step, words);
  const taken = rulingsOf(scenario).map(({ question }) => question);
  let question = asked;
  for (let copy = 2; taken.includes(question); copy++) question = `${asked} (${copy})`;
  return {
    question,
    ...(play.length > 0 && { play }),
    expect: likelyIn(playSteps(ruleSet, scenario, play), playSteps(ruleSet, scenario, before)),
  };
}
