// A scenario's own rules as they are drawn, for any rule set. Every part shrinks to absent.
import fc from 'fast-check';
import { anyNumber, between, flag, several, sometimes } from './common.js';
import { lot } from './formulas.js';

const effect = {
  effect: anyNumber,
  to: sometimes(lot, 2),
  amount: sometimes(lot, 3),
  source: sometimes(lot, 2),
  detail: anyNumber,
};

const timed = fc.record({
  afterwards: sometimes(several(fc.record({ ...effect, if: sometimes(lot, 4) }), 1, 2), 5),
  if: sometimes(lot),
  pay: sometimes(anyNumber, 6),
  hexes: sometimes(several(anyNumber, 1, 3), 12),
  dice: sometimes(between(1, 2), 12),
  range: sometimes(between(1, 3), 10),
  pick: flag(6),
  aiPicks: sometimes(lot),
  each: flag(8),
  may: flag(6),
  aiIf: sometimes(lot),
  uses: sometimes(between(1, 2), 6),
  oncePerTurn: flag(4),
  evenIfDefeated: flag(12),
  when: anyNumber,
  ...effect,
});

const passive = {
  if: sometimes(lot),
  to: sometimes(lot),
  hexes: sometimes(several(anyNumber, 1, 3), 12),
  what: anyNumber,
};

const modifier = fc.record({
  ...passive,
  operations: several(fc.record({ operation: anyNumber, by: sometimes(lot) }), 1, 2),
});

const rule = fc.oneof(
  { arbitrary: timed, weight: 3 },
  { arbitrary: modifier, weight: 2 },
  { arbitrary: fc.record(passive), weight: 2 },
);

const step = fc.record({
  if: sometimes(lot, 4),
  text: flag(6),
  for: sometimes(lot, 4),
  by: sometimes(lot, 2),
  phase: anyNumber,
});

/** What one unit has of the new parts. */
const traits = fc.record({
  abilities: sometimes(several(rule, 1, 2)),
  skills: sometimes(several(anyNumber, 1, 3), 2),
  status: sometimes(anyNumber, 4),
  stat: sometimes(between(0, 3), 2),
  tag: flag(),
});

export const ruleSketches = fc.record({
  houseRules: sometimes(several(fc.record({ for: sometimes(lot), rule }), 1, 4), 2),
  traits: several(traits, 0, 6),
  flow: sometimes(several(step, 1, 5)),
  endings: sometimes(several(fc.record({ if: lot, from: between(1, 4), result: anyNumber }), 1, 2), 4),
  statuses: sometimes(
    several(
      fc.record({ abilities: several(rule, 0, 2), if: sometimes(lot), shed: sometimes(anyNumber, 2) }),
      1,
      2,
    ),
  ),
  skills: sometimes(several(several(rule, 0, 2), 1, 2), 4),
  stepCosts: sometimes(several(fc.record({ ground: anyNumber, cost: between(2, 3) }), 1, 2), 4),
});

type Drawn<A> = A extends fc.Arbitrary<infer T> ? T : never;

export type RuleSketch = Drawn<typeof ruleSketches>;
export type AbilitySketch = Drawn<typeof rule>;
export type TimedSketch = Drawn<typeof timed>;
export type PassiveSketch = Exclude<AbilitySketch, TimedSketch>;
export type EffectSketch = Pick<TimedSketch, keyof typeof effect | 'if'>;
