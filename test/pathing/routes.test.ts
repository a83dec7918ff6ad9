import { expect, test } from 'vitest';
import { TERRAINS } from '../../pathing/board.js';
import { legalMoves, whyNotEnd } from '../../pathing/index.js';
import { hasOneRoute } from '../../pathing/moves.js';
import { ends, paths, verdict, why } from './answers.js';
import { mover } from './drawing.js';

test('move.route: steps to neighbouring hexes of the map, at most its move', () => {
  const walker = mover('walker', 2, '@ . . .');
  expect(ends(walker)).toBe('move.route: stay B1 C1');
  expect(verdict(walker, 'C1')).toBe('move.route not-adjacent C1');
  expect(verdict(walker, 'B1 B2')).toBe('move.route off-map B2');
  expect(why(walker, 'B1 C1 D1')).toEqual({
    rule: 'move.route',
    reason: 'too-many-steps',
    steps: 3,
    move: 2,
  });
  expect(whyNotEnd(walker, 'D1')).toEqual({ rule: 'move.route', reason: 'no-route', hex: 'D1', move: 2 });
  expect(whyNotEnd(walker, 'junk')).toEqual({ rule: 'move.route', reason: 'off-map', hex: 'junk' });
});

test('move.terrain: an allowance opens its terrain and all lower ones', () => {
  const walker = mover('walker', 5, '@ . p f m w');
  expect(TERRAINS.map((terrain) => legalMoves({ ...walker, terrain }).moves.length)).toEqual([1, 2, 3, 4, 5]);
  expect(verdict({ ...walker, terrain: 'plains' }, 'B1 C1 D1')).toBe('move.terrain barred-terrain D1');
  expect(ends(walker)).toBe('move.route: stay B1 C1 D1 E1 F1');
  expect(ends({ ...mover('walker', 1, '@ ford'), terrain: 'path' })).toBe('move.route: stay B1');
});

test('move.occupied: units and obstacles close their hexes', () => {
  const minion = mover('minion', 2, '. # @ U . *');
  expect(ends(minion)).toBe('move.lateral: stay');
  expect(verdict(minion, 'B1')).toBe('move.occupied obstacle-in-the-way B1');
  expect(verdict(minion, 'D1 E1')).toBe('move.occupied unit-in-the-way D1');
  expect(whyNotEnd(minion, 'D1')).toEqual({ rule: 'move.occupied', reason: 'unit-in-the-way', hex: 'D1' });
});

test('turn.move: a walker enters neither a rift nor the hex of a unit that does not give way', () => {
  expect(ends(mover('walker', 2, '. O @ U .'))).toBe('move.route: stay');
});

test('move.no-repeat: a route may loop, but enters no hex twice', () => {
  const walker = mover(
    'walker',
    4,
    `
    @ . .
     . . .`,
  );
  expect(verdict(walker, 'A2 B2 C1 B1')).toBe('legal');
  expect(verdict(walker, 'B1 A2 A1')).toBe('move.no-repeat repeated-hex A1');
  expect(verdict(walker, 'B1 C1 B2 B1')).toBe('move.no-repeat repeated-hex B1');
});

test('move.no-repeat: a wide field behind a single door adds no steps, and is not searched route by route', () => {
  const field = `${'. '.repeat(20)}\n`.repeat(18);
  const minion = mover('minion', 10, `@ . . *#\n . -\n${field}`);
  expect(paths(minion)).toEqual(['A2 B1 C1']);
});

test('move.displace: the mover goes on through a unit that gives way', () => {
  expect(paths(mover('minion', 3, '@ D H . *'))).toEqual(['B1 C1 D1']);
  expect(verdict({ ...mover('minion', 2, '@ wD *'), terrain: 'path' }, 'B1')).toBe(
    'move.terrain barred-terrain B1',
  );
});

test('move.displace: a step off a gate displaces only its own hero', () => {
  expect(paths(mover('minion', 2, '@G H D *'))).toEqual(['B1 C1']);
  expect(verdict(mover('minion', 2, '@G D . *'), 'B1')).toBe('move.displace displaces-from-gate B1');
});

test('move.displace: no step onto or off a rift displaces', () => {
  expect(verdict(mover('minion', 2, '@ O D *'), 'B1 C1')).toBe('move.displace displaces-from-rift C1');
  expect(verdict(mover('minion', 2, '@ OD . *'), 'B1')).toBe('move.rift rift-occupied B1');
});

test('move.rift: the jump is free and compulsory, on any terrain, and onto any unit', () => {
  const hero = { ...mover('hero', 2, '@ wO . wOU . .'), terrain: 'path' } as const;
  expect(paths(hero)).toEqual(['B1 D1 C1', 'B1 D1', 'B1 D1 E1']);
  expect(verdict(hero, 'B1')).toBe('move.rift must-jump B1');
  expect(verdict(hero, 'B1 C1')).toBe('move.rift must-jump B1');
  expect(whyNotEnd(hero, 'B1')).toEqual({ rule: 'move.rift', reason: 'must-jump', hex: 'B1' });
  expect(whyNotEnd(mover('hero', 1, '@ . O O'), 'C1')).toMatchObject({ reason: 'no-route' });
});

test('move.rift: one jump to a route, and never back to a rift it has touched', () => {
  expect(verdict(mover('hero', 3, '@ O - O . O'), 'B1 D1 E1 F1')).toBe('move.rift second-jump F1');
  expect(verdict(mover('hero', 3, '@O . O'), 'B1 C1')).toBe('move.rift no-far-rift C1');
  expect(paths(mover('hero', 3, '@O O - O'))).toEqual(['B1 D1']);
});

test('move.rift: a lone rift is entered like a path hex', () => {
  expect(paths({ ...mover('hero', 2, '@ wO .'), terrain: 'path' })).toEqual(['B1', 'B1 C1']);
});

test('the list has a shortest route to each hex, and another that displaces', () => {
  const hero = mover(
    'hero',
    2,
    `
    @ D
     . -`,
  );
  expect(paths(hero)).toEqual(['B1', 'A2', 'B1 A2']);
  expect(verdict(hero, 'A2 B1')).toBe('legal');
});

test('one listed move may hide a choice of routes', () => {
  const minion = mover(
    'minion',
    2,
    `
    @ . -
     . . *#`,
  );
  expect(paths(minion)).toEqual(['A2 B1', 'B1 A2', 'B1 B2']);
  const ai = { ...minion, kind: 'ai-minion' } as const;
  expect([paths(ai), hasOneRoute(ai)]).toEqual([['B1 B2'], false]);
  expect(hasOneRoute(mover('minion', 2, '@ . . *'))).toBe(true);
  expect(hasOneRoute(mover('minion', 2, '@ U . *'))).toBe(true);
});

test('a position needs no units, and a move may be boundless', () => {
  const { board, from, mark } = mover('minion', 0, '@ . *');
  expect(ends({ kind: 'minion', board, from, mark, move: Infinity })).toBe('move.full: C1');
});

test("a mover off the map is the caller's bug", () => {
  expect(() => legalMoves({ ...mover('walker', 1, '@'), from: 'B1' })).toThrow('B1 is not on the map');
});
