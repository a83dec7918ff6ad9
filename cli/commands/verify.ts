import { DEFAULT_RUNS } from '../../analysis/defaults.js';
import { type PropertyReport, type Report, reportLines } from '../../analysis/report.js';
import { PartError } from '../../analysis/running/judge.js';
import { verify } from '../../analysis/verify.js';
import type { Scenario } from '../../model/game.js';
import type { RuleSet } from '../../play/rule-set.js';
import { STOCK_RULE_SETS } from '../../rulesets/stock.js';
import { type ExhaustiveOptions, runExhaustive } from '../exhaustive.js';
import { loadScenario } from '../load.js';
import type { RulesOption } from '../options.js';
import { RUNS_OF_A_FILE } from '../options.js';
import { progressBar } from '../progress.js';
import { loadRuleSets } from '../rule-sets.js';
import { EXIT, Failure, print, printJson, type Span, type Terminal } from '../terminal.js';
import { saveRecords } from '../verify/records.js';

export interface VerifyOptions extends RulesOption, ExhaustiveOptions {
  readonly runs?: number;
  readonly seed: number;
  readonly records: string;
  readonly exhaustive?: boolean;
}

function sampleGames(
  { err }: Terminal,
  ruleSet: RuleSet,
  scenario: Scenario | undefined,
  options: VerifyOptions,
): Report {
  const { seed, runs = scenario ? RUNS_OF_A_FILE : DEFAULT_RUNS } = options;
  const bar = progressBar(err, `Verifying ${ruleSet.id}`);
  try {
    return verify(ruleSet, { scenario, runs, seed, onProgress: (played) => bar.show(played, runs) });
  } catch (error) {
    throw error instanceof PartError ? new Failure(`${options.rules}: ${error.message}`) : error;
  } finally {
    bar.clear();
  }
}

/** A property that was never exercised has neither passed nor failed, so it is listed apart. */
function asJson(
  reports: readonly Report[],
  files: ReadonlyMap<PropertyReport, string>,
  seed: number,
): object {
  const all = reports.flatMap(({ ruleSet, properties }) =>
    properties.map((property) => ({ ...property, ruleSet, file: files.get(property) })),
  );
  return {
    ok: reports.every(({ ok }) => ok),
    seed,
    properties: all.flatMap(({ name, status, ...rest }) =>
      status === 'never-exercised' ? [] : [{ name, ok: status === 'held', ...rest }],
    ),
    neverExercised: all.flatMap(({ name, status, ruleSet, rules }) =>
      status === 'never-exercised' ? [{ name, ruleSet, rules }] : [],
    ),
    ruleSets: reports.map(({ properties: _, ...summary }) => summary),
  };
}

function styled(line: string): Span[] {
  if (/^ *FAILED /.test(line)) return [['red', line]];
  return [line.startsWith('  never exercised') ? ['yellow', line] : line];
}

export async function verifyRules(
  file: string | undefined,
  options: VerifyOptions,
  terminal: Terminal,
): Promise<void> {
  const ruleSets = await loadRuleSets(options.rules);
  const loaded = file === undefined ? undefined : await loadScenario(file, ruleSets);
  if (options.exhaustive) {
    if (!loaded) throw new Failure('--exhaustive needs a scenario file to search');
    return runExhaustive(terminal, loaded, options);
  }
  if (options.maxStates ?? options.maxMemory)
    throw new Failure('--max-states and --max-memory need --exhaustive');
  const own = ruleSets.filter((ruleSet) => !STOCK_RULE_SETS.includes(ruleSet));
  const chosen = loaded ? [loaded.ruleSet] : own.length > 0 ? own : ruleSets;
  const reports = chosen.map((ruleSet) => sampleGames(terminal, ruleSet, loaded?.scenario, options));
  const files = await saveRecords(terminal, reports, options.records);
  if (options.json) printJson(terminal.out, [asJson(reports, files, options.seed)]);
  else {
    const rules = options.rules === undefined ? '' : ` --rules ${options.rules}`;
    const lines = reports.flatMap((report, index) => [
      ...(index > 0 ? [''] : []),
      ...reportLines(report, !loaded),
    ]);
    const saved = [...files.values()].map(
      (record) => `To see it again: battlechart replay ${record}${rules}`,
    );
    print(terminal.out, [...lines.map(styled), ...saved]);
  }
  const failed = reports.flatMap(({ properties }) => properties.filter(({ status }) => status === 'failed'));
  if (failed.length > 0)
    throw new Failure(`Failed: ${failed.map(({ name }) => name).join(', ')}`, EXIT.failed);
}
