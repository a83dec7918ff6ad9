import { setImmediate } from 'node:timers/promises';
import { getHeapStatistics } from 'node:v8';
import { deadRuleLines } from '../analysis/dead-rules/dead-rules.js';
import { DEFAULT_MAX_STATES } from '../analysis/defaults.js';
import { withoutPause } from '../analysis/exhaustive/graph.js';
import { type SearchResult, searching } from '../analysis/exhaustive/search.js';
import { MOST_ROUTES_OF_A_MOVE, mostRoutes } from '../analysis/exhaustive/unlisted.js';
import { PartError } from '../analysis/running/judge.js';
import { commandLine } from './command-line.js';
import type { LoadedScenario } from './load.js';
import { DEFAULT_MAX_MEMORY, type RulesOption } from './options.js';
import { EXIT_STOPPED, untilCtrlC } from './pool/ctrl-c.js';
import { progressBar } from './progress.js';
import { gameLines, verdictLines } from './proof-text.js';
import { saveRecords } from './records.js';
import { columns, counted, type StyledLine } from './simulate/columns.js';
import { EXIT, Failure, print, printJson, type Terminal } from './terminal.js';

export interface ExhaustiveOptions extends RulesOption {
  readonly records: string;
  readonly json?: boolean;
  readonly maxStates?: number;
  /** In megabytes. */
  readonly maxMemory?: number;
}

const MEGABYTE = 2 ** 20;

function exactly(chance: number | undefined): string {
  if (chance === undefined) return '';
  return chance > 0 && chance < 1e-6
    ? `${(100 * chance).toExponential(1)}%`
    : `${(100 * chance).toFixed(4)}%`;
}

function outcomeLines({ complete, deadEnds, outcomes }: SearchResult, all: readonly string[]): StyledLine[] {
  const nameOf = ({ outcome, winner }: SearchResult['outcomes'][number]): string =>
    winner === undefined ? outcome : `${outcome}, ${winner} wins`;
  if (outcomes.every(({ random }) => random === undefined) && !complete)
    return [[], [`Outcomes met so far: ${outcomes.map(nameOf).join('; ') || 'none'}.`]];
  const rows = outcomes.map((row) => [
    nameOf(row),
    exactly(row.bestPlay),
    exactly(row.random),
    row.wonBy.join(', '),
    row.lostBy.join(', '),
  ]);
  const impossible = all.filter((name) => outcomes.every(({ outcome }) => outcome !== name));
  return [
    ...columns('<>><<', ['Outcome', 'Best play', 'Random bot', 'A win for', 'A loss for'], rows),
    ...(complete && deadEnds === 0 && impossible.length > 0
      ? [[`Cannot occur: ${impossible.join(', ')}.`]]
      : []),
    [],
    ['In best play each side sees everything but the dice to come. It takes the choice most likely to win;'],
    [
      'of equal ones, the least likely to lose; then the most likely to end the game; and then the first listed.',
    ],
  ];
}

function unreachedLines({ complete, unreached }: SearchResult): StyledLine[] {
  if (!complete) return [];
  if (unreached.length === 0) return [[], ['Every state of the chart is reached.']];
  const outermost = unreached.filter((path) => !unreached.some((other) => path.startsWith(`${other}.`)));
  const heading = `${counted(unreached.length, 'state')} of the chart cannot be reached in this scenario:`;
  return [
    [],
    [['bold', heading]],
    ...outermost.map((path) => [
      `  ${path}`,
      unreached.some((other) => other.startsWith(`${path}.`)) ? '.*' : '',
    ]),
  ];
}

function neverLines({ deadRules }: SearchResult): StyledLine[] {
  if (deadRules.length === 0) return [];
  const heading = `${counted(deadRules.length, 'rule')} of the file can never apply:`;
  return [[], [['bold', heading]], ...deadRuleLines(deadRules).map((line) => [line])];
}

function faultLines({ faults }: SearchResult): StyledLine[] {
  return faults.flatMap(({ cause, events }): StyledLine[] => [
    [],
    [['red', `Dead end: ${cause}`]],
    ['With manual dice, these events lead there:'],
    ...events.map((event) => [`  ${JSON.stringify(event)}`]),
  ]);
}

interface Bounds {
  readonly maxStates: number;
  readonly maxMemory: number;
}

interface Searched extends SearchResult {
  /** By Ctrl-C. */
  readonly stopped: boolean;
}

