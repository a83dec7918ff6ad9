import { type Row, rounded } from './row.js';
import { type Run, runCommand, TODAY } from './run-command.js';

const RUNS = 10_000;

const run = (...args: string[]): Run => runCommand(TODAY, ...args, '--json');

export function simulateRows(): Row[] {
  const simulate = (runs: number, workers: number) =>
    run('simulate', 'scenarios/first-battle.yaml', '--runs', `${runs}`, '--workers', `${workers}`);
  const [one, two, few] = [simulate(RUNS, 1), simulate(RUNS, 2), simulate(RUNS / 10, 2)];
  if (one.printed !== two.printed) throw new Error('One worker and two gave different totals');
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
    const { seconds, printed } = run('verify', `scenarios/${name}.yaml`, '--exhaustive');
    const { states, complete }: { states: number; complete: boolean } = JSON.parse(printed);
    return {
      measure: `Exhaustive search of \`${name}\``,
      result: `${states.toLocaleString('en')} states in ${rounded(seconds)} s`,
      goal: 'complete within a minute',
      holds: complete && seconds < 60,
    };
  });
}
