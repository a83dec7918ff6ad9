import { createEvaluator } from '../../formulas/compile.js';
import {
  type Ability,
  ALWAYS,
  belongsToTable,
  type Cause,
  TABLE,
  type Trigger,
  type TriggerFormulas,
} from '../../model/ability.js';
import { type Refusal, refusal } from '../../model/decision.js';
import type { HouseEnding } from '../../model/house-rules.js';
import type { Values } from '../../model/json.js';
import { type Holders, watcher } from '../watching.js';
import { contentReader } from './content.js';
import { languageOf } from './language.js';
import type { ReadGame, ReadUnit, Scope, UnitRules } from './parts.js';
import { cited, type Held, passivesOf } from './passives.js';

const NONE: readonly never[] = [];

/** Everything that a rule set asks about abilities: who has which, what their formulas say, and what is in force. */
export function abilitiesFor<G extends ReadGame<U>, U extends ReadUnit>(rules: UnitRules<G, U>) {
  const contentOf = contentReader(rules);
  const passives = passivesOf<G, U>(rules, contentOf, () => evaluator);
  const isStatus = (game: G, word: string): boolean => contentOf(game.scenario).statuses.has(word);
  const language = languageOf<G, U>(rules, {
    modified: (game, unit, stat, base) => passives.modified(game, unit, stat.toLowerCase(), base),
    hasNoSkills: passives.hasNoSkills,
    isStatus,
  });
  const evaluator: ReturnType<typeof createEvaluator<Scope<G, U>, U>> = createEvaluator(language);
  const find = (game: G, id: string | undefined): U | undefined =>
    id === undefined ? undefined : game.units.find((unit) => unit.id === id);

  function scopeOf(
    game: G,
    { owner, at, other, targets, hit, those, hpTaken, rolled, picked, ability }: Trigger,
    it = picked,
  ): Scope<G, U> {
    const self = find(game, owner);
    // The unit that a rule of the table concerns is also the one that set it off.
    const cause = find(game, other) ?? (belongsToTable(ability) ? self : undefined);
    return { game, self, at, other: cause, it: find(game, it), targets, hit, those, hpTaken, rolled };
  }

  const formulas: TriggerFormulas<G> = {
    isHeld(game, { owner, ability: { ofSkill, ofStatus } }) {
      const unit = ofSkill === undefined && ofStatus === undefined ? undefined : find(game, owner);
      if (!unit) return true;
      return ofStatus === undefined
        ? !passives.hasNoSkills(game, unit)
        : rules.statusesOf(unit).includes(ofStatus);
    },
    holds: (game, trigger, formula) => evaluator.holds(formula, scopeOf(game, trigger)),
    number: (game, trigger, formula, it) => evaluator.number(formula, scopeOf(game, trigger, it)),
    group(game, trigger, formula) {
      const { owner, at, ability } = trigger;
      const isNear = (unit: U): boolean =>
        owner === TABLE
          ? ability.hexes?.includes(unit.at ?? '') !== false
          : ability.range === undefined ||
            unit.at === null ||
            rules.distance(game, unit.at, at) <= ability.range;
      return evaluator
        .group(formula)
        .list(scopeOf(game, trigger))
        .filter(isNear)
        .map(({ id }) => id);
    },
    hpOf: (game, ids) => game.units.reduce((sum, { id, hp }) => sum + (ids.includes(id) ? hp : 0), 0),
  };

  /** The hexes away from which the picked unit is pushed, or towards which it is pulled. */
  function sourcesOf(game: G, trigger: Trigger): string[] {
    const { source } = trigger.ability;
    if (source === undefined) return [find(game, trigger.owner)?.at ?? trigger.at].filter(Boolean);
    return evaluator
      .group(source)
      .list(scopeOf(game, trigger))
      .flatMap(({ id, at }) => (at === null || id === trigger.picked ? [] : [at]));
  }

  const holders: Holders<G> = {
    units: ({ units }) => units,
    hasStatus: ({ units }, status) => units.some((unit) => rules.statusesOf(unit).includes(status)),
    hasRule: (game, { for: group = 'units', when }) =>
      evaluator.group(group).list({ game, reads: when === ALWAYS ? 'unmodified' : undefined }).length > 0,
  };

  /** The unit's abilities with this timing: its own, its skills', its statuses', and the house rules that it has. */
  function abilitiesAt(game: G, unit: U, when: string): readonly Ability[] {
    watcher?.seeking(game, holders);
    const { statuses, timedRules } = contentOf(game.scenario);
    let found: Ability[] | undefined;
    const add = (ability: Ability): void => {
      found ??= [];
      found.push(ability);
    };
    for (const ability of unit.abilities) if (ability.when === when) add(ability);
    for (const word of rules.statusesOf(unit))
      for (const ability of statuses.get(word)?.abilities ?? NONE) if (ability.when === when) add(ability);
    for (const ability of timedRules) {
      if (ability.when !== when) continue;
      if (
        ability.for === undefined
          ? Object.hasOwn(rules.words.unitTimings, when)
          : evaluator.group(ability.for).includes({ game }, unit)
      )
        add(ability);
    }
    return found ?? NONE;
  }

  /** Whether one of these units has an ability with this timing, or might wherever a unit has moved to. */
  function mayReact(game: G, units: readonly U[], when: string): boolean {
    // A move cannot take a unit that is on the map into a group such as `enemies`, but it can into `enemies on A2`.
    const isSettled = (group = ''): boolean => /^\w+$/.test(group) && units.every(({ at }) => at !== null);
    return (
      contentOf(game.scenario).timedRules.some((rule) => rule.when === when && !isSettled(rule.for)) ||
      units.some((unit) => abilitiesAt(game, unit, when).length > 0)
    );
  }

  /** The house rules with this timing that no unit has. */
  function tableRulesAt(game: G, when: string): readonly Ability[] {
    const { timedRules } = contentOf(game.scenario);
    return timedRules.length === 0 || Object.hasOwn(rules.words.unitTimings, when)
      ? NONE
      : timedRules.filter((one) => one.when === when && one.for === undefined);
  }

  /** The statuses that the unit sheds at this timing. */
  function statusesShed(game: G, unit: U, when: string, cause?: Cause): string[] {
    const { statuses } = contentOf(game.scenario);
    return rules.statusesOf(unit).filter((word) => {
      const shed = statuses.get(word)?.shed;
      return (
        shed?.when === when &&
        (shed.if === undefined ||
          evaluator.holds(shed.if, {
            game,
            self: unit,
            other: find(game, cause?.other),
            targets: cause?.targets,
            hit: cause?.hit,
          }))
      );
    });
  }

  function endingHolds(game: G, ending: HouseEnding): boolean {
    watcher?.checkingEnding(ending, (formula) => evaluator.holds(formula, { game }));
    return evaluator.holds(ending.if, { game });
  }

  /** Why something is refused, by the restriction that forbids or compels. */
  function refusalBy({ ability, owner }: Held<U>, values: Values = {}): Refusal {
    const { rule, ...by } = cited(rules.id, ability);
    const reason = ability.reason ?? (ability.effect === 'compel' ? 'compelled' : 'forbidden');
    return refusal(rule, reason, {
      ...by,
      what: ability.forbid ?? ability.compel,
      ...(owner && { owner: owner.id }),
      ...values,
    });
  }

  return {
    ...passives,
    rules,
    language,
    evaluator,
    formulas,
    scopeOf,
    sourcesOf,
    contentOf,
    isStatus,
    abilitiesAt,
    mayReact,
    tableRulesAt,
    statusesShed,
    endingHolds,
    refusalBy,
    /** A stat of the rule set, with its modifiers. */
    stat: (game: G, unit: U, name: string): number =>
      passives.modified(game, unit, name, rules.stats[name]?.(unit, game) ?? 0),
  };
}

export type Abilities<G extends ReadGame<U>, U extends ReadUnit> = ReturnType<typeof abilitiesFor<G, U>>;
