import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { playGame } from '../analysis/simulation/play-game.js';
import type { Choice } from '../model/decision.js';
import { createBot } from '../play/bots.js';
import type { Lane, Lap } from './contenders/lane.js';
import { percentile, type Row, rounded, sample } from './row.js';

const GAMES = 100;
const WARM_LAPS = 6;
const TIMED_LAPS = 9;

/** The same recorded games on each contender, lap by lap in turn, so that a slow spell falls on all alike. */
export async function raceRows(): Promise<Row[]> {
  const setting = sample('first-battle');
  const games = Array.from({ length: GAMES }, (_, seed) => {
    const bot = createBot('greedy', setting.ruleSet, seed);
    const events: Choice[] = [];
    playGame(setting, seed, (snapshot) => {
      const event = bot(snapshot);
      if (event) events.push(event);
      return event;
    });
    return events;
  });
  const names = ['actor', 'boardgameIo', 'boardgameIoSkipping', 'loop'] as const;
  const lanes = names.map((name) => {
    const workerData: Lane = { name, scenario: setting.scenario, games };
    return {
      worker: new Worker(new URL('contenders/lane.js', import.meta.url), { workerData }),
      times: [] as number[],
    };
  });
  const checksums = new Set<string>();
  for (let lap = 0; lap < WARM_LAPS + TIMED_LAPS; lap++) {
    for (const { worker, times } of lanes) {
      worker.postMessage('lap');
      const { ms, checksum }: Lap = (await once(worker, 'message'))[0];
      checksums.add(checksum);
      if (lap >= WARM_LAPS) times.push(ms);
    }
  }
  await Promise.all(lanes.map(({ worker }) => worker.terminate()));
  if (checksums.size !== 1) throw new Error('The contenders did not end in the same state');

  const [ours = 0, rival = 0, skipping = 0, loop = 0] = lanes.map(
    ({ times }) => (1000 * games.flat().length) / percentile(times, 0.5),
  );
  const against = (other: number): string =>
    `${rounded(ours)} against ${rounded(other)}: ${(ours / other).toFixed(2)} times`;
  return [
    {
      measure: 'Decisions a second, against boardgame.io',
      result: against(rival),
      goal: '2 times or more',
      holds: ours >= 2 * rival,
    },
    { measure: 'The same, with idle phases and turns hidden from boardgame.io', result: against(skipping) },
    { measure: 'The same, against a bare loop', result: against(loop) },
  ];
}
