import { formatProblem, type Problem } from '../scenario/problem.js';
import { running } from './running.js';
import { said, sayProblem } from './say.js';
import { print } from './terminal.js';

export function showWarnings(file: string, warnings: readonly Problem[]): void {
  const stream = running.getStore()?.err;
  if (!stream || warnings.length === 0) return;
  const lines = warnings.map((warning) => {
    const path = [said('warning'), warning.path].filter(Boolean).join(': ');
    return [['yellow', formatProblem({ ...warning, path, cause: sayProblem(warning) }, file)] as const];
  });
  print(stream, lines);
}
