// A scenario with rules of its own gets a rule set of its own, made once and remembered.
import {
  announcingName,
  conditionName,
  endingName,
  type FlowRules,
  keyOf,
  machineFor,
  triggeringName,
} from '../machines/own-flow.js';
import { mergeTranslations, type Rule, type Texts, type Translations } from '../model/catalogue.js';
import type { Choice } from '../model/decision.js';
import type { Game } from '../model/game.js';
import type { HouseScenario } from '../model/house-rules.js';
import { nameIn } from '../model/names.js';
import { remembering } from '../model/remembering.js';
import { isRulesMachine } from '../play/choices.js';
import type { RuleSet } from '../play/rule-set.js';
import { sayCondition } from '../play/sentences/definitions.js';
import { Grammar } from '../play/sentences/grammar.js';
import { ownRules } from '../play/sentences/own-rules.js';
import { say } from '../play/tell.js';
import { languagesOf } from '../play/topics.js';

/** What the catalogue lists of a scenario's own rules, by id. Those that share a name are told together. */
function definedIn(grammar: Grammar, isStockPhase: (name: string) => boolean, scenario: HouseScenario) {
  const defined = new Map<string, { name: string; text: string }>();
  for (const { id, kind, name, text, sentence } of ownRules(grammar, scenario)) {
    if (kind === 'phase' && isStockPhase(name)) continue;
    const told = [defined.get(id)?.text, text && closed(grammar.own(text)), sentence];
    defined.set(id, { name, text: told.filter(Boolean).join(' ') });
  }
  return defined;
}

function closed(text: string): string {
  return /[\p{L}\p{N})]$/u.test(text.trim()) ? `${text.trim()}.` : text.trim();
}

function textsIn(
  ruleSet: RuleSet,
  language: string,
  isStockPhase: (name: string) => boolean,
  scenario: HouseScenario,
): Texts {
  const { flow = [], endings = [] } = scenario;
  const grammar = new Grammar(ruleSet, language);
  const phrase = (key: string, name = ''): string =>
    say(ruleSet, { keys: [key], values: { name } }, language) ?? name;
  return Object.fromEntries([
    ...[...definedIn(grammar, isStockPhase, scenario)].flatMap(([id, { name, text }]) => [
      [`title.${id}`, phrase('house.title', name)],
      [`rule.${id}`, text],
      [`assumed.${id}`, phrase('house.standing')],
    ]),
    ...endings.map((ending, index) => [`guard.${endingName(ending, index)}`, grammar.quoted(ending.name)]),
    ...flow.flatMap(({ phase, if: condition }, index) => [
      [`action.${announcingName(index)}`, phrase('house.announce')],
      [`action.${triggeringName(phase)}`, phrase('house.trigger', phase)],
      ...(isStockPhase(phase) ? [] : [[`state.${keyOf(phase)}`, nameIn(ruleSet, phase, language)]]),
      ...(condition === undefined
        ? []
        : [[`guard.${conditionName(condition)}`, sayCondition(grammar, condition)]]),
    ]),
  ]);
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
  const ruleSetOnce = remembering<RuleSet, RuleSet>();

  function partsFor(
    ruleSet: RuleSet,
    origin: Omit<Origin, 'madeFor'>,
    scenario: HouseScenario,
    madeFor: string,
  ) {
    const { machine } = origin;
    const defined = definedIn(new Grammar(ruleSet, 'en'), isStockPhase, scenario);
    const own: Translations = {
      en: {},
      ...Object.fromEntries(
        Object.keys(languagesOf(ruleSet)).map((language) => [
          language,
          textsIn(ruleSet, language, isStockPhase, scenario),
        ]),
      ),
    };
    const entries = [...defined].map(([id, { text }]): [string, Rule] => [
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
      machine: isRulesMachine<G, E>(machine) ? machineFor(machine, flowRules, scenario) : machine,
      rules,
      texts: mergeTranslations(origin.texts ?? { en: {} }, own),
      outcomes:
        outcome !== undefined && scenario.endings?.length ? [outcome, ...origin.outcomes] : origin.outcomes,
    };
  }

  return function forScenario(this: RuleSet, scenario: HouseScenario): RuleSet {
    const { flow, endings, houseRules, statuses } = scenario;
    const ownNames = this.sentences?.takenNames?.(scenario) ?? [];
    const own = [flow, endings, houseRules, this.sentences?.ownSkills(scenario), statuses, ownNames.join()];
    const madeFor = own.some(Boolean) ? JSON.stringify([own, this.names]) : '';
    const origin = origins.get(this.rules);
    if (madeFor === (origin?.madeFor ?? '')) return this;
    return ruleSetOnce(this, madeFor, () => ({
      ...this,
      ownNames,
      ...partsFor(this, origin ?? this, scenario, madeFor),
    }));
  };
}
