import { type AbilityRules, type Trigger, usageKey } from '../../model/ability.js';
import { activeAdventurer, type Battle, type BattleEvent, hexOf } from '../../model/battle/battle.js';
import { FORMS, type Form } from '../../model/battle/scenario.js';
import { type Decision, type Refusal, refusal } from '../../model/decision.js';
import { legalMoves } from '../../pathing/index.js';
import { cited } from '../abilities/passives.js';
import { canFire, isUsedUp } from '../effects.js';
import { everyMoveEvent, judgeRoute, moveEvents } from '../routes.js';
import { canPayPrice, hasTenacityFor } from './abilities.js';
import { whyNoEngage, whyNotMove } from './allowance.js';
import { askParty } from './ask.js';
import { whyNoDice } from './dice.js';
import { mayEngageWithoutDice } from './diceless.js';
import { battleAbilities } from './in-force.js';
import { moverOf, onlyTheEndCounts } from './moving.js';

function whyNotEngage(game: Battle, rules: AbilityRules<Battle>, form: Form): Refusal | undefined {
  const refused = whyNoEngage(game);
  if (refused) return refused;
  const lack = whyNoDice(game, form);
  return lack && !mayEngageWithoutDice(game, rules, form) ? lack : undefined;
}

/** The abilities that the adventurer has as actions, as they would go on the stack. */
function actionAbilities(game: Battle): Trigger[] {
  const unit = activeAdventurer(game);
  return battleAbilities
    .abilitiesAt(game, unit, 'action')
    .filter(({ hexes }) => hexes?.includes(hexOf(unit)) !== false)
    .map((ability) => ({ owner: unit.id, at: hexOf(unit), ability, chain: [] }));
}

function whyIdle(game: Battle, trigger: Trigger): Refusal {
  const { ability } = trigger;
  if (!canPayPrice(game, trigger))
    return refusal('battle.ability.price', 'cannot-pay', { ability: ability.name });
  const ban =
    ability.ofSkill !== undefined && battleAbilities.forbids(game, activeAdventurer(game), 'skills');
  if (ban) return battleAbilities.refusalBy(ban);
  const isUnmet = ability.if !== undefined && !battleAbilities.formulas.holds(game, trigger, ability.if);
  const { rule, ...by } = cited('battle', ability);
  return isUnmet
    ? refusal(rule, 'unmet', { ...by, condition: ability.if })
    : refusal('battle.ability', 'no-use', { ability: ability.name });
}

function whyNotUse(game: Battle, rules: AbilityRules<Battle>, trigger: Trigger): Refusal | undefined {
  if (canFire(game, rules, trigger)) return undefined;
  const { name: ability, cost, uses } = trigger.ability;
  if (game.usedThisTurn.includes(usageKey(trigger)))
    return refusal('battle.turn.ability', 'used-this-turn', { ability });
  if (isUsedUp(game, trigger)) return refusal('battle.ability', 'used-up', { ability, uses });
  if (hasTenacityFor(game, trigger)) return whyIdle(game, trigger);
  return refusal('battle.turn.ability', 'too-dear', {
    ability,
    cost,
    tenacity: activeAdventurer(game).tenacity,
  });
}

/** turn.steps: any number of actions, in any order. */
export function actionDecision(rules: AbilityRules<Battle>): Decision<Battle, BattleEvent> {
  return {
    ask(game) {
      const unit = activeAdventurer(game);
      const moves = whyNotMove(game) ? [] : legalMoves(moverOf(game, unit)).moves;
      const forms = FORMS.filter((form) => !whyNotEngage(game, rules, form));
      const abilities = actionAbilities(game).filter((trigger) => !whyNotUse(game, rules, trigger));
      const pass = { type: 'end-turn' } as const;
      const events = [
        ...moveEvents(moves),
        ...forms.map((form): BattleEvent => ({ type: 'engage', form })),
        ...abilities.map(({ ability }): BattleEvent => ({ type: 'use', ability: ability.name })),
        pass,
      ];
      return askParty('action', 'battle.turn.steps', events, { unit: unit.id, pass });
    },
    judge(game, event) {
      if (event.type === 'move')
        return whyNotMove(game) ?? judgeRoute(game, moverOf(game, activeAdventurer(game)), event);
      const form = FORMS.find((one) => one === event.form);
      if (event.type === 'engage') return form && whyNotEngage(game, rules, form);
      const trigger = actionAbilities(game).find(({ ability }) => ability.name === event.ability);
      return event.type === 'use' ? trigger && whyNotUse(game, rules, trigger) : undefined;
    },
    unlisted: (game) => (whyNotMove(game) ? [] : everyMoveEvent(moverOf(game, activeAdventurer(game)))),
    listsEveryResult: onlyTheEndCounts,
  };
}
