import { expect, test } from 'vitest';
import { distanceToMark } from '../../pathing/distance.js';
import { distancesToMark, whyNotEnd } from '../../pathing/index.js';
import { ends, verdict, why } from './answers.js';
import { mover } from './drawing.js';

test('move.distance: through units, around all else, and the two ends are not tested', () => {
  const around = (middle: string): number =>
    distanceToMark({ ...mover('minion', 0, `w@ ${middle} w*#\n . . -`), terrain: 'path' });
  expect(['.', 'U', '#', 'O', 'p', '-'].map(around)).toEqual([2, 2, 3, 3, 3, 3]);
});

test('move.distance: infinite without a way, for it makes no jump', () => {
  const minion = mover('minion', 0, '@ O - O . *');
  expect(distanceToMark(minion)).toBe(Infinity);
  expect(Object.fromEntries(distancesToMark(minion))).toEqual({ D1: 2, E1: 1, F1: 0 });
});

test('move.distance: one board serves every mark, allowance and obstacle', () => {
  const { board, from, mark } = mover('minion', 0, '@ f . *');
  const changes = [
    {},
    { mark: 'C1' },
    { terrain: 'path' },
    { obstacles: ['C1'] },
    { rifts: ['C1'] },
    {},
  ] as const;
  expect(changes.map((change) => distanceToMark({ board, from, mark, move: 0, ...change }))).toEqual([
    3,
    2,
    Infinity,
    Infinity,
    Infinity,
    3,
  ]);
});

test('move.progress: it must end nearer than it began', () => {
  expect(why(mover('minion', 1, '. @ . *'), 'A1')).toEqual({
    rule: 'move.progress',
    reason: 'no-progress',
    hex: 'A1',
    steps: 1,
    move: 1,
    before: 2,
    after: 3,
    longest: 1,
    nearest: 1,
  });
});

test('move.progress: a jump out of a dead end counts', () => {
  const minion = mover('minion', 1, '@ O - O . *');
  expect(ends(minion)).toBe('move.full: D1');
  expect(why(minion, '')).toMatchObject({
    rule: 'move.full',
    reason: 'must-advance',
    before: null,
    after: null,
  });
});

test('move.full: a long detour with little progress beats a short dash', () => {
  const minion = mover(
    'minion',
    3,
    `
    - @ . . U *
     - - - . - -`,
  );
  expect(ends(minion)).toBe('move.full: D2');
  expect(why(minion, 'C1 D1')).toMatchObject({
    rule: 'move.full',
    reason: 'stops-short',
    steps: 2,
    longest: 3,
    before: 4,
    after: 2,
  });
  expect(whyNotEnd(minion, 'D1')).toEqual(why(minion, 'C1 D1'));
});

test('move.full: a short route with progress beats a full one without', () => {
  expect(ends(mover('minion', 2, '. . @ . U *'))).toBe('move.full: D1');
});

test('move.player-choice: it need not end nearest', () => {
  expect(
    ends(
      mover(
        'minion',
        2,
        `
    @ . . . *
     . . . - -`,
      ),
    ),
  ).toBe('move.full: B1 C1 B2');
});

test('move.lateral: with no progress it stays, or keeps its distance', () => {
  const minion = mover(
    'minion',
    2,
    `
    . @ U . *
     - . - - -`,
  );
  expect(ends(minion)).toBe('move.lateral: stay B2');
  expect(ends({ ...minion, kind: 'ai-minion' })).toBe('move.lateral: stay B2');
  expect(why(minion, 'A1')).toEqual({
    rule: 'move.lateral',
    reason: 'not-lateral',
    hex: 'A1',
    steps: 1,
    move: 2,
    before: 3,
    after: 4,
  });
});

test('move.lateral: no displacing, no jump, and nothing at infinite distance', () => {
  expect(verdict(mover('minion', 1, '@ U *\n D - -'), 'A2')).toBe('move.lateral lateral-displaces A2');
  expect(verdict(mover('minion', 1, 'O @ U * . O'), 'A1 F1')).toBe('move.lateral lateral-jumps F1');
  expect(verdict(mover('minion', 1, '. @ # *'), 'A1')).toBe('move.lateral cut-off A1');
});

test('move.displace-duty: it must when nothing else makes progress', () => {
  expect(ends(mover('minion', 2, '@ H . . *'))).toBe('move.displace-duty: C1');
});

test('move.displace-duty: where displacing ends nearer, the option decides', () => {
  const minion = mover(
    'minion',
    2,
    `
    @ H . . *
     . . . - -`,
  );
  expect(ends(minion)).toBe('move.displace-duty: C1');
  expect(why(minion, 'A2 B2')).toMatchObject({
    rule: 'move.displace-duty',
    reason: 'displacing-ends-nearer',
    after: 3,
    nearest: 2,
  });
  expect(ends({ ...minion, displacement: 'full-move' })).toBe('move.displace-duty: B1 C1 B2');
  expect(ends({ ...minion, displacement: 'last-resort' })).toBe('move.displace-duty: B1 C1 B2');
});

test('move.displace-duty: where displacing only goes farther, the option decides', () => {
  const minion = mover(
    'minion',
    2,
    `
    @ . U . *
     - H - - -`,
  );
  expect(ends(minion)).toBe('move.displace-duty: B1 B2');
  expect(why({ ...minion, displacement: 'full-move' }, 'B1')).toMatchObject({
    rule: 'move.displace-duty',
    reason: 'displacing-goes-farther',
    steps: 1,
    longest: 2,
  });
});

test('move.displace-duty: where displacing gains nothing, it may choose', () => {
  expect(
    ends(
      mover(
        'minion',
        2,
        `
    @ . . . *
     . H . - -`,
      ),
    ),
  ).toBe('move.full: B1 C1 B2');
});
