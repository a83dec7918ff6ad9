import {
  type AbilityRules,
  type Effect,
  type EffectEvent,
  type Firing,
  type Trigger,
  usageKey,
} from '../model/ability.js';
import type { Decision, Question } from '../model/decision.js';
import type { Game } from '../model/game.js';
import { must, own } from '../model/json.js';
import { diceAreRolled, rollQuestion } from './dice.js';
import { effectsRunAway } from './limits.js';

export function nothingIsPending(game: Game): boolean {
  return game.firing === null && game.pending.length === 0;
}

export function effectOf<G>(rules: AbilityRules<G>, { ability }: Trigger): Effect<G> {
  return must(own(rules.effects, ability.effect), `the effect "${ability.effect}"`);
}

export function recipientsOf<G>(
  game: G,
  rules: Pick<AbilityRules<G>, 'recipients'>,
  trigger: Trigger,
): readonly string[] {
  const to = trigger.ability.to ?? 'self';
  return must(own(rules.recipients, to), `the recipients "${to}"`)(game, trigger);
}

export function isUsedUp(game: Game, trigger: Trigger): boolean {
  const key = usageKey(trigger);
  return game.usedThisTurn.includes(key) || (game.uses[key] ?? 0) >= (trigger.ability.uses ?? Infinity);
}

export function canFire<G extends Game>(game: G, rules: AbilityRules<G>, trigger: Trigger): boolean {
  const effect = effectOf(rules, trigger);
  return (
    !isUsedUp(game, trigger) &&
    rules.ownerCanFire(game, trigger) &&
    recipientsOf(game, rules, trigger).length > 0 &&
    effect.applies?.(game, trigger) !== false &&
    effect.places?.(game, trigger).length !== 0 &&
    effect.options?.(game, trigger).length !== 0
  );
}

/** move.triggers: a step has set abilities off. The unit walks on at once if none of them can fire. */
export function pausesRoute<G extends Game>(game: G, rules: AbilityRules<G>): boolean {
  return (
    game.scenario.options.routePauses === 'for-any-ability' ||
    game.pending.some((trigger) => canFire(game, rules, trigger))
  );
}

export function firstEvent({ owner, ability, other }: Trigger): EffectEvent {
  return { type: 'effect.first', unit: owner, ability: ability.name, ...(other !== undefined && { other }) };
}

/** A name holds no line break. */
function likenessOf({ owner, ability, other }: Trigger): string {
  return `${owner}
${ability.name}
${other ?? ''}`;
}

/** effects.order: consequences come before the rest of their cause's timing. Like triggers are one choice. */
export function nextTriggers<G extends Game>(game: G, rules: AbilityRules<G>): Trigger[] {
  if (game.pending.length < 2) return game.pending.filter((trigger) => canFire(game, rules, trigger));
  const depths = [...new Set(game.pending.map(({ chain }) => chain.length))].sort((a, b) => b - a);
  for (const depth of depths) {
    const next = new Map<string, Trigger>();
    for (const trigger of game.pending) {
      if (trigger.chain.length !== depth) continue;
      const likeness = likenessOf(trigger);
      if (!next.has(likeness) && canFire(game, rules, trigger)) next.set(likeness, trigger);
    }
    if (next.size > 0) return [...next.values()];
  }
  return [];
}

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
    unit: owner,
    ability: ability.name,
    events,
  });
  if (ability.may && !firing.accepted && !rules.isAlwaysTaken?.(game, firing)) {
    const pass = { type: 'effect.decline' } as const;
    return { ...ask('effect-offer', [{ type: 'effect.accept' }, pass]), pass };
  }
  if (ability.pick && firing.picked === undefined) {
    const targets = recipientsOf(game, rules, firing);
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

export function effectDecision<G extends Game>(rules: AbilityRules<G>): Decision<G, EffectEvent> {
  // Only a limit or a correction can leave nothing to ask, and a question with no answer has it refused.
  const none = {
    type: 'question',
    kind: 'effect-order',
    by: 'table',
    rule: rules.orderRule,
    events: [],
  } as const;
  return { ask: (game) => (effectsRunAway(game) ? none : (effectQuestion(game, rules) ?? none)) };
}
