// The stages that a scenario's flow gives a turn, and which of them a state of the chart belongs to.
import { keyOf } from '../../machines/own-flow.js';
import type { FlowStep } from '../../model/house-rules.js';
import { own } from '../../model/json.js';
import type { OnslaughtScenario } from '../../model/onslaught/scenario.js';
import { oncePerGame } from '../reading.js';

/** Each stock step, with what closes two of them. */
const STOCK = {
  movement: ['movement', 'quickStrikes'],
  spires: ['spiresFire'],
  exploration: ['exploration'],
  attack: ['attack', 'gatesStrike'],
} as const;

export type StageKind = (typeof STOCK)[keyof typeof STOCK][number] | 'startOfTurn' | 'own' | 'endOfTurn';

export interface Stage {
  readonly kind: StageKind;
  /** The key of its step in the chart. */
  readonly key: string;
  readonly step: FlowStep;
  /** It is the first stage of its step. */
  readonly opens: boolean;
  /** Its step has stood earlier in the flow. */
  readonly isRepeat: boolean;
}

export const stagesIn = oncePerGame(({ flow }: OnslaughtScenario): Stage[] => {
  const steps = flow ?? Object.keys(STOCK).map((phase) => ({ phase }));
  const keys = new Set<string>();
  function stagesFor(step: FlowStep, kinds: readonly StageKind[], isRepeat = false): Stage[] {
    const [first = 'own'] = kinds;
    const name = first === 'own' ? keyOf(step.phase) : first;
    let key = name;
    for (let copy = 2; keys.has(key); copy++) key = `${name}-${copy}`;
    keys.add(key);
    return kinds.map((kind) => ({ kind, key, step, opens: kind === first, isRepeat }));
  }
  return [
    ...stagesFor({ phase: 'start-of-turn' }, ['startOfTurn']),
    ...steps.flatMap((step, index) =>
      stagesFor(
        step,
        own(STOCK, step.phase) ?? ['own'],
        steps.findIndex(({ phase }) => phase === step.phase) < index,
      ),
    ),
    ...stagesFor({ phase: 'end-of-turn' }, ['endOfTurn']),
  ];
});

/** The index of the stage that a state is in. Whatever follows the turn comes after them all. */
export function placeOf(stages: readonly Stage[], state: string): number {
  const [, turn, key = 'startOfTurn', part = ''] = state.split('.', 4);
  const place = turn === 'factionTurn' ? stages.findIndex((stage) => stage.key === key) : -1;
  return place < 0 ? stages.length : place + Number(/^(quickStrike|gatesStrike)/.test(part));
}
