import { extname } from 'node:path';
import { Piscina } from 'piscina';
import { partOf, type Runs } from '../../analysis/simulation/runs.js';
import type { WorkerSetup } from './worker.js';

export interface PoolRun<T> extends Runs {
  readonly runs: number;
  readonly job: WorkerSetup;
  /** The worker's function, and how its results add up. */
  readonly task: 'playAlone' | 'playPaired';
  add(...parts: readonly T[]): T;
  readonly workers: number;
  /** Stops the run. What has been played by then is returned. */
  readonly signal: AbortSignal;
  onProgress(games: number): void;
}

/** Long enough to make a message's cost small, and short enough that little is lost by a stop. */
const BATCH_MS = 150;
const BATCHES_FOR_A_WORKER = 4;

/** Far more than a game needs. With a higher limit, V8 lets garbage pile up for longer. */
const WORKER_HEAP_MB = 1024;
/** Twice V8's own, since nearly all that a game allocates dies young. */
const WORKER_NURSERY_MB = 96;

const EXTENSION = extname(import.meta.url);
const LOADER = new URL('typescript-in-worker.js', import.meta.url).href;

/** Results are added in the order of their runs, so a simulation that is stopped has played an unbroken range. */
export async function runOnPool<T>(run: PoolRun<T>): Promise<T> {
  const { job, task, runs, signal } = run;
  const workers = Math.min(run.workers, runs);
  const pool = new Piscina<Runs, T>({
    filename: new URL(`worker${EXTENSION}`, import.meta.url).href,
    name: task,
    workerData: job,
    minThreads: workers,
    maxThreads: workers,
    execArgv: EXTENSION === '.ts' ? ['--import', LOADER] : undefined,
    resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB, maxYoungGenerationSizeMb: WORKER_NURSERY_MB },
    recordTiming: false,
  });
  // A worker's failure also rejects its batch, and is thrown from there.
  pool.on('error', () => {});
  const stop = (): void => void pool.destroy();
  signal.addEventListener('abort', stop);

  const waiting: { readonly size: number; readonly result: Promise<T> }[] = [];
  let [sum, sent, done] = [run.add(), 0, 0];
  let startedAt: number | undefined;
  function sendBatch(): void {
    const paced =
      startedAt === undefined ? 1 : (BATCH_MS * done) / workers / (Date.now() - startedAt + BATCH_MS);
    // Smaller towards the end, so that the workers finish together.
    const size = Math.ceil(Math.min(paced, (runs - sent) / (2 * workers)));
    const result = pool.run(partOf(run, sent, size));
    result.catch(() => {});
    waiting.push({ size, result });
    sent += size;
  }

  try {
    while (done < runs && !signal.aborted) {
      while (sent < runs && waiting.length < BATCHES_FOR_A_WORKER * workers) sendBatch();
      for (const { size, result } of waiting.splice(0, 1)) {
        sum = run.add(sum, await result);
        done += size;
      }
      startedAt ??= Date.now();
      run.onProgress(done);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    signal.removeEventListener('abort', stop);
    await pool.destroy();
  }
  return sum;
}
