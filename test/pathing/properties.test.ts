import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { legalRoutes } from '../../analysis/movement/brute-force.js';
import { distancesOf, everyRoute, pathOf, type TriedRoute } from '../../analysis/movement/routes.js';
import { turned } from '../../analysis/movement/symmetry.js';
import { distanceToMark } from '../../pathing/distance.js';
import {
  distancesToMark,
  legalMoves,
  type Mover,
  neighbours,
  type RouteRefusal,
  whyNotEnd,
  whyNotRoute,
} from '../../pathing/index.js';
import { hasOneRoute, movesThrough } from '../../pathing/moves.js';
import { movementEn } from './phrases.js';
import { houseSketches, moverOf, sketches } from './positions.js';

// For a longer hunt: PATHING_RUNS=20000 PATHING_MOVE=7 npx vitest run test/pathing
const RUNS = Number(process.env.PATHING_RUNS ?? 500);
const MOST_MOVE = Number(process.env.PATHING_MOVE ?? 5);

const STEPS = 'off-map not-adjacent repeated-hex too-many-steps no-route unit-in-the-way obstacle-in-the-way';
const SPECIAL_STEPS = `${STEPS} barred-terrain displaces-from-gate displaces-from-rift rift-occupied must-jump
  second-jump no-far-rift listed-displacing listed-jumping`;
const ADVANCE = `${SPECIAL_STEPS} no-progress must-advance not-lateral lateral-displaces lateral-jumps cut-off
  move.lateral`;
const AI = `${ADVANCE} not-nearest not-longest ai-must-displace needless-displacing ends-on-far-rift ai-must-jump
  needless-jump move.ai-nearest move.rift-ai`;

/** The refusals and deciding rules that the generated positions must bring about. */
const SITUATIONS: [Mover['kind'], string][] = [
  ['walker', `${STEPS} barred-terrain move.route`],
  [
    'hunter',
    `${STEPS} has-target must-approach wrong-length off-course wrong-prey no-prey must-close-in not-closing-in
    enemy.approach enemy.blocked`,
  ],
  [
    'minion',
    `${ADVANCE} stops-short displacing-ends-nearer displacing-goes-farther move.full move.displace-duty`,
  ],
  ['ai-minion', AI],
  ['hero', `${SPECIAL_STEPS} past-own-gate must-deploy move.hero move.hero-deploys`],
  ['ai-hero', `${AI} already-in-reach ends-out-of-reach not-shortest plainer-route must-deploy move.ai-hero`],
];

const HOUSE = 'too-many-points only-passes displaces-in-passing no-route listed-displacing';
const HOUSE_ADVANCE = `${HOUSE} uses-no-rifts listed-jumping no-progress must-advance not-lateral`;

/** The same, for positions with step costs and passing. */
const HOUSE_SITUATIONS: [Mover['kind'], string][] = [
  ['walker', HOUSE],
  ['hunter', `${HOUSE} must-approach wrong-length off-course wrong-prey must-close-in not-closing-in`],
  ['minion', `${HOUSE_ADVANCE} stops-short could-end-nearer displacing-ends-nearer`],
  ['ai-minion', `${HOUSE_ADVANCE} not-nearest not-longest`],
  ['hero', `${HOUSE} uses-no-rifts listed-jumping past-own-gate must-deploy`],
  ['ai-hero', `${HOUSE_ADVANCE} not-nearest not-shortest ends-out-of-reach`],
];

const nameOf = (path: readonly string[]): string => path.join(' ');
const mannerAt = (route: TriedRoute): string => `${route.to} ${route.displaces} ${route.jumps}`;

/** Up to `most` items, evenly spread. */
function some<T>(items: readonly T[], most: number): T[] {
  return items.filter((_, index) => index % Math.ceil(items.length / most) === 0);
}

/** Paths that are a hex too long or too short, or that stray. */
function nearMisses(mover: Mover, route: TriedRoute): string[][] {
  const path = pathOf(route);
  const onward = [...neighbours(mover.board, route.to), ...(mover.rifts ?? []).slice(0, 2), 'A1', 'Z9'];
  const beyond = neighbours(mover.board, route.to)
    .filter((hex) => mover.passable?.includes(hex))
    .flatMap((passed) => neighbours(mover.board, passed).map((hex) => [...path, passed, hex]));
  return [...onward.map((hex) => [...path, hex]), ...beyond, path.slice(1), path.slice(0, -1)];
}

function checkList(mover: Mover, legal: ReadonlyMap<string, TriedRoute>, seen: Set<string>): void {
  const { rule, mayStay, moves } = legalMoves(mover);
  const fewestSteps = new Map<string, number>();
  for (const route of legal.values()) {
    const fewest = Math.min(route.steps, fewestSteps.get(mannerAt(route)) ?? Infinity);
    if (route.steps > 0) fewestSteps.set(mannerAt(route), fewest);
  }
  const listed = moves.map(({ to, path }) => {
    const route = legal.get(nameOf(path));
    if (route?.displaces) seen.add('listed-displacing');
    if (route?.jumps) seen.add('listed-jumping');
    return route?.to === to ? [mannerAt(route), route.steps] : ['illegal', path];
  });
  expect(listed.sort()).toEqual([...fewestSteps].sort());
  expect(mayStay).toBe(legal.has(''));
  const order = moves.map(({ to }) => mover.board.hexes.indexOf(to));
  expect(order).toEqual(order.toSorted((a, b) => a - b));
  seen.add(rule);
}

