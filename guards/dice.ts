import type { Decision, Question } from '../model/decision.js';
import type { Face, RollEvent } from '../model/dice.js';
import type { Game } from '../model/game.js';
import { must } from '../model/json.js';

export function diceAreRolled(game: Game): boolean {
  return !game.roll?.waiting.length;
}

/** One die at a time, and like faces as one choice, so that the list stays short. */
export function rollQuestion<T extends string>(game: Game, type: T): Question<{ type: T; face: Face }> {
  const roll = must(game.roll, 'a roll');
  const die = must(roll.waiting[0], 'a die to roll');
  const faces = [...new Set(die.faces)];
  return {
    type: 'question',
    kind: 'roll',
    by: 'table',
    rule: 'table.dice',
    unit: roll.unit,
    die: die.name,
    chance: true,
    events: faces.map((face) => ({ type, face })),
    weights: faces.map((face) => die.faces.filter((other) => other === face).length),
  };
}

export const rollDecision: Decision<Game, RollEvent> = { ask: (game) => rollQuestion(game, 'roll') };
