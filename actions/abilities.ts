// What both of our rule sets do with abilities, beyond the stack itself.

import type { Abilities } from '../guards/abilities/index.js';
import type { ReadGame, ReadUnit } from '../guards/abilities/parts.js';
import { type Ability, type Cause, type Effect, TABLE } from '../model/ability.js';
import type { SharedNote, Term } from '../model/entries.js';
import { withUnit } from '../model/game.js';
import { own } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import type { Hex } from '../pathing/hex.js';
import { queue } from './triggers.js';
import { toEach } from './units.js';

const TABLE_ITSELF = { id: TABLE, at: '', abilities: [] };

const workingOn = (hex: Hex | null, abilities: readonly Ability[]): readonly Ability[] =>
  abilities.length === 0 ? abilities : abilities.filter(({ hexes }) => hexes?.includes(hex ?? '') !== false);

export function abilityActions<G extends ReadGame<U>, U extends ReadUnit>(abilities: Abilities<G, U>) {
  const { abilitiesAt, tableRulesAt, contentOf, rules } = abilities;

  /** Sets off what these units have at this timing, and the house rules that belong to the table. */
  function setOff(game: G, when: string, units: readonly U[], cause?: Cause): G {
    let next = queue(game, TABLE_ITSELF, tableRulesAt(game, when), cause);
    for (const unit of units)
      next = queue(next, unit, workingOn(unit.at, abilitiesAt(game, unit, when)), cause);
    return next;
  }

  /** move.triggers: a unit has entered its hex. Its opponents notice within their ability's range, or else next to them. */
  function setOffEntering(game: G, unit: U, opponents: readonly U[]): G {
    let next = setOff(game, 'entering', [unit]);
    for (const opponent of opponents) {
      const watching = workingOn(unit.at, abilitiesAt(game, opponent, 'opponent-entering'));
      if (watching.length === 0 || !opponent.at || !unit.at) continue;
      const distance = rules.distance(game, opponent.at, unit.at);
      const due = watching.filter(({ range, hexes }) => distance <= (range ?? (hexes ? Infinity : 1)));
      next = queue(next, opponent, due, { other: unit.id });
    }
    return next;
  }

  /** A stat with its modifiers. If they change it, the journal shows how. */
  function statShown(
    game: G,
    note: SharedNote,
    unit: U,
    stat: string,
    base = rules.stats[stat]?.(unit, game) ?? 0,
  ): number {
    const sum: Term[] = [];
    const amount = abilities.modified(game, unit, stat, base, undefined, sum);
    if (sum[0] && amount !== base)
      note({ type: 'modified', rule: sum[0].rule, unit: unit.id, stat, base, sum, amount });
    return amount;
  }

  /** Begins afresh what formulas read of this turn. */
  function forgetTurn(game: G): G {
    const { tracks } = contentOf(game.scenario);
    if (!tracks.has('start') && !tracks.has('hpLost')) return game;
    const afresh = ({ start: _, hpLost: __, ...unit }: U) =>
      tracks.has('start') && unit.at ? { ...unit, start: unit.at } : unit;
    return { ...game, units: game.units.map(afresh) };
  }

  /** What to add to a unit that has lost this much HP, or has been defeated, for the formulas that read it. */
  function afterLoss(game: G, unit: U, lost: number, isDefeated: boolean): Pick<ReadUnit, 'hpLost' | 'fell'> {
    const { tracks } = contentOf(game.scenario);
    if (tracks.size === 0) return {};
    return {
      ...(tracks.has('hpLost') && { hpLost: (unit.hpLost ?? 0) + lost }),
      ...(tracks.has('fell') &&
        isDefeated && { fell: 1 + game.units.reduce((last, { fell = 0 }) => Math.max(last, fell), 0) }),
    };
  }

  const changing = (change: (value: number, amount: number) => number): Effect<G> =>
    toEach<G>((game, note, unit, { ability: { stat = '' }, amount: given, rule }) => {
      const from = own(unit.stats ?? {}, stat) ?? 0;
      const amount = Math.max(0, Math.min(change(from, given), LIMITS.stat));
      note({ type: 'stat-changed', rule, unit: unit.id, stat, from, amount });
      return withUnit(game, { ...unit, stats: { ...unit.stats, [stat]: amount } });
    });

  /** The effects on a stat of the designer's own. */
  const statEffects = {
    'raise-stat': changing((value, amount) => value + amount),
    'lower-stat': changing((value, amount) => value - amount),
    'set-stat': changing((_, amount) => amount),
  };

  return { setOff, setOffEntering, statShown, forgetTurn, afterLoss, statEffects };
}
