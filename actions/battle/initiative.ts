import { type Battle, type TakeTurnEvent, turnOf } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { changed } from '../../model/copying.js';
import { passTurn } from './turn.js';

/** round.turns */
export function passTurnByInitiative(game: Battle, note: BattleNote, event: TakeTurnEvent): Battle {
  const passed = passTurn(game, note, event);
  return changed(passed, { turn: { ...turnOf(passed), byInitiative: true } });
}

/** round.enemies: a level that play has passed counts only within one enemy phase. */
export function forgetLevel(game: Battle): Battle {
  return changed(game, { rank: null });
}