async function search(
  { err }: Terminal,
  { ruleSet, scenario }: LoadedScenario,
  { maxStates, maxMemory }: Bounds,
  rules: string | undefined,
): Promise<Searched> {
  const bar = progressBar(err, 'Searching');
  let isAskedToStop = (): boolean => false;
  let stopped = false;
  const work = searching(ruleSet, scenario, {
    maxStates,
    stop(states) {
      bar.show(
        states,
        maxStates,
        `${counted(states, 'state')}, of at most ${maxStates.toLocaleString('en')}`,
      );
      stopped = isAskedToStop();
      return stopped || process.memoryUsage.rss() > maxMemory * MEGABYTE;
    },
  });
  try {
    // A user's code that loops in this thread could not be stopped if Ctrl-C were caught.
    if (rules !== undefined) return { ...withoutPause(work), stopped };
    return await untilCtrlC(async (signal) => {
      isAskedToStop = () => signal.aborted;
      let step = work.next();
      for (; !step.done; step = work.next()) await setImmediate();
      return { ...step.value, stopped };
    });
  } catch (error) {
    throw error instanceof PartError ? new Failure(`${rules}: ${error.message}`) : error;
  } finally {
    bar.clear();
  }
}

function extentLines({ cutBy, states, routes, deadEnds, stopped }: Searched, bounds: Bounds): StyledLine[] {
  const { maxStates, maxMemory } = bounds;
  const found = `${counted(states, 'state')}, ${deadEnds === 0 ? 'no dead end' : counted(deadEnds, 'dead end')}`;
  const others =
    routes > 0 ? [[`Beside the listed choices, it took ${counted(routes, 'other route')}.`]] : [];
  if (!cutBy) return [[['green', 'Complete'], `: ${found}.`], ...others];
  const cause = {
    states: `at the bound of ${counted(maxStates, 'state')} (--max-states)`,
    stop: stopped ? 'by Ctrl-C' : `at the bound of ${maxMemory} MB (--max-memory)`,
    routes: `at the bound of ${counted(MOST_ROUTES_OF_A_MOVE, 'route')} for one move, or ${mostRoutes(maxStates).toLocaleString('en')} in all`,
    unlisted: 'by a decision that has a "judge" but no "unlisted", and so may accept more than it lists',
  }[cutBy];
  return [[['yellow', 'Cut short'], ` ${cause}: ${found}. This says nothing of the rest.`], ...others];
}

function asJson(result: Searched, files: ReadonlyMap<object, string>, bounds: Bounds): object {
  const { complete, cutBy, deadEnds, properties } = result;
  const status = deadEnds > 0 ? 'failed' : complete ? 'proved' : 'cut-short';
  return {
    ...result,
    properties: [
      { name: 'no dead end among the states walked', ok: deadEnds === 0, status },
      ...properties.map((proof) => ({ ...proof, file: files.get(proof) })),
    ],
    ...(cutBy === 'stop' && !result.stopped && { cutBy: 'memory' }),
    ...bounds,
  };
}

function failureLines({ deadEnds, properties }: SearchResult): string[] {
  const failed = properties.filter(({ ok }) => !ok).map(({ name }) => name);
  return [
    ...(deadEnds > 0 ? [`The search found ${counted(deadEnds, 'dead end')}.`] : []),
    ...(failed.length > 0 ? [`Failed: ${failed.join(', ')}`] : []),
  ];
}

export async function runExhaustive(
  terminal: Terminal,
  loaded: LoadedScenario,
  options: ExhaustiveOptions,
): Promise<void> {
  const {
    json,
    rules,
    records,
    maxStates = DEFAULT_MAX_STATES,
    maxMemory: wanted = DEFAULT_MAX_MEMORY,
  } = options;
  const { ruleSet, scenario } = loaded;
  // Past the heap's own limit Node would abort, and nothing would be reported.
  const maxMemory = Math.min(wanted, Math.floor((0.75 * getHeapStatistics().heap_size_limit) / MEGABYTE));
  const bounds = { maxStates, maxMemory };
  const result = await search(terminal, loaded, bounds, rules);
  const files = await saveRecords(terminal, result.properties, records);
  const replaying = (file: string | undefined): string | undefined =>
    file && commandLine('replay', file, rules);
  if (json) printJson(terminal.out, [asJson(result, files, bounds)]);
  else {
    print(terminal.out, [
      [['bold', scenario.name ?? scenario.rules], ` (${scenario.rules}): exhaustive search`],
      ...extentLines(result, bounds),
      ...verdictLines(result),
      ...neverLines(result),
      ...outcomeLines(result, ruleSet.outcomes),
      ...unreachedLines(result),
      ...faultLines(result),
      ...result.properties.flatMap((proof) => gameLines(proof, replaying(files.get(proof)))),
    ]);
  }
  if (result.stopped)
    throw new Failure(
      [...failureLines(result), `Stopped after ${counted(result.states, 'state')}.`],
      EXIT_STOPPED,
    );
  if (!result.ok) throw new Failure(failureLines(result), EXIT.failed);
}
