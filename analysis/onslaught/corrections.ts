import type { Correction } from '../../model/game.js';
import { must } from '../../model/json.js';
import { UPGRADES } from '../../model/onslaught/scenario.js';
import { STOCK_STATUSES } from '../../model/onslaught/statuses.js';
import type { Wave } from '../../model/onslaught/wave.js';
import { nth } from '../arbitraries/common.js';
import { drawn, type ScriptedCorrection, traitCorrections } from '../arbitraries/scripts.js';

/** One of the forms that only a wave has. */
export function waveCorrection(game: Wave, planned: ScriptedCorrection): Correction {
  const { hex: lot, value } = planned;
  const figure = must(nth(game.units, planned.unit), 'a figure');
  const statuses = Object.keys({ ...STOCK_STATUSES, ...game.scenario.statuses });
  const change =
    (figure.kind === 'spire' || figure.kind === 'hero') && lot % 3 > 0
      ? { upgrades: drawn([...UPGRADES, ...UPGRADES], lot >> 2, value) }
      : nth(traitCorrections(statuses, figure, planned), lot >> 8);
  return { type: 'correct', unit: figure.id, ...change };
}