/** Whether it is a refusal, which must then carry every figure that its phrase prints. */
function refuses(refusal: RouteRefusal | undefined, seen: Set<string>): boolean {
  if (!refusal) return false;
  if (!seen.has(refusal.reason)) {
    const phrases: Record<string, string> = movementEn;
    const printed = phrases[`refused.${refusal.reason}`]?.match(/(?<=\{)\w+/g) ?? [];
    expect(Object.keys(refusal)).toEqual(expect.arrayContaining(printed));
  }
  seen.add(refusal.reason);
  return true;
}

describe.each([
  { on: 'plain boards', sketches, all: SITUATIONS, runs: RUNS },
  {
    on: 'boards with step costs and passing',
    sketches: houseSketches,
    all: HOUSE_SITUATIONS,
    runs: 2 * RUNS,
  },
])('pathing agrees with brute force on $on', ({ sketches, all, runs }) => {
  test.each(all)('%s', (kind, situations) => {
    const seen = new Set<string>();
    const property = fc.property(sketches(kind, MOST_MOVE), (sketch) => {
      const mover = moverOf(kind, sketch);
      const routes = everyRoute(mover);
      const allowed = legalRoutes(mover, routes);
      const legal = new Map(allowed.map((route) => [nameOf(pathOf(route)), route]));
      checkList(mover, legal, seen);

      const paths = [
        ...[...some(allowed, 6), ...some(routes, 24)].map(pathOf),
        ...some(routes, 3).flatMap((route) => nearMisses(mover, route)),
      ];
      expect(
        paths.filter((path) => refuses(whyNotRoute(mover, path), seen) === legal.has(nameOf(path))),
      ).toEqual([]);

      const ends = new Set(allowed.map(({ to }) => to));
      expect(
        mover.board.hexes.filter((hex) => refuses(whyNotEnd(mover, hex), seen) === ends.has(hex)),
      ).toEqual([]);

      expect(hasOneRoute(mover)).toBe(allowed.length === 1);
      seen.add(allowed.length === 1 ? 'one-route' : 'a-choice');

      const hexes = mover.board.hexes.filter((_, index) => index % 4 === routes.length % 4);
      const entering = allowed.filter((route) => pathOf(route).some((hex) => hexes.includes(hex)));
      const names = new Set(entering.map((route) => nameOf(pathOf(route))));
      const through = movesThrough(mover, hexes);
      expect(through.moves.filter(({ path }) => !names.has(nameOf(path)))).toEqual([]);
      expect(new Set(through.moves.map(({ to }) => to))).toEqual(new Set(entering.map(({ to }) => to)));
      expect(through.hasOneRoute).toBe(entering.length === 1);
    });
    fc.assert(property, { seed: 2, numRuns: runs });
    expect(
      `${situations} one-route a-choice`.split(/\s+/).filter((situation) => !seen.has(situation)),
    ).toEqual([]);
  });

  test('move.distance, for every hex', () => {
    const property = fc.property(sketches('minion', 0), (sketch) => {
      const mover = moverOf('minion', sketch);
      fc.pre(mover.kind === 'minion');
      const expected = mover.board.hexes.map((hex): [string, number] => [hex, distancesOf(mover)(hex)]);
      expect(distanceToMark(mover)).toBe(distancesOf(mover)(mover.from));
      expect([...distancesToMark(mover)]).toEqual(expected.filter(([, distance]) => distance < Infinity));
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });
});

test.each(SITUATIONS.map(([kind]) => kind))('the moves of a %s turn with the board', (kind) => {
  const anySketch = fc.oneof(sketches(kind, MOST_MOVE), houseSketches(kind, MOST_MOVE));
  const property = fc.property(anySketch, fc.nat(5), fc.boolean(), (sketch, sixths, isMirrored) => {
    const mover = moverOf(kind, { ...sketch, targetsFrom: undefined });
    const image = turned(mover, sixths, isMirrored);
    const [here, there] = [legalMoves(mover), legalMoves(image.mover)];
    expect(there.moves.map(({ to }) => to).sort()).toEqual(here.moves.map(({ to }) => image.to(to)).sort());
    expect([there.rule, there.mayStay]).toEqual([here.rule, here.mayStay]);
    expect(here.moves.filter(({ path }) => whyNotRoute(image.mover, path.map(image.to)))).toEqual([]);
  });
  fc.assert(property, { seed: 2, numRuns: 150 });
});

test('a path of junk is refused, and never thrown at', () => {
  const junk = fc.oneof(fc.string(), fc.constantFrom('__proto__', 'constructor', 'a1', 'A0', 'A01', ' A1'));
  const property = fc.property(sketches('minion', 3), fc.array(junk, { minLength: 1 }), (sketch, path) => {
    const mover = moverOf('minion', sketch);
    fc.pre(path.some((hex) => !mover.board.hexes.includes(hex)));
    expect(whyNotRoute(mover, path)).toBeDefined();
  });
  fc.assert(property, { seed: 2 });
});
