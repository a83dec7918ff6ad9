import { derivedStat } from '../../../guards/battle/in-force.js';
import { enemiesOnMap } from '../../../guards/battle/units.js';
import { type Battle, hexOf, type Unit } from '../../../model/battle/battle.js';
import { goalOf } from '../../../model/battle/scenario.js';
import { boardOf } from '../../../model/game.js';
import { cellAt, groundAt } from '../../../pathing/board.js';
import type { Hex } from '../../../pathing/hex.js';
import { rangesTo, stepsToNearest } from '../../../pathing/range.js';
import { attacksBy } from './blows.js';
import { isObjective, meanOf } from './strikes.js';

// In the same points as an attack, by which a plain enemy's whole health is worth 3.
const STEP_TO_ENEMY = 0.3;
const STEP_TO_TOKEN = 1;
const TOKEN = 5;
/** The cost of standing where the enemies could deal all of the unit's HP. */
const CAUTION = 8;

/** For a hex from which there is no way to a goal. */
const FAR = 200;

/** The damage that a unit would take on a hex, if every enemy that can get at it did. */
export function dangerTo(game: Battle, unit: Unit): (at: Hex) => number {
  const board = boardOf(game);
  const mean = meanOf(game.scenario.enemyDie);
  const dealt = attacksBy(game);
  const threats = enemiesOnMap(game).map((enemy) => ({
    steps: rangesTo(board, cellAt(board, hexOf(enemy))),
    reach: derivedStat(game, enemy, 'range') + derivedStat(game, enemy, 'move'),
    damage: dealt(enemy, unit, derivedStat(game, enemy, 'dice') * mean),
  }));
  return (hex) => {
    const cell = cellAt(board, hex);
    let sum = 0;
    for (const { steps, reach, damage } of threats) if (steps(cell) <= reach) sum += damage;
    return sum;
  };
}

/** The hexes of the tiles whose tokens the party still needs. */
function tokenHexes(game: Battle, unit: Unit): Hex[] {
  const { survey, uncover } = goalOf(game.scenario);
  if (unit.kind !== 'adventurer' || game.collected >= (survey ?? uncover ?? 0)) return [];
  const board = boardOf(game);
  return board.hexes.filter((hex) => game.tokens.some((tile) => tile === groundAt(board, hex)));
}

function quarryHexes(game: Battle): Hex[] {
  const enemies = enemiesOnMap(game);
  const wanted = enemies.filter((enemy) => isObjective(game, enemy));
  if (wanted.length > 0) return wanted.map(hexOf);
  return game.scenario.objective === 'conquer' ? enemies.map(hexOf) : [];
}

/** What a hex is worth to one of the party, apart from any attack: near the objective, and safe. */
export function groundFor(game: Battle, unit: Unit): (at: Hex) => number {
  const board = boardOf(game);
  const tokens = tokenHexes(game, unit);
  const goals = tokens.length > 0 ? tokens : quarryHexes(game);
  const stepsToGoal = stepsToNearest(board, goals);
  const danger = dangerTo(game, unit);
  // Fatigue wears down only the party, so with a job to do it grows bolder as the rounds pass.
  const patience =
    goals.length === 0 ? 1 : Math.max(0, 1 - game.round / (game.scenario.options.fatigueAfter + 1));
  // A companion's fall does not lose the battle, and it draws blows from those whose fall does.
  const caution = unit.kind === 'adventurer' ? patience * CAUTION : 0;
  const pull = tokens.length > 0 ? STEP_TO_TOKEN : STEP_TO_ENEMY;
  return (hex) => {
    const steps = goals.length === 0 ? 0 : Math.min(FAR, stepsToGoal(hex));
    const token = tokens.length > 0 && steps === 0 ? TOKEN : 0;
    return token - pull * steps - caution * Math.min(1.5, danger(hex) / unit.hp) ** 2;
  };
}
