import type { Answer, Puzzle } from './puzzle.js';
import { startWorker } from './start.js';

/** Works on one puzzle at a time, away from the page's thread. */
export interface Thinker {
  think(puzzle: Puzzle, hear: (answer: Answer) => void): void;
  /** No answer is heard after this. */
  stop(): void;
}

/** A worker is kept from one puzzle to the next. One that is busy can be stopped only by ending it. */
export function workerThinker(): Thinker {
  let worker: Worker | undefined;
  let listener: ((answer: Answer) => void) | undefined;

  function stop(): void {
    if (!listener) return;
    worker?.terminate();
    [worker, listener] = [undefined, undefined];
  }

  function start(): Worker {
    const started = startWorker();
    started.onmessage = ({ data: answer }: MessageEvent<Answer>) => {
      if (started !== worker) return;
      const hear = listener;
      if ('failure' in answer || answer.isLast) listener = undefined;
      hear?.(answer);
    };
    started.onerror = ({ message }) => {
      if (started !== worker) return;
      const hear = listener;
      stop();
      hear?.({ failure: message ?? '' });
    };
    return started;
  }

  return {
    stop,
    think(puzzle, hear) {
      stop();
      worker ??= start();
      listener = hear;
      worker.postMessage(puzzle);
    },
  };
}
