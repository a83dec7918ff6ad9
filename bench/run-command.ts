import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const TODAY = fileURLToPath(new URL('../cli/bin.js', import.meta.url));
const USAGE = new URL('usage.js', import.meta.url).href;

export interface Run {
  readonly seconds: number;
  /** Of all threads, the compiler's and the collector's too. */
  readonly cpuSeconds: number;
  /** The peak resident size. */
  readonly megabytes: number;
  readonly printed: string;
}

/** The whole command is measured, from the start of its process. */
export function runCommand(bin: string, ...args: string[]): Run {
  const startedAt = performance.now();
  const { status, stdout, stderr, output } = spawnSync(process.execPath, ['--import', USAGE, bin, ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - startedAt) / 1000;
  if (status !== 0) throw new Error(`${bin} ${args.join(' ')} failed:\n${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(String(output[3]));
  return {
    seconds,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: maxRSS / 1024,
    printed: stdout,
  };
}
