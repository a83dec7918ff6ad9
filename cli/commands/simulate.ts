import { namesOfBots, type Plan, playCell, scenariosIn, studyOf } from '../../analysis/simulation/plan.js';
import { DEFAULT_RUNS, FIRST_RUN, type Runs } from '../../analysis/simulation/runs.js';
import { MAX_SEED } from '../../model/dice.js';
import { EXIT_STOPPED, untilCtrlC } from '../pool/ctrl-c.js';
import { runOnPool } from '../pool/pool.js';
import { progressBar } from '../progress.js';
import { loadPlan } from '../simulate/load-plan.js';
import { RUNS_WITH_SEARCH, type SimulateOptions } from '../simulate/options.js';
import { checkReportOptions, failIfCrashed, giveReport } from '../simulate/report.js';
import { addSteps, NO_STEPS } from '../simulate/seed-by-seed.js';
import type { WorkerSetup } from '../simulate/worker.js';
import { Failure, type Terminal } from '../terminal.js';

function rangeOf(
  { runs: given, from, seed }: SimulateOptions,
  { cells }: Plan,
): { start: Runs; runs: number } {
  const hasSearch = cells.some(({ bot }) => Object.values(bot).includes('search'));
  const runs = given ?? (hasSearch ? RUNS_WITH_SEARCH : DEFAULT_RUNS);
  const [flag, noun, first] =
    seed === undefined ? ['--from', 'run', from ?? FIRST_RUN] : ['--seed', 'seed', seed];
  if (first + runs - 1 > MAX_SEED)
    throw new Failure(`--runs ${runs} with ${flag} ${first} would pass the highest ${noun}, ${MAX_SEED}`);
  return { start: seed === undefined ? { from: first } : { seed }, runs };
}

export async function simulateFile(
  file: string,
  options: SimulateOptions,
  { out, err }: Terminal,
): Promise<void> {
  const { rules, vs, effort, workers, with: variants = [], set = [] } = options;
  await checkReportOptions(options, options.sweep !== undefined, [file, rules, vs, ...variants]);
  const { plan, loaded } = await loadPlan(file, options, err);
  const { cells } = plan;
  const { start, runs } = rangeOf(options, plan);
  const setup: WorkerSetup = {
    rules,
    start,
    effort,
    cells: cells.map((cell) => ({ ...cell, bot: namesOfBots(cell.bot) })),
  };
  const gamesOfARun = scenariosIn(cells).length;
  const bar = progressBar(err, 'Simulating', Date.now, { logs: true });
  const { sum, runs: steps } = await untilCtrlC((signal) =>
    runOnPool({
      worker: new URL('../simulate/worker', import.meta.url),
      setup,
      runs: runs * cells.length,
      workers,
      empty: NO_STEPS,
      add: addSteps,
      signal,
      onProgress(finished, added) {
        // A ladder's quick games say nothing of the time left until its slow one has been played too.
        const done = options.ladder ? added - (added % cells.length) : finished;
        bar.show((done * gamesOfARun) / cells.length, runs * gamesOfARun);
      },
    }),
  ).finally(bar.clear);

  const played = Math.floor(steps / cells.length);
  const changes = [...variants.map((one) => `--with ${one}`), ...set.map((one) => `--set ${one}`)];
  const results = {
    study: studyOf(
      plan,
      { ...start, runs: played },
      (cell, place) => sum.whole?.[place] ?? playCell(loaded.ruleSet, cell, effort, { runs: 0 }),
    ),
    titles: { name: loaded.scenario.name ?? file, file, changes, vs },
    stopped: played < runs,
  };
  await giveReport(out, results, options);
  const each = cells.length > 1 ? ` for each ${options.ladder ? 'bot' : 'setting'}` : '';
  if (results.stopped) throw new Failure(`Stopped after ${played} of ${runs} games${each}.`, EXIT_STOPPED);
  failIfCrashed(results);
}
