// Modifiers and restrictions. They are worked out when asked, so they are never stale.
import type { Evaluator } from '../../formulas/compile.js';
import {
  type Ability,
  ALWAYS,
  type Citation,
  citation,
  PASSIVE_EFFECTS,
  type PassiveEffect,
} from '../../model/ability.js';
import type { Term } from '../../model/entries.js';
import { LIMITS } from '../../model/limits.js';
import { watcher } from '../watching.js';
import type { Content } from './content.js';
import type { About, ReadGame, ReadUnit, Scope, UnitRules } from './parts.js';

/** A modifier or a restriction, and the unit that has it. None has a house rule. */
export interface Held<U> {
  readonly ability: Ability;
  readonly owner?: U;
}

/** By what they bear on, in lower case, and then by their effect. */
type Index<U> = ReadonlyMap<string, Partial<Record<PassiveEffect, Held<U>[]>>>;

const NONE: readonly never[] = [];
const NOTHING_ELSE = {};

const OPERATIONS = [
  ['set', 'set', (_: number, given: number) => given],
  ['add', 'add', (value: number, given: number) => value + given],
  ['atMost', 'at-most', Math.min],
  ['atLeast', 'at-least', Math.max],
] as const;

export function passivesOf<G extends ReadGame<U>, U extends ReadUnit>(
  rules: UnitRules<G, U>,
  contentOf: (scenario: G['scenario']) => Content,
  formulas: () => Evaluator<Scope<G, U>, U>,
) {
  let last: { units: readonly U[]; index: Index<U> | undefined } | undefined;

  function indexOf({ units, scenario }: G): Index<U> | undefined {
    if (last?.units === units) return last.index;
    const { statuses, passiveRules } = contentOf(scenario);
    let index: Map<string, Partial<Record<PassiveEffect, Held<U>[]>>> | undefined;
    const file = (ability: Ability, owner?: U): void => {
      const effect = ability.when === ALWAYS && PASSIVE_EFFECTS.find((one) => one === ability.effect);
      if (!effect) return;
      const what = (ability[effect] ?? '').toLowerCase();
      const filed = index?.get(what) ?? {};
      filed[effect] ??= [];
      filed[effect].push({ ability, owner });
      index ??= new Map();
      index.set(what, filed);
    };
    for (const owner of units) {
      for (const ability of owner.abilities) file(ability, owner);
      for (const word of rules.statusesOf(owner))
        for (const ability of statuses.get(word)?.abilities ?? NONE) file(ability, owner);
    }
    for (const ability of passiveRules) file(ability);
    last = { units, index };
    return index;
  }

  /** Every one of this kind in the game, whomever it binds and whether or not it holds. */
  function all(game: G, effect: PassiveEffect, what: string): readonly Held<U>[] {
    return indexOf(game)?.get(what)?.[effect] ?? NONE;
  }

  /** The scope in which its formulas are read, if it binds the unit now. */
  function binding(
    game: G,
    ability: Ability,
    owner: U | undefined,
    unit: U,
    about: About<U>,
  ): Scope<G, U> | undefined {
    const { to, range, hexes, ofSkill, status } = ability;
    const isOwn = owner?.id === unit.id;
    if (to === undefined || to === 'self' ? !isOwn : owner && !rules.isActive(isOwn ? unit : owner))
      return undefined;
    if (status !== undefined && status !== about.status) return undefined;
    watcher?.asked(ability, owner, about.hit);
    if (hexes && !hexes.includes(unit.at ?? '')) return undefined;
    const reads = ability.forbid === 'skills' ? 'everything' : 'unmodified';
    const self = isOwn ? unit : owner;
    const scope: Scope<G, U> = {
      game,
      self,
      it: unit,
      other: about.other,
      hit: about.hit,
      face: about.face,
      reads,
    };
    if (to !== undefined && to !== 'self' && !formulas().group(to).includes(scope, unit)) return undefined;
    if (range !== undefined && self?.at && unit.at && rules.distance(game, self.at, unit.at) > range)
      return undefined;
    watcher?.reached(ability, owner, scope, formulas());
    if (ability.if !== undefined && !formulas().holds(ability.if, scope)) return undefined;
    return ofSkill !== undefined && self && reads !== 'everything' && hasNoSkills(game, self)
      ? undefined
      : scope;
  }

  /** Those that have a house rule, as far as this unit is concerned. */
  function ownersOf(game: G, ability: Ability, unit: U): readonly (U | undefined)[] {
    const isForItself = ability.to === undefined || ability.to === 'self';
    if (ability.for === undefined) return [isForItself ? unit : undefined];
    const group = formulas().group(ability.for);
    const scope: Scope<G, U> = { game, reads: ability.forbid === 'skills' ? 'everything' : 'unmodified' };
    return isForItself ? (group.includes(scope, unit) ? [unit] : NONE) : group.list(scope);
  }

  /** Those that bind the unit now. The unit may be a copy that stands elsewhere. */
  function inForce(
    game: G,
    unit: U,
    effect: PassiveEffect,
    what: string,
    about: About<U> = NOTHING_ELSE,
  ): readonly (Held<U> & { readonly scope: Scope<G, U> })[] {
    const filed = all(game, effect, what);
    if (filed.length === 0) return NONE;
    const found = [];
    for (const { ability, owner: bearer } of filed) {
      for (const owner of bearer ? [bearer] : ownersOf(game, ability, unit)) {
        const scope = binding(game, ability, owner, unit, about);
        if (!scope) continue;
        watcher?.inForce(ability, owner);
        found.push({ ability, owner, scope });
      }
    }
    return found;
  }

  function hasNoSkills(game: G, unit: U): boolean {
    return inForce(game, unit, 'forbid', 'skills').length > 0;
  }

  /** `what` is in lower case. Each modifier that changes the value is added to `terms`. */
  function modified(game: G, unit: U, what: string, base: number, about?: About<U>, terms?: Term[]): number {
    const modifiers = inForce(game, unit, 'modify', what, about);
    if (modifiers.length === 0) return base;
    let value = base;
    for (const [key, type, work] of OPERATIONS) {
      for (const { ability, owner, scope } of modifiers) {
        const formula = ability[key];
        if (formula === undefined) continue;
        const amount = formulas().number(formula, scope);
        const next = work(value, amount);
        if (next !== value) terms?.push(termOf(rules.id, ability, type, amount));
        watcher?.changed(ability, owner, value, next);
        value = next;
      }
    }
    return Math.max(0, Math.min(value, Math.max(base, LIMITS.stat)));
  }

  const first =
    (effect: PassiveEffect) =>
    (game: G, unit: U, what: string, about?: About<U>): Held<U> | undefined =>
      inForce(game, unit, effect, what, about)[0];
  return {
    all,
    inForce,
    modified,
    hasNoSkills,
    forbids: first('forbid'),
    allows: first('allow'),
    compels: first('compel'),
    prefers: first('prefer'),
  };
}

/** The rule and the name by which the journal and refusals cite an ability. */
export function cited(ruleSet: string, ability: Ability): Citation & { readonly rule: string } {
  return { rule: ability.rule ?? `${ruleSet}.ability`, ...citation(ability) };
}

function termOf(ruleSet: string, ability: Ability, type: Term['type'], amount: number): Term {
  const { text: _, ...by } = cited(ruleSet, ability);
  return type === 'add' && amount < 0 ? { type: 'less', amount: -amount, ...by } : { type, amount, ...by };
}
