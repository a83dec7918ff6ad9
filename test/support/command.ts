import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { main } from '../../cli/main.js';

const { rss } = process.memoryUsage;
const FRESH_PROCESS = 100 * 2 ** 20;

/** Runs a command line in this process. */
export async function battlechart(...args) {
  const written = { out: '', err: '' };
  const stream = (name) => ({
    write(text) {
      written[name] += text;
    },
  });
  // What earlier tests left in this process must not count against a search's bound on memory.
  const left = rss() - FRESH_PROCESS;
  const memory = vi.spyOn(process.memoryUsage, 'rss').mockImplementation(() => rss() - left);
  try {
    const code = await main(args, { out: stream('out'), err: stream('err') });
    return { code, ...written };
  } finally {
    memory.mockRestore();
  }
}

/** A folder that lasts for one test. The result gives the path of a file in it, and writes it if given text. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'battlechart-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return (name, text = undefined) => {
    if (text !== undefined) writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
}
