import { access, constants } from 'node:fs/promises';
import { dirname } from 'node:path';
import { reportCsv } from '../../analysis/simulation/csv.js';
import { runsIn } from '../../analysis/simulation/study.js';
import { causeOf } from '../causes.js';
import { refuseToReplace, writeText } from '../files.js';
import { EXIT, Failure, print, printJson, type Stream } from '../terminal.js';
import { counted } from './columns.js';
import { reportJson } from './json.js';
import type { ReportOptions } from './options.js';
import { reportLines } from './report-text.js';
import { crashesIn, type Results } from './results.js';

/** Call before the work, so that hours of games do not end in a refusal. */
export async function checkReportOptions(
  { csv, target }: ReportOptions,
  isSweep: boolean,
  inputs: readonly (string | undefined)[],
): Promise<void> {
  if (target !== undefined && !isSweep)
    throw new Failure('--target names the nearest values of a sweep, and needs the games of a --sweep');
  if (csv === undefined) return;
  if (csv === '' || csv.startsWith('-'))
    throw new Failure(`--csv ${csv}: expected the name of a file to write, such as sweep.csv`);
  await refuseToReplace(csv, inputs);
  await access(csv, constants.W_OK)
    .catch(() => access(`${dirname(csv)}/`, constants.W_OK))
    .catch((error: unknown) => {
      throw new Failure(`${csv}: cannot be written: ${causeOf(error)}`);
    });
}

/** The report comes first, so that it is not lost if the file cannot be written after all. */
export async function giveReport(
  out: Stream,
  results: Results,
  { json, csv, target }: ReportOptions,
): Promise<void> {
  const hasGames = runsIn(results.study) > 0;
  if (json) printJson(out, [reportJson(results, target)]);
  else if (hasGames) print(out, reportLines(results, target));
  if (csv !== undefined && hasGames) await writeText(csv, reportCsv(results));
}

export function failIfCrashed({ study }: Results): void {
  const crashed = crashesIn(study);
  if (crashed > 0) throw new Failure(`${counted(crashed, 'game')} crashed.`, EXIT.failed);
}
