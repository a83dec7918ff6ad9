import type { Answers, Job, JobMessage, JobName, Tell } from './jobs.js';
import { startWorker } from './start.js';

/** Does one job at a time, away from the page's thread. */
export interface Runner {
  run<K extends JobName>(job: Job<K>, tell?: Tell<K>): Promise<Answers[K]>;
  /** The job in hand tells nothing more, and its promise never settles. */
  stop(): void;
}

/** A worker is kept from one job to the next. One that is busy can be stopped only by ending it. */
export function workerRunner(): Runner {
  let worker: Worker | undefined;
  return {
    run: <K extends JobName>(job: Job<K>, tell?: Tell<K>) =>
      new Promise<Answers[K]>((resolve, reject) => {
        worker ??= startWorker();
        worker.onmessage = ({ data }: MessageEvent<JobMessage<K>>) => {
          if ('failure' in data) reject(new Error(data.failure));
          else if (data.isLast) resolve(data.answer);
          else tell?.(data.answer);
        };
        worker.onerror = ({ message }) => reject(new Error(message));
        worker.postMessage(job);
      }),
    stop() {
      if (worker) worker.onmessage = null;
      worker?.terminate();
      worker = undefined;
    },
  };
}
