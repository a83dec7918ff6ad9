import { setOff } from '../actions/triggers.js';
import { commonRecipients } from '../guards/recipients.js';
import type { AbilityRules, Bearer, Effect } from '../model/ability.js';
import type { Die } from '../model/dice.js';
import { boardOf, type Game, unitOf, withUnit } from '../model/game.js';
import type { Note } from '../model/journal.js';
import { must } from '../model/json.js';
import { straightDistance } from '../pathing/hex.js';
import type { Walker } from '../pathing/mover.js';

// A start for a game of one's own, whose units need no more than a side, HP and abilities.

export interface PlainUnit extends Bearer {
  readonly side: string;
  readonly hp: number;
  readonly health: number;
  readonly move: number;
}

type PlainGame = Game & { readonly units: readonly PlainUnit[] };

export interface Hit {
  readonly unit: string;
  readonly amount: number;
  readonly by: string;
  readonly rule: string;
}

/** Hurts a unit, which sets off its `damaged` abilities, or at 0 HP takes it off the map. */
export function dealDamage<G extends PlainGame>(game: G, note: Note, hit: Hit): G {
  const unit = unitOf(game, hit.unit);
  const hp = Math.max(0, unit.hp - hit.amount);
  note({ type: hit.amount > 0 ? 'damaged' : 'unharmed', ...hit, hp });
  if (hit.amount === 0) return game;
  if (hp > 0) return setOff(withUnit(game, { ...unit, hp }), 'damaged', [unit], { other: hit.by });
  note({ type: 'defeated', rule: hit.rule, unit: unit.id });
  return withUnit(game, { ...unit, hp, at: null });
}

function heal<G extends PlainGame>(game: G, note: Note, hit: Hit): G {
  const unit = unitOf(game, hit.unit);
  const hp = Math.min(unit.health, unit.hp + hit.amount);
  if (hp > unit.hp) note({ type: 'healed', ...hit, amount: hp - unit.hp, hp });
  return withUnit(game, { ...unit, hp });
}

/** Abilities with the effects `damage` and `heal`, which cite this rule and roll this die. */
export function plainAbilities<G extends PlainGame>(rule: string, die: Die): AbilityRules<G> {
  const toEach = (change: (game: G, note: Note, hit: Hit) => G): Effect<G> => ({
    apply: (game, note, { recipients, amount, owner }) =>
      recipients.reduce((next, unit) => change(next, note, { unit, amount, by: owner, rule }), game),
  });
  return {
    orderRule: rule,
    abilityRule: rule,
    effects: { damage: toEach(dealDamage), heal: toEach(heal) },
    recipients: commonRecipients<G, PlainUnit>({
      units: (game) => game.units,
      owner: unitOf,
      oppose: (a, b) => a.side !== b.side,
      distance: (_, a, b) => straightDistance(a, b),
    }),
    amounts: { round: (game) => game.round },
    die: () => die,
    ownerCanFire: (game, { owner }) => unitOf(game, owner).hp > 0,
    decider: (game, { owner }) => unitOf(game, owner).side,
  };
}

/** The move of a unit that may go anywhere within its `move`, over free hexes. */
export function walker(game: PlainGame, id: string): Walker {
  const { at: from, move } = unitOf(game, id);
  const units = game.units.flatMap(({ at }) => (at !== null && at !== from ? [{ at }] : []));
  return { kind: 'walker', board: boardOf(game), from: must(from, `${id} on the map`), move, units };
}
