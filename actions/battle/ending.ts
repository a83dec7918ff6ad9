import { endingMet, marchersOnMark } from '../../guards/battle/ending.js';
import { type Battle, turnOf } from '../../model/battle/battle.js';
import type { BattleEnding, BattleNote } from '../../model/battle/entries.js';
import { houseRuleId, ownEnding } from '../../model/house-rules.js';
import { must } from '../../model/json.js';
import { endAtLimit } from '../limits.js';
import { endGame } from '../table.js';

const ending =
  (rule: string, outcome: string, reason: string) =>
  (game: Battle, note: BattleNote): Battle =>
    endGame(game, note, rule, outcome, { reason });

export const loseByDefeat = ending('battle.end.defeat', 'defeat', 'party-defeated');
export const winByObjective = ending('battle.end.objective', 'victory', 'objective');
export const stopAtRoundLimit = ending('battle.end.round-limit', 'unfinished', 'round-limit');
export const leaveTheField = ending('battle.end.retreat', 'retreat', 'retreat');

export function loseToMarcher(game: Battle, note: BattleNote): Battle {
  const marchers = marchersOnMark(game).map(({ id }) => id);
  return endGame(game, note, 'battle.enemy.march', 'defeat', {
    reason: 'marcher',
    marchers,
  } satisfies BattleEnding);
}

export function fightOn(game: Battle, note: BattleNote): Battle {
  note({ type: 'fought-on', rule: 'battle.end.retreat' });
  return game;
}

export function stopAtTurnLimit(game: Battle, note: BattleNote): Battle {
  return endAtLimit(game, note, 'turnLimit', turnOf(game).feeding ?? []);
}

export function endAsWritten(game: Battle, note: BattleNote): Battle {
  const { name, text, outcome = 'victory' } = must(endingMet(game), 'an ending that holds');
  return endGame(game, note, houseRuleId('battle', name), outcome, ownEnding(name, text));
}
