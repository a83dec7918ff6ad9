// Finds the files that have rulings, and lays the changes over each.
import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { rulingsOf } from '../../model/claims.js';
import type { Scenario } from '../../model/game.js';
import { isObject } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { looksLikeRecord } from '../../play/read-record.js';
import type { RuleSet } from '../../play/rule-set.js';
import { type Document, readDocument } from '../../scenario/document.js';
import { formatProblem } from '../../scenario/problem.js';
import { checkScenario, formatFor } from '../../scenario/read-scenario.js';
import { isVariant } from '../../scenario/variants/read-variant.js';
import { type Change, checkVaried } from '../../scenario/variants/vary.js';
import { keysAt } from '../../scenario/variants/written.js';
import { matchWord } from '../../scenario/words.js';
import { causeOf } from '../causes.js';
import { readText } from '../files.js';
import { problemLine } from '../say.js';
import { Failure } from '../terminal.js';
import { showWarnings } from '../warnings.js';

export interface Source {
  readonly file: string;
  /** It was named, and not found in a folder. */
  readonly isNamed: boolean;
}

const MOST_FILES = 10_000;

/** Links to folders are not followed, so the walk ends. */
async function walk(folder: string, found: Source[]): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw new Failure(`${folder}: cannot be read: ${causeOf(error)}`);
  });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    const file = join(folder, entry.name);
    if (entry.isDirectory()) await walk(file, found);
    else if (/\.(ya?ml|json)$/i.test(file) && (entry.isFile() || entry.isSymbolicLink()))
      found.push({ file, isNamed: false });
    if (found.length > MOST_FILES)
      throw new Failure(`${folder}: more than the limit of ${MOST_FILES} files are to be read`);
  }
}

/** The files as given, with each folder's YAML and JSON files in its place. Each comes once. */
export async function sourcesOf(paths: readonly string[]): Promise<Source[]> {
  const found: Source[] = [];
  for (const file of paths) {
    if ((await stat(file).catch(() => undefined))?.isDirectory()) await walk(file, found);
    else found.push({ file, isNamed: true });
  }
  return [...new Map(found.map((source) => [resolve(source.file), source])).values()];
}

export type Opened =
  | {
      readonly is: 'ready';
      readonly ruleSet: RuleSet;
      readonly scenario: Scenario;
      readonly before?: Scenario;
      /** Those that are for its game. */
      readonly changes: readonly Change[];
    }
  | { readonly is: 'no-rulings' }
  | { readonly is: 'other-rules'; readonly rules: string }
  /** A `misfit` is sound by itself, but the changes cannot be laid over it. */
  | { readonly is: 'broken' | 'misfit'; readonly messages: readonly string[] };

function isOptionOf(ruleSet: RuleSet, change: Change): boolean {
  if ('rules' in change) return false;
  return matchWord(change.name.replace(/^options\./i, ''), keysAt(ruleSet, {}, ['options'])) !== undefined;
}

function isForOtherRules(change: Change, ruleSet: RuleSet, ruleSets: readonly RuleSet[]): boolean {
  if ('rules' in change) return change.rules !== ruleSet.id;
  return !isOptionOf(ruleSet, change) && ruleSets.some((other) => isOptionOf(other, change));
}

/** A setting that is no option, such as a unit's stat, names no game, and so goes with the variants if there are any. */
function isMeantFor(ruleSet: RuleSet, own: readonly Change[], all: readonly Change[]): boolean {
  if (all.every((change) => !('rules' in change))) return own.length > 0;
  return own.some((change) => 'rules' in change || isOptionOf(ruleSet, change));
}

/** A folder may hold variants, records and other programs' files beside its scenarios. */
function isNoScenario(text: string, document: Document, ruleSets: readonly RuleSet[]): boolean {
  const { data, problems } = document;
  const has = (key: string): boolean => isObject(data) && matchWord(key, Object.keys(data)) !== undefined;
  if (has('rulings')) return false;
  const isOther = problems.length === 0 && !has('map') && !has('rules');
  return isOther || looksLikeRecord(text) || isVariant(document, ruleSets);
}

export function fileOpener(ruleSets: readonly RuleSet[], changes: readonly Change[]) {
  // A variant's warning would otherwise come once for each file.
  const shown = new Set<string>();

  function open({ file, isNamed }: Source, text: string): Opened {
    const document = readDocument(text, 'typed');
    if (!isNamed && isNoScenario(text, document, ruleSets)) return { is: 'no-rulings' };
    if (isVariant(document, ruleSets))
      throw new Failure(`${file}: this is a variant; name the rulings, and add "--with ${file}"`);
    const format = isObject(document.data) ? formatFor(document.data, ruleSets).format : undefined;
    const own = changes.filter((change) => !format || !isForOtherRules(change, format, ruleSets));
    const alone = checkScenario(document, ruleSets);
    if (alone.ok && rulingsOf(alone.scenario).length === 0) {
      if (!isNamed || keysAt(alone.ruleSet, {}, []).includes('rulings')) return { is: 'no-rulings' };
      throw new Failure(`${file}: a scenario of the rules "${alone.ruleSet.id}" cannot have rulings`);
    }
    if (alone.ok && changes.length > 0 && !isMeantFor(alone.ruleSet, own, changes))
      return { is: 'other-rules', rules: alone.ruleSet.id };
    const read = own.length > 0 ? checkVaried(document, own, ruleSets, file) : alone;
    const fresh = read.warnings.filter((warning) => !shown.has(formatProblem(warning, file)));
    for (const warning of fresh) shown.add(formatProblem(warning, file));
    showWarnings(file, fresh);
    if (!read.ok)
      return {
        is: alone.ok ? 'misfit' : 'broken',
        messages: read.problems.map((problem) => problemLine(problem, file)),
      };
    const { ruleSet, scenario } = read;
    if (rulingsOf(scenario).length === 0) return { is: 'no-rulings' };
    return {
      is: 'ready',
      ruleSet,
      scenario,
      changes: own,
      ...(alone.ok && own.length > 0 && { before: alone.scenario }),
    };
  }

  return async (source: Source): Promise<Opened> => {
    try {
      return open(source, await readText(source.file, LIMITS.fileBytes));
    } catch (error) {
      if (error instanceof Failure) return { is: 'broken', messages: error.lines };
      throw error;
    }
  };
}
