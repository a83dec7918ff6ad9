import type { Game } from '../model/game.js';
import { limitOf } from '../model/table/options.js';

export function chainIsTooLong({ chained = 0, scenario }: Game): boolean {
  return chained > limitOf(scenario, 'chainLimit');
}

/** table.limits */
export function effectsRunAway(game: Game): boolean {
  return (
    game.outcome === null &&
    (chainIsTooLong(game) || game.pending.length > limitOf(game.scenario, 'abilityLimit'))
  );
}
