import { nextAdventurer, rankOf } from '../../guards/battle/turn-order.js';
import { hasStatus } from '../../guards/battle/units.js';
import { activeUnit, type Battle, type TakeTurnEvent, type UseEvent } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { withUnit } from '../../model/game.js';
import { must } from '../../model/json.js';
import { queue } from '../triggers.js';
import { setOff } from './timings.js';
import { withoutStatus } from './track.js';

const ORDER_RULE = {
  adventurer: 'battle.round.adventurers',
  companion: 'battle.round.companions',
  enemy: 'battle.round.enemies',
};

export function passTurn(game: Battle, _: BattleNote, { unit }: TakeTurnEvent): Battle {
  return { ...game, served: [...game.served, unit], usedThisTurn: [], turn: { unit, moves: 0, engages: 0 } };
}

export function passTurnClockwise(game: Battle, note: BattleNote): Battle {
  return passTurn(game, note, { type: 'take-turn', unit: must(nextAdventurer(game), 'an adventurer').id });
}

export function beginTurn(game: Battle, note: BattleNote): Battle {
  const unit = activeUnit(game);
  const isInOwnPhase = !game.turn?.byInitiative;
  note({
    type: 'turn-started',
    rule: isInOwnPhase ? ORDER_RULE[unit.kind] : 'battle.round.turns',
    unit: unit.id,
  });
  return unit.kind === 'enemy' && isInOwnPhase ? { ...game, rank: rankOf(unit) } : game;
}

export function triggerStartOfTurn(game: Battle): Battle {
  const unit = activeUnit(game);
  return setOff(game, 'start-of-turn', [unit]);
}

/** turn.ability: choosing the action is the answer to its "may". */
export function useAbility(game: Battle, _: BattleNote, event: UseEvent): Battle {
  const unit = activeUnit(game);
  const chosen = unit.abilities.filter(({ name }) => name === event.ability);
  return queue(
    game,
    unit,
    chosen.map((ability) => ({ ...ability, may: false })),
  );
}

export function forgoEngage(game: Battle, note: BattleNote): Battle {
  note({ type: 'too-dazed', rule: 'battle.status.hold', unit: activeUnit(game).id });
  return game;
}

export function shedDaze(game: Battle, note: BattleNote): Battle {
  const unit = activeUnit(game);
  if (!hasStatus(unit, 'daze')) return game;
  note({ type: 'status-shed', rule: 'battle.status.hold', unit: unit.id, status: 'daze' });
  return withUnit(game, withoutStatus(unit, 'daze'));
}

export function triggerEndOfTurn(game: Battle): Battle {
  return setOff(game, 'end-of-turn', [activeUnit(game)]);
}

export function closeTurn(game: Battle): Battle {
  return { ...game, turn: null, engage: null };
}
