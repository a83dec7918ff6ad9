import type { Scenario } from '../../../model/game.js';
import { sameJson, type Values } from '../../../model/json.js';

/** They change no game. */
const IDLE = ['$schema', 'name', 'description', 'names', 'claims', 'rulings'];

export function playedPart(scenario: Scenario): Values {
  return Object.fromEntries(Object.entries(scenario).filter(([key]) => !IDLE.includes(key)));
}

/** What was measured on one of them is true of the other. */
export function playAlike(one: Scenario, other: Scenario): boolean {
  return one === other || sameJson(playedPart(one), playedPart(other));
}
