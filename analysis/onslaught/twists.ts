// Situations that need several unlikely things at once, and that plain chance would hardly ever bring about.
import { ECHOES } from '../arbitraries/abilities.js';
import type { Sketch } from './sketches.js';

type Twist = (sketch: Sketch) => Sketch;
type FactionSketch = Sketch['factions'][number];

/** Two factions, whose units start side by side, away from the gates. */
function melee(
  sketch: Sketch,
  unit: Partial<FactionSketch['units'][number]>,
  faction: Partial<FactionSketch> = {},
): Sketch {
  const closing = (drawn: FactionSketch, spot: number): FactionSketch => ({
    ...drawn,
    ...faction,
    spot,
    units: drawn.units.map((one) => ({ ...one, spot: 10, attack: 1, ...unit })),
  });
  return {
    ...sketch,
    factions: sketch.factions.slice(0, 2).map((drawn, index) => closing(drawn, index * 27)),
  };
}

/** Questions in the midst of an attack. */
const thorns =
  (commonTalents: string[]): Twist =>
  (sketch) => ({
    ...melee(sketch, { health: 2 }, { control: 'player' }),
    common: [{ when: 'damaged', effect: 'heal', may: true }],
    commonTalents,
  });

/** Units that idle at an opposing gate, among face-down landmarks. */
const loitering: Twist = (sketch) => ({
  ...thorns([])(sketch),
  factions: melee(sketch, { spot: 0, attack: 0, health: 3 }).factions,
  landmarks: [8, 9].flatMap((spot) => sketch.landmarks?.slice(0, 1).map((one) => ({ ...one, spot })) ?? []),
});

/** AI heroes with nothing that they could damage. */
const armour: Twist = (sketch) => ({
  ...melee(sketch, { upgrade: undefined, move: 0 }, { control: 'ai' }),
  commonTalents: ['armored'],
});

/** A long march from gate to gate, out of the stacks. */
const march: Twist = (sketch) => melee(sketch, { spot: undefined, terrain: 'water' });

/** Allied minions that meet head-on in a corridor, which widens where a minion can have two in its way. */
const headOn: Twist = (sketch) => {
  const [first, rival, ally = first] = sketch.factions;
  if (!first || !rival || !ally) return sketch;
  const marching = (
    drawn: FactionSketch,
    spot: number,
    mark: number,
    spots: readonly number[],
  ): FactionSketch => ({
    ...drawn,
    spot,
    mark,
    ally: 0,
    spires: undefined,
    units: drawn.units.map((one, index) => ({ ...one, kind: 'minion', spot: spots[index] })),
  });
  return {
    ...sketch,
    board: { map: '. . . . . . .\n . - . . - - -\n', places: [] },
    landmarks: undefined,
    rifts: undefined,
    // A swap sets these off for two units at once, so their order is asked.
    common: sketch.common ?? [{ when: 'entering', effect: 'damage', to: 'self' }],
    factions: [marching(first, 0, 6, [2]), marching(rival, 7, 0, []), marching(ally, 6, 0, [3, 9, 10])],
  };
};

/** Abilities that feed each other until a limit stops the wave. */
const echoes: Twist = (sketch) => ({
  ...melee(sketch, { health: 5 }),
  common: [...ECHOES],
  limits: sketch.limits ?? { chainLimit: 12, abilityLimit: 24 },
});

/** Talents that act in the midst of an attack, or in place of one. */
const veterans =
  (commonTalents: string[]): Twist =>
  (sketch) => ({ ...melee(sketch, { health: 3 }, { control: 'player' }), commonTalents });

/** Units at an opposing gate that is about to fall, with a talent that can fell it. */
const siege: Twist = (sketch) => ({
  ...melee(sketch, { spot: 0 }, { health: 1 }),
  commonTalents: ['detonate', 'glidebomb'],
});

/** A landmark that must be attacked, by heroes that could otherwise decline. */
const ambush: Twist = (sketch) => ({
  ...melee(sketch, { range: 3, kind: 'hero' }, { control: 'player' }),
  landmarks: [{ spot: 10, revealed: true, health: 3, attack: 1, talents: ['engage'], abilities: undefined }],
});

/** Every move and every turn has its price in HP. */
const weary: Twist = (sketch) => ({
  ...melee(sketch, { health: 5 }),
  common: ['after-move', 'end-of-turn'].map((when) => ({ when, effect: 'damage', to: 'self' })),
});

/** Each attack earns another, until the limit of a turn stops the wave. */
const frenzy: Twist = (sketch) => ({
  ...melee(sketch, { health: 5 }),
  common: [{ when: 'attacking', effect: 'extra-attack' }],
  options: { ...sketch.options, turnLimit: 2 },
});

/** Moves and strikes that are given up, or cut short, once they have begun. */
const secondThoughts =
  (commonTalents: string[]): Twist =>
  (sketch) => ({
    ...melee(sketch, { health: 2 }, { control: 'player' }),
    commonTalents,
    common: [
      { when: 'before-move', effect: 'gain-hp', pay: { move: true }, may: true, uses: 1 },
      { when: 'targeting', effect: 'gain-hp', pay: { attack: true }, may: true },
      { when: 'targeted', effect: 'defeat', to: 'other', may: true },
    ],
  });

export const TWISTS: readonly Twist[] = [
  thorns(['quick-strike']),
  thorns(['quick-strike', 'quick-counter']),
  loitering,
  armour,
  march,
  headOn,
  echoes,
  veterans(['quick-strike', 'riposte', 'leech', 'swashbuckler']),
  veterans(['crush', 'poison', 'challenge']),
  siege,
  ambush,
  weary,
  frenzy,
  secondThoughts(['quick-strike']),
  secondThoughts(['quick-strike', 'quick-counter']),
];
