import { copyJson, sameJson } from '../model/json.js';

const lent = new WeakMap<object, object>();

/**
 * A caller's copy of an event or an entry. The same copy is given again until someone changes it,
 * so that what two calls return can be compared with `===`.
 */
export function lend<T extends object>(original: T): T;
export function lend(original: object): object {
  const known = lent.get(original);
  if (known && sameJson(original, known)) return known;
  const copy = copyJson(original);
  lent.set(original, copy);
  return copy;
}
