import { getHeapStatistics } from 'node:v8';
import { DEFAULT_MAX_STATES } from '../analysis/defaults.js';
import { type SearchResult, searchExhaustively } from '../analysis/exhaustive/search.js';
import type { LoadedScenario } from './load.js';
import { DEFAULT_MAX_MEMORY } from './options.js';
import { progressBar } from './progress.js';
import { columns, counted, type StyledLine } from './simulate/columns.js';
import { EXIT, Failure, print, printJson, type Terminal } from './terminal.js';

export interface ExhaustiveOptions {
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

function outcomeLines({ complete, outcomes }: SearchResult, all: readonly string[]): StyledLine[] {
  const nameOf = ({ outcome, winner }: SearchResult['outcomes'][number]): string =>
    winner === undefined ? outcome : `${outcome}, ${winner} wins`;
  if (!complete) return [[`Outcomes met so far: ${outcomes.map(nameOf).join('; ') || 'none'}.`]];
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
    ...(impossible.length > 0 ? [[`Cannot occur: ${impossible.join(', ')}.`]] : []),
    [],
    ['In best play each side sees everything but the dice to come. It takes the choice most likely to win;'],
    ['of equal ones, the least likely to lose; and of those, the first listed.'],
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

function faultLines({ faults }: SearchResult): StyledLine[] {
  return faults.flatMap(({ cause, events }): StyledLine[] => [
    [],
    [['red', `Dead end: ${cause}`]],
    ['With manual dice, these events lead there:'],
    ...events.map((event) => [`  ${JSON.stringify(event)}`]),
  ]);
}

export async function runExhaustive(
  { out, err }: Terminal,
  { ruleSet, scenario }: LoadedScenario,
  { json, maxStates = DEFAULT_MAX_STATES, maxMemory: wanted = DEFAULT_MAX_MEMORY }: ExhaustiveOptions,
): Promise<void> {
  // Past the heap's own limit Node would abort, and nothing would be reported.
  const maxMemory = Math.min(wanted, Math.floor((0.75 * getHeapStatistics().heap_size_limit) / MEGABYTE));
  const bar = progressBar(err, 'Searching');
  const result = searchExhaustively(ruleSet, scenario, {
    maxStates,
    stop(states) {
      bar.show(
        states,
        maxStates,
        `${counted(states, 'state')}, of at most ${maxStates.toLocaleString('en')}`,
      );
      return process.memoryUsage.rss() > maxMemory * MEGABYTE;
    },
  });
  bar.clear();

  const { complete, cutBy, states, deadEnds } = result;
  const ok = deadEnds === 0;
  if (json) {
    const bound = cutBy && { cutBy: cutBy === 'stop' ? 'memory' : 'states' };
    const properties = [{ name: 'no dead end among the states walked', ok }];
    printJson(out, [{ ok, properties, ...result, ...bound, maxStates, maxMemory }]);
  } else {
    const bound =
      cutBy === 'stop' ? `${maxMemory} MB (--max-memory)` : `${counted(maxStates, 'state')} (--max-states)`;
    const found = `${counted(states, 'state')}, ${ok ? 'no dead end' : counted(deadEnds, 'dead end')}`;
    print(out, [
      [['bold', scenario.name ?? scenario.rules], ` (${scenario.rules}): exhaustive search`],
      complete
        ? [['green', 'Complete'], `: ${found}.`]
        : [['yellow', 'Cut short'], ` at the bound of ${bound}: ${found}. This says nothing of the rest.`],
      ['It walks the listed choices and every die face. Other legal routes to a listed hex are not walked.'],
      ['It finds dead ends and outcomes. Properties and invariants are judged only without --exhaustive.'],
      ...outcomeLines(result, ruleSet.outcomes),
      ...unreachedLines(result),
      ...faultLines(result),
    ]);
  }
  if (!ok) throw new Failure(`The search found ${counted(deadEnds, 'dead end')}.`, EXIT.failed);
}
