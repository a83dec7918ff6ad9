import { DEFAULT_RUNS } from '../../analysis/defaults.js';
import { type PropertyReport, type Report, reportLines } from '../../analysis/report.js';
import { PartError } from '../../analysis/running/judge.js';
import { STOCK_RULE_SETS } from '../../rulesets/stock.js';
import { commandLine } from '../command-line.js';
import { type ExhaustiveOptions, runExhaustive } from '../exhaustive.js';
import { loadScenario } from '../load.js';
import { RUNS_OF_A_FILE, type RulesOption, type VariantOptions } from '../options.js';
import { EXIT_STOPPED } from '../pool/ctrl-c.js';
import { saveRecords } from '../records.js';
import { loadRuleSets } from '../rule-sets.js';
import { counted } from '../simulate/columns.js';
import { EXIT, Failure, print, printJson, type Span, type Terminal } from '../terminal.js';
import { sample } from '../verify/sampling.js';

export interface VerifyOptions extends RulesOption, VariantOptions, ExhaustiveOptions {
  readonly runs?: number;
  readonly seed: number;
  readonly skip?: number;
  readonly workers?: number;
  readonly records: string;
  readonly exhaustive?: boolean;
}

type Files = ReadonlyMap<PropertyReport, string>;

/** A property that was never exercised has neither passed nor failed, so it is listed apart. A claim never is. */
function asJson(reports: readonly Report[], files: Files, run: object): object {
  const all = reports.flatMap(({ ruleSet, properties }) =>
    properties.map((property) => ({ ...property, ruleSet, file: files.get(property) })),
  );
  const isApart = ({ status, kind }: PropertyReport): boolean => status === 'never-exercised' && !kind;
  return {
    ok: reports.every(({ ok }) => ok),
    ...run,
    properties: all.filter((property) => !isApart(property)),
    neverExercised: all.filter(isApart).map(({ name, ruleSet, rules }) => ({ name, ruleSet, rules })),
    deadRules: reports[0]?.deadRules,
    ruleSets: reports.map(({ properties: _, deadRules: __, ...summary }) => summary),
  };
}

function styled(line: string): Span[] {
  if (/^ {0,2}FAILED /.test(line)) return [['red', line]];
  if (/^(Claims$|Rules that never applied|MET )/.test(line)) return [['bold', line]];
  return [/^ {2}(never exercised|not seen) /.test(line) ? ['yellow', line] : line];
}

function asLines(reports: readonly Report[], files: Files, rules: string | undefined, isGenerated: boolean) {
  const lines = reports.flatMap((report, index) => [
    ...(index > 0 ? [''] : []),
    ...reportLines(report, isGenerated),
  ]);
  const saved = [...files.values()].map(
    (record) => `To see it again: ${commandLine('replay', record, rules)}`,
  );
  return [...lines.map(styled), ...saved];
}

export async function verifyRules(
  file: string | undefined,
  options: VerifyOptions,
  terminal: Terminal,
): Promise<void> {
  const {
    rules,
    seed,
    skip = 0,
    workers,
    runs = file === undefined ? DEFAULT_RUNS : RUNS_OF_A_FILE,
  } = options;
  if (file === undefined && (options.with ?? options.set))
    throw new Failure('--with and --set need a scenario file to change');
  const ruleSets = await loadRuleSets(rules);
  const loaded = file === undefined ? undefined : await loadScenario(file, ruleSets, options);
  if (options.exhaustive) {
    if (!loaded) throw new Failure('--exhaustive needs a scenario file to search');
    return runExhaustive(terminal, loaded, options);
  }
  if (options.maxStates ?? options.maxMemory)
    throw new Failure('--max-states and --max-memory need --exhaustive');
  const own = ruleSets.filter((ruleSet) => !STOCK_RULE_SETS.includes(ruleSet));
  const ofFile = ruleSets.find(({ id }) => id === loaded?.ruleSet.id);
  const chosen = ofFile ? [ofFile] : own.length > 0 ? own : ruleSets;
  const sampling = { rules, ruleSets, chosen, scenario: loaded?.scenario, seed, skip, runs, workers };
  const { reports, isStopped } = await sample(terminal.err, sampling).catch((error: unknown) => {
    throw error instanceof PartError ? new Failure(`${rules}: ${error.message}`) : error;
  });

  const properties = reports.flatMap((report) => report.properties);
  const files = await saveRecords(terminal, properties, options.records);
  if (options.json) printJson(terminal.out, [asJson(reports, files, { seed, skip, stopped: isStopped })]);
  else print(terminal.out, asLines(reports, files, rules, !loaded));

  const failed = properties.filter(({ ok }) => !ok).map(({ name }) => name);
  const failures = failed.length > 0 ? [`Failed: ${failed.join(', ')}`] : [];
  if (isStopped) {
    const played = reports.reduce((sum, { games }) => sum + games, 0);
    const unshrunk = files.size > 0 ? ' The games that it found may not be shrunk.' : '';
    const stopped = `Stopped after ${played.toLocaleString('en')} of ${counted(runs * chosen.length, 'game')}.`;
    throw new Failure([...failures, stopped + unshrunk], EXIT_STOPPED);
  }
  if (failed.length > 0) throw new Failure(failures, EXIT.failed);
}
