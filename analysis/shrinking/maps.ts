import { type Hex, hexName, parseHex } from '../../pathing/hex.js';
import { GAP, mapOf } from '../arbitraries/boards.js';

/** A generated map made simpler, and the name that each hex has on it. */
export interface SimplerMap {
  readonly map: string;
  rename(hex: Hex): Hex;
}

type Grid = readonly (readonly string[])[];

function trimmed(grid: Grid): string {
  const rows = grid.map((words) =>
    words.slice(
      0,
      Math.max(
        words.findLastIndex((word) => word !== GAP),
        0,
      ) + 1,
    ),
  );
  return mapOf(rows.slice(0, rows.findLastIndex((words) => words.some((word) => word !== GAP)) + 1));
}

/** What stood on the line that goes moves to the one before it. */
function closingUp(axis: 'column' | 'row', line: number, count: number): SimplerMap['rename'] {
  return (hex) => {
    const at = parseHex(hex);
    if (!at || at[axis] < line) return hex;
    const moved = Math.max(at[axis] - count, line - 1, 0);
    return axis === 'row' ? hexName(at.column, moved) : hexName(moved, at.row);
  };
}

/** Without a row or a column, then with one word for another, and then without a single hex. */
export function simplerMaps(map: string): SimplerMap[] {
  const grid: Grid = map
    .trimEnd()
    .split('\n')
    .map((line) => line.trim().split(' '));
  const widest = grid.reduce((most, words) => Math.max(most, words.length), 0);
  const lines = (count: number): number[] => Array.from({ length: count }, (_, index) => count - 1 - index);
  const inPlace = (changed: Grid): SimplerMap => ({ map: trimmed(changed), rename: (hex) => hex });
  const [plain = GAP, ...others] = [...new Set(grid.flat())].filter((word) => word !== GAP).sort();
  return [
    // Two rows at once, since one alone shifts those below it by half a hex.
    ...[2, 1].flatMap((count) =>
      lines(grid.length - count + 1).map((row) => ({
        map: trimmed(grid.toSpliced(row, count)),
        rename: closingUp('row', row, count),
      })),
    ),
    ...lines(widest).map((column) => ({
      map: trimmed(
        grid.map((words) => words.toSpliced(column, 1)).map((words) => (words[0] ? words : [GAP])),
      ),
      rename: closingUp('column', column, 1),
    })),
    ...others.map((other) =>
      inPlace(grid.map((words) => words.map((word) => (word === other ? plain : word)))),
    ),
    ...lines(grid.length).flatMap((row) => {
      const words = grid[row] ?? [];
      return lines(words.length).map((column) => inPlace(grid.with(row, words.with(column, GAP))));
    }),
  ].filter((simpler) => simpler.map !== map);
}
