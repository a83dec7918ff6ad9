import { type AbilityRules, type Trigger, usageKey } from '../../model/ability.js';
import { activeAdventurer, type Battle, type BattleEvent, hexOf, turnOf } from '../../model/battle/battle.js';
import { FORMS, type Form } from '../../model/battle/scenario.js';
import { type Decision, type Refusal, refusal } from '../../model/decision.js';
import { limitOf } from '../../model/table/options.js';
import { legalMoves } from '../../pathing/index.js';
import { canFire, isUsedUp } from '../effects.js';
import { judgeRoute, moveEvents } from '../routes.js';
import { canPay } from './abilities.js';
import { askParty } from './ask.js';
import { whyNoDice } from './dice.js';
import { mayEngageWithoutDice } from './diceless.js';
import { isTooDazedToEngage, moverOf } from './moving.js';
import { hasStatus } from './units.js';

export function isFurtherEngage(game: Battle): boolean {
  return turnOf(game).engages > 0;
}

/** table.limits */
export function turnLimitIsReached(game: Battle): boolean {
  return turnOf(game).engages >= limitOf(game.scenario, 'turnLimit');
}

/** turn.move: one move, or two in a turn with no engage. */
function whyNotMove(game: Battle): Refusal | undefined {
  const { moves, engages } = turnOf(game);
  if (engages > 0 && hasStatus(activeAdventurer(game), 'daze')) return refusal('battle.status.hold', 'dazed');
  return moves >= (engages > 0 ? 1 : 2)
    ? refusal('battle.turn.move', 'no-move-left', { moves, engages })
    : undefined;
}

function whyNotEngage(game: Battle, rules: AbilityRules<Battle>, form: Form): Refusal | undefined {
  if (isTooDazedToEngage(game)) return refusal('battle.status.hold', 'dazed');
  if (turnOf(game).moves > 1) return refusal('battle.turn.move', 'moved-twice');
  const lack = whyNoDice(game, form);
  return lack && !mayEngageWithoutDice(game, rules, form) ? lack : undefined;
}

/** The abilities that the adventurer has as actions, as they would go on the stack. */
function actionAbilities(game: Battle): Trigger[] {
  const unit = activeAdventurer(game);
  return unit.abilities
    .filter(({ when }) => when === 'action')
    .map((ability) => ({ owner: unit.id, at: hexOf(unit), ability, chain: [] }));
}

function whyNotUse(game: Battle, rules: AbilityRules<Battle>, trigger: Trigger): Refusal | undefined {
  if (canFire(game, rules, trigger)) return undefined;
  const { name: ability, cost, uses } = trigger.ability;
  if (game.usedThisTurn.includes(usageKey(trigger)))
    return refusal('battle.turn.ability', 'used-this-turn', { ability });
  if (isUsedUp(game, trigger)) return refusal('battle.ability', 'used-up', { ability, uses });
  if (canPay(game, trigger)) return refusal('battle.ability', 'no-use', { ability });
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
  };
}
