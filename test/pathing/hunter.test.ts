import { expect, test } from 'vitest';
import { ends, paths, verdict, why } from './answers.js';
import { mover } from './drawing.js';

test('enemy.approach: with a target it stays, though better prey is near', () => {
  const hunter = mover('hunter', 2, '1 . @ 2');
  expect(ends(hunter)).toBe('enemy.approach: stay');
  expect(verdict(hunter, 'B1')).toBe('enemy.approach has-target B1');
});

test('enemy.approach: it walks a shortest route, even if it falls short', () => {
  const hunter = mover('hunter', 2, '. . @ . . . 1');
  expect(paths(hunter)).toEqual(['D1 E1']);
  expect(why(hunter, '')).toMatchObject({ rule: 'enemy.approach', reason: 'must-approach', needed: 2 });
  expect(why(hunter, 'D1')).toEqual({
    rule: 'enemy.approach',
    reason: 'wrong-length',
    hex: 'D1',
    steps: 1,
    move: 2,
    needed: 2,
  });
  expect(verdict(hunter, 'B1 A1')).toBe('enemy.approach off-course A1');
});

test('enemy.approach: it stops where it has range and sight', () => {
  expect(ends({ ...mover('hunter', 4, 'a@ a a a a1'), range: 3 })).toBe('enemy.approach: B1');
  expect(ends({ ...mover('hunter', 4, 'a@ a b b c1'), range: 4 })).toBe('enemy.approach: C1');
});

test('enemy.approach: priority settles equally near destinations, and ties keep all', () => {
  const hunter = mover('hunter', 2, '1 . . @ . . 2');
  expect(ends(hunter)).toBe('enemy.approach: B1');
  expect(verdict(hunter, 'E1 F1')).toBe('enemy.approach wrong-prey F1');
  expect(ends(mover('hunter', 2, '1 . . @ . . 1'))).toBe('enemy.approach: B1 F1');
  expect(ends(mover('hunter', 2, '1 . . @ . 2'))).toBe('enemy.approach: E1');
});

test('enemy.blocked: walled off, it closes in on the nearest, and then by priority', () => {
  const hunter = mover('hunter', 2, '1 U . . . @ . U 2');
  expect(ends(hunter)).toBe('enemy.blocked: G1');
  expect(verdict(hunter, '')).toBe('enemy.blocked must-close-in F1');
  expect(verdict(hunter, 'E1')).toBe('enemy.blocked not-closing-in E1');
  expect(ends(mover('hunter', 2, '1 U . @ . U 2'))).toBe('enemy.blocked: C1');
  expect(ends(mover('hunter', 2, '1 U . @ . U 1'))).toBe('enemy.blocked: C1 E1');
});

test('enemy.blocked: of equally near hexes, its own needs the fewest steps', () => {
  expect(
    ends(
      mover(
        'hunter',
        2,
        `
    @ U 1
     . - -`,
      ),
    ),
  ).toBe('enemy.blocked: stay');
});

test('enemy.blocked: with nobody that it could ever have in range, it stays', () => {
  const hunter = mover('hunter', 2, '@ . - 1');
  expect(ends(hunter)).toBe('enemy.blocked: stay');
  expect(verdict(hunter, 'B1')).toBe('enemy.blocked no-prey B1');
  expect(ends({ ...mover('hunter', 2, '@ . 1'), range: 0 })).toBe('enemy.blocked: stay');
});
