import fc from 'fast-check';
import type { Ability } from '../../model/ability.js';
import { between, flag, nth, sometimes } from './common.js';

/** The words that a rule set's abilities are written in. */
export interface AbilityWords {
  readonly timings: readonly string[];
  readonly effects: readonly string[];
  readonly amounts: readonly string[];
  /** The recipients that suit any timing. */
  readonly recipients: readonly string[];
  /** Those that suit only one, by timing. */
  readonly recipientsAt: Readonly<Record<string, readonly string[]>>;
}

export type Unnamed = Omit<Ability, 'name'>;

export function abilities(words: AbilityWords): fc.Arbitrary<Unnamed> {
  const amount = fc.oneof(
    between(0, 3),
    fc.constantFrom(...words.amounts),
    fc.record({ roll: between(1, 2) }),
  );
  return fc
    .record({
      when: fc.constantFrom(...words.timings),
      effect: fc.constantFrom(...words.effects),
      whom: fc.nat(29),
      range: sometimes(between(1, 3), 4),
      pick: flag(5),
      amount: sometimes(amount, 2),
      uses: sometimes(between(1, 2), 5),
      oncePerTurn: flag(6),
      may: flag(4),
    })
    .map(({ whom, ...ability }) => ({
      ...ability,
      to: nth([...words.recipients, ...(words.recipientsAt[ability.when] ?? [])], whom),
    }));
}

export function named<T extends Unnamed>(list: readonly T[]): (T & Ability)[] {
  return list.map((ability, index) => ({ name: `power-${index + 1}`, ...ability }));
}

/** table.limits, set so low that a small game can meet them. */
export const lowLimits = fc.record({ chainLimit: between(1, 12), abilityLimit: between(1, 24) });

/** When all have these, one blow sets off every order of the units in turn. */
export const ECHOES: readonly Unnamed[] = [
  { when: 'damaged', effect: 'heal', amount: 9 },
  { when: 'damaged', effect: 'damage', to: 'opponents', amount: 1 },
];

/** When all have these, a blow is paid back, and that in its turn, until someone declines or has had their go. */
export const FEUD: readonly Unnamed[] = [
  { when: 'damaged', effect: 'damage', to: 'attacker', amount: 1, oncePerTurn: true, may: true },
  { when: 'dealing-damage', effect: 'heal', amount: 1, oncePerTurn: true },
];
