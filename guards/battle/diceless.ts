// turn.engage: an engage with no dice is offered only where it would set an ability off.
import type { AbilityRules } from '../../model/ability.js';
import { activeAdventurer, type Battle, hexOf } from '../../model/battle/battle.js';
import type { Form } from '../../model/battle/scenario.js';
import { canFire } from '../effects.js';
import { battleAbilities } from './in-force.js';
import { reachOf, targetsWithin } from './reach.js';
import { reactsTo } from './timings.js';

export function needsNoDice(game: Battle, rules: AbilityRules<Battle>, targets: readonly string[]): boolean {
  if (game.scenario.options.dicelessEngage === 'refused') return false;
  const unit = activeAdventurer(game);
  return battleAbilities
    .abilitiesAt(game, unit, 'after-engage')
    .some((ability) =>
      canFire(game, rules, { owner: unit.id, at: hexOf(unit), ability, chain: [], targets }),
    );
}

export function mayEngageWithoutDice(game: Battle, rules: AbilityRules<Battle>, form: Form): boolean {
  const unit = activeAdventurer(game);
  if (!reactsTo(game, unit, 'after-engage')) return false;
  const targets = form === 'defensive' ? [] : targetsWithin(game, unit, reachOf(game, unit, form));
  return needsNoDice(game, rules, []) || targets.some(({ id }) => needsNoDice(game, rules, [id]));
}
