import { type Correction, unitOf, withUnit } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import { UPGRADES } from '../../model/onslaught/scenario.js';
import type { Wave } from '../../model/onslaught/wave.js';
import { removeFromPlay } from './damage.js';

export function correct(game: Wave, note: WaveNote, correction: Correction): Wave {
  const { statuses: held, ...was } = unitOf(game, must(correction.unit, 'a figure to correct'));
  const { hp, at, stats, statuses = held, upgrades = was.upgrades } = correction;
  const figure = {
    ...was,
    upgrades: upgrades.flatMap((name) => UPGRADES.filter((one) => one === name)),
    ...(statuses?.length && { statuses }),
    ...(stats && { stats: { ...was.stats, ...stats } }),
  };
  if (hp === 0) return removeFromPlay(game, note, figure, 'table.correction');
  if (figure.kind === 'spire') return withUnit(game, { ...figure, upgrades: figure.upgrades.slice(0, hp) });
  return withUnit(game, { ...figure, hp: hp ?? figure.hp, ...(at !== undefined && { at, place: 'map' }) });
}
