import { existsSync } from 'node:fs';
import { addPairs, addTotals, compare, summarise, withOption } from '../../analysis/simulation/index.js';
import { FIRST_RUN, seedAt } from '../../analysis/simulation/runs.js';
import { MAX_SEED } from '../../model/dice.js';
import type { BotName } from '../../play/bot-names.js';
import type { RuleSet } from '../../play/rule-set.js';
import { type LoadedScenario, loadScenario } from '../load.js';
import type { RulesOption } from '../options.js';
import { EXIT_STOPPED, untilCtrlC } from '../pool/ctrl-c.js';
import { type PoolJob, runOnPool } from '../pool/pool.js';
import { progressBar } from '../progress.js';
import { loadRuleSets } from '../rule-sets.js';
import { counted, type StyledLine } from '../simulate/columns.js';
import { comparisonLines } from '../simulate/comparison-text.js';
import { summaryJson } from '../simulate/json.js';
import { crashLines, summaryLines } from '../simulate/summary-text.js';
import { EXIT, Failure, print, printJson, type Terminal } from '../terminal.js';

export interface SimulateOptions extends RulesOption {
  readonly runs: number;
  readonly bot: BotName;
  readonly from?: number;
  readonly seed?: number;
  readonly vs?: string;
  readonly workers?: number;
  readonly json?: boolean;
}

/** What a run came to, as text and as JSON. */
interface SimulationOutput {
  readonly runs: number;
  readonly crashed: number;
  readonly lines: readonly StyledLine[];
  readonly json: object;
}

type Pool = Omit<PoolJob<unknown, unknown>, 'empty' | 'add' | 'isEnough'>;

async function loadOther(
  vs: string,
  first: LoadedScenario,
  ruleSets: readonly RuleSet[],
): Promise<LoadedScenario> {
  const [, name, value] = /^([^=/\\]+)=(.*)$/s.exec(vs) ?? [];
  if (name === undefined || existsSync(vs)) {
    const other = await loadScenario(vs, ruleSets);
    if (other.ruleSet === first.ruleSet) return other;
    throw new Failure(
      `--vs ${vs}: its rules are ${other.ruleSet.id}, which cannot be compared with ${first.ruleSet.id}`,
    );
  }
  const read = withOption(first.ruleSet, first.scenario, name, value);
  if (read.ok) return { ...first, scenario: read.scenario };
  throw new Failure(read.problems.map(({ path, cause }) => `--vs ${vs}: ${path}: ${cause}`));
}

async function alone(pool: Pool, { ruleSet }: LoadedScenario): Promise<SimulationOutput> {
  const { sum: totals } = await runOnPool({ ...pool, empty: addTotals(), add: addTotals });
  const summary = summarise(ruleSet, totals);
  const lines = [...summaryLines(summary), ...crashLines(summary)];
  return { runs: totals.runs, crashed: totals.crashed, lines, json: summaryJson(summary, totals) };
}

async function paired(
  pool: Pool,
  { ruleSet }: LoadedScenario,
  file: string,
  vs: string,
): Promise<SimulationOutput> {
  const { sum: totals } = await runOnPool({ ...pool, empty: addPairs(), add: addPairs });
  const [first, second] = [summarise(ruleSet, totals.first), summarise(ruleSet, totals.second)];
  const differences = compare(totals);
  return {
    runs: first.runs,
    crashed: first.crashed + second.crashed,
    lines: [
      [`A: ${file}`],
      [`B: ${vs}, on the same seeds`],
      ...comparisonLines(first, second, differences),
      ...crashLines(first, ' of A'),
      ...crashLines(second, ' of B'),
    ],
    json: {
      ...summaryJson(first, totals.first),
      vs: { with: vs, ...summaryJson(second, totals.second), pairs: totals.pairs, differences },
    },
  };
}

export async function simulateFile(
  file: string,
  options: SimulateOptions,
  { out, err }: Terminal,
): Promise<void> {
  const { runs, bot, from, seed, vs, rules, workers } = options;
  const [flag, noun, first] =
    seed === undefined ? ['--from', 'run', from ?? FIRST_RUN] : ['--seed', 'seed', seed];
  if (first + runs - 1 > MAX_SEED)
    throw new Failure(`--runs ${runs} with ${flag} ${first} would pass the highest ${noun}, ${MAX_SEED}`);
  const start = seed === undefined ? { from: first } : { seed };
  const ruleSets = await loadRuleSets(rules);
  const loaded = await loadScenario(file, ruleSets);
  const { scenario } = loaded;
  const other = vs === undefined ? undefined : await loadOther(vs, loaded, ruleSets);
  const worker = new URL('../simulate/worker', import.meta.url);
  const setup = { ...start, rules, bot, scenario, other: other?.scenario };
  const bar = progressBar(err, 'Simulating');
  const found = await untilCtrlC((signal) => {
    const pool = { worker, setup, runs, workers, signal, onProgress: (done: number) => bar.show(done, runs) };
    return vs === undefined ? alone(pool, loaded) : paired(pool, loaded, file, vs);
  }).finally(bar.clear);

  const isStopped = found.runs < runs;
  const range = found.runs > 1 ? `${noun}s ${first} to ${first + found.runs - 1}` : `${noun} ${first}`;
  const about = ` (${scenario.rules}): ${counted(found.runs, 'game')} by the ${bot} bot, ${range}`;
  const head = { rules: scenario.rules, bot, ...start, seed: seedAt(start, 0), stopped: isStopped };
  if (options.json) printJson(out, [{ ...head, ...found.json }]);
  else if (found.runs > 0) print(out, [[['bold', scenario.name ?? file], about], ...found.lines]);
  if (isStopped) throw new Failure(`Stopped after ${found.runs} of ${runs} games.`, EXIT_STOPPED);
  if (found.crashed > 0) throw new Failure(`${counted(found.crashed, 'game')} crashed.`, EXIT.failed);
}
