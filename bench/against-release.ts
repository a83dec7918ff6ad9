import { deepStrictEqual } from 'node:assert';
import { writeFileSync } from 'node:fs';
import { isObject } from '../model/json.js';
import { asReleased, RELEASE_COMMIT, RELEASE_FOLDER } from './release.js';
import { percentile, type Row, rounded } from './row.js';
import { type Run, runCommand, TODAY } from './run-command.js';

const RELEASE = `${RELEASE_FOLDER}/dist/cli/bin.js`;
const AS_RELEASED = 'reports/as-released.json';
const HELP_RUNS = 9;

/** A command on the release, and on today's code under the release's rules and under its own. */
function sideBySide(
  command: string,
  file: string,
  ...flags: string[]
): [release: Run, same: Run, today: Run] {
  writeFileSync(AS_RELEASED, asReleased(file));
  const run = (bin: string, scenario: string): Run => runCommand(bin, command, scenario, ...flags, '--json');
  return [run(RELEASE, file), run(TODAY, AS_RELEASED), run(TODAY, file)];
}

/** Today's report without the fields that have been added since the release. */
function cutTo(released: unknown, today: unknown): unknown {
  if (!isObject(released) || !isObject(today)) return today;
  return Object.fromEntries(Object.entries(released).map(([key, part]) => [key, cutTo(part, today[key])]));
}

function expectSame(release: Run, today: Run, fields: readonly string[]): void {
  const [before, now] = [JSON.parse(release.printed), JSON.parse(today.printed)];
  for (const field of fields) {
    if (before[field] === undefined) throw new Error(`The release prints no ${field}`);
    deepStrictEqual(cutTo(before[field], now[field]), before[field]);
  }
}

function fasterRow(measure: string, release: number, today: number, goal: number): Row {
  return {
    measure: `${measure}, against ${RELEASE_COMMIT}`,
    result: `${rounded(today)} s against ${rounded(release)} s: ${(release / today).toFixed(2)} times as fast`,
    goal: `${goal} times or more`,
    holds: release >= goal * today,
  };
}

function simulationRows(name: string, runs: number, goal: number): Row[] {
  const file = `${RELEASE_FOLDER}/scenarios/${name}.yaml`;
  const [release, same, today] = sideBySide(
    'simulate',
    file,
    '--runs',
    `${runs}`,
    '--seed',
    '1',
    '--workers',
    '1',
  );
  expectSame(release, same, Object.keys(JSON.parse(release.printed)));
  const measure = `CPU time of \`simulate\`, ${runs.toLocaleString('en')} \`greedy\` games of \`${name}\``;
  return [
    fasterRow(measure, release.cpuSeconds, same.cpuSeconds, goal),
    { measure: 'The same under today’s default rules', result: `${rounded(today.cpuSeconds)} s` },
  ];
}

function searchRows(): Row[] {
  const [release, same, today] = sideBySide('verify', 'bench/search.yaml', '--exhaustive');
  expectSame(release, same, ['complete', 'states', 'deadEnds', 'outcomes']);
  const states = ({ printed }: Run): string => JSON.parse(printed).states.toLocaleString('en');
  return [
    fasterRow(
      `CPU time of an exhaustive search of ${states(same)} states`,
      release.cpuSeconds,
      same.cpuSeconds,
      5,
    ),
    {
      measure: 'Its peak memory',
      result: `${rounded(same.megabytes)} MB against ${rounded(release.megabytes)} MB`,
      goal: 'no more',
      holds: same.megabytes <= release.megabytes,
    },
    {
      measure: 'The same under today’s default rules',
      result: `${states(today)} states in ${rounded(today.cpuSeconds)} s and ${rounded(today.megabytes)} MB`,
    },
  ];
}

function helpRow(): Row {
  const pairs = Array.from({ length: HELP_RUNS }, () => ({
    release: runCommand(RELEASE, '--help').cpuSeconds,
    today: runCommand(TODAY, '--help').cpuSeconds,
  }));
  const median = (side: 'release' | 'today'): number =>
    percentile(
      pairs.map((pair) => pair[side]),
      0.5,
    );
  return fasterRow('CPU time of `battlechart --help`', median('release'), median('today'), 2);
}

export function releaseRows(): Row[] {
  return [
    ...simulationRows('first-battle', 3000, 3),
    ...simulationRows('first-wave', 1500, 2.5),
    ...searchRows(),
    helpRow(),
  ];
}
