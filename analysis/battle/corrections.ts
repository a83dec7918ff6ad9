import type { Battle } from '../../model/battle/battle.js';
import { LIGHT_FATIGUE, OVERFATIGUE } from '../../model/battle/scenario.js';
import { STOCK_STATUSES } from '../../model/battle/statuses.js';
import { boardOf, type Correction } from '../../model/game.js';
import { must } from '../../model/json.js';
import { nth } from '../arbitraries/common.js';
import { drawn, type ScriptedCorrection, traitCorrections } from '../arbitraries/scripts.js';

/** One of the forms that only a battle has, or two of them at once. */
export function battleCorrection(game: Battle, planned: ScriptedCorrection): Correction {
  const { hex: lot, value } = planned;
  const { reserves, adventurers } = game.scenario;
  const reserve = nth(reserves, planned.unit);
  if (reserve && lot % 3 === 0)
    return { type: 'correct', reserve: reserve.id, at: nth(boardOf(game).hexes, lot >> 2) };
  const unit = must(nth(game.units, planned.unit), 'a unit');
  const dice = adventurers.find(({ id }) => id === unit.id)?.dice;
  const statuses = Object.keys({ ...STOCK_STATUSES, ...game.scenario.statuses });
  const forms = [
    ...traitCorrections(statuses, unit, planned),
    ...(dice
      ? [
          { track: drawn([...dice, LIGHT_FATIGUE, OVERFATIGUE, ...statuses.slice(-2)], lot, 3 * value) },
          { slots: drawn(dice, lot, value).map((die) => ({ die, value: 1 + (lot % 2) })) },
          { ready: drawn(dice, lot >> 1, value) },
          { tenacity: value + 1 },
          { bonusHp: value },
        ]
      : []),
  ];
  return {
    type: 'correct',
    unit: unit.id,
    ...nth(forms, lot >> 8),
    ...(lot % 4 === 1 && nth(forms, lot >> 16)),
  };
}
