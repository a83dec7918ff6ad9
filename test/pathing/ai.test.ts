import { expect, test } from 'vitest';
import { ends, paths, verdict, why } from './answers.js';
import { mover } from './drawing.js';

test('move.ai-nearest: of the longest routes, those that end nearest', () => {
  const ai = mover(
    'ai-minion',
    2,
    `
    @ . . . *
     . . . - -`,
  );
  expect(ends(ai)).toBe('move.ai-nearest: C1');
  expect(why(ai, 'A2 B2')).toMatchObject({
    rule: 'move.ai-nearest',
    reason: 'not-nearest',
    before: 4,
    after: 3,
    nearest: 2,
  });
});

test('move.ai-nearest: aiPriority says whether steps or nearness come first', () => {
  const ai = mover(
    'ai-minion',
    5,
    `
    - . . . U *
     @ - - - U
    - . - - - U
     - . . . . -`,
  );
  expect(paths(ai)).toEqual(['B3 B4 C4 D4 E4']);
  expect(why(ai, 'B1 C1 D1')).toMatchObject({
    rule: 'move.ai-nearest',
    reason: 'not-longest',
    steps: 3,
    longest: 5,
    after: 2,
    nearest: 3,
  });
  expect(paths({ ...ai, aiPriority: 'progress' })).toEqual(['B1 C1 D1']);
});

test('move.ai-nearest: it displaces exactly when that ends nearer', () => {
  const blocked = mover(
    'ai-minion',
    2,
    `
    @ D . . *
     . . . - -`,
  );
  expect(paths(blocked)).toEqual(['B1 C1']);
  expect(why(blocked, 'A2 B2')).toMatchObject({
    rule: 'move.ai-nearest',
    reason: 'ai-must-displace',
    after: 3,
    nearest: 2,
  });
  const level = mover(
    'ai-minion',
    2,
    `
    @ . U . *
     - D - - -`,
  );
  expect(paths(level)).toEqual(['B1']);
  expect(verdict(level, 'B1 B2')).toBe('move.ai-nearest needless-displacing B2');
});

test('move.rift-ai: it jumps when that ends nearer, but never ends on the far rift', () => {
  const ai = mover(
    'ai-minion',
    2,
    `
    @ . . . . . *
     O - - - O - -`,
  );
  expect([ends(ai), ...paths(ai)]).toEqual(['move.rift-ai: F1', 'A2 E2 F1']);
  expect(why(ai, 'B1 C1')).toMatchObject({
    rule: 'move.rift-ai',
    reason: 'ai-must-jump',
    after: 4,
    nearest: 1,
  });
  expect(verdict(ai, 'A2 E2')).toBe('move.rift-ai ends-on-far-rift E2');
  expect(ends({ ...ai, move: 1 })).toBe('move.ai-nearest: B1');
});

test('move.rift-ai: it does not jump to end just as near', () => {
  const ai = mover(
    'ai-minion',
    2,
    `
    @ . . . *
     O O - - -`,
  );
  expect(paths(ai)).toEqual(['B1 C1']);
  expect(verdict(ai, 'A2 B2 C1')).toBe('move.rift-ai needless-jump C1');
});
