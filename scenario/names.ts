// The checks of a scenario's `names`.
import type { Scenario } from '../model/game.js';
import { isList, isObject } from '../model/json.js';
import { because } from './cause.js';
import { mapRows } from './map-block.js';
import type { Flaw } from './problem.js';
import { nearestWord, quote, suggestion } from './words.js';

/** Every key and text in plain data, in lower case. */
export function writtenIn(data: unknown, found = new Set<string>()): Set<string> {
  if (typeof data === 'string') found.add(data.toLowerCase());
  else if (isList(data)) for (const item of data) writtenIn(item, found);
  else if (isObject(data)) writtenIn(Object.entries(data), found);
  return found;
}

const LANGUAGE_CODE = /^[a-z]{2,3}([-_]\w+)*$/i;

/** A part such as `red.gate`, or a numbered copy such as `wolf-2`. */
const SUFFIX = /(\.\w+|-\d+)$/;

/** Each has a search for the nearest text. */
const MOST_STRAYS = 20;

/** A name that is never shown, because its key is misspelt or the text that it stood for has been changed. */
export function warnOfNames({ names, map, ...rest }: Scenario): Flaw[] {
  if (!names) return [];
  const written = writtenIn([rest, mapRows(map)]);
  const isWritten = (key: string): boolean => written.has(key) || written.has(key.replace(SUFFIX, ''));
  const known = [...written];
  return Object.entries(names).flatMap(([code, texts]): Flaw[] => {
    if (!LANGUAGE_CODE.test(code))
      return [{ path: ['names', code], at: 'key', ...because('names.language', { code: quote(code) }) }];
    return Object.keys(texts)
      .filter((key) => !isWritten(key.toLowerCase()))
      .slice(0, MOST_STRAYS)
      .map((key) => {
        const hint = nearestWord(key, known) !== undefined && suggestion(key, known);
        return {
          path: ['names', code, key],
          at: 'key',
          ...because('names.stray', { key: quote(key), hint }),
        };
      });
  });
}
