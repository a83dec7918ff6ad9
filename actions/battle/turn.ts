import { cited } from '../../guards/abilities/passives.js';
import { banOn } from '../../guards/battle/allowance.js';
import { turnEndsBattle } from '../../guards/battle/ending.js';
import { battleAbilities } from '../../guards/battle/in-force.js';
import { nextAdventurer, rankOf } from '../../guards/battle/turn-order.js';
import {
  activeAdventurer,
  activeUnit,
  type Battle,
  type TakeTurnEvent,
  type UseEvent,
} from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { changed } from '../../model/copying.js';
import { must } from '../../model/json.js';
import { queue } from '../triggers.js';
import { repayTurns } from './extras.js';
import { forgetTurn, occur, statShown } from './timings.js';
import { recoverDice } from './track.js';

const ORDER_RULE = {
  adventurer: 'battle.round.adventurers',
  companion: 'battle.round.companions',
  enemy: 'battle.round.enemies',
};

export function passTurn(game: Battle, _: BattleNote, { unit }: TakeTurnEvent): Battle {
  return changed(game, {
    served: [...game.served, unit],
    usedThisTurn: [],
    turn: { unit, moves: 0, engages: 0 },
  });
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
  return forgetTurn(
    unit.kind === 'enemy' && isInOwnPhase ? changed(game, { rank: rankOf(game, unit) }) : game,
  );
}

const triggerFor =
  (when: string) =>
  (game: Battle, note: BattleNote): Battle =>
    occur(game, note, when, activeUnit(game));

export const triggerStartOfTurn = triggerFor('start-of-turn');
export const triggerBeforeMove = triggerFor('before-move');
export const triggerAfterMove = triggerFor('after-move');
export const triggerEndOfTurn = triggerFor('end-of-turn');

export function recover(game: Battle, note: BattleNote): Battle {
  const unit = activeAdventurer(game);
  return recoverDice(game, note, unit, statShown(game, note, unit, 'cooldown'), 'battle.track.recover');
}

/** turn.ability: choosing the action is the answer to its "may". */
export function useAbility(game: Battle, _: BattleNote, event: UseEvent): Battle {
  const unit = activeUnit(game);
  const chosen = battleAbilities
    .abilitiesAt(game, unit, 'action')
    .filter(({ name }) => name === event.ability);
  return queue(
    game,
    unit,
    chosen.map((ability) => ({ ...ability, may: false })),
  );
}

/** Says what keeps a companion or an enemy from a step. A price has been told already. */
const forgo =
  (what: 'move' | 'attack') =>
  (game: Battle, note: BattleNote): Battle => {
    const ban = banOn(game, what);
    if (!ban) return game;
    const { id: unit } = activeUnit(game);
    const by = cited('battle', ban.ability);
    const isDazed = what === 'attack' && ban.ability.reason === 'dazed';
    note(
      isDazed ? { type: 'too-dazed', rule: by.rule, unit } : { type: 'held-back', reason: what, ...by, unit },
    );
    return game;
  };

export const forgoMove = forgo('move');
export const forgoEngage = forgo('attack');

export function closeTurn(game: Battle): Battle {
  const closed = changed(game, { turn: null, engage: null });
  // end.check: a turn that has decided the battle is the last, even if its unit is owed another.
  return turnEndsBattle(closed) ? closed : repayTurns(closed);
}
