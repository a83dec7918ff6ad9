// A second opinion on who has which ability, and on which modifiers and restrictions bind a unit.
// It shares with the rules only the meaning of a formula.
import type { Evaluator } from '../formulas/compile.js';
import type { About, ReadGame, ReadUnit, Scope, UnitRules } from '../guards/abilities/parts.js';
import { type Ability, ALWAYS, belongsToTable, type PassiveEffect, type Trigger } from '../model/ability.js';
import { joined } from '../model/copying.js';
import { boardOf } from '../model/game.js';
import { abilitiesIn, type HouseScenario, type StatusDefinition } from '../model/house-rules.js';
import { LIMITS } from '../model/limits.js';
import { rangeOver } from './movement/geometry.js';
import { oncePerGame } from './reading.js';

interface Terms<G, U extends ReadUnit> {
  readonly evaluator: Evaluator<Scope<G, U>, U>;
  readonly rules: Pick<UnitRules<G, U>, 'stockStatuses' | 'takenWords' | 'statusesOf' | 'isActive' | 'words'>;
}

export interface Status extends Pick<StatusDefinition, 'shed'> {
  readonly name: string;
  readonly abilities: readonly Ability[];
}

const OPERATIONS = [
  ['set', (_: number, given: number) => given],
  ['add', (value: number, given: number) => value + given],
  ['atMost', Math.min],
  ['atLeast', Math.max],
] as const;

export function writtenRules<G extends ReadGame<U>, U extends ReadUnit>({ evaluator, rules }: Terms<G, U>) {
  const statusesIn = oncePerGame((scenario: HouseScenario): Map<string, Status> => {
    const taken = rules.takenWords?.(scenario) ?? [];
    const stock = Object.entries(rules.stockStatuses).filter(([name]) => !taken.includes(name));
    return new Map(
      [...stock, ...Object.entries(scenario.statuses ?? {})].map(([name, { shed, abilities }]) => [
        name,
        { name, shed, abilities: abilitiesIn(name, abilities, { ofStatus: name }) },
      ]),
    );
  });

  const statusesOn = ({ scenario }: G, unit: U): Status[] =>
    rules.statusesOf(unit).flatMap((word) => statusesIn(scenario).get(word) ?? []);

  const carriedBy = (game: G, unit: U): Ability[] => [
    ...unit.abilities,
    ...statusesOn(game, unit).flatMap(({ abilities }) => abilities),
  ];

  const known = new WeakMap<U, readonly Ability[]>();

  /** Most units have none, and every stat that a property reads asks for those of all. */
  function passivesOf(game: G, unit: U): readonly Ability[] {
    let passives = known.get(unit);
    if (!passives) {
      passives = carriedBy(game, unit).filter(({ when }) => when === ALWAYS);
      known.set(unit, passives);
    }
    return passives;
  }

  /** Its own abilities with this timing, and the house rules that it has. */
  function abilitiesAt(game: G, unit: U, when: string): Ability[] {
    const isItsRule = ({ for: group }: Ability): boolean =>
      group === undefined
        ? Object.hasOwn(rules.words.unitTimings, when)
        : evaluator.group(group).includes({ game }, unit);
    return [
      ...carriedBy(game, unit).filter((one) => one.when === when),
      ...(game.scenario.houseRules ?? []).filter((one) => one.when === when && isItsRule(one)),
    ];
  }

  /** Those that bind the unit now, each with the scope of its formulas. The unit may be a copy that stands elsewhere. */
  function inForce(game: G, unit: U, effect: PassiveEffect, what: string, about: About<U> = {}) {
    const reads: Scope<G, U>['reads'] =
      effect === 'forbid' && what === 'skills' ? 'everything' : 'unmodified';
    const bears = (one: Ability): boolean => one.when === ALWAYS && one[effect]?.toLowerCase() === what;
    const isForOwner = ({ to = 'self' }: Ability): boolean => to === 'self';
    const holdersOf = (rule: Ability): readonly (U | undefined)[] => {
      if (rule.for === undefined) return [isForOwner(rule) ? unit : undefined];
      const group = evaluator.group(rule.for);
      if (!isForOwner(rule)) return group.list({ game, reads });
      return group.includes({ game, reads }, unit) ? [unit] : [];
    };
    const held: { ability: Ability; owner: U | undefined }[] = [];
    for (const owner of game.units)
      for (const ability of passivesOf(game, owner)) if (bears(ability)) held.push({ ability, owner });
    for (const ability of game.scenario.houseRules ?? [])
      if (bears(ability)) for (const owner of holdersOf(ability)) held.push({ ability, owner });
    return held.flatMap(({ ability, owner }) => {
      const { to = 'self', range, hexes, status, ofSkill } = ability;
      const self = owner?.id === unit.id ? unit : owner;
      const scope: Scope<G, U> = joined(about, { game, self, it: unit, reads });
      const binds =
        (isForOwner(ability)
          ? self === unit
          : (!self || rules.isActive(self)) && evaluator.group(to).includes(scope, unit)) &&
        (status === undefined || status === about.status) &&
        hexes?.includes(unit.at ?? '') !== false &&
        (range === undefined ||
          !self?.at ||
          !unit.at ||
          rangeOver(boardOf(game), self.at, unit.at) <= range) &&
        evaluator.holds(ability.if ?? 'true', scope) &&
        !(ofSkill !== undefined && self && reads !== 'everything' && is(game, self, 'forbid', 'skills'));
      return binds ? [{ ability, scope }] : [];
    });
  }

  function is(game: G, unit: U, effect: PassiveEffect, what: string, about?: About<U>): boolean {
    return inForce(game, unit, effect, what, about).length > 0;
  }

  /** A figure with its modifiers. The name of each one that changes it is added to `changers`. */
  function modified(
    game: G,
    unit: U,
    what: string,
    base: number,
    about?: About<U>,
    changers?: string[],
  ): number {
    const modifiers = inForce(game, unit, 'modify', what, about);
    let value = base;
    for (const [key, work] of OPERATIONS) {
      for (const { ability, scope } of modifiers) {
        const formula = ability[key];
        const next = formula === undefined ? value : work(value, evaluator.number(formula, scope));
        if (next !== value) changers?.push(ability.name);
        value = next;
      }
    }
    return Math.max(0, Math.min(value, Math.max(base, LIMITS.stat)));
  }

  /** What the formulas of an ability that has been set off are read against. */
  function scopeOf(
    game: G,
    { owner, other, ability, at, targets, hit, those, hpTaken, rolled }: Trigger,
  ): Scope<G, U> {
    const [self, cause] = [owner, other].map((wanted) => game.units.find(({ id }) => id === wanted));
    return {
      game,
      self,
      other: cause ?? (belongsToTable(ability) ? self : undefined),
      at,
      targets,
      hit,
      those,
      hpTaken,
      rolled,
    };
  }

  return { evaluator, statusesOn, abilitiesAt, inForce, is, modified, scopeOf };
}
