import type { Scenario } from '../model/game.js';
import { LIMITS } from '../model/limits.js';
import { looksLikeRecord, MAX_RECORD_BYTES, readRecord } from '../play/read-record.js';
import type { GameRecord } from '../play/record.js';
import type { RuleSet } from '../play/rule-set.js';
import { formatProblem, type Problem } from '../scenario/problem.js';
import { readScenario } from '../scenario/read-scenario.js';
import { readText } from './files.js';
import { Failure } from './terminal.js';
import { showWarnings } from './warnings.js';

export function refuseFile(file: string, problems: readonly Problem[]): Failure {
  return new Failure(problems.map((problem) => formatProblem(problem, file)));
}

export interface LoadedScenario {
  readonly ruleSet: RuleSet;
  readonly scenario: Scenario;
}

export async function loadScenario(file: string, ruleSets: readonly RuleSet[]): Promise<LoadedScenario> {
  const text = await readText(file, LIMITS.fileBytes);
  const read = readScenario(text, ruleSets);
  if (!read.ok && looksLikeRecord(text))
    throw new Failure(`${file}: this is a record, not a scenario; try "battlechart replay"`);
  showWarnings(file, read.warnings);
  if (!read.ok) throw refuseFile(file, read.problems);
  return read;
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
