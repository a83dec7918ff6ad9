import { expect, test } from 'vitest';
import { ends, paths, verdict, why } from './answers.js';
import { mover } from './drawing.js';

test('move.hero: it stays or goes anywhere, and may end in its gate on any terrain', () => {
  const hero = { ...mover('hero', 2, '. wG @ . .'), terrain: 'path' } as const;
  expect(ends(hero)).toBe('move.hero: stay B1 D1 E1');
  expect(verdict(hero, 'B1 A1')).toBe('move.hero past-own-gate A1');
});

test('move.hero-deploys: on top of the stack it must come out, unless it cannot', () => {
  const hero = mover('hero', 2, '@G . . .');
  expect(ends(hero)).toBe('move.hero-deploys: B1 C1');
  expect(verdict(hero, '')).toBe('move.hero-deploys must-deploy A1');
  expect(ends(mover('hero', 2, '@G U . .'))).toBe('move.hero: stay');
});

test('move.hero-deploys: an AI hero comes out even sideways, or when already in reach', () => {
  expect(ends(mover('ai-hero', 1, '@G U . *\n . - - -'))).toBe('move.hero-deploys: A2');
  expect(ends({ ...mover('ai-hero', 2, '@G . . *'), range: 3 })).toBe('move.ai-hero: B1');
});

test('move.ai-hero: it halts on the first hex within range of its mark', () => {
  const hero = { ...mover('ai-hero', 4, '@ . . . . *'), range: 3 };
  expect(ends(hero)).toBe('move.ai-hero: C1');
  expect(why(hero, 'B1 C1 D1')).toEqual({
    rule: 'move.ai-hero',
    reason: 'not-shortest',
    hex: 'D1',
    steps: 3,
    move: 4,
    needed: 2,
  });
  expect(verdict(hero, 'B1')).toBe('move.ai-hero ends-out-of-reach B1');
  expect(verdict(hero, '')).toBe('move.ai-hero ends-out-of-reach A1');
});

test('move.ai-hero: a target halts it too, even where it stands', () => {
  const hero = mover('ai-hero', 2, '. @ . . . *');
  expect(ends({ ...hero, targetsFrom: ['A1'] })).toBe('move.ai-hero: A1');
  expect(ends({ ...hero, targetsFrom: ['B1'] })).toBe('move.ai-hero: stay');
  expect(verdict({ ...hero, targetsFrom: ['B1'] }, 'C1')).toBe('move.ai-hero already-in-reach C1');
  expect(ends(hero)).toBe('move.ai-nearest: D1');
});

test('move.ai-hero: it prefers no jump, and then no displacement', () => {
  const hero = mover('ai-hero', 2, 'O @ D . * . O');
  expect(paths(hero)).toEqual(['C1 D1']);
  expect(verdict(hero, 'A1 G1 F1')).toBe('move.ai-hero plainer-route F1');
  expect(paths({ ...mover('ai-hero', 1, '. @ D . *'), targetsFrom: ['A1', 'C1'] })).toEqual(['A1']);
});
