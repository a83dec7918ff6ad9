// turn.extras: moves, engages and turns that an effect grants.

import type { Effect } from '../../model/ability.js';
import { activeUnit, type Battle, turnOf, type Unit } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { changed } from '../../model/copying.js';
import { withUnit } from '../../model/game.js';
import { limitOf } from '../../model/table/options.js';
import { toEach } from '../units.js';

type Extra = 'extraMoves' | 'extraAttacks';

function withExtras(game: Battle, unit: Unit, key: Extra, count: number): Battle {
  const changed = { ...unit, [key]: count };
  if (count <= 0) delete changed[key];
  return withUnit(game, changed);
}

export function grant(key: Extra): Effect<Battle> {
  return toEach((game: Battle, note: BattleNote, unit, { amount: given, rule }) => {
    const has = unit[key] ?? 0;
    const amount = Math.min(given, limitOf(game.scenario, 'turnLimit') - has);
    if (amount <= 0) return game;
    note({ type: 'granted', reason: key === 'extraMoves' ? 'move' : 'attack', rule, unit: unit.id, amount });
    return withExtras(game, unit, key, has + amount);
  });
}

/** A companion or an enemy takes the step again, whatever it gave up before. */
function spend(game: Battle, key: Extra): Battle {
  const unit = activeUnit(game);
  const { paidMoves: _, ...turn } = turnOf(game);
  return withExtras(
    changed(game, { turn: { ...turn, extras: (turn.extras ?? 0) + 1 } }),
    unit,
    key,
    (unit[key] ?? 0) - 1,
  );
}

export const spendExtraMove = (game: Battle): Battle => spend(game, 'extraMoves');
export const spendExtraAttack = (game: Battle): Battle => spend(game, 'extraAttacks');

export function dropExtras(game: Battle): Battle {
  const unit = activeUnit(game);
  if (!unit.extraMoves && !unit.extraAttacks) return game;
  const { extraMoves: _, extraAttacks: __, ...plain } = unit;
  return withUnit(game, plain);
}

export const grantTurn: Effect<Battle> = toEach((game: Battle, note: BattleNote, unit, { rule }) => {
  if (unit.extraTurn?.isOwed || unit.extraTurn?.round === game.round) return game;
  note({ type: 'granted', reason: 'turn', rule, unit: unit.id, amount: 1 });
  return withUnit(game, { ...unit, extraTurn: { round: game.round, isOwed: true } });
});

/** A unit that has had its turn in this phase, and is owed another, is due again. */
export function repayTurns(game: Battle): Battle {
  const owed = game.units.find(({ id, extraTurn }) => extraTurn?.isOwed && game.served.includes(id));
  if (!owed) return game;
  const served = game.served.filter((id) => id !== owed.id);
  return repayTurns(
    withUnit(changed(game, { served }), { ...owed, extraTurn: { round: game.round, isOwed: false } }),
  );
}
