// The games that `verify` writes under --records: those that break a property, and those that meet a claim.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isObject } from '../model/json.js';
import { formatRecord, type GameRecord } from '../play/record.js';
import { causeOf } from './causes.js';
import { print, type Terminal } from './terminal.js';

interface Shown {
  readonly name: string;
  readonly counterexample?: { readonly record: GameRecord };
  readonly witness?: { readonly record: GameRecord };
}

/** Takes the first name that is free, or that holds this very game, so that it never replaces a file. */
async function writeNew(folder: string, name: string, text: string): Promise<string> {
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 80);
  // If it cannot be made, the write says why.
  await mkdir(folder, { recursive: true }).catch(() => {});
  for (let copy = 1; ; copy++) {
    const file = join(folder, `${stem}${copy > 1 ? `-${copy}` : ''}.json`);
    try {
      await writeFile(file, text, { flag: 'wx' });
      return file;
    } catch (error) {
      if (!isObject(error) || error.code !== 'EEXIST')
        throw new Error(`${file}: cannot be written: ${causeOf(error)}`);
      if ((await readFile(file, 'utf8').catch(() => '')) === text) return file;
    }
  }
}

/** The file of each property that has a game. One that cannot be written is told of, and hides no verdict. */
export async function saveRecords<P extends Shown>(
  { err }: Terminal,
  properties: readonly P[],
  folder: string,
): Promise<Map<P, string>> {
  const files = new Map<P, string>();
  for (const property of properties) {
    const { name, counterexample, witness } = property;
    const record = (counterexample ?? witness)?.record;
    if (!record) continue;
    const stem = `${counterexample ? 'failed' : 'witness'}-${record.record}-${name}`;
    await writeNew(folder, stem, formatRecord(record)).then(
      (file) => files.set(property, file),
      (error: unknown) => print(err, [causeOf(error)]),
    );
  }
  return files;
}
