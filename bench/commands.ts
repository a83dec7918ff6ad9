import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { type Row, rounded } from './row.js';

const COMMAND = fileURLToPath(new URL('command.js', import.meta.url));
const RUNS = 10_000;

/** The whole command is timed, from the start of its process. */
function run(...args: string[]): { seconds: number; megabytes: number; json: string } {
  const startedAt = performance.now();
  const [json = '', peak] = execFileSync(process.execPath, [COMMAND, ...args, '--json'], {
    encoding: 'utf8',
  }).split('\n');
  return { seconds: (performance.now() - startedAt) / 1000, megabytes: Number(peak) / 1024, json };
}

export function simulateRows(): Row[] {
  const simulate = (runs: number, workers: number) =>
    run('simulate', 'scenarios/first-battle.yaml', '--runs', `${runs}`, '--workers', `${workers}`);
  const [one, two, few] = [simulate(RUNS, 1), simulate(RUNS, 2), simulate(RUNS / 10, 2)];
  if (one.json !== two.json) throw new Error('One worker and two gave different totals');
  const [gain, growth] = [one.seconds / two.seconds, two.megabytes / few.megabytes];
  return [
    {
      measure: '10,000 `greedy` games of `first-battle`, two workers',
      result: `${rounded(two.seconds)} s`,
      goal: 'about a minute',
      holds: two.seconds <= 66,
    },
    {
      measure: 'Two workers against one',
      result: `${gain.toFixed(2)} times (one takes ${rounded(one.seconds)} s)`,
      goal: '1.7 times or more',
      holds: gain >= 1.7,
    },
    {
      measure: 'Peak memory, 10,000 games against 1,000',
      result: `${rounded(two.megabytes)} MB against ${rounded(few.megabytes)} MB: ${growth.toFixed(2)} times`,
      goal: 'at most 1.2 times',
      holds: growth <= 1.2,
    },
  ];
}

export function searchRows(): Row[] {
  return ['tiny-duel', 'tiny-wave'].map((name) => {
    const { seconds, json } = run('verify', `scenarios/${name}.yaml`, '--exhaustive');
    const { states, complete }: { states: number; complete: boolean } = JSON.parse(json);
    return {
      measure: `Exhaustive search of \`${name}\``,
      result: `${states.toLocaleString('en')} states in ${rounded(seconds)} s`,
      goal: 'complete within a minute',
      holds: complete && seconds < 60,
    };
  });
}
