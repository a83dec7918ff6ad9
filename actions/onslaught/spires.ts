import { attackOf } from '../../guards/onslaught/figures.js';
import { spireDie } from '../../guards/onslaught/spires.js';
import { totalOf } from '../../model/dice.js';
import { must } from '../../model/json.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import { actingFigure, targetOf, type Wave } from '../../model/onslaught/wave.js';
import { startRoll } from '../dice.js';
import { eventful, hurt } from './damage.js';

const RULE = 'onslaught.spires.roll';

export function rollSpireDice(game: Wave, note: WaveNote): Wave {
  const spire = actingFigure(game);
  return startRoll(eventful(game), note, spire.id, RULE, Array(attackOf(spire)).fill(spireDie(game)));
}

export function landShot(game: Wave, note: WaveNote): Wave {
  const { unit: by, shown } = must(game.roll, 'a roll');
  const blow = { amount: totalOf(shown), rule: RULE, by, isAimed: true };
  return hurt({ ...game, roll: null, acting: null, strike: null }, note, targetOf(game), blow);
}
