import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isObject } from '../../model/json.js';
import { formatRecord, type GameRecord } from '../../play/record.js';
import { causeOf } from '../causes.js';
import { print, type Terminal } from '../terminal.js';

/** A property or a claim, with the game that breaks or shows it, if one was found. */
export interface Shown {
  readonly name: string;
  readonly counterexample?: { readonly record: GameRecord };
  readonly witness?: { readonly record: GameRecord };
}

/** Takes the first name that is free, so that it never replaces a file. */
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
    }
  }
}

/** Gives the file of each. A record that cannot be written is told of, and does not hide the failure. */
export async function saveRecords<P extends Shown>(
  { err }: Terminal,
  reports: readonly { readonly ruleSet: string; readonly properties: readonly P[] }[],
  folder: string,
): Promise<Map<P, string>> {
  const files = new Map<P, string>();
  for (const { ruleSet, properties } of reports) {
    for (const property of properties) {
      const { name, counterexample, witness } = property;
      const game = counterexample ?? witness;
      if (!game) continue;
      const stem = `${counterexample ? 'failed' : 'witness'}-${ruleSet}-${name}`;
      await writeNew(folder, stem, formatRecord(game.record)).then(
        (file) => files.set(property, file),
        (error: unknown) => print(err, [causeOf(error)]),
      );
    }
  }
  return files;
}
