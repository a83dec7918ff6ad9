import type { Choice, Question } from '../../../model/decision.js';
import { isList, sameJson } from '../../../model/json.js';
import type { Hex } from '../../../pathing/hex.js';
import { type Mobility, mobility } from '../../../play/mobility.js';
import { type BoardChoices, boardChoices } from '../../../play/pointing.js';
import type { RuleSet } from '../../../play/rule-set.js';
import type { Frame, Timeline } from '../work/timeline.js';

export function pathOf({ path }: Choice): Hex[] | undefined {
  return isList(path) ? path.map(String) : undefined;
}

export function mobilityOf(
  ruleSet: RuleSet,
  { game }: Frame,
  unit: string | undefined,
): Mobility | undefined {
  const answer = unit === undefined ? undefined : mobility(ruleSet, game, unit);
  return answer && 'reason' in answer ? undefined : answer;
}

/** A question, laid on the board. */
export interface Asking extends BoardChoices {
  readonly question: Question;
  /** Of the unit whose move is asked for. */
  readonly reach?: Mobility;
}

export function askingAt(timeline: Timeline, at: number, question: Question): Asking {
  const { ruleSet } = timeline;
  const frame = timeline.frame(at);
  const isMove = question.events.some(({ type }) => type === 'move' || type === 'stay');
  const reach = isMove ? mobilityOf(ruleSet, frame, question.unit) : undefined;
  return { ...boardChoices(ruleSet, frame.snapshot), question, reach };
}

export function hexOfChoice({ onHex }: Asking, event: Choice): Hex | undefined {
  return [...onHex].find(([, events]) => events.some((listed) => sameJson(listed, event)))?.[0];
}
