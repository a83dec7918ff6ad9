import { AsyncLocalStorage } from 'node:async_hooks';
import { formatProblem, type Problem } from '../scenario/problem.js';
import { print, type Stream } from './terminal.js';

// The stream goes with the running command, so that no command can load a file and leave its warnings out.
const streams = new AsyncLocalStorage<Stream>();

export function sendingWarningsTo<T>(stream: Stream, command: () => T): T {
  return streams.run(stream, command);
}

export function showWarnings(file: string, warnings: readonly Problem[]): void {
  const stream = streams.getStore();
  if (!stream || warnings.length === 0) return;
  const lines = warnings.map((warning) => {
    const path = warning.path ? `warning: ${warning.path}` : 'warning';
    return [['yellow', formatProblem({ ...warning, path }, file)] as const];
  });
  print(stream, lines);
}
