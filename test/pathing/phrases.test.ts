import { expect, test } from 'vitest';
import { REASONS } from '../../pathing/refusal.js';
import { movementRules } from '../../texts/en/movement-rules.js';
import { movementEn, movementRu } from './phrases.js';

test('each reason has a phrase, and each phrase a reason', () => {
  expect(Object.keys(movementEn).sort()).toEqual(
    Object.keys(REASONS)
      .map((reason) => `refused.${reason}`)
      .sort(),
  );
});

test('both languages print the same figures', () => {
  const figures = (phrases: Record<string, string>) =>
    Object.entries(phrases).map(([key, phrase]) => [key, phrase.match(/\{\w+/g)?.sort()]);
  expect(figures(movementRu)).toEqual(figures(movementEn));
});

test('each rule that refuses is in the catalogue, but for those that a rule set words', () => {
  const missing = new Set(Object.values(REASONS).filter((rule) => !(rule in movementRules)));
  expect([...missing]).toEqual(['movement.swap', 'enemy.approach', 'enemy.blocked']);
});
