import { endingMet, teamNamed } from '../../guards/onslaught/endings.js';
import { changed } from '../../model/copying.js';
import { unitOf } from '../../model/game.js';
import { houseRuleId, ownEnding } from '../../model/house-rules.js';
import { must } from '../../model/json.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import { turnOf, type Wave } from '../../model/onslaught/wave.js';
import { endGame } from '../table.js';

/** wave.own-end */
export function endAsWritten(game: Wave, note: WaveNote): Wave {
  const { name, text, winner } = must(endingMet(game), 'an ending that holds');
  return endGame(game, note, houseRuleId('onslaught', name), 'victory', {
    ...ownEnding(name, text),
    winner: teamNamed(game, winner),
  });
}

// table.flow: in a step that comes again, everyone may do again what is done once in it.

export function refreshMoves(game: Wave): Wave {
  return changed(game, { turn: { ...turnOf(game), moved: [] } });
}

const refreshing =
  (areSpires: boolean) =>
  (game: Wave): Wave => {
    const turn = turnOf(game);
    const attacked = turn.attacked.filter((id) => (unitOf(game, id).kind === 'spire') !== areSpires);
    return changed(game, { turn: { ...turn, attacked } });
  };

export const refreshSpires = refreshing(true);
export const refreshAttacks = refreshing(false);
