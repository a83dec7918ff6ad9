import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Piscina } from 'piscina';

/** What a worker's function is called with: so many `runs`, which follow the first `skipped` of the job. */
export interface Batch {
  readonly skipped: number;
  readonly runs: number;
}

export interface PoolJob<Result, Sum> {
  /** A module, named without its extension, whose default export takes a `Batch` and gives a `Result`. */
  readonly worker: URL;
  /** What each worker is told once, as piscina's `workerData`. */
  readonly setup: unknown;
  readonly runs: number;
  /** Default: one for each core. */
  readonly workers?: number;
  /** The sum of no runs. */
  readonly empty: Sum;
  /** Is called in the order of the runs. */
  add(sum: Sum, result: Result): Sum;
  /** Ends the job early. */
  isEnough?(sum: Sum): boolean;
  /** Stops the job at once, even in the middle of a run. */
  readonly signal?: AbortSignal;
  /** Is called after each batch, and every second. Of the `finished` runs, those `added` have no gap before them. */
  onProgress?(finished: number, added: number): void;
}

/** Long enough to make a message's cost small, and short enough that little is lost by a stop. */
const BATCH_MS = 150;
/** A few quick runs do not show that the next will be quick. */
const MOST_GROWTH = 3;
const TICK_MS = 1000;

/** Far more than a game needs. With a higher limit, V8 lets garbage pile up for longer. */
const WORKER_HEAP_MB = 1024;
/** Twice V8's own, since nearly all that a game allocates dies young. */
const WORKER_NURSERY_MB = 96;

const EXTENSION = extname(import.meta.url);
const LOADER = new URL('typescript-in-worker.js', import.meta.url).href;

function startThreads<Result>(worker: URL, setup: unknown, threads: number): Piscina<Batch, Result> {
  const pool = new Piscina<Batch, Result>({
    filename: `${worker.href}${EXTENSION}`,
    workerData: setup,
    minThreads: threads,
    maxThreads: threads,
    execArgv: EXTENSION === '.ts' ? ['--import', LOADER] : undefined,
    resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB, maxYoungGenerationSizeMb: WORKER_NURSERY_MB },
    recordTiming: false,
  });
  // A worker's failure also rejects its batch, and is thrown from there.
  pool.on('error', () => {});
  return pool;
}

/** Shares the runs among threads. The `sum` is of the first `runs`, with no gap, also when the job is stopped. */
export async function runOnPool<Result, Sum>(job: PoolJob<Result, Sum>): Promise<{ sum: Sum; runs: number }> {
  const { runs, signal, workers = availableParallelism() } = job;
  let [sum, sent, finished, added] = [job.empty, 0, 0, 0];
  if (runs === 0 || signal?.aborted) return { sum, runs: 0 };
  const threads = Math.min(workers, runs);
  const pool = startThreads<Result>(job.worker, job.setup, threads);
  /** Results that wait for earlier ones, by their first run. */
  const early = new Map<number, { readonly size: number; readonly result: Result }>();
  let isOver = false;
  let stop = (): void => {};
  const stopped = new Promise<void>((resolve) => {
    stop = () => {
      isOver = true;
      resolve();
    };
  });

  function addWhatIsNext(): void {
    for (let next = early.get(added); next && !isOver; next = early.get(added)) {
      early.delete(added);
      sum = job.add(sum, next.result);
      added += next.size;
      if (job.isEnough?.(sum)) stop();
    }
  }

  async function keepOneThreadBusy(): Promise<void> {
    for (let paced = 1; sent < runs && !isOver; ) {
      // Smaller towards the end, so that the threads finish together.
      const size = Math.ceil(Math.min(paced, (runs - sent) / (2 * threads)));
      const [skipped, sentAt] = [sent, performance.now()];
      sent += size;
      const result = await pool.run({ skipped, runs: size });
      if (isOver) return;
      paced = size * Math.min(MOST_GROWTH, BATCH_MS / (performance.now() - sentAt));
      early.set(skipped, { size, result });
      finished += size;
      addWhatIsNext();
      job.onProgress?.(finished, added);
    }
  }

  const ticking = setInterval(() => job.onProgress?.(finished, added), TICK_MS);
  signal?.addEventListener('abort', stop);
  try {
    await Promise.race([stopped, Promise.all(Array.from({ length: threads }, keepOneThreadBusy))]);
  } finally {
    stop();
    clearInterval(ticking);
    signal?.removeEventListener('abort', stop);
    await pool.destroy();
  }
  return { sum, runs: added };
}
