import { effectOf, firstEvent, nextTriggers, recipientsOf } from '../guards/effects.js';
import {
  type AbilityRules,
  type EffectEvent,
  type Firing,
  type Trigger,
  usageKey,
} from '../model/ability.js';
import { totalOf } from '../model/dice.js';
import type { SharedFact } from '../model/entries.js';
import type { Game } from '../model/game.js';
import type { Note } from '../model/journal.js';
import { must, own, sameJson } from '../model/json.js';
import { enterFace, startRoll } from './dice.js';

/** Takes a trigger off the stack. Deeper ones that are still there could not fire, and their moment is past. */
function take<G extends Game>(game: G, trigger: Trigger): G {
  const pending = game.pending.filter(
    (other) => other !== trigger && other.chain.length <= trigger.chain.length,
  );
  return {
    ...game,
    pending,
    firing: trigger,
    chained: trigger.chain.length > 1 ? (game.chained ?? 0) + 1 : 0,
  };
}

function closeFiring<G extends Game>(game: G): G {
  return { ...game, firing: null, chained: game.pending.length > 0 ? game.chained : 0 };
}

function countUse<G extends Game>(game: G, trigger: Trigger): G {
  const { uses, oncePerTurn, when } = trigger.ability;
  if (uses === undefined && !oncePerTurn && when !== 'action') return game;
  const key = usageKey(trigger);
  return {
    ...game,
    uses: uses === undefined ? game.uses : { ...game.uses, [key]: (game.uses[key] ?? 0) + 1 },
    usedThisTurn: oncePerTurn || when === 'action' ? [...game.usedThisTurn, key] : game.usedThisTurn,
  };
}

function amountOf<G extends Game>(game: G, rules: AbilityRules<G>, { ability }: Firing): number {
  const { amount = 1 } = ability;
  if (typeof amount === 'number') return amount;
  if (typeof amount === 'string') return must(own(rules.amounts, amount), `the amount "${amount}"`)(game);
  return totalOf(must(game.roll, 'a roll').shown);
}

function fire<G extends Game>(game: G, note: Note, rules: AbilityRules<G>, firing: Firing): G {
  const { ability, owner, picked } = firing;
  const rule = ability.rule ?? rules.abilityRule;
  if (typeof ability.amount === 'object' && !game.roll) {
    return startRoll(game, note, owner, rule, Array(ability.amount.roll).fill(rules.die(game)));
  }
  const recipients = picked === undefined ? recipientsOf(game, rules, firing) : [picked];
  const use = { rule, recipients, amount: amountOf(game, rules, firing), ...firing };
  note({
    type: 'ability-used',
    rule,
    unit: owner,
    ability: ability.name,
    effect: ability.effect,
  } satisfies SharedFact);
  const counted = countUse(game.roll ? { ...game, roll: null } : game, firing);
  const paid = rules.pay?.(counted, note, firing) ?? counted;
  return closeFiring(effectOf(rules, firing).apply(paid, note, use));
}

/** One step that needs no answer: takes the next effect off the stack, rolls its dice, or applies it. */
export function resolveEffect<G extends Game>(game: G, note: Note, rules: AbilityRules<G>): G {
  if (game.firing) return fire(game, note, rules, game.firing);
  const [trigger] = nextTriggers(game, rules);
  return trigger ? take(game, trigger) : { ...game, pending: [], chained: 0 };
}

export function answerEffect<G extends Game>(
  game: G,
  note: Note,
  rules: AbilityRules<G>,
  event: EffectEvent,
): G {
  if (event.type === 'effect.roll') return enterFace(game, note, event);
  if (event.type === 'effect.first') {
    const first = nextTriggers(game, rules).find((trigger) => sameJson(firstEvent(trigger), event));
    return take(game, must(first, 'the chosen effect'));
  }
  const firing = must(game.firing, 'an effect under way');
  switch (event.type) {
    case 'effect.accept':
      return { ...game, firing: { ...firing, accepted: true } };
    case 'effect.pick':
      return { ...game, firing: { ...firing, picked: event.target } };
    case 'effect.place':
      return { ...game, firing: { ...firing, place: event.at } };
    case 'effect.option':
      return { ...game, firing: { ...firing, option: event.option } };
    case 'effect.decline':
      note({
        type: 'ability-declined',
        rule: rules.orderRule,
        unit: firing.owner,
        ability: firing.ability.name,
      } satisfies SharedFact);
      return closeFiring(game);
  }
}
