// Abilities without formulas, for a game of one's own.

import * as z from 'zod';
import type { Ability, Amount } from '../model/ability.js';
import { LIMITS } from '../model/limits.js';
import { wording } from './cause.js';
import type { Field, Fields } from './fields.js';

/** The words that a rule set's abilities are written in. */
export interface Vocabulary {
  readonly timings: readonly string[];
  readonly effects: readonly string[];
  readonly recipients: readonly string[];
  readonly amounts: readonly string[];
}

function effectShape(f: Fields, { effects, recipients, amounts }: Vocabulary) {
  return {
    effect: f.keyword(effects),
    to: f.keyword(recipients).optional(),
    range: f.whole().optional(),
    pick: f.flag().optional(),
    amount: f
      .custom<Amount>(
        (g) =>
          z.union([
            g.whole(),
            g.keyword(amounts, wording('otherwise.amount')),
            g.section({ roll: g.whole(1, LIMITS.dice) }),
          ]),
        1,
      )
      .optional(),
    unit: f.name().optional(),
  };
}

export function abilitiesField(f: Fields, vocabulary: Vocabulary): Field<Ability[]> {
  const ability = f
    .section({
      name: f.name().optional(),
      when: f.keyword(vocabulary.timings),
      ...effectShape(f, vocabulary),
      cost: f.whole().optional(),
      uses: f.whole().optional(),
      oncePerTurn: f.flag().optional(),
      may: f.flag().optional(),
    })
    .transform(({ name, ...rest }) => ({ name: name ?? rest.effect, ...rest }));
  return f.list(ability, 20).default([]);
}
