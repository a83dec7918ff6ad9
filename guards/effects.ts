import {
  type Ability,
  type AbilityRules,
  type Effect,
  type EffectEvent,
  type EffectSpec,
  type Firing,
  TABLE,
  type Trigger,
  usageKey,
} from '../model/ability.js';
import type { Game } from '../model/game.js';
import { must, own } from '../model/json.js';
import { watcher } from './watching.js';

export function nothingIsPending(game: Game): boolean {
  return game.firing === null && game.pending.length === 0;
}

export function effectOf<G>(rules: AbilityRules<G>, { ability }: Trigger): Effect<G> {
  return must(own(rules.effects, ability.effect), `the effect "${ability.effect}"`);
}

export function recipientsOf<G>(
  game: G,
  rules: Pick<AbilityRules<G>, 'recipients' | 'formulas'>,
  trigger: Trigger,
): readonly string[] {
  if (trigger.picked !== undefined) return [trigger.picked];
  const to = trigger.ability.to ?? 'self';
  const plain = own(rules.recipients, to);
  return plain
    ? plain(game, trigger)
    : must(rules.formulas, `the recipients "${to}"`).group(game, trigger, to);
}

export function isUsedUp(game: Game, trigger: Trigger): boolean {
  const key = usageKey(trigger);
  return game.usedThisTurn.includes(key) || (game.uses[key] ?? 0) >= (trigger.ability.uses ?? Infinity);
}

function canApply<G>(game: G, rules: AbilityRules<G>, firing: Firing): boolean {
  const effect = effectOf(rules, firing);
  if (effect.oneByOne && firing.picked === undefined) return pickable(game, rules, firing).length > 0;
  return (
    recipientsOf(game, rules, firing).length > 0 &&
    effect.applies?.(game, firing) !== false &&
    effect.places?.(game, firing).length !== 0 &&
    effect.options?.(game, firing).length !== 0
  );
}

/** What an ability keeps from one of its effects to the next, besides its name and timing. */
const KEPT = [
  'text',
  'rule',
  'isHouse',
  'for',
  'ofSkill',
  'ofStatus',
  'may',
  'cost',
  'pay',
  'uses',
  'oncePerTurn',
] as const;

function withEffect(ability: Ability, [spec, ...afterwards]: readonly EffectSpec[]): Ability | undefined {
  if (!spec) return undefined;
  const kept = KEPT.filter((key) => ability[key] !== undefined).map((key) => [key, ability[key]] as const);
  return { name: ability.name, when: ability.when, ...Object.fromEntries(kept), ...spec, afterwards };
}

/** The same effect on its next recipient, or else the ability's next effect, whether or not that can apply. */
function following<G>(
  game: G,
  rules: AbilityRules<G>,
  firing: Firing,
  recipients: readonly string[],
): Firing | undefined {
  const { picked = '', among, place: _, option: __, ...kept } = firing;
  const next = among?.[among.indexOf(picked) + 1];
  if (next !== undefined) return { ...kept, among, picked: next };
  const ability = withEffect(firing.ability, firing.ability.afterwards ?? []);
  const sequel = ability && { ...kept, ability, those: among ?? recipients };
  const isSkipped =
    sequel && ability.if !== undefined && rules.formulas?.holds(game, sequel, ability.if) === false;
  return isSkipped ? following(game, rules, sequel, []) : sequel;
}

/** This effect if it can apply, or else the first after it that can. */
export function firstToApply<G>(
  game: G,
  rules: AbilityRules<G>,
  from: Firing | undefined,
): Firing | undefined {
  for (let firing = from; firing; ) {
    const { ability } = firing;
    if (firing.picked === undefined && !ability.pick && (ability.each || effectOf(rules, firing).oneByOne)) {
      const among = recipientsOf(game, rules, firing);
      if (among.length > 0) firing = { ...firing, among, picked: among[0] };
    }
    if (canApply(game, rules, firing)) return firing;
    firing = firing.among || ability.afterwards?.length ? following(game, rules, firing, []) : undefined;
  }
  return undefined;
}

/** What is left of an ability once this effect has been applied to these recipients. */
export function sequelOf<G>(
  game: G,
  rules: AbilityRules<G>,
  firing: Firing,
  recipients: readonly string[],
): Firing | undefined {
  return firstToApply(
    game,
    rules,
    following(game, rules, { ...firing, accepted: true, isSequel: true }, recipients),
  );
}

function conditionsHold<G>(game: G, rules: AbilityRules<G>, trigger: Trigger): boolean {
  const { formulas } = rules;
  if (!formulas) return true;
  const { if: condition, aiIf } = trigger.ability;
  return (
    formulas.isHeld(game, trigger) &&
    (condition === undefined || formulas.holds(game, trigger, condition)) &&
    (aiIf === undefined || !rules.isAlwaysTaken?.(game, trigger) || formulas.holds(game, trigger, aiIf))
  );
}

export function canFire<G extends Game>(game: G, rules: AbilityRules<G>, trigger: Trigger): boolean {
  watcher?.considering(game, rules, trigger);
  return (
    !isUsedUp(game, trigger) &&
    (trigger.owner === TABLE || rules.ownerCanFire(game, trigger)) &&
    conditionsHold(game, rules, trigger) &&
    firstToApply(game, rules, trigger) !== undefined
  );
}

/** Those of whom one is picked. Each must leave the effect a hex or an option, and the AI keeps to its favourites. */
export function pickable<G>(game: G, rules: AbilityRules<G>, firing: Firing): readonly string[] {
  const all = recipientsOf(game, rules, firing);
  const fit = effectOf(rules, firing).oneByOne
    ? all.filter((picked) => canApply(game, rules, { ...firing, picked }))
    : all;
  const { aiPicks } = firing.ability;
  const liked =
    aiPicks !== undefined && rules.isAlwaysTaken?.(game, firing)
      ? rules.formulas?.group(game, { ...firing, those: fit }, aiPicks)
      : undefined;
  return liked?.some((id) => fit.includes(id)) ? fit.filter((id) => liked.includes(id)) : fit;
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
