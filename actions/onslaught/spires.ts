import { spireDie } from '../../guards/onslaught/spires.js';
import { changed } from '../../model/copying.js';
import { totalOf } from '../../model/dice.js';
import { must } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import { actingFigure, type Wave } from '../../model/onslaught/wave.js';
import { startRoll } from '../dice.js';
import { afterStrike, strikeTarget } from './attack.js';
import { eventful } from './damage.js';
import { statShown } from './timings.js';

const RULE = 'onslaught.spires.roll';

export function rollSpireDice(game: Wave, note: WaveNote): Wave {
  const spire = actingFigure(game);
  const dice = Math.min(statShown(game, note, spire, 'attack'), LIMITS.dice);
  return startRoll(dice > 0 ? eventful(game) : game, note, spire.id, RULE, Array(dice).fill(spireDie(game)));
}

export function landShot(game: Wave, note: WaveNote): Wave {
  const { shown } = must(game.roll, 'a roll');
  const faces = shown.map(({ face }) => face);
  return strikeTarget(changed(game, { roll: null }), note, {
    amount: totalOf(shown),
    rule: RULE,
    kind: 'shot',
    faces,
  });
}

export function triggerFired(game: Wave, note: WaveNote): Wave {
  return afterStrike(game, note, 'fired');
}
