import type { Bearer } from '../model/ability.js';
import type { Scenario } from '../model/game.js';

const PASSES_HEALTH = /"effect":"(gain-hp|revive)"|"modify":"health"/i;
const known = new WeakMap<object, boolean>();

function passesHealth(rules: object): boolean {
  const passes = known.get(rules) ?? PASSES_HEALTH.test(JSON.stringify(rules));
  known.set(rules, passes);
  return passes;
}

interface WithHp {
  readonly scenario: Scenario;
  readonly units: readonly (Bearer & { readonly hp: number; readonly health: number })[];
}

/** `stockRules` says whether a stock skill or status in the scenario can take a unit above its Health. */
export function hpIsWithinBounds({ scenario, units }: WithHp, stockRules: boolean): boolean {
  return (
    units.every(({ hp }) => Number.isInteger(hp) && hp >= 0) &&
    (stockRules ||
      units.every(({ hp, health }) => hp <= health) ||
      passesHealth(scenario) ||
      units.some(({ abilities }) => passesHealth(abilities)))
  );
}
