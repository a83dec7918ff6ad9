import { expect, test } from 'vitest';
import { distancesToMark, whyNotEnd } from '../../pathing/index.js';
import { ends, paths, verdict } from './answers.js';
import { mover } from './drawing.js';

test('move.pass: a route goes through a passable unit or obstacle, and does not end there', () => {
  const walker = mover('walker', 3, '. U @ U~ #~ .');
  expect(paths(walker)).toEqual(['D1 E1 F1']);
  expect(verdict(walker, 'D1')).toBe('move.pass only-passes D1');
  expect(whyNotEnd(walker, 'E1')?.reason).toBe('only-passes');
});

test('move.pass: barred terrain and rifts stay closed', () => {
  expect(ends({ ...mover('walker', 2, '. O~ @ wU~ .'), terrain: 'path' })).toBe('move.route: stay');
});

test('move.pass: distance is counted through a passable obstacle', () => {
  const minion = mover('minion', 2, '@ #~ . *#');
  expect(distancesToMark(minion).get('A1')).toBe(3);
  expect(distancesToMark({ ...minion, passable: [] }).has('A1')).toBe(false);
  expect(paths(minion)).toEqual(['B1 C1']);
});

test('move.pass: a hunter stops short of a unit that it cannot get past this turn', () => {
  expect(paths(mover('hunter', 3, '@ . U~ U~ . 1'))).toEqual(['B1']);
  expect(paths(mover('hunter', 4, '@ . U~ U~ . 1'))).toEqual(['B1 C1 D1 E1']);
});

test('move.pass: nobody is displaced onto a hex that is being passed', () => {
  expect(verdict(mover('walker', 3, '@ U~ D .'), 'B1 C1 D1')).toBe('move.pass displaces-in-passing C1');
  expect(paths(mover('walker', 1, '@ D~'))).toEqual(['B1']);
});

test('a walker and a hunter move as if the hexes of displaceable units were free', () => {
  expect(ends({ ...mover('walker', 2, '@ D D .'), displaces: undefined })).toBe('move.route: stay');
  expect(ends(mover('walker', 2, '@ D D .'))).toBe('move.route: stay B1 C1');
  expect(paths(mover('hunter', 3, '@ D D D1'))).toEqual(['B1 C1']);
});

test('noRifts closes every rift', () => {
  const hero = { ...mover('hero', 2, '@ O - O .'), noRifts: true };
  expect(ends(hero)).toBe('move.hero: stay');
  expect(verdict(hero, 'B1 D1')).toBe('move.rift uses-no-rifts B1');
});

test('endsNearest leaves a minion only the routes that end nearest', () => {
  const minion = mover('minion', 2, '@ . . . *#\n . - - - -');
  expect(ends(minion)).toBe('move.full: B1 C1');
  expect(ends({ ...minion, endsNearest: true })).toBe('move.full: C1');
  expect(verdict({ ...minion, endsNearest: true }, 'A2 B1')).toBe('move.full could-end-nearer B1');
});

test('endsNearest makes an AI minion give up steps to end nearer', () => {
  const minion = { ...mover('ai-minion', 3, '@ . . *#\n s - - -'), stepCosts: { s: 2 } };
  expect(paths(minion)).toEqual(['A2 B1']);
  expect(paths({ ...minion, endsNearest: true })).toEqual(['B1 C1']);
});

test('a hunter that needs no sight stops as soon as it is in range', () => {
  const hunter = { ...mover('hunter', 4, 'a@ a b b c1'), range: 3 };
  expect(ends(hunter)).toBe('enemy.approach: C1');
  expect(ends({ ...hunter, needsNoSight: true })).toBe('enemy.approach: B1');
});
