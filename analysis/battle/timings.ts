// The timings that come with a state of the chart.
import type { Battle, Unit } from '../../model/battle/battle.js';
import { own } from '../../model/json.js';
import { entersAt, stepsOf } from '../chart-steps.js';
import { oncePerGame } from '../reading.js';
import type { Trial } from '../running/trial.js';
import { type BattleStep, onMap, placesIn } from './rounds.js';

const OF_THE_TABLE: Readonly<Record<string, readonly string[]>> = {
  'setUp.startEffects': ['arriving', 'start-of-battle'],
  'round.startOfRound.startEffects': ['start-of-round'],
  'round.endOfRound.endEffects': ['end-of-round'],
};

const OF_A_TURN: Readonly<Record<string, string>> = {
  startEffects: 'start-of-turn',
  beforeMove: 'before-move',
  afterMove: 'after-move',
  afterEngage: 'after-engage',
  endEffects: 'end-of-turn',
};

export interface Timing {
  readonly when: string;
  readonly step: BattleStep;
  /** As the timing comes, with no status shed yet. */
  readonly state: Battle;
  /** Those to whom it comes. */
  readonly units: readonly Unit[];
}

function unshed({ before, after }: BattleStep): Battle {
  const units = after.units.map((unit, index): Unit => {
    const was = before.units[index];
    if (unit.kind === 'adventurer') return was?.kind === 'adventurer' ? { ...unit, track: was.track } : unit;
    return was && was.kind !== 'adventurer' ? { ...unit, statuses: was.statuses } : unit;
  });
  return { ...after, units };
}

export const timingsOf = oncePerGame((game: Trial<Battle>): Timing[] =>
  stepsOf(game).flatMap((step) => {
    // The last key is a step of resolving.
    const keys = step.to.slice(0, -1);
    if (!entersAt(step, keys.length)) return [];
    const ofTurn = keys.length > 3 ? own(OF_A_TURN, keys.at(-1) ?? '') : undefined;
    const ownPhase =
      keys[2] === 'effects' ? placesIn(game).find(({ key }) => key === keys[1])?.phase : undefined;
    const single = ofTurn ?? ownPhase;
    return (single ? [single] : (own(OF_THE_TABLE, keys.join('.')) ?? [])).map((when) => {
      const state = unshed(step);
      return {
        when,
        step,
        state,
        units: onMap(state).filter(({ id }) => !ofTurn || id === state.turn?.unit),
      };
    });
  }),
);
