import { expect, test } from 'vitest';
import { distancesToMark, legalMoves, whyNotEnd } from '../../pathing/index.js';
import { fill } from '../../texts/template.js';
import { ends, paths, why } from './answers.js';
import { mover } from './drawing.js';
import { movementEn, movementRu } from './phrases.js';

const stepCosts = { s: 2, bog: 5 };
const wading = (kind, move, picture) => ({ ...mover(kind, move, picture), stepCosts });

test('move.cost: a walker pays for each hex that it enters, and not for the one that it leaves', () => {
  const walker = wading('walker', 3, 's s bog@ . s .');
  expect(ends(walker)).toBe('move.route: stay B1 D1 E1');
  expect(why(walker, 'B1 A1')).toEqual({
    rule: 'move.cost',
    reason: 'too-many-points',
    steps: 4,
    move: 3,
    inPoints: true,
  });
  expect(whyNotEnd(walker, 'F1')).toMatchObject({ reason: 'no-route', inPoints: true });
});

test("move.cost: distance is the cheapest cost, with the mark's own hex", () => {
  const distances = distancesToMark(wading('minion', 1, '@ bog s*\n . . -'));
  expect(Object.fromEntries(distances)).toEqual({ A1: 4, B1: 2, C1: 0, A2: 3, B2: 2 });
});

test('move.cost: distances follow a change of costs on the same board', () => {
  const minion = mover('minion', 1, '@ s *');
  const fromStart = (stepCosts) => distancesToMark({ ...minion, stepCosts }).get('A1');
  expect([undefined, { s: 3 }, { s: 7 }, undefined].map(fromStart)).toEqual([2, 4, 8, 2]);
});

test('move.cost: a minion spends as many points as it can, and stays if it can pay for no progress', () => {
  expect(paths(wading('minion', 4, '@ . s s . *#'))).toEqual(['B1 C1']);
  expect(ends(wading('minion', 4, '. @ bog *#'))).toBe('move.lateral: stay');
});

test('move.cost: the near rift is paid for, and the jump is free', () => {
  expect(paths(wading('minion', 3, '@ sO - bogO . . *#'))).toEqual(['B1 D1 E1']);
});

test('move.cost: a hunter goes for the cheapest hex with a target, as far as it can pay', () => {
  const hunter = { ...wading('hunter', 2, '1 . bog @ . s . 2'), needsNoSight: true };
  expect(paths(hunter)).toEqual(['E1']);
  expect(why(hunter, '')).toMatchObject({ reason: 'must-approach', needed: 1 });
  expect(ends(wading('hunter', 2, '@ bog . 1'))).toBe('enemy.approach: stay');
});

test('move.cost: a hunter does not stay while it can set out on one of its cheapest routes', () => {
  expect(paths(wading('hunter', 1, '1 . s @ . s 1'))).toEqual(['E1']);
});

test('move.cost: range ignores costs', () => {
  expect(ends({ ...wading('hunter', 2, '@ bog bog1'), range: 2 })).toBe('enemy.approach: stay');
});

test('move.cost: an AI hero gets in reach by the cheapest route, though it has more steps', () => {
  expect(paths(wading('ai-hero', 6, '@ bog *#\n . . -'))).toEqual(['A2 B2']);
});

test('move.cost: two minions change places only if the step can be paid for', () => {
  const units = [{ at: 'B1', displaceable: true, swaps: true }];
  expect(ends({ ...wading('minion', 3, '@ s . *#'), units })).toBe('movement.swap: B1');
  expect(ends({ ...wading('minion', 1, '@ s . *#'), units })).toBe('move.lateral: stay');
});

test('move.cost: any word may be on the map, but a cost must be a whole number from 1 to 10', () => {
  expect(ends(wading('walker', 1, '@ constructor'))).toBe('move.route: stay B1');
  for (const s of [0, -1, 1.5, 11, Number.NaN])
    expect(() => legalMoves({ ...mover('walker', 1, '@ s'), stepCosts: { s } })).toThrow('step cost of s');
});

test('a refusal speaks of points only where some step costs more than 1', () => {
  const told = (stepCosts, phrases, language) => {
    const refusal = why({ ...mover('minion', 3, '@ s . . *#'), stepCosts }, 'B1');
    return fill(phrases[`refused.${refusal?.reason}`], { ...refusal }, language, (word) => word);
  };
  expect(told(stepCosts, movementEn, 'en')).toContain('only 2 points,');
  expect(told(stepCosts, movementRu, 'ru')).toContain('лишь 2 очка,');
  expect(told({ s: 1 }, movementEn, 'en')).toContain('only 1 step,');
});
