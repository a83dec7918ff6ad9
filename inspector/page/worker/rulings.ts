import { playSteps } from '../../../analysis/rulings/play.js';
import { type RulingOptions, type RulingResult, runRulings } from '../../../analysis/rulings/run.js';
import { asWritten, Words } from '../../../analysis/rulings/words.js';
import { rulingsOf } from '../../../model/claims.js';
import type { Scenario } from '../../../model/game.js';
import { isList, isObject, sameJson } from '../../../model/json.js';
import type { GameRecord } from '../../../play/record.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { type Document, readDocument } from '../../../scenario/document.js';
import { ruleSetFor } from '../../../scenario/format.js';
import type { Path, Problem } from '../../../scenario/problem.js';
import { checkScenario } from '../../../scenario/read-scenario.js';
import { layVariant } from '../../../scenario/variants/lay-variant.js';
import { partAt } from '../../../scenario/variants/written.js';
import { fold } from '../../../scenario/words.js';
import type { TextFile } from '../page-data.js';

/** The keys of a scenario that are rules, as they are written. */
export type WrittenRules = Readonly<Record<string, unknown>>;

export interface RulingsOrder {
  readonly scenario: Scenario;
  readonly language: string;
}

export interface ShippedOrder {
  readonly files: readonly TextFile[];
  readonly rules: WrittenRules;
  readonly language: string;
}

export interface ShippedChange extends RulingResult {
  readonly file: string;
  /** Its position under the designer's rules. */
  readonly record: GameRecord;
}

export interface ShippedRulings {
  readonly held: number;
  readonly changed: readonly ShippedChange[];
  /** Rulings whose position cannot be played under these rules at all. */
  readonly unfit: number;
  /** The names of the rules that had to be left out of some position. */
  readonly leftOut: readonly string[];
}

const RULE_ID = / \[[^\]\s.]+\.[^\]]+\]/g;

/** A terminal's report quotes the file and gives each rule's id. The page's reader has seen neither. */
function inPlainWords(
  ruleSet: RuleSet,
  scenario: Scenario,
  options: RulingOptions & { language: string },
): RulingResult[] {
  const words = new Words(ruleSetFor(ruleSet, scenario), options.language);
  return runRulings(ruleSet, scenario, options).map((result, index) => ({
    ...result,
    differences: result.differences.map((one) => {
      const event = one.step && rulingsOf(scenario)[index]?.play?.[one.step - 1];
      const plain = (text: string): string =>
        (event
          ? text.replace(asWritten(event), () => words.grammar.quoted(words.event(event)))
          : text
        ).replace(RULE_ID, '');
      return { ...one, expected: plain(one.expected), now: plain(one.now) };
    }),
  }));
}

export function ownRulings(ruleSet: RuleSet, { scenario, language }: RulingsOrder): RulingResult[] {
  return inPlainWords(ruleSet, scenario, { language });
}

/** A list's items and a table's entries are left out one by one. */
function without(rules: WrittenRules, paths: readonly Path[], leftOut: Set<string>): WrittenRules {
  const isAt = (...place: Path): boolean =>
    paths.some((path) => place.every((step, i) => fold(String(path[i] ?? step)) === fold(String(step))));
  const keeps = (key: string, step: Path[number], part: unknown): boolean => {
    if (!isAt(key, step)) return true;
    const named = [partAt(part, ['name']), partAt(part, ['phase']), step, part, key];
    leftOut.add(String(named.find((name) => typeof name === 'string')));
    return false;
  };
  const rest = Object.entries(rules).flatMap(([key, value]): [string, unknown][] => {
    if (!isAt(key)) return [[key, value]];
    const kept = isList(value)
      ? value.filter((item, index) => keeps(key, index, item))
      : Object.fromEntries(
          Object.entries(isObject(value) ? value : {}).filter(([name, part]) => keeps(key, name, part)),
        );
    return Object.keys(kept).length > 0 ? [[key, kept]] : [];
  });
  return Object.fromEntries(rest);
}

/** A rule that names a piece, a hex or a tile of its own scenario means nothing in another, and is left out. */
function fitted(
  ruleSet: RuleSet,
  position: Document,
  rules: WrittenRules,
  leftOut: Set<string>,
): Scenario | undefined {
  const places = new Map<Problem, Path>();
  const locate: Document['locate'] = (flaw) => {
    const problem = position.locate({ ...flaw, path: [] });
    places.set(problem, flaw.path);
    return problem;
  };
  const variant = { label: '', rules: ruleSet.id, document: { data: rules, problems: [], locate } };
  const read = checkScenario(layVariant(position, variant), [ruleSet]);
  if (read.ok) return read.scenario;
  const paths = read.problems.map((problem) => places.get(problem)).filter((path) => path !== undefined);
  const fewer = without(rules, paths, leftOut);
  return sameJson(fewer, rules) ? undefined : fitted(ruleSet, position, fewer, leftOut);
}

/** The rulings that come with the package for this rule set, with the designer's rules laid over each. */
export function underRules(ruleSet: RuleSet, { files, rules, language }: ShippedOrder): ShippedRulings {
  const [changed, leftOut]: [ShippedChange[], Set<string>] = [[], new Set()];
  let [held, unfit] = [0, 0];
  for (const { name: file, text } of files) {
    const position = readDocument(text, 'typed');
    if (partAt(position.data, ['rules']) !== ruleSet.id) continue;
    const alone = checkScenario(position, [ruleSet]);
    if (!alone.ok) continue;
    const scenario = fitted(ruleSet, position, rules, leftOut);
    if (!scenario) {
      unfit += rulingsOf(alone.scenario).length;
      continue;
    }
    for (const [index, result] of inPlainWords(ruleSet, scenario, {
      language,
      before: alone.scenario,
    }).entries()) {
      if (result.ok) held += 1;
      else
        changed.push({
          ...result,
          file,
          record: playSteps(ruleSet, scenario, rulingsOf(scenario)[index]?.play).record(),
        });
    }
  }
  return { held, changed, unfit, leftOut: [...leftOut] };
}
