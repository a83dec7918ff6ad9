// A scenario's rules as a variant file, and a variant laid over a scenario's text.
import { isList, isObject } from '../../../model/json.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { readDocument } from '../../../scenario/document.js';
import { writtenIn } from '../../../scenario/names.js';
import type { Problem } from '../../../scenario/problem.js';
import { readScenario } from '../../../scenario/read-scenario.js';
import { layNames } from '../../../scenario/variants/lay-names.js';
import { isVariant, RULE_KEYS, readVariant } from '../../../scenario/variants/read-variant.js';
import { readVaried } from '../../../scenario/variants/read-varied.js';
import { partAt } from '../../../scenario/variants/written.js';
import { insertItems, removeAndTidy, renameKey, setValue, writtenAt } from '../edit/scenario-text.js';
import type { TextFile } from '../page-data.js';
import { Rejection } from '../work/notice.js';
import { withCommentsOf } from './change/comments.js';
import { pathsIn } from './change/data.js';

export type Part = keyof typeof RULE_KEYS;

const PARTS = Object.keys(RULE_KEYS).filter((key): key is Part => key in RULE_KEYS);

/** The kinds of rule that a scenario or a variant has. */
export function partsOf(text: string): Part[] {
  return PARTS.filter((part) => Object.keys(writtenAt(text, [part]) ?? {}).length > 0);
}

/** What the text of a variant that is sound by itself adds, with the comments and translations that it has there. */
function laid(text: string, variant: string, parts: readonly Part[]): string {
  const withRules = parts.reduce((now, part) => {
    const [below, above] = [writtenAt(now, [part]), writtenAt(variant, [part])];
    if (RULE_KEYS[part] === 'add' && isList(below) && isList(above))
      return above.reduce<string>(
        (next, _, index) => withCommentsOf(next, [part, below.length + index], variant, [part, index]),
        insertItems(now, [part], above),
      );
    if (RULE_KEYS[part] !== 'merge' || !isObject(above))
      return withCommentsOf(setValue(now, [part], above), [part], variant, [part]);
    // An option with nothing after it is not mentioned, but a skill or a status like that is a mark.
    const given = Object.keys(above).filter(
      (name) => part !== 'options' || writtenAt(variant, [part, name]) !== undefined,
    );
    const values = given.reduce((next, name) => {
      const set = setValue(next, [part, name], writtenAt(variant, [part, name]) ?? {});
      return Object.hasOwn(writtenAt(set, [part]) ?? {}, name) ? set : renameKey(set, [part, name], name);
    }, now);
    const paths = below === undefined ? [[part]] : given.map((name) => [part, name]);
    return paths.reduce((next, path) => withCommentsOf(next, path, variant, path), values);
  }, text);
  const rules = parts.map((part) => writtenAt(variant, [part]));
  const named = layNames(writtenAt(text), writtenAt(variant), rules);
  return setValue(withRules, ['names'], partAt(named, ['names']));
}

/** A variant that holds these parts of a scenario, or of another variant. */
export function variantOf(text: string, parts: readonly Part[], name?: string): string {
  const header = setValue('rules: x\n', ['rules'], writtenAt(text, ['rules']));
  const variant = laid(setValue(header, ['name'], name), text, parts);
  const inRules = writtenIn(parts.map((part) => writtenAt(text, [part])));
  const translations = pathsIn(writtenAt(variant, ['names']), (_, path) => path.length === 2);
  return translations
    .filter(([, key]) => !inRules.has(String(key).toLowerCase()))
    .reduce((now, path) => removeAndTidy(now, ['names', ...path]), variant);
}

/** The scenario's text with the variant in it. It then reads as the two files do with `--with`. */
export function layOver(text: string, variant: string, ruleSets: readonly RuleSet[]): string {
  const read = readVaried(text, ruleSets, { with: [variant] });
  if (!read.ok) throw new Rejection('variant.refused', { problems: read.problems });
  return laid(text, variant, partsOf(variant));
}

/** What is wrong with a file that rules are to be taken from, which may be a variant or a scenario. */
export function problemsOf({ name, text }: TextFile, ruleSets: readonly RuleSet[]): readonly Problem[] {
  const read = isVariant(readDocument(text, 'typed'), ruleSets)
    ? readVariant(text, ruleSets, name)
    : readScenario(text, ruleSets);
  return read.ok ? [] : read.problems;
}
