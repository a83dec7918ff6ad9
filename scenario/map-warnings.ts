import { distance } from 'fastest-levenshtein';
import { LIMITS } from '../model/limits.js';
import type { Board, Cell } from '../pathing/board.js';
import type { Hex } from '../pathing/hex.js';
import { lookAlikeIn } from './look-alikes.js';
import { mapRows } from './map-block.js';
import type { Flaw } from './problem.js';
import { quote } from './words.js';

const warningAt = ({ row, column }: Cell, cause: string): Flaw => ({ path: ['map', row, column], cause });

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
  const cause = `row ${row + 1} is ${length} wide, and the rest of the map is ${usual} wide; if that is meant, fill the short rows with "-"`;
  return [{ path: ['map', row, 0], cause }];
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
      first
        ? warningAt(
            first,
            `gaps cut ${first.hex} off from ${main?.[0]?.hex}, so nobody can walk between them`,
          )
        : [],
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
  const cause = 'the rows look like hexes with no spaces between them, but each row is read as one hex';
  return row < 0 ? [] : [{ path: ['map', row, 0], cause }];
}

function whyOddMarks(tile: string): string | undefined {
  if (/^([_|/\\,;"'[\](){}]|\.{2,}|…)$/.test(tile))
    return `${quote(tile)} is read as one hex, of a tile that can be walked on; a gap is "-", and spaces go between hexes`;
  const hasStrayMark = /^[-.[({*]|[-.\])}*]$|--|[#:=/]/.test(tile) && /\p{L}|^[-.#]{2,}$/u.test(tile);
  return hasStrayMark
    ? `${quote(tile)} is read as the name of one tile, marks and all; spaces go between hexes`
    : undefined;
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

  function whySlip(tile: string, count: number): string | undefined {
    if (tile.length > LIMITS.nameLength) return undefined;
    const ownTile = `${quote(tile)} is a tile of its own`;
    for (const [i, other] of tiles.entries()) {
      const letter = lookAlikeIn(tile, other);
      const isLesser = weightOf(other) > count || (weightOf(other) === count && i < tiles.indexOf(tile));
      if (letter && isLesser) return `${ownTile}, apart from ${quote(other)}: ${letter}`;
    }
    if (count > 1) return undefined;
    const meant = tiles.find((other) => weightOf(other) > 1 && isMisspelling(tile, other));
    if (meant) return `${ownTile}, of one hex; did you mean ${quote(meant)}?`;
    const start = tiles.find((other) => tile.startsWith(other) && hexes.has(tile.slice(other.length)));
    return start && `${ownTile}, of one hex; did you mean ${quote(`${start} ${tile.slice(start.length)}`)}?`;
  }

  return [...hexes].flatMap(([tile, { first, count }]) => {
    const cause = named.includes(tile) ? undefined : (whyOddMarks(tile) ?? whySlip(tile, count));
    return cause ? warningAt(first, cause) : [];
  });
}
