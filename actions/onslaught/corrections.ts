import { type Correction, unitOf, withUnit } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import type { Wave } from '../../model/onslaught/wave.js';
import { removeFromPlay } from './damage.js';

export function correct(game: Wave, note: WaveNote, { unit: id, hp, at }: Correction): Wave {
  const figure = unitOf(game, must(id, 'a figure to correct'));
  if (hp === 0) return removeFromPlay(game, note, figure, 'table.correction');
  if (figure.kind === 'spire') return withUnit(game, { ...figure, upgrades: figure.upgrades.slice(0, hp) });
  return withUnit(game, { ...figure, hp: hp ?? figure.hp, ...(at !== undefined && { at, place: 'map' }) });
}
