import { type Effect, TABLE, type Use } from '../model/ability.js';
import type { SharedFact, SharedNote } from '../model/entries.js';
import { unitOf, withUnit } from '../model/game.js';
import type { Fact } from '../model/journal.js';
import type { Hex } from '../pathing/hex.js';

interface WithUnits {
  readonly units: readonly {
    readonly id: string;
    readonly at: Hex | null;
    readonly hp: number;
    readonly health: number;
  }[];
}

export type Change<G extends WithUnits, F> = (
  game: G,
  note: (fact: F) => void,
  unit: G['units'][number],
  use: Use,
) => G;

/** An effect that does the same to each of its recipients that is still on the map. */
export function toEach<G extends WithUnits, F extends Fact = SharedFact>(change: Change<G, F>): Effect<G> {
  return {
    apply: (game, note, use) =>
      use.recipients.reduce((next, id) => {
        const unit = id === TABLE ? undefined : unitOf(next, id);
        return !unit || unit.at === null ? next : change(next, note, unit, use);
      }, game),
  };
}

export function heal<G extends WithUnits>(
  game: G,
  note: SharedNote,
  unit: G['units'][number],
  { amount, rule }: Pick<Use, 'amount' | 'rule'>,
  health = unit.health,
): G {
  const hp = Math.min(health, unit.hp + amount);
  if (hp <= unit.hp) return game;
  note({ type: 'healed', rule, unit: unit.id, amount: hp - unit.hp, hp });
  return withUnit(game, { ...unit, hp });
}
