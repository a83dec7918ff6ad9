import { distance } from 'fastest-levenshtein';
import type { Wording } from '../formulas/wording.js';
import { LIMITS } from '../model/limits.js';
import type { Board, Cell } from '../pathing/board.js';
import type { Hex } from '../pathing/hex.js';
import { asCause, wording } from './cause.js';
import { lookAlikeIn } from './look-alikes.js';
import { mapRows } from './map-block.js';
import type { Flaw } from './problem.js';
import { quote } from './words.js';

const warningAt = ({ row, column }: Cell, cause: Wording): Flaw => ({
  path: ['map', row, column],
  ...asCause(cause),
});

/** One row of another length among rows that agree has probably lost or gained a hex. */
export function warnOfOddRow(map: string): Flaw[] {
  const lengths = mapRows(map).map(({ length }) => length);
  const usual = lengths.toSorted((a, b) => a - b)[(lengths.length - 1) >> 1] ?? 0;
  const row = lengths.findIndex((length) => length !== usual);
  const length = lengths[row];
  if (length === undefined || row !== lengths.findLastIndex((other) => other !== usual)) return [];
  // The shift of the even row makes a small map of such rows symmetrical.
  const isShaped = lengths.length === 2 || (lengths.length === 3 && row === 1);
  if (isShaped && Math.abs(length - usual) === 1) return [];
  const cause = wording('map.odd-row', { row: row + 1, length, usual });
  return [{ path: ['map', row, 0], ...asCause(cause) }];
}

/** The parts of a map that gaps cut off from its largest part, but for those that hold one of `ways`. */
export function warnOfIslands(board: Board, ways: readonly Hex[] = []): Flaw[] {
  const seen = new Set<Cell>();
  const parts: Cell[][] = [];
  for (const start of board.cells.values()) {
    if (seen.has(start)) continue;
    const part = new Set([start]);
    for (const cell of part) {
      seen.add(cell);
      for (const next of cell.around) part.add(next);
    }
    parts.push([...part]);
  }
  const [main, ...islands] = parts.sort((a, b) => b.length - a.length);
  return islands
    .filter((part) => !part.some(({ hex }) => ways.includes(hex)))
    .flatMap(([first]) =>
      first ? warningAt(first, wording('map.island', { hex: first.hex, main: main?.[0]?.hex })) : [],
    );
}

/** A word to a row, all of one length, and some like no name: `aa-b` or `abbb`. */
export function warnOfRunTogether(map: string): Flaw[] {
  const rows = mapRows(map);
  const words = rows.flat();
  const isBlock =
    rows.length > 1 &&
    words.length === rows.length &&
    words.every(({ length }) => length === words[0]?.length);
  const row = isBlock ? words.findIndex((word) => word.length > 2 && /[-.#~]|(.)\1\1/u.test(word)) : -1;
  const cause = wording('map.run-together');
  return row < 0 ? [] : [{ path: ['map', row, 0], ...asCause(cause) }];
}

function whyOddMarks(tile: string): Wording | undefined {
  if (/^([_|/\\,;"'[\](){}]|\.{2,}|…)$/.test(tile)) return wording('map.odd-mark', { tile: quote(tile) });
  const hasStrayMark = /^[-.[({*]|[-.\])}*]$|--|[#:=/]/.test(tile) && /\p{L}|^[-.#]{2,}$/u.test(tile);
  return hasStrayMark ? wording('map.stray-mark', { tile: quote(tile) }) : undefined;
}

function isMisspelling(tile: string, other: string): boolean {
  // Tiles are often told apart by a number or a last letter: room1, room-a.
  const stemOf = (word: string): string => word.replace(/\d+|[-_].$/g, '');
  if (other.length < 4 || !/^\p{L}/u.test(other) || stemOf(tile) === stemOf(other)) return false;
  const lettersOf = (word: string): string => [...word].sort().join('');
  const gap = distance(tile, other);
  return gap === 1 || (gap === 2 && lettersOf(tile) === lettersOf(other));
}

/** For a map whose words name tiles. Those in `named` are known to be meant, as the scenario uses them. */
export function warnOfTiles(board: Board, named: readonly string[]): Flaw[] {
  const hexes = new Map<string, { first: Cell; count: number }>();
  for (const cell of board.cells.values()) {
    const { first = cell, count = 0 } = hexes.get(cell.ground) ?? {};
    hexes.set(cell.ground, { first, count: count + 1 });
  }
  // Each is compared with every other, which a map with a name for each hex has no use for.
  const tiles = hexes.size > LIMITS.listLength ? [] : [...hexes.keys()];
  const weightOf = (tile: string): number =>
    named.includes(tile) ? Infinity : (hexes.get(tile)?.count ?? 0);

  function whySlip(tile: string, count: number): Wording | undefined {
    if (tile.length > LIMITS.nameLength) return undefined;
    for (const [i, other] of tiles.entries()) {
      const letter = lookAlikeIn(tile, other);
      const isLesser = weightOf(other) > count || (weightOf(other) === count && i < tiles.indexOf(tile));
      if (letter && isLesser)
        return wording('map.look-alike', { tile: quote(tile), other: quote(other), letter });
    }
    if (count > 1) return undefined;
    const meant = tiles.find((other) => weightOf(other) > 1 && isMisspelling(tile, other));
    if (meant) return wording('map.misspelt', { tile: quote(tile), meant: quote(meant) });
    const start = tiles.find((other) => tile.startsWith(other) && hexes.has(tile.slice(other.length)));
    return start === undefined
      ? undefined
      : wording('map.misspelt', { tile: quote(tile), meant: quote(`${start} ${tile.slice(start.length)}`) });
  }

  return [...hexes].flatMap(([tile, { first, count }]) => {
    const cause = named.includes(tile) ? undefined : (whyOddMarks(tile) ?? whySlip(tile, count));
    return cause ? warningAt(first, cause) : [];
  });
}
