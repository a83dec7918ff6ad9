// A scenario with rules of its own gets a rule set of its own, made once and remembered.
import type { AnyStateMachine } from 'xstate';
import {
  announcingName,
  conditionName,
  endingName,
  type FlowRules,
  keyOf,
  reshaped,
  shapeOf,
  triggeringName,
} from '../machines/own-flow.js';
import { mergeTranslations, type Rule, type Texts, type Translations } from '../model/catalogue.js';
import type { Choice } from '../model/decision.js';
import type { Game } from '../model/game.js';
import {
  type Definitions,
  type HouseScenario,
  houseRuleId,
  type SkillDefinition,
} from '../model/house-rules.js';
import { isRulesMachine } from '../play/choices.js';
import type { RuleSet } from '../play/rule-set.js';
import { say } from '../play/tell.js';
import { LANGUAGES } from '../texts/languages.js';

/** Something that a scenario defines, as the catalogue lists it. */
interface Defined {
  readonly id: string;
  readonly name: string;
  readonly text?: string;
}

type OwnScenario = HouseScenario & {
  readonly skills?: Definitions<SkillDefinition>;
  readonly talents?: Definitions<SkillDefinition>;
};

function definedIn(
  prefix: string,
  isStockPhase: (name: string) => boolean,
  scenario: OwnScenario,
): Defined[] {
  const { houseRules = [], endings = [], flow = [], skills, talents, statuses } = scenario;
  const listed = (
    kind: 'skill' | 'status',
    definitions: Definitions<{ readonly text?: string }> = {},
  ): Defined[] =>
    Object.entries(definitions).map(([name, { text }]) => ({
      id: houseRuleId(prefix, name, kind),
      name,
      text,
    }));
  return [
    ...[...houseRules, ...endings].map(({ name, text }) => ({ id: houseRuleId(prefix, name), name, text })),
    ...flow
      .filter(({ phase }) => !isStockPhase(phase))
      .map(({ phase: name, text }) => ({ id: houseRuleId(prefix, name, 'phase'), name, text })),
    ...listed('skill', skills ?? talents),
    ...listed('status', statuses),
  ];
}

function textsIn(
  ruleSet: RuleSet,
  language: string,
  defined: readonly Defined[],
  { flow = [], endings = [] }: OwnScenario,
): Texts {
  const phrase = (key: string, name = ''): string =>
    say(ruleSet, { keys: [key], values: { name } }, language) ?? name;
  return Object.fromEntries([
    ...defined.flatMap(({ id, name }) => [
      [`title.${id}`, phrase('house.title', name)],
      [`assumed.${id}`, phrase('house.standing')],
    ]),
    ...endings.map((ending, index) => [`guard.${endingName(ending, index)}`, ending.name]),
    ...flow.flatMap(({ phase, if: condition }, index) => [
      [`action.${announcingName(index)}`, phrase('house.announce')],
      [`action.${triggeringName(phase)}`, phrase('house.trigger', phase)],
      ...(defined.some(({ id }) => id.endsWith(`.phase.${phase}`)) ? [[`state.${keyOf(phase)}`, phase]] : []),
      ...(condition === undefined ? [] : [[`guard.${conditionName(condition)}`, condition]]),
    ]),
  ]);
}

/** Generated scenarios bring new rules without end. */
const MOST_REMEMBERED = 200;

function remembering<Key extends object, T>() {
  const all = new WeakMap<Key, Map<string, T>>();
  return (key: Key, text: string, make: () => T): T => {
    const known = all.get(key) ?? new Map<string, T>();
    const made = known.get(text) ?? make();
    if (known.size >= MOST_REMEMBERED) known.clear();
    all.set(key, known.set(text, made));
    return made;
  };
}

/** What a scenario's rule set was made from, kept by its catalogue so that a copy of the rule set is known too. */
interface Origin extends Pick<RuleSet, 'machine' | 'rules' | 'texts' | 'outcomes'> {
  readonly madeFor: string;
}

const origins = new WeakMap<RuleSet['rules'], Origin>();

/** The method `forScenario` of a rule set whose chart is put together by these rules. */
export function forScenarioBy<G extends Game, E extends Choice>(flowRules: FlowRules<G, E>) {
  const { stock, furtherPhases = [], outcome } = flowRules;
  const isStockPhase = (name: string): boolean => Object.hasOwn(stock, name) || furtherPhases.includes(name);
  const machineOnce = remembering<AnyStateMachine, AnyStateMachine>();
  const ruleSetOnce = remembering<RuleSet, RuleSet>();

  function partsFor(
    ruleSet: RuleSet,
    origin: Omit<Origin, 'madeFor'>,
    scenario: OwnScenario,
    madeFor: string,
  ) {
    const { machine } = origin;
    const shape = shapeOf(scenario);
    const defined = definedIn(machine.id, isStockPhase, scenario);
    const own: Translations = {
      en: {},
      ...Object.fromEntries(
        LANGUAGES.map((language) => [language, textsIn(ruleSet, language, defined, scenario)]),
      ),
    };
    const entries = defined.map(({ id, name, text = name }): [string, Rule] => [
      id,
      { text, assumed: own.en[`assumed.${id}`], house: true },
    ]);
    const rules = { ...origin.rules, ...Object.fromEntries(entries) };
    origins.set(rules, {
      machine,
      rules: origin.rules,
      texts: origin.texts,
      outcomes: origin.outcomes,
      madeFor,
    });
    return {
      machine:
        shape !== '' && isRulesMachine<G, E>(machine)
          ? machineOnce(machine, shape, () => reshaped(machine, flowRules, scenario))
          : machine,
      rules,
      texts: mergeTranslations(origin.texts ?? { en: {} }, own),
      outcomes:
        outcome !== undefined && scenario.endings?.length ? [outcome, ...origin.outcomes] : origin.outcomes,
    };
  }

  return function forScenario(this: RuleSet, scenario: OwnScenario): RuleSet {
    const { flow, endings, houseRules, skills, talents, statuses } = scenario;
    const own = [flow, endings, houseRules, skills ?? talents, statuses];
    const madeFor = own.some(Boolean) ? JSON.stringify(own) : '';
    const origin = origins.get(this.rules);
    if (madeFor === (origin?.madeFor ?? '')) return this;
    return ruleSetOnce(this, madeFor, () => ({
      ...this,
      ...partsFor(this, origin ?? this, scenario, madeFor),
    }));
  };
}
