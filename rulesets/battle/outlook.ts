// How a battle stands, where the search bot stops playing ahead.
import { PARTY } from '../../guards/battle/ask.js';
import { enemiesOnMap } from '../../guards/battle/units.js';
import { type Battle, hexOf } from '../../model/battle/battle.js';
import { goalOf } from '../../model/battle/scenario.js';
import { boardOf } from '../../model/game.js';
import { stepsBetween } from '../../pathing/range.js';
import { chanceFrom, shareLeft } from '../odds.js';
import { isObjective } from './tactics/strikes.js';

/** From 1 at the start to 0 when the objective is met. */
function taskLeft(game: Battle): number {
  const enemies = shareLeft(
    game.units.filter((unit) => unit.kind === 'enemy'),
    (enemy) => (enemy.health + 2 * enemy.dice) * (isObjective(game, enemy) ? 3 : 1),
  );
  const { survive, survey, uncover } = goalOf(game.scenario);
  const tokens = survey ?? uncover;
  if (tokens) return 0.3 * enemies + 0.7 * Math.max(0, 1 - game.collected / tokens);
  return survive ? enemies * Math.max(0, 1 - game.round / (survive + 1)) : enemies;
}

/** Marchers that are near their marks with HP to spare. */
function threatOfMarchers(game: Battle): number {
  let threat = 0;
  for (const enemy of enemiesOnMap(game)) {
    if (enemy.mark === null) continue;
    const turns = stepsBetween(boardOf(game), hexOf(enemy), enemy.mark) / Math.max(1, enemy.move);
    threat += (0.5 + enemy.hp / enemy.health) / (1 + turns);
  }
  return threat;
}

export function battleOutlook(game: Battle, side: string): number {
  const party = shareLeft(
    game.units.filter(({ kind }) => kind !== 'enemy'),
    ({ kind, health }) => health * (kind === 'adventurer' ? 1 : 0.4),
  );
  const lead = 4 * (party - taskLeft(game)) - 2 * threatOfMarchers(game);
  return chanceFrom(side === PARTY ? lead : -lead);
}
