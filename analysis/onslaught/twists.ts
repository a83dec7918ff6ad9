// Situations that need several unlikely things at once, and that plain chance would hardly ever bring about.
import type { Sketch } from './sketches.js';

type Twist = (sketch: Sketch) => Sketch;
type Faction = Sketch['factions'][number];

/** Two factions, whose units start side by side, away from the gates. */
function melee(
  sketch: Sketch,
  unit: Partial<Faction['units'][number]>,
  faction: Partial<Faction> = {},
): Sketch {
  const closing = (drawn: Faction, spot: number): Faction => ({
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

export const TWISTS: readonly Twist[] = [
  thorns(['quick-strike']),
  thorns(['quick-strike', 'quick-counter']),
  loitering,
  armour,
  march,
  march,
];
