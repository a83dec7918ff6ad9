import type { Part, Wording } from '../formulas/wording.js';
import { boardOf, type Scenario } from '../model/game.js';
import { LIMITS } from '../model/limits.js';
import { type Board, groundAt } from '../pathing/board.js';
import type { Hex } from '../pathing/hex.js';
import { asCause, because, wording } from './cause.js';
import type { Flaw, Path } from './problem.js';
import { quote, suggestion } from './words.js';

// These run on broken files too, where a bad id, hex or map stands in as '' and has been reported already.

export interface Found<T> {
  readonly path: Path;
  readonly value: T;
}

export function found<T>(list: readonly T[], ...path: Path): Found<T>[] {
  return list.map((value, i) => ({ path: [...path, i], value }));
}

export function flawIf(condition: boolean, path: Path, why: Part): Flaw[] {
  return condition ? [{ path, ...asCause(why) }] : [];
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
    ...because('id.twice', { id: quote(value.id) }),
  }));
}

export function checkOnMap(board: Board, hex: Hex | undefined, path: Path): Flaw[] {
  const isOff = Boolean(hex) && board.hexes.length > 0 && groundAt(board, hex ?? '') === undefined;
  return flawIf(isOff, path, wording('hex.off-map', { hex }));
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
      ...because('hex.taken', { at: value.at, id: quote(first.id) }),
    })),
  ];
}

type Sought = 'die' | 'tile' | 'adventurer' | 'enemy' | 'reserve' | 'team' | 'unit' | 'event' | 'option';

export function noSuch(what: Sought, name: string, known: readonly string[]): Wording {
  return wording('no-such', {
    what: wording(`no-such.${what}`),
    name: quote(name),
    hint: suggestion(name, known),
  });
}

export function checkKnown(
  name: string | undefined,
  known: readonly string[],
  what: Sought,
  path: Path,
): Flaw[] {
  if (!name || known.includes(name) || known.includes('')) return [];
  return [{ path, ...asCause(noSuch(what, name, known)) }];
}

export function checkHp({ path, value }: Found<{ readonly health: number; readonly hp?: number }>): Flaw[] {
  // A bad health stands in as 1.
  const isOver = (value.hp ?? 0) > value.health;
  return flawIf(isOver, [...path, 'hp'], wording('hp.over', { hp: value.hp, health: value.health }));
}

export function checkUnitCount(count: number, path: Path): Flaw[] {
  return flawIf(count > LIMITS.units, path, wording('over.units', { count, limit: LIMITS.units }));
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
