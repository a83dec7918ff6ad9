import { claimsOf } from '../../model/claims.js';
import type { Game, Scenario } from '../../model/game.js';
import type { Invariant, Property, Verifiable } from '../property.js';
import { checksOf } from '../stock.js';
import { claimAsCheck } from './claims.js';
import { asCheck, type Check } from './judge.js';

export interface PropertyOptions<G extends Game = Game> {
  /** Your own, judged beside those of the rule set. */
  readonly properties?: readonly (Property<G> | Invariant<G>)[];
  /** The names of the only properties and claims to judge. Default: all. */
  readonly only?: readonly string[];
}

/** A claim may have the name of a property. Claims come first, so that a search by name finds the claim. */
export function chosenChecks(
  ruleSet: Verifiable,
  scenario: Scenario | undefined,
  { properties = [], only }: PropertyOptions,
): Check[] {
  const claims = scenario ? claimsOf(scenario).map(claimAsCheck) : [];
  const checks = [...claims, ...checksOf(ruleSet), ...properties.map(asCheck)];
  const unknown = only?.find((name) => checks.every((check) => check.name !== name));
  if (unknown !== undefined) throw new RangeError(`${ruleSet.id} has no property "${unknown}"`);
  return checks.filter(({ name }) => only?.includes(name) ?? true);
}
