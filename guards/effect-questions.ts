// What the players are asked while effects resolve.
import { type AbilityRules, type EffectEvent, type Firing, TABLE } from '../model/ability.js';
import type { Decision, Question } from '../model/decision.js';
import type { Game } from '../model/game.js';
import { diceAreRolled, rollQuestion } from './dice.js';
import { effectOf, firstEvent, nextTriggers, pickable } from './effects.js';
import { effectsRunAway } from './limits.js';

type EffectQuestion = Question<EffectEvent>;

function orderQuestion<G extends Game>(game: G, rules: AbilityRules<G>): EffectQuestion | undefined {
  const triggers = nextTriggers(game, rules);
  const [first, second] = triggers;
  if (!first || !second) return undefined;
  const by = rules.decider(game, first);
  return {
    type: 'question',
    kind: 'effect-order',
    by,
    rule: rules.orderRule,
    events: triggers.map(firstEvent),
  };
}

function firingQuestion<G extends Game>(
  game: G,
  rules: AbilityRules<G>,
  firing: Firing,
): EffectQuestion | undefined {
  const { ability, owner } = firing;
  const ask = (kind: string, events: EffectEvent[]): EffectQuestion => ({
    type: 'question',
    kind,
    by: rules.decider(game, firing),
    rule: rules.orderRule,
    ...(owner === TABLE ? { table: true } : { unit: owner }),
    ability: ability.name,
    events,
  });
  if (ability.may && !firing.accepted && !rules.isAlwaysTaken?.(game, firing)) {
    const pass = { type: 'effect.decline' } as const;
    return { ...ask('effect-offer', [{ type: 'effect.accept' }, pass]), pass };
  }
  if (ability.pick && firing.picked === undefined) {
    const targets = pickable(game, rules, firing);
    return ask(
      'effect-target',
      targets.map((target) => ({ type: 'effect.pick', target })),
    );
  }
  const places = firing.place === undefined && effectOf(rules, firing).places?.(game, firing);
  if (places) {
    return ask(
      'effect-place',
      places.map((at) => ({ type: 'effect.place', at })),
    );
  }
  const options = firing.option === undefined && effectOf(rules, firing).options?.(game, firing);
  if (options) {
    return ask(
      'effect-option',
      options.map((option) => ({ type: 'effect.option', option })),
    );
  }
  return diceAreRolled(game) ? undefined : rollQuestion(game, 'effect.roll');
}

/** What the players must answer before the pending effects can go on, if anything. */
export function effectQuestion<G extends Game>(game: G, rules: AbilityRules<G>): EffectQuestion | undefined {
  return game.firing ? firingQuestion(game, rules, game.firing) : orderQuestion(game, rules);
}

/** A correction may take away the last recipient, hex or option of an effect that has yet to ask for it. */
function isStranded<G>(game: G, rules: AbilityRules<G>, firing: Firing): boolean {
  const effect = effectOf(rules, firing);
  if (firing.ability.pick && firing.picked === undefined) {
    if (pickable(game, rules, firing).length === 0) return true;
    if (effect.oneByOne) return false;
  }
  return effect.places?.(game, firing).length === 0 || effect.options?.(game, firing).length === 0;
}

export function effectDecision<G extends Game>(rules: AbilityRules<G>): Decision<G, EffectEvent> {
  // Only a limit or a correction can leave nothing to ask, and a question with no answer has it refused.
  const none = {
    type: 'question',
    kind: 'effect-order',
    by: 'table',
    rule: rules.orderRule,
    events: [],
  } as const;
  return {
    ask(game) {
      const question = effectsRunAway(game) ? undefined : effectQuestion(game, rules);
      const asksMore = question?.kind === 'effect-offer' || question?.kind === 'effect-target';
      return !question || (asksMore && game.firing && isStranded(game, rules, game.firing)) ? none : question;
    },
  };
}
