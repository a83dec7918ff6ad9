import { hpPrice } from '../../guards/battle/abilities.js';
import { TABLE, type Trigger, usageKey } from '../../model/ability.js';
import { type Battle, turnOf } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { changed } from '../../model/copying.js';
import { unitOf, withUnit } from '../../model/game.js';
import { limitOf } from '../../model/table/options.js';
import { defeat, loseHp } from './damage.js';

const rule = 'battle.ability.price';

function payTenacity(game: Battle, note: BattleNote, { owner, ability: { cost } }: Trigger): Battle {
  const unit = unitOf(game, owner);
  if (!cost || unit.kind !== 'adventurer') return game;
  const tenacity = unit.tenacity - cost;
  note({ type: 'tenacity-spent', rule: 'battle.turn.ability', unit: owner, amount: cost, tenacity });
  return withUnit(game, { ...unit, tenacity });
}

function giveUp(game: Battle, note: BattleNote, reason: 'move' | 'attack'): Battle {
  const turn = turnOf(game);
  note({ type: 'gave-up', reason, rule, unit: turn.unit });
  if (reason === 'attack' && game.engage) return changed(game, { engage: { ...game.engage, isOff: true } });
  const key = reason === 'move' ? 'paidMoves' : 'paidEngages';
  return changed(game, { turn: { ...turn, [key]: (turn[key] ?? 0) + 1 } });
}

/** table.limits: so that the journal can say what kept a turn going. */
function watchLongTurn(game: Battle, trigger: Trigger): Battle {
  const { turn, scenario } = game;
  if (!turn || 2 * Math.max(turn.engages, turn.extras ?? 0) < limitOf(scenario, 'turnLimit')) return game;
  return changed(game, { turn: { ...turn, feeding: [...new Set(turn.feeding).add(usageKey(trigger))] } });
}

export function payFor(game: Battle, note: BattleNote, trigger: Trigger): Battle {
  const { owner, ability } = trigger;
  if (owner === TABLE) return game;
  let next = payTenacity(watchLongTurn(game, trigger), note, trigger);
  if (!ability.pay) return next;
  const amount = hpPrice(game, trigger);
  if (amount > 0) {
    next = loseHp(next, unitOf(next, owner), amount);
    note({ type: 'hp-paid', rule, unit: owner, amount, hp: unitOf(next, owner).hp });
  }
  if (ability.pay.move) next = giveUp(next, note, 'move');
  if (ability.pay.attack) next = giveUp(next, note, 'attack');
  return ability.pay.life ? defeat(next, note, unitOf(next, owner)) : next;
}
