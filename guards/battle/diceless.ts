// turn.engage: an engage with no dice is offered only where it would set an ability off.
import type { AbilityRules } from '../../model/ability.js';
import { activeAdventurer, type Battle, hexOf } from '../../model/battle/battle.js';
import type { Form } from '../../model/battle/scenario.js';
import { canFire } from '../effects.js';
import { formReach, targetsWithin } from './units.js';

export function needsNoDice(game: Battle, rules: AbilityRules<Battle>, targets: readonly string[]): boolean {
  if (game.scenario.options.dicelessEngage === 'refused') return false;
  const unit = activeAdventurer(game);
  return unit.abilities.some(
    (ability) =>
      ability.when === 'after-engage' &&
      canFire(game, rules, { owner: unit.id, at: hexOf(unit), ability, chain: [], targets }),
  );
}

export function mayEngageWithoutDice(game: Battle, rules: AbilityRules<Battle>, form: Form): boolean {
  const unit = activeAdventurer(game);
  if (unit.abilities.every(({ when }) => when !== 'after-engage')) return false;
  const targets = form === 'defensive' ? [] : targetsWithin(game, unit, formReach(unit, form));
  return needsNoDice(game, rules, []) || targets.some(({ id }) => needsNoDice(game, rules, [id]));
}
