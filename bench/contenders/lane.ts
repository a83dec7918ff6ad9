import { createHash } from 'node:crypto';
import { parentPort, workerData } from 'node:worker_threads';
import { battleMachine } from '../../machines/battle/machine.js';
import type { Choice } from '../../model/decision.js';
import type { Scenario } from '../../model/game.js';
import type { Fact } from '../../model/journal.js';
import { boardgameIo } from './boardgame-io.js';
import { actorOf, engineFor } from './contender.js';

// Each contender has a thread of its own, so that none runs code that was optimised for another.

const CONTENDERS = {
  actor: () => actorOf(battleMachine),
  boardgameIo: () => boardgameIo(battleMachine.rulebook, false),
  boardgameIoSkipping: () => boardgameIo(battleMachine.rulebook, true),
  engine: () => engineFor(battleMachine),
};

export interface Lane {
  readonly name: keyof typeof CONTENDERS;
  readonly scenario: Scenario;
  /** The decisions of the game of each seed, from 0. */
  readonly games: readonly (readonly Choice[])[];
}

/** One pass through all the games. */
export interface Lap {
  readonly ms: number;
  /** Of every journal and every last state. */
  readonly checksum: string;
}

const { name, scenario, games }: Lane = workerData;
const start = CONTENDERS[name]();

function lap(): Lap {
  const hash = createHash('sha256');
  let ms = 0;
  for (const [seed, events] of games.entries()) {
    const journal: Fact[] = [];
    const states: string[] = [];
    const startedAt = performance.now();
    const game = start({ scenario, seed }, (fact, state) => {
      journal.push(fact);
      states.push(state);
    });
    for (const event of events) {
      game.choices();
      game.send(event);
    }
    const last = game.finish();
    ms += performance.now() - startedAt;
    hash.update(
      JSON.stringify([
        last,
        states,
        journal.map(({ type, rule, unit, amount }) => [type, rule, unit, amount]),
      ]),
    );
  }
  return { ms, checksum: hash.digest('hex') };
}

parentPort?.on('message', () => parentPort?.postMessage(lap()));
