import type { Ruling } from '../../../model/claims.js';
import type { Choice } from '../../../model/decision.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { withNamesTidied } from '../edit/follow.js';
import { insertItems, setValue } from '../edit/scenario-text.js';

const shortly = (event: Choice): Choice | string => (Object.keys(event).length === 1 ? event.type : event);

/** In the short forms that a person would type. */
function written({ question, answer, play = [], expect }: Ruling): object {
  return {
    question,
    ...(answer && { answer }),
    ...(play.length > 0 && { play: play.map(shortly) }),
    expect: expect.map((one) => one.holds ?? one),
  };
}

export function withNewRuling(text: string, ruling: Ruling): string {
  return insertItems(text, ['rulings'], [written(ruling)]);
}

export function withRuling(text: string, ruleSet: RuleSet, index: number, ruling: Ruling): string {
  return withNamesTidied(text, setValue(text, ['rulings', index], written(ruling)), ruleSet);
}
