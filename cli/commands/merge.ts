import { mergeStudies } from '../../analysis/simulation/merge.js';
import { gapsIn, kindOf, rangeText, runsIn } from '../../analysis/simulation/study.js';
import { must } from '../../model/json.js';
import { forEachFile } from '../load.js';
import { counted } from '../simulate/columns.js';
import type { ReportOptions } from '../simulate/options.js';
import { type Part, readParts } from '../simulate/read-results.js';
import { checkReportOptions, failIfCrashed, giveReport } from '../simulate/report.js';
import { Failure, print, type Terminal } from '../terminal.js';

export async function mergeFiles(
  files: readonly string[],
  options: ReportOptions,
  { out, err }: Terminal,
): Promise<void> {
  const parts: Part[] = [];
  await forEachFile(files, async (file) => {
    for (const part of await readParts(file)) parts.push(part);
  });
  const merged = mergeStudies(
    parts.map(({ study }) => study),
    parts.map(({ source }) => source),
  );
  if (!merged.ok) throw new Failure(merged.problems);
  const { study } = merged;
  await checkReportOptions(options, kindOf(study) === 'sweep', files);
  const flag = study.numbering === 'run' ? '--from' : '--seed';
  const warnings = [
    ...parts
      .filter(({ stopped }) => stopped)
      .map((part) => `${part.source}: warning: it was stopped after ${counted(runsIn(part.study), 'run')}`),
    ...gapsIn(study).map(
      (gap) =>
        `warning: there is a gap, since no part has ${rangeText(study.numbering, gap)}; to fill it, play ${flag} ${gap.first} --runs ${gap.runs}`,
    ),
  ];
  print(
    err,
    warnings.map((warning) => [['yellow', warning]]),
  );
  const results = { study, titles: must(parts[0], 'a part').titles, stopped: false };
  await giveReport(out, results, options);
  failIfCrashed(results);
}
