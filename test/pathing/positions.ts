import fc from 'fast-check';
import { TERRAINS } from '../../pathing/board.js';
import { hexName, type Mover } from '../../pathing/index.js';
import { draw } from './drawing.js';

/** A mover as a drawing and its settings, so that a counterexample can be read. */
export interface Sketch {
  readonly picture: string;
  readonly move: number;
  readonly terrain: Mover['terrain'];
  readonly range: number;
  readonly displacement: 'closer' | 'full-move' | 'last-resort' | undefined;
  readonly aiPriority: 'steps' | 'progress' | undefined;
  readonly targetsFrom: readonly string[] | undefined;
}

/** Each mix of words makes its own kind of board: open, crowded, a maze, or full of rifts. */
const TERRAIN_MIXES = [
  '. . . . . . . . . . p f m w - U D H # O',
  '. . . . . D D H U -',
  '. . . . - - # U D',
  '. . . . . . . O O wO OU OD D H U - #',
  '. . . . . . . . . O D fD - - U',
  '. . . U U U D O',
  '. . . . . . O',
];
const TILE_MIXES = [
  'a a a a b b c c - aU a1 b2',
  'a a a a a a a a a aU aU aU - a1 a2',
  'a a a b c d e f g - - h1 i1 aU a# aO aD',
];

/** Boards with hexes to pass through, some of which (free ones, rifts, units that give way) need no passing. */
const PASSABLE_TERRAIN_MIXES = [
  '. . . . p p f m - U U~ #~ pU~ D pD # O',
  '. . p f U~ U~ #~ D D~ H ~ wU~',
  '. . . p p f O pO O~ OU~ U~ D #U~ #D~ -',
  '. . . p p f',
  '. . . . . p p U U~ -',
];
const PASSABLE_TILE_MIXES = [
  'a a p p f f b - aU aU~ pU~ a1 p2~',
  'a a a a p p f aU~ aU~ aU~ aD pD aU - a1 aD2',
  'a a p f b c d - - h1 i1~ aU a#~ aO~ aD aD~',
  'a a a a a a a p p p p f f f a1 a2',
  'a a a a a a p p a1 a2',
  'a a a a p p p p p a1',
];

function pictures(kind: Mover['kind'], mix: string): fc.Arbitrary<string> {
  const place = fc.noBias(fc.nat(999));
  return fc
    .record({
      width: fc.noBias(fc.integer({ min: 3, max: 8 })),
      height: fc.noBias(fc.integer({ min: 1, max: 5 })),
      words: fc.array(fc.noBias(fc.constantFrom(...mix.split(' '))), { minLength: 40, maxLength: 40 }),
      places: fc.tuple(place, place, place),
      start: fc.constantFrom('@', '@', '@', '@', 'w@', '@O', '@G', '@G'),
      mark: fc.constantFrom('*#', '*#', '*', 'w*'),
    })
    .map(({ width, height, words, places, start, mark }) => {
      const hexes = words.slice(0, width * height);
      const vacant = hexes.map((_, index) => index);
      const signs =
        kind === 'hunter' ? ['a@'] : [start, mark, ...(kind === 'hero' && start !== '@G' ? ['wG'] : [])];
      signs.forEach((sign, turn) => {
        const [index = 0] = vacant.splice((places[turn] ?? 0) % vacant.length, 1);
        hexes[index] = sign;
      });
      const line = (row: number): string =>
        ' '.repeat(row % 2) + hexes.slice(row * width, (row + 1) * width).join(' ');
      return Array.from({ length: height }, (_, row) => line(row)).join('\n');
    });
}

export function sketches(
  kind: Mover['kind'],
  mostMove: number,
  mixes = kind === 'hunter' ? TILE_MIXES : TERRAIN_MIXES,
): fc.Arbitrary<Sketch> {
  const onTiles = kind === 'hunter';
  const hex = fc.tuple(fc.nat(7), fc.nat(4)).map(([column, row]) => hexName(column, row));
  return fc.record({
    picture: fc.oneof(...mixes.map((mix) => pictures(kind, mix))),
    move: fc.noBias(fc.integer({ min: 0, max: mostMove })),
    terrain: onTiles ? fc.constant(undefined) : fc.constantFrom(undefined, ...TERRAINS),
    range: onTiles ? fc.constantFrom(0, 1, 1, 1, 2, 3) : fc.constantFrom(0, 0, 1, 1, 2),
    displacement: fc.constantFrom(undefined, 'closer', 'full-move', 'last-resort'),
    aiPriority: fc.constantFrom(undefined, 'steps', 'progress'),
    targetsFrom: fc.option(fc.array(hex, { maxLength: 3 }), { nil: undefined }),
  });
}

/** The same, with step costs, hexes to pass through, and each switch that a skill or a talent may throw. */
export function houseSketches(kind: Mover['kind'], mostMove: number): fc.Arbitrary<Sketch> {
  const sometimes = fc.noBias(fc.constantFrom(false, false, true));
  const costs = fc.noBias(
    fc.record({
      '.': fc.constantFrom(1, 1, 1, 2),
      p: fc.constantFrom(1, 2, 2, 3),
      f: fc.constantFrom(2, 3, 4, 10),
      w: fc.constantFrom(1, 2),
    }),
  );
  const rules = fc.record({
    stepCosts: fc.option(costs, { nil: undefined, freq: 4 }),
    noRifts: sometimes,
    endsNearest: fc.noBias(fc.boolean()),
    needsNoSight: sometimes,
  });
  const mixes = kind === 'hunter' ? PASSABLE_TILE_MIXES : PASSABLE_TERRAIN_MIXES;
  return fc.tuple(sketches(kind, mostMove, mixes), rules, sometimes).map(([sketch, more, passesGates]) => ({
    ...sketch,
    ...more,
    // No mover reads both, so one draw serves for the two.
    seeksToDisplace: more.needsNoSight,
    picture: passesGates ? sketch.picture.replace(/[G*]/g, '$&~') : sketch.picture,
  }));
}

export function moverOf(kind: Mover['kind'], { picture, move, ...settings }: Sketch): Mover {
  return { ...draw(picture, move), ...settings, kind, displaces: true };
}
