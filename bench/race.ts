import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { playGame } from '../analysis/simulation/play-game.js';
import type { Choice } from '../model/decision.js';
import { createPlayer } from '../play/bots.js';
import type { Lane, Lap } from './contenders/lane.js';
import { asReleased, RACE_FILE, RELEASE_COMMIT } from './release.js';
import { percentile, type Row, rounded, settingOf } from './row.js';

const GAMES = 100;
const WARM_LAPS = 6;
const TIMED_LAPS = 9;

/** The same recorded games on each contender, lap by lap in turn, so that a slow spell falls on all alike. */
export async function raceRows(): Promise<Row[]> {
  const setting = settingOf(asReleased(RACE_FILE));
  const games = Array.from({ length: GAMES }, (_, seed) => {
    const player = createPlayer('greedy', setting.ruleSet, seed);
    const events: Choice[] = [];
    playGame(setting, seed, (question, seen, standpoint) => {
      const event = player(question, seen, standpoint);
      events.push(event);
      return event;
    });
    return events;
  });
  const names = ['actor', 'boardgameIo', 'boardgameIoSkipping', 'engine', 'releasedActor'] as const;
  const lanes = names.map((name) => {
    const workerData: Lane = { name, scenario: setting.scenario, games };
    return {
      name,
      worker: new Worker(new URL('contenders/lane.js', import.meta.url), { workerData }),
      times: [] as number[],
    };
  });
  const checksums = new Set<string>();
  const courses = new Set<string>();
  for (let lap = 0; lap < WARM_LAPS + TIMED_LAPS; lap++) {
    for (const { name, worker, times } of lanes) {
      worker.postMessage('lap');
      const { ms, checksum, course }: Lap = (await once(worker, 'message'))[0];
      if (name !== 'releasedActor') checksums.add(checksum);
      courses.add(course);
      if (lap >= WARM_LAPS) times.push(ms);
    }
  }
  await Promise.all(lanes.map(({ worker }) => worker.terminate()));
  if (checksums.size !== 1 || courses.size !== 1)
    throw new Error('The contenders did not end in the same state');

  const [actor = 0, rival = 0, skipping = 0, engine = 0, released = 0] = lanes.map(
    ({ times }) => (1000 * games.flat().length) / percentile(times, 0.5),
  );
  const against = (ours: number, other: number): string =>
    `${rounded(ours)} against ${rounded(other)}: ${(ours / other).toFixed(2)} times`;
  return [
    {
      measure: 'The engine’s decisions a second, against boardgame.io',
      result: against(engine, rival),
      goal: '7 times or more',
      holds: engine >= 7 * rival,
    },
    { measure: 'The actor’s, against boardgame.io', result: against(actor, rival) },
    {
      measure: `The actor’s, against the actor of ${RELEASE_COMMIT}`,
      result: against(actor, released),
      goal: 'no slower',
      holds: actor >= released,
    },
    {
      measure: 'The engine’s, with idle phases and turns hidden from boardgame.io',
      result: against(engine, skipping),
    },
    { measure: 'The actor’s, in the same way', result: against(actor, skipping) },
  ];
}
