// The long run of damaged files: npx tsx scripts/soak.ts [--runs N] [--skip N] [--seed N]
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { program } from 'commander';
import { seedOption, wholeNumber } from '../cli/options.js';
import { progressBar } from '../cli/progress.js';
import { MAX_SEED } from '../model/dice.js';
import { type FilesOptions, soakFiles } from './soak/files.js';

let folder: string | undefined;

function keep(name: string, text: string): void {
  folder ??= mkdtempSync(join(tmpdir(), 'battlechart-soak-'));
  writeFileSync(join(folder, name), text);
  console.log(`Kept as ${join(folder, name)}`);
}

program
  .description('Read damaged scenarios, records, variants and settings. Exits 1 if it finds a fault.')
  .option('--runs <n>', 'how many', wholeNumber(1, MAX_SEED), 200_000)
  .option('--skip <n>', 'how many to pass over first, to split a run', wholeNumber(0, MAX_SEED), 0)
  .addOption(seedOption('seed of the run'))
  .action((range: FilesOptions) => {
    const bar = progressBar(process.stderr, 'Reading files');
    const { fates, faults } = soakFiles({ ...range, onProgress: (done) => bar.show(done, range.runs) });
    bar.clear();
    for (const [fate, count] of Object.entries(fates).sort()) console.log(`${fate}: ${count}`);
    console.log(`Kinds of fault: ${faults.length}`);
    for (const { index, form, cause, text, beneath } of faults) {
      console.log(`File ${index}: ${cause}`);
      keep(`${form}-${index}.txt`, text);
      if (beneath) keep(`beneath-${index}.json`, beneath);
    }
    if (faults.length > 0) process.exitCode = 1;
  })
  .parse();
