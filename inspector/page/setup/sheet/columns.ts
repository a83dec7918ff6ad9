// A first guess at what a sheet means. The designer can change every part of it.
import type { Shape } from '../../../../scenario/shape.js';
import type { Roster } from '../pieces.js';
import type { Sheet } from './rows.js';
import { cellKeys, type Vocabulary } from './vocabulary.js';

/** `key:health` fills that key, `list` says where each row goes, and `stat` is a stat named by the heading. */
export type Meaning = 'skip' | 'list' | 'stat' | `key:${string}`;

export interface Reading {
  readonly meanings: readonly Meaning[];
  /** Of the vocabulary's lists, the one for rows that name no other. */
  readonly list: number;
  /** The numbers of the rows that are left out. */
  readonly skipped: readonly number[];
}

export const keyOf = (meaning: Meaning | undefined): string | undefined =>
  meaning?.startsWith('key:') ? meaning.slice(4) : undefined;

function guessMeanings({ header, rows, width }: Sheet, vocabulary: Vocabulary): Meaning[] {
  const guesses = Array.from({ length: width }, (_, i): Meaning => {
    const title = header?.cells[i] ?? '';
    const key = vocabulary.keyCalled(title);
    const cells = rows.map(({ cells }) => cells[i] ?? '').filter(Boolean);
    const routes = (cell: string): boolean =>
      vocabulary.lists.some(
        (list) => vocabulary.names(cell, list) || (!key && vocabulary.keywordIn(cell, list)),
      );
    if (vocabulary.namesLists(title) && cells.some(routes)) return 'list';
    return key ? `key:${key}` : 'skip';
  });
  // With one column of hit points, it is the stat and not what is left of it.
  const hp =
    guesses.includes('key:health') || !vocabulary.keys.includes('health') ? -1 : guesses.indexOf('key:hp');
  const isNumbering = (i: number): boolean => rows.every(({ cells }) => /^\d*$/.test(cells[i] ?? ''));
  const ids = guesses.flatMap((meaning, i) => (meaning === 'key:id' ? [i] : []));
  const id = ids.find((i) => !isNumbering(i)) ?? ids[0];
  return guesses.map((meaning, i) => {
    if (i === hp) return 'key:health';
    const isFirst = i === (meaning === 'key:id' ? id : guesses.indexOf(meaning));
    return isFirst || meaning === 'list' ? meaning : 'skip';
  });
}

/** The list that has most of these keys. Of several, the one that needs just these, or that is in use. */
function guessList(keys: readonly string[], lists: readonly Roster[]): number {
  const worth = ([key, { is, isRequired }]: [string, Shape]): number =>
    keys.includes(key) ? 10 + Number(isRequired) : isRequired && is !== 'hex' ? -0.25 : 0;
  const fits = lists.map((list) =>
    cellKeys(list).reduce((sum, key) => sum + worth(key), Math.min(list.items.length, 3) / 2),
  );
  return fits.findIndex((one) => fits.every((other) => other <= one));
}

export function guessReading(sheet: Sheet, vocabulary: Vocabulary): Reading {
  const meanings = guessMeanings(sheet, vocabulary);
  const keys = meanings.flatMap((meaning) => keyOf(meaning) ?? []);
  const totals = sheet.rows.filter(({ cells }) => vocabulary.isTotal(cells.find(Boolean) ?? ''));
  return { meanings, list: guessList(keys, vocabulary.lists), skipped: totals.map(({ number }) => number) };
}
