import { boardOf, type Scenario } from '../model/game.js';
import { LIMITS } from '../model/limits.js';
import { type Board, groundAt } from '../pathing/board.js';
import type { Hex } from '../pathing/hex.js';
import type { Flaw, Path } from './problem.js';
import { hint, quote } from './words.js';

// These run on broken files too, where a bad id, hex or map stands in as '' and has been reported already.

export interface Found<T> {
  readonly path: Path;
  readonly value: T;
}

export function found<T>(list: readonly T[], ...path: Path): Found<T>[] {
  return list.map((value, i) => ({ path: [...path, i], value }));
}

export function flawIf(condition: boolean, path: Path, cause: string): Flaw[] {
  return condition ? [{ path, cause }] : [];
}

/** Each one whose key an earlier one has, with that earlier one. */
export function repeats<T>(
  items: readonly Found<T>[],
  keyOf: (value: T) => string | undefined,
): [Found<T>, T][] {
  const seen = new Map<string, T>();
  return items.flatMap((item): [Found<T>, T][] => {
    const key = keyOf(item.value);
    if (!key) return [];
    const first = seen.get(key);
    if (first !== undefined) return [[item, first]];
    seen.set(key, item.value);
    return [];
  });
}

export function checkUniqueIds(things: readonly Found<{ readonly id: string }>[]): Flaw[] {
  return repeats(things, ({ id }) => id).map(([{ path, value }]) => ({
    path: [...path, 'id'],
    cause: `the id ${quote(value.id)} is used twice`,
  }));
}

export function checkOnMap(board: Board, hex: Hex | undefined, path: Path): Flaw[] {
  const isOff = Boolean(hex) && board.hexes.length > 0 && groundAt(board, hex ?? '') === undefined;
  return flawIf(isOff, path, `${hex} is off the map, or a gap in it`);
}

/** Everything is on the map, and alone on its hex. */
export function checkPlaces(
  board: Board,
  things: readonly Found<{ readonly id: string; readonly at?: Hex }>[],
): Flaw[] {
  return [
    ...things.flatMap(({ path, value }) => checkOnMap(board, value.at, [...path, 'at'])),
    ...repeats(things, ({ at }) => at).map(([{ path, value }, first]) => ({
      path: [...path, 'at'],
      cause: `${value.at} already holds ${quote(first.id)}`,
    })),
  ];
}

export function checkKnown(
  name: string | undefined,
  known: readonly string[],
  what: string,
  path: Path,
): Flaw[] {
  if (!name || known.includes(name) || known.includes('')) return [];
  return [{ path, cause: `there is no ${what} ${quote(name)}; ${hint(name, known)}` }];
}

export function checkHp({ path, value }: Found<{ readonly health: number; readonly hp?: number }>): Flaw[] {
  // A bad health stands in as 1.
  const isOver = (value.hp ?? 0) > value.health;
  return flawIf(isOver, [...path, 'hp'], `hp ${value.hp} is more than the health of ${value.health}`);
}

export function checkUnitCount(count: number, path: Path): Flaw[] {
  return flawIf(count > LIMITS.units, path, `${count} units are over the limit of ${LIMITS.units}`);
}

/** For a list of things that stand on the map: ids of their own, and hexes of their own. */
export function checkPieces(
  scenario: Scenario,
  key: string,
  pieces: readonly { readonly id: string; readonly at?: Hex }[],
): Flaw[] {
  const things = found(pieces, key);
  return [...checkUniqueIds(things), ...checkPlaces(boardOf({ scenario }), things)];
}

/** For a key whose value is a hex: it is on the map. */
export function checkHex(scenario: Scenario, key: string, hex: Hex): Flaw[] {
  return checkOnMap(boardOf({ scenario }), hex, [key]);
}
