import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { battleMachine } from '../../machines/battle/machine.js';
import type { Choice } from '../../model/decision.js';
import type { Scenario } from '../../model/game.js';
import type { Fact } from '../../model/journal.js';
import { RACE_FILE, RELEASE_FOLDER } from '../release.js';
import { boardgameIo } from './boardgame-io.js';
import { actorOf, type Contender, engineFor } from './contender.js';

// Each contender has a thread of its own, so that none runs code that was optimised for another.

/** The release's own machine, on its own reading of the sample. */
async function releasedActor(): Promise<Contender> {
  const release = await import(pathToFileURL(`${RELEASE_FOLDER}/dist/index.js`).href);
  const { scenario } = release.parseScenario(readFileSync(RACE_FILE, 'utf8'));
  const start = actorOf(release.battleMachine, release.choices);
  return ({ seed }, hear) => start({ scenario, seed }, hear);
}

const CONTENDERS = {
  actor: () => actorOf(battleMachine),
  boardgameIo: () => boardgameIo(battleMachine.rulebook, false),
  boardgameIoSkipping: () => boardgameIo(battleMachine.rulebook, true),
  engine: () => engineFor(battleMachine),
  releasedActor,
};

export interface Lane {
  readonly name: keyof typeof CONTENDERS;
  readonly scenario: Scenario;
  /** The decisions of the game of each seed, from 0. */
  readonly games: readonly (readonly Choice[])[];
}

/** One pass through all the games. */
export interface Lap {
  /** CPU time of the whole process, in which one lane runs at a time. */
  readonly ms: number;
  /** Of every journal and every last state. */
  readonly checksum: string;
  /** Of the journals and the dice alone: the release has other states, and fewer fields in a game. */
  readonly course: string;
}

const { name, scenario, games }: Lane = workerData;
const start = await CONTENDERS[name]();

function lap(): Lap {
  const hash = createHash('sha256');
  const course = createHash('sha256');
  let ms = 0;
  for (const [seed, events] of games.entries()) {
    const journal: Fact[] = [];
    const states: string[] = [];
    const before = process.cpuUsage();
    const game = start({ scenario, seed }, (fact, state) => {
      journal.push(fact);
      states.push(state);
    });
    for (const event of events) {
      game.choices();
      game.send(event);
    }
    const last = game.finish();
    const { user, system } = process.cpuUsage(before);
    ms += (user + system) / 1000;
    const entries = journal.map(({ type, rule, unit, amount }) => [type, rule, unit, amount]);
    hash.update(JSON.stringify([last, states, entries]));
    course.update(JSON.stringify([last.outcome, last.random, entries]));
  }
  return { ms, checksum: hash.digest('hex'), course: course.digest('hex') };
}

parentPort?.on('message', () => parentPort?.postMessage(lap()));
