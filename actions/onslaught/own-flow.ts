import { endingMet } from '../../guards/onslaught/endings.js';
import { changed } from '../../model/copying.js';
import { unitOf } from '../../model/game.js';
import { houseRuleId, ownEnding } from '../../model/house-rules.js';
import { must } from '../../model/json.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import { EXTRAS, turnOf, type Wave } from '../../model/onslaught/wave.js';
import { endGame } from '../table.js';

/** wave.own-end */
export function endAsWritten(game: Wave, note: WaveNote): Wave {
  const { name, text, winner } = must(endingMet(game), 'an ending that holds');
  return endGame(game, note, houseRuleId('onslaught', name), 'victory', {
    ...ownEnding(name, text),
    winner,
  });
}

// table.flow: in a step that comes again, everyone may do again what is done once in it.

const refreshing =
  (tally: keyof typeof EXTRAS, areSpires: boolean) =>
  (game: Wave): Wave => {
    const turn = turnOf(game);
    const isRefreshed = (id: string): boolean => (unitOf(game, id).kind === 'spire') === areSpires;
    const kept = { ...turn, [tally]: turn[tally].filter((id) => !isRefreshed(id)) };
    const extras = turn[EXTRAS[tally]];
    if (!extras) return changed(game, { turn: kept });
    // An extra move or attack that has been used does not come back.
    const left = turn[tally]
      .filter((id, index) => isRefreshed(id) && turn[tally].indexOf(id) < index)
      .reduce((ids, id) => (ids.includes(id) ? ids.toSpliced(ids.indexOf(id), 1) : ids), extras);
    return changed(game, { turn: { ...kept, [EXTRAS[tally]]: left } });
  };

export const refreshMoves = refreshing('moved', false);
export const refreshSpires = refreshing('attacked', true);
export const refreshAttacks = refreshing('attacked', false);
