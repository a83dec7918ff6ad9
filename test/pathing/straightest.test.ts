import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalRoutes } from '../../analysis/movement/brute-force.js';
import { centreOf } from '../../analysis/movement/geometry.js';
import { pathOf, type TriedRoute } from '../../analysis/movement/routes.js';
import { createBoard, legalMoves, type Mover, whyNotRoute } from '../../pathing/index.js';
import { houseSketches, moverOf, sketches } from './positions.js';

const open = (size: number) => createBoard(`${'. '.repeat(size)}\n`.repeat(size));
const northwards = { board: open(11), from: 'E9', move: 8 };
const pathTo = (mover: Mover, hex: string) =>
  legalMoves(mover).moves.find(({ to }) => to === hex)?.path ?? [];

const NORTHWARDS: Mover[] = [
  { ...northwards, kind: 'walker' },
  { ...northwards, kind: 'hero', gate: 'K11' },
  { ...northwards, kind: 'minion', mark: 'E1' },
  { ...northwards, kind: 'ai-minion', mark: 'E1' },
  { ...northwards, kind: 'ai-hero', mark: 'E1', range: 0 },
  { ...northwards, kind: 'hunter', range: 0, prey: [{ at: 'E1', rank: 1 }] },
];

test.each(NORTHWARDS)('a $kind goes from E9 to E1 along column E', (mover) => {
  expect(pathTo(mover, 'E1').join(' ')).toMatch(/^[DE]8 E7 [DE]6 E5 [DE]4 E3 [DE]2 E1$/);
});

test('listedRoute: first-found keeps the route that saved games were played with', () => {
  expect(pathTo({ ...northwards, kind: 'walker', listedRoute: 'first-found' }, 'E1').join(' ')).toBe(
    'D8 D7 C6 C5 C4 D3 D2 E1',
  );
});

test('each leg of a route with a jump keeps to its own line', () => {
  const mover: Mover = { ...northwards, kind: 'hero', gate: 'K11', rifts: ['E5', 'J9'] };
  const paths = legalMoves(mover).moves.filter(({ to, path }) => to === 'J5' && path.includes('J9'));
  expect(paths.map(({ path }) => path.join(' '))).toContainEqual(
    expect.stringMatching(/^[DE]8 E7 [DE]6 E5 J9 [IJ]8 J7 [IJ]6 J5$/),
  );
});

test('a move with far too many ways to wind still lists a legal route to every end', () => {
  const mover: Mover = { kind: 'minion', board: open(12), from: 'F6', mark: 'A1', move: 24 };
  const { moves } = legalMoves(mover);
  const unstraightened = legalMoves({ ...mover, listedRoute: 'first-found' }).moves;
  expect(moves.length).toBeGreaterThan(30);
  expect(moves.map(({ to }) => to)).toEqual(unstraightened.map(({ to }) => to));
  expect(moves.filter(({ path }) => whyNotRoute(mover, path))).toEqual([]);
});

function pointOf(hex: string) {
  const { x, y } = centreOf(hex);
  return { x: x / 2, y: (y * Math.sqrt(3)) / 2 };
}

/** The sum of the hexes' squared distances from the line between the first and the last. */
function strayingOf(hexes: readonly string[]): number {
  const [a, b] = [pointOf(hexes[0] ?? ''), pointOf(hexes.at(-1) ?? '')];
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  return hexes.map(pointOf).reduce((sum, { x, y }) => {
    const share = Math.min(1, Math.max(0, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy || 1)));
    return sum + (x - a.x - share * dx) ** 2 + (y - a.y - share * dy) ** 2;
  }, 0);
}

/** A route as one stretch of hexes, or as two on either side of its jump. */
function legsOf(mover: Mover, route: TriedRoute): string[][] {
  const hexes = [mover.from, ...pathOf(route)];
  const far = hexes.findLastIndex((hex) => mover.rifts?.includes(hex));
  return route.jumps ? [hexes.slice(0, far), hexes.slice(far)] : [hexes];
}

test.each(NORTHWARDS.map(({ kind }) => kind))('a %s is offered a straightest route of each kind', (kind) => {
  let straightened = 0;
  const property = fc.property(fc.oneof(sketches(kind, 5), houseSketches(kind, 5)), (sketch) => {
    const mover = moverOf(kind, sketch);
    const legal = legalRoutes(mover).map((route) => {
      const legs = legsOf(mover, route);
      return {
        path: pathOf(route).join(),
        kind: [route.steps, route.displaces, legs.map((leg) => [leg[0], leg.at(-1)])].join(),
        straying: legs.reduce((sum, leg) => sum + strayingOf(leg), 0),
      };
    });
    const listed = (moves) => moves.map(({ path }) => legal.find((route) => route.path === path.join()));
    const routes = listed(legalMoves(mover).moves);
    const firstFound = listed(legalMoves({ ...mover, listedRoute: 'first-found' }).moves);
    expect(routes.map((route) => route.kind)).toEqual(firstFound.map((route) => route.kind));
    for (const [index, route] of routes.entries()) {
      const straighter = (other) => other.kind === route.kind && other.straying < route.straying - 1e-9;
      expect(legal.filter(straighter)).toEqual([]);
      if (route.path !== firstFound[index].path) straightened += 1;
    }
  });
  fc.assert(property, { seed: 3, numRuns: 1200 });
  expect(straightened).toBeGreaterThan(0);
});
