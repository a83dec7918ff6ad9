import type { Game, Scenario } from '../model/game.js';
import { ruleSetFor } from '../scenario/format.js';
import { engineOf } from './engine/index.js';
import type { RuleSet } from './rule-set.js';

export interface Sides {
  /** With those that only the rules play. */
  readonly all: readonly string[];
  /** The sides that make decisions, a list to each team. */
  readonly teams: readonly (readonly string[])[];
}

export function teamsIn(ruleSet: RuleSet, game: Game): Sides['teams'] {
  return ruleSet.players?.(game) ?? ruleSet.scene(game).sides.map((side) => [side]);
}

export function sidesOf(given: RuleSet, scenario: Scenario): Sides {
  const ruleSet = ruleSetFor(given, scenario);
  const { game } = engineOf(ruleSet.machine).start({ scenario });
  const teams = teamsIn(ruleSet, game);
  return { all: [...new Set([...ruleSet.scene(game).sides, ...teams.flat()])], teams };
}
