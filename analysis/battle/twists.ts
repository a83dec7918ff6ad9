import { ALWAYS } from '../../model/ability.js';
// Situations that need several unlikely things at once, and that plain chance would hardly ever bring about.
import { ECHOES, type Unnamed } from '../arbitraries/abilities.js';
import { nth } from '../arbitraries/common.js';
import type { Sketch } from './sketches.js';

type Twist = (sketch: Sketch) => Sketch;

const harm = (when: string, to: string, amount: number): Unnamed => ({
  when,
  effect: 'true-damage',
  to,
  amount,
  may: true,
});

/** It falls as its turn ends, and brings in the reserve with this number. */
function fleeting(enemy: Sketch['enemies'][number], level: number, spot: number): Sketch['enemies'][number] {
  return {
    ...enemy,
    level,
    spot,
    health: 1,
    skills: ['decay'],
    abilities: [{ when: 'defeated', effect: 'bring-in' }],
  };
}

/** Everyone starts within reach, with dice to roll, and has these abilities. */
function melee(sketch: Sketch, common: Unnamed[], skills: string[] = []): Sketch {
  const close = { spot: 8, skills, health: 6, deploys: undefined };
  const armed = { spot: 8, skills, health: 6, dice: 2, range: 2 };
  return {
    ...sketch,
    common,
    first: { ...sketch.first, ...close, stamina: 2, dice: ['combat', 'charm', 'combat'] },
    companions: sketch.companions?.map((one) => ({ ...one, ...armed, deploys: undefined })),
    enemies: sketch.enemies.map((one) => ({ ...one, ...armed })),
  };
}

/** A party that lasts, with the counter as it comes, so that fatigue arrives by itself. */
const siege: Twist = (sketch) => ({
  ...sketch,
  first: { ...sketch.first, health: 20, defence: 2 },
  others: undefined,
  enemies: sketch.enemies.slice(0, 1),
  fatigueAfter: undefined,
  counter: undefined,
  roundLimit: 8,
  goal: 'survive',
  target: 0,
});

/** Enemies rush from afar over ground that hurts. */
const gauntlet: Twist = (sketch) => ({
  ...sketch,
  common: [harm('entering', 'self', 4)],
  first: { ...sketch.first, spot: 0 },
  others: undefined,
  companions: undefined,
  enemies: sketch.enemies.map((one) => ({ ...one, spot: 27, skills: ['rush'], move: 1 + (one.dice % 2) })),
});

/** More defensive dice than there are slots. */
const hoard: Twist = (sketch) => ({
  ...sketch,
  first: { ...sketch.first, health: 9, stamina: 5, dice: Array(16).fill('charm') },
  charm: { forms: ['defensive'], faces: [1, 2, 3] },
});

const misses: Twist = (sketch) => ({
  ...melee(sketch, [], ['aggressive']),
  enemyDie: [0, 1],
  charm: { ...sketch.charm, faces: [0, 1] },
});

/** Each reaction sets off several more. */
const echoes: Twist = (sketch) => ({
  ...melee(sketch, [...ECHOES]),
  limits: { chainLimit: 2 + 4 * sketch.target, abilityLimit: 24 },
});

/** An adventurer whose dice come straight back could engage for ever. */
const tireless: Twist = (sketch) => ({
  ...melee(sketch, [
    { when: 'after-engage', effect: 'recover-dice', amount: 3 },
    { when: 'damaged', effect: 'heal', amount: 9 },
  ]),
  turnLimit: 1 + (sketch.target % 3),
});

/** Enemies fall at once, and are replaced by others that do the same. */
const relay: Twist = (sketch) => ({
  ...sketch,
  common: undefined,
  enemies: sketch.enemies.map((one, index) => (index === 0 ? fleeting(one, 4, 0) : one)),
  reserves: sketch.enemies.slice(0, 2).map((one, index) => fleeting(one, one.level, index + 1)),
});

/** Units may fall, or give up a step, at each timing between the steps of a turn. */
const mishaps: Twist = (sketch) =>
  melee(sketch, [
    harm(nth(['targeting', 'before-move', 'after-move'], sketch.target) ?? '', 'self', 99),
    { when: 'targeting', effect: 'gain-hp', pay: { attack: true }, may: true },
    {
      when: 'start-of-turn',
      effect: 'gain-hp',
      pay: sketch.target % 2 ? { move: true } : { attack: true },
      may: true,
    },
  ]);

/** Each move and each engage may earn another. */
const encores: Twist = (sketch) => ({
  ...melee(sketch, [
    { when: 'after-move', effect: 'extra-move', may: true },
    { when: 'after-engage', effect: 'extra-attack', may: true },
    { when: ALWAYS, effect: 'allow', allow: 'second-move' },
  ]),
  turnLimit: 2 + (sketch.target % 3),
});

export const TWISTS: readonly Twist[] = [
  siege,
  gauntlet,
  hoard,
  misses,
  echoes,
  tireless,
  relay,
  mishaps,
  mishaps,
  encores,
  (sketch) => melee(sketch, [], ['maim', 'arcane']),
  (sketch) => melee(sketch, [harm('damaged', 'attacker', 6)]),
  (sketch) => melee(sketch, [], ['riposte 9']),
  (sketch) => melee(sketch, [{ ...harm('after-engage', 'self', 6), may: false }, harm('action', 'self', 6)]),
  (sketch) => ({ ...sketch, common: [harm('entering', 'self', 3)] }),
];
