// The long runs: npx tsx scripts/soak.ts games|files [--runs N] [--skip N] [--seed N]
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, program } from 'commander';
import { formatReport, verify } from '../analysis/index.js';
import { seedOption, wholeNumber } from '../cli/options.js';
import { progressBar } from '../cli/progress.js';
import { MAX_SEED } from '../model/dice.js';
import { formatRecord } from '../play/record.js';
import { STOCK_RULE_SETS } from '../rulesets/stock.js';
import { soakFiles } from './soak/files.js';

interface Range {
  readonly runs: number;
  readonly skip: number;
  readonly seed: number;
}

let folder: string | undefined;

function keep(name: string, text: string): void {
  folder ??= mkdtempSync(join(tmpdir(), 'battlechart-soak-'));
  writeFileSync(join(folder, name), text);
  console.log(`Kept as ${join(folder, name)}`);
  process.exitCode = 1;
}

/** The rule sets share the runs evenly. */
function games({ runs, skip, seed }: Range): void {
  const share = (count: number): number => Math.ceil(count / STOCK_RULE_SETS.length);
  for (const ruleSet of STOCK_RULE_SETS) {
    const bar = progressBar(process.stderr, ruleSet.id);
    const onProgress = (done: number): void => bar.show(done, share(runs));
    const report = verify(ruleSet, { runs: share(runs), skip: share(skip), seed, onProgress });
    bar.clear();
    console.log(`${formatReport(report)}\n`);
    for (const { name, counterexample } of report.properties) {
      if (counterexample) keep(`${ruleSet.id}-${name}.json`, formatRecord(counterexample.record));
    }
  }
}

function files(range: Range): void {
  const bar = progressBar(process.stderr, 'files');
  const { fates, faults } = soakFiles({ ...range, onProgress: (done) => bar.show(done, range.runs) });
  bar.clear();
  console.log(fates, `\nKinds of fault: ${faults.length}`);
  for (const { index, cause, text } of faults) {
    console.log(`File ${index}: ${cause}`);
    keep(`file-${index}.txt`, text);
  }
}

program
  .description(
    'Play generated games, or read mangled scenario and record files. Exits 1 if it finds a fault.',
  )
  .addArgument(new Argument('<what>').choices(['games', 'files']))
  .option('--runs <n>', 'how many', wholeNumber(1, MAX_SEED), 100_000)
  .option('--skip <n>', 'how many to pass over first, to split a run', wholeNumber(0, MAX_SEED), 0)
  .addOption(seedOption('seed of the run'))
  .action((what: string, range: Range) => {
    const started = performance.now();
    (what === 'games' ? games : files)(range);
    const seconds = (performance.now() - started) / 1000;
    console.log(
      `${range.runs} ${what} in ${seconds.toFixed(0)} s, ${(range.runs / seconds).toFixed(0)} a second`,
    );
  })
  .parse();
