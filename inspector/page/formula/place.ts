// What a formula may say depends on where it stands. The checks know that, so they are asked.
import type { ValueType } from '../../../formulas/language.js';
import type { Ability, EffectSpec } from '../../../model/ability.js';
import type { Scenario } from '../../../model/game.js';
import { abilitiesIn } from '../../../model/house-rules.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { Fields } from '../../../scenario/fields.js';
import { type Flaw, type Path, pathText } from '../../../scenario/problem.js';
import { abilityField } from '../../../scenario/rules/ability-schema.js';
import { checkAbility, NOBODY, type Owner, siteAt } from '../../../scenario/rules/check-ability.js';
import { checkClaims } from '../../../scenario/rules/check-claims.js';
import { checkRecipients } from '../../../scenario/rules/check-effect.js';
import { checkFlow } from '../../../scenario/rules/check-flow.js';
import {
  type FormulaChecks,
  formulaChecks,
  type LoneWords,
  type Site,
} from '../../../scenario/rules/check-formulas.js';
import type { Survey } from '../../../scenario/rules/survey.js';
import { partAt } from '../../../scenario/variants/written.js';
import { matchWord } from '../../../scenario/words.js';

export interface FormulaPlace {
  readonly survey: Survey;
  readonly type: ValueType;
  readonly site: Site;
  readonly lone?: LoneWords;
  /** The timing or the like, which says who `other` is. */
  readonly occasion?: string;
  /** It is in a skill that takes a number, and so may say `N`. */
  readonly hasN?: boolean;
}

/** The places of the formulas of one rule, by the keys that lead to them from it. */
export type Places = (keys: Path) => FormulaPlace | undefined;

const surveys = new WeakMap<Scenario, Survey | undefined>();

/** Nothing, for a rule set that has no formulas. */
export function surveyFor({ sentences }: RuleSet, scenario: Scenario): Survey | undefined {
  if (!surveys.has(scenario)) surveys.set(scenario, sentences?.survey?.(scenario));
  return surveys.get(scenario);
}

function noted(survey: Survey, run: (checks: FormulaChecks) => void): Places {
  const places = new Map<string, FormulaPlace>();
  run({
    steps: () => 0,
    check(_, type, site, path, lone) {
      places.set(pathText(path), { survey, type, site, lone });
      return [];
    },
  });
  return (keys) => places.get(pathText(keys));
}

/** `written` may be half made. */
export function abilityPlaces(survey: Survey, written: unknown, owner: Owner, hasN = false): Places {
  const ability = abilityField(new Fields(true), survey.dialect).parse(written);
  // A `to` or an `amount` that is a word of its own is not checked as a formula.
  const plain = <Step extends EffectSpec>(step: Step, keepsSelf: boolean): Step => ({
    ...step,
    to: keepsSelf && (step.to ?? 'self') === 'self' ? undefined : 'units',
    amount: undefined,
  });
  const [usual, ofTo] = [true, false].map((keepsSelf) => {
    const afterwards = ability.afterwards?.map((step) => plain(step, keepsSelf));
    const value: Ability = { ...plain(ability, keepsSelf), afterwards };
    return noted(survey, (checks) => checkAbility(survey, checks, { path: [], value }, owner));
  });
  const { modify, forbid, allow, compel, prefer, when } = ability;
  const occasion = modify ?? forbid ?? allow ?? compel ?? prefer ?? when;
  return (keys) => {
    const place = (keys.at(-1) === 'to' ? ofTo : usual)?.(keys);
    return place && { ...place, occasion, hasN };
  };
}

export function phasePlaces(survey: Survey): Places {
  const scenario = { ...survey.scenario, flow: [{ phase: '' }] };
  const places = noted(survey, (checks) => checkFlow({ ...survey, scenario }, checks));
  return (keys) => places(['flow', 0, ...keys]);
}

export function claimPlace(survey: Survey): FormulaPlace | undefined {
  const scenario = { ...survey.scenario, claims: [{ name: '' }] };
  return noted(survey, (checks) => checkClaims({ ...survey, scenario }, checks))(['claims', 0, 'always']);
}

export function endingPlace(survey: Survey): FormulaPlace {
  return { survey, type: 'truth', site: { atHand: NOBODY, place: { key: 'place.ending' } } };
}

export function sheddingPlace(survey: Survey, when: string): FormulaPlace {
  return { survey, type: 'truth', site: siteAt(survey, when), occasion: when };
}

/** Whose the abilities of this list are. */
export function ownerOf({ holders }: Survey, list: Path): Owner {
  const holder = holders.find(({ path }) => pathText(path) === pathText(list.slice(0, -1)));
  return list[0] === 'houseRules' ? { isTable: true } : { kind: holder?.kind };
}

/** The place of the formula that belongs at this path of a file, if one does. The file's `data` may be half written. */
export function placeAt(survey: Survey, data: unknown, path: Path): FormulaPlace | undefined {
  const [first, , key] = path;
  const list = path.slice(0, path.findLastIndex((one) => one === 'houseRules' || one === 'abilities') + 1);
  if (list.length > 0) {
    const ability = path.slice(0, list.length + Number(typeof path[list.length] === 'number'));
    const keys = path.slice(ability.length);
    const [head, index, ...rest] = keys;
    const hasN = partAt(data, [...list.slice(0, -1), 'takes']) === 'number';
    const places = abilityPlaces(survey, partAt(data, ability), ownerOf(survey, list), hasN);
    if (head !== 'effects' || typeof index !== 'number') return places(keys);
    return places(index === 0 ? rest : ['afterwards', index - 1, ...rest]);
  }
  if (first === 'flow') return phasePlaces(survey)(path.slice(2));
  if (first === 'endings' && key === 'if') return endingPlace(survey);
  if (first === 'claims' && (key === 'always' || key === 'possible')) return claimPlace(survey);
  if (first === 'rulings' && path.at(-1) === 'holds') return claimPlace(survey);
  return first === 'statuses' && key === 'shed' && path.at(-1) === 'if'
    ? sheddingPlace(survey, String(partAt(data, [...path.slice(0, -1), 'when'])))
    : undefined;
}

/** As it is checked and worked out: with 1 for `N`, which leaves it its length. */
export function withoutN({ hasN }: FormulaPlace, text: string): string {
  return hasN ? String(abilitiesIn('', [{ if: text }], {}, '1')[0]?.if) : text;
}

/** Some words are a whole value, in any spelling. */
export function wordIn({ lone }: FormulaPlace, text: string): string | undefined {
  return matchWord(text, lone?.words ?? []);
}

export function flawIn(place: FormulaPlace, written: string): Flaw | undefined {
  const { survey, type, site, lone } = place;
  const text = withoutN(place, written);
  const word = wordIn(place, text);
  const checks = formulaChecks(survey);
  if (word === undefined) return checks.check(text, type, site, [], lone)[0];
  return type === 'group' ? checkRecipients(survey, checks, word, site, [])[0] : undefined;
}
