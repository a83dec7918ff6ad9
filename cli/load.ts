import { existsSync } from 'node:fs';
import type { Scenario } from '../model/game.js';
import { LIMITS } from '../model/limits.js';
import { looksLikeRecord, MAX_RECORD_BYTES, readRecord } from '../play/read-record.js';
import type { GameRecord } from '../play/record.js';
import type { RuleSet } from '../play/rule-set.js';
import { type Document, readDocument } from '../scenario/document.js';
import { formatProblem, type Problem } from '../scenario/problem.js';
import { checkVariant, isVariant, type Variant } from '../scenario/variants/read-variant.js';
import { parseSetting, type Setting } from '../scenario/variants/setting.js';
import { type Change, checkVaried } from '../scenario/variants/vary.js';
import { readText } from './files.js';
import type { VariantOptions } from './options.js';
import { problemLine, said } from './say.js';
import { Failure } from './terminal.js';
import { showWarnings } from './warnings.js';

export function refuseFile(file: string, problems: readonly Problem[]): Failure {
  return new Failure(problems.map((problem) => problemLine(problem, file)));
}

export interface LoadedScenario {
  readonly ruleSet: RuleSet;
  readonly scenario: Scenario;
}

/** A scenario that was read from a file, and can be read again with further changes. */
export interface ScenarioFile extends LoadedScenario {
  /** The variants and settings that it has already. */
  readonly changes: readonly Change[];
  /** The same file with these laid over it last. No warning is shown twice. */
  vary(more: readonly Change[]): ScenarioFile;
}

/** `flag` is how a message names it, such as `--set`. */
function settingFrom(flag: string, text: string): Setting {
  const setting = parseSetting(text, `${flag} ${text}`);
  if (setting) return setting;
  throw new Failure(`${flag} ${text}: expected NAME=VALUE, as in miller.health=9 or roundLimit=20`);
}

/** A file that has been read, and may be a scenario or a variant. */
export interface Source {
  readonly file: string;
  readonly text: string;
  readonly document: Document;
}

export async function readSource(file: string): Promise<Source> {
  const text = await readText(file, LIMITS.fileBytes);
  return { file, text, document: readDocument(text, 'typed') };
}

export function variantFrom({ file, text, document }: Source, ruleSets: readonly RuleSet[]): Variant {
  if (looksLikeRecord(text) && !isVariant(document, ruleSets))
    throw new Failure(`${file}: ${said('record.not-a-variant')}`);
  const read = checkVariant(document, ruleSets, file);
  if (!read.ok) throw refuseFile(file, read.problems);
  return read.variant;
}

/** What `--with` and `--set` ask for: the variants in their order, and then the settings. */
export async function loadChanges(options: VariantOptions, ruleSets: readonly RuleSet[]): Promise<Change[]> {
  const settings = (options.set ?? []).map((text) => settingFrom('--set', text));
  const variants: Variant[] = [];
  await forEachFile(options.with ?? [], async (file) => {
    variants.push(variantFrom(await readSource(file), ruleSets));
  });
  return [...variants, ...settings];
}

export function scenarioFrom(
  { file, text, document }: Source,
  ruleSets: readonly RuleSet[],
  first: readonly Change[],
): ScenarioFile {
  if (isVariant(document, ruleSets)) throw new Failure(`${file}: ${said('variant.alone', { file })}`);
  const shown = new Set<string>();

  function readWith(changes: readonly Change[]): ScenarioFile {
    const read = checkVaried(document, changes, ruleSets, file);
    if (!read.ok && looksLikeRecord(text)) throw new Failure(`${file}: ${said('record.not-a-scenario')}`);
    showWarnings(
      file,
      read.warnings.filter((warning) => !shown.has(formatProblem(warning))),
    );
    for (const warning of read.warnings) shown.add(formatProblem(warning));
    if (!read.ok) throw refuseFile(file, read.problems);
    const { ruleSet, scenario } = read;
    return { ruleSet, scenario, changes, vary: (more) => readWith([...changes, ...more]) };
  }

  return readWith(first);
}

/** `options` are a command's own, or `{ changes }` from `loadChanges` where many files get the same ones. */
export async function loadScenario(
  file: string,
  ruleSets: readonly RuleSet[],
  options: VariantOptions | { readonly changes: readonly Change[] } = {},
): Promise<ScenarioFile> {
  const source = await readSource(file);
  const changes = 'changes' in options ? options.changes : await loadChanges(options, ruleSets);
  return scenarioFrom(source, ruleSets, changes);
}

/** What `--vs` names: a setting or a variant to lay over `first`, or another scenario, which gets the changes of `first`. */
export async function loadAlternative(
  flag: string,
  given: string,
  first: ScenarioFile,
  ruleSets: readonly RuleSet[],
): Promise<ScenarioFile> {
  if (given.includes('=') && !/\.(ya?ml|json)$/i.test(given) && !existsSync(given))
    return first.vary([settingFrom(flag, given)]);
  const source = await readSource(given);
  return isVariant(source.document, ruleSets)
    ? first.vary([variantFrom(source, ruleSets)])
    : scenarioFrom(source, ruleSets, first.changes);
}

export async function loadRecord(
  file: string,
  ruleSets: readonly RuleSet[],
): Promise<{ ruleSet: RuleSet; record: GameRecord }> {
  const read = readRecord(await readText(file, MAX_RECORD_BYTES), ruleSets);
  if (!read.ok) throw refuseFile(file, read.problems);
  return read;
}

/** Does the job for every file, and only then fails for those that were bad. */
export async function forEachFile(
  files: readonly string[],
  job: (file: string) => Promise<void>,
): Promise<void> {
  const failures: Failure[] = [];
  for (const file of files) {
    await job(file).catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
      failures.push(error);
    });
  }
  if (failures.length > 0) throw new Failure(failures.flatMap(({ lines }) => lines));
}
