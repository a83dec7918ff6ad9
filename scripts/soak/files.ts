import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { randomFor, sometimes } from '../../analysis/arbitraries/common.js';
import { cases, readDraft } from '../../analysis/arbitraries/games.js';
import type { Script } from '../../analysis/arbitraries/scripts.js';
import { judge, type Thoroughness, thoroughnessOf } from '../../analysis/running/judge.js';
import { following, playScript } from '../../analysis/running/player.js';
import { shrink } from '../../analysis/running/shrink.js';
import { play, recordOf, type Trial } from '../../analysis/running/trial.js';
import { checksOf } from '../../analysis/stock.js';
import { must } from '../../model/json.js';
import { formatRecord } from '../../play/record.js';
import { replay } from '../../play/replay.js';
import type { RuleSet } from '../../play/rule-set.js';
import { parseRecord, parseScenario } from '../../rulesets/parse.js';
import { withStock } from '../../rulesets/stock.js';
import { formatProblem, type Problem } from '../../scenario/problem.js';
import { manglings } from './mangling.js';

type Fate = 'scenario refused' | 'scenario played' | 'record refused' | 'record diverged' | 'record replayed';

export interface FileFault {
  readonly index: number;
  readonly cause: string;
  readonly text: string;
}

export interface FilesReport {
  readonly fates: Readonly<Partial<Record<Fate, number>>>;
  /** The first of each kind, shrunk. */
  readonly faults: readonly FileFault[];
}

function checkProblems(problems: readonly Problem[], text: string): void {
  const lines = text.split(/\r\n|[\r\n]/).length;
  const vague = problems.find(
    ({ line, column, cause }) =>
      !(line >= 1 && line <= lines && column >= 1) || !cause || cause.includes('[object Object]'),
  );
  if (problems.length === 0) throw new Error('refused with no problem');
  if (vague) throw new Error(`a problem has no place or no cause: ${formatProblem(vague)}`);
}

function checkGame(trial: Trial, thoroughness: Thoroughness, spared?: string): void {
  for (const check of checksOf(trial.ruleSet).filter(({ name }) => name !== spared)) {
    const { breach } = judge(check, trial, thoroughness);
    if (breach) throw new Error(`${check.name}: ${breach.complaint}`);
  }
}

function tryScenario(
  text: string,
  ruleSets: readonly RuleSet[],
  script: Script,
  thoroughness: Thoroughness,
): Fate {
  const read = parseScenario(text, ruleSets);
  if (read.warnings.length > 0) checkProblems(read.warnings, text);
  if (!read.ok) {
    checkProblems(read.problems, text);
    return 'scenario refused';
  }
  const ruleSet = must(
    ruleSets.find(({ id }) => id === read.scenario.rules),
    'its rule set',
  );
  checkGame(playScript(ruleSet, read.scenario, script), thoroughness);
  return 'scenario played';
}

function tryRecord(text: string, ruleSets: readonly RuleSet[], _: Script, thoroughness: Thoroughness): Fate {
  const read = parseRecord(text, ruleSets);
  if (!read.ok) {
    checkProblems(read.problems, text);
    return 'record refused';
  }
  const { ruleSet, record } = read;
  const { divergence } = replay(ruleSet, record);
  // A record's map is taken word for word, so as a scenario file it may read as another board.
  checkGame(
    play(ruleSet, record, following(record.steps.map(({ event }) => event))),
    thoroughness,
    'scenario-reads-back',
  );
  return divergence ? 'record diverged' : 'record replayed';
}

function samples(): string[] {
  const folder = new URL('../../scenarios/', import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith('.yaml'));
  return names.sort().map((name) => readFileSync(new URL(name, folder), 'utf8'));
}

export interface FilesOptions {
  readonly runs: number;
  readonly seed: number;
  readonly skip?: number;
  /** In place of ours of the same ids. */
  readonly ruleSets?: readonly RuleSet[];
  onProgress?(done: number): void;
}

const SHRINK_TRIES = 600;

/** Damages samples, generated scenarios and records. Each must be refused with a place, or else play by the rules. */
export function soakFiles({
  runs,
  seed,
  skip = 0,
  ruleSets: own = [],
  onProgress,
}: FilesOptions): FilesReport {
  const ruleSets = withStock(own);
  const files = fc.record({
    mangle: manglings,
    sample: sometimes(fc.constantFrom(...samples()), 10),
    form: fc.constantFrom('yaml', 'json', 'record', 'record'),
    game: fc.oneof(
      ...ruleSets.map((ruleSet, index) => cases(ruleSet, undefined, true).map((one) => ({ ...one, index }))),
    ),
  });
  type File = typeof files extends fc.Arbitrary<infer T> ? T : never;

  function wholeText({ sample, form, game: { draft = {}, script, index } }: File): string {
    if (sample !== undefined) return sample;
    if (form !== 'record') return form === 'yaml' ? stringify(draft) : JSON.stringify(draft, null, 1);
    const ruleSet = must(ruleSets[index], 'a rule set');
    return formatRecord(recordOf(playScript(ruleSet, readDraft(ruleSet, draft), script)));
  }

  function attempt(file: File, index: number): Fate | FileFault {
    const text = file.mangle(wholeText(file));
    const read = file.sample === undefined && file.form === 'record' ? tryRecord : tryScenario;
    try {
      return read(text, ruleSets, file.game.script, thoroughnessOf(index, file.game.script.probe));
    } catch (error) {
      return { index, text, cause: String(error) };
    }
  }

  const kindOf = ({ cause }: FileFault): string => cause.split(':', 2).join();
  const fates: Partial<Record<Fate, number>> = {};
  const faults: FileFault[] = [];
  for (let index = skip; index < skip + runs; index++) {
    const generated = files.generate(randomFor(seed, index), undefined);
    const fate = attempt(generated.value, index);
    onProgress?.(index - skip + 1);
    if (typeof fate === 'string') fates[fate] = (fates[fate] ?? 0) + 1;
    if (typeof fate === 'string' || faults.some((known) => kindOf(known) === kindOf(fate))) continue;
    let simplest = fate;
    let tries = 0;
    shrink(files, generated, (file) => {
      if (tries++ > SHRINK_TRIES) return undefined;
      const again = attempt(file, index);
      const isSame = typeof again === 'object' && kindOf(again) === kindOf(fate);
      if (isSame) simplest = again;
      return isSame;
    });
    faults.push(simplest);
  }
  return { fates, faults };
}
