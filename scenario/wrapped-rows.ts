import { asCause, wording } from './cause.js';
import { type Piece, type Remark, wordsOf } from './map-cells.js';

/** Programs that write YAML wrap a long text near column 80, and such a break ends no row. */
export const WRAPPED_FROM = 70;

/** The rows of a map as they stand in a file. Each is one line, or several where a program has wrapped it. */
export interface MapLines {
  readonly rows: readonly (readonly Piece[])[];
  readonly warnings: readonly Remark[];
}

export function rowToALine(lines: readonly Piece[]): MapLines {
  return { rows: lines.map((line) => [line]), warnings: [] };
}

const indentOf = ({ text }: Piece): number => text.search(/\S/);

function isEven(rows: MapLines['rows']): boolean {
  return new Set(rows.map((row) => row.flatMap(wordsOf).length)).size === 1;
}

/**
 * The lines after `map: >`. A person gives each row a line. A program marks the end of a row with a blank
 * line or a deeper indent, and wraps a long row. Where it could be either, the reading is warned of.
 */
export function foldedRows(all: readonly Piece[]): MapLines {
  const lines = all.filter(({ text }) => text.trim());
  const margin = lines.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  const rows: Piece[][] = [];
  let hasRowEnds = false;
  for (const [i, line] of lines.entries()) {
    const above = lines[i - 1];
    const isFolded = above?.line === line.line - 1 && indentOf(above) === margin && indentOf(line) === margin;
    const [word] = wordsOf(line);
    if (above && !isFolded) hasRowEnds = true;
    if (isFolded && `${above.text} ${word?.text}`.length >= WRAPPED_FROM) rows.at(-1)?.push(line);
    else rows.push([line]);
  }
  const typed = rowToALine(lines);
  const [at] =
    rows
      .find(({ length }) => length > 1)
      ?.slice(1)
      .flatMap(wordsOf) ?? [];
  if (!at) return typed;
  if (hasRowEnds && isEven(rows) && !isEven(typed.rows)) return { rows, warnings: [] };
  const reading = hasRowEnds ? wording('map.folded.rest') : wording('map.folded.own');
  const cause = wording('map.folded', { reading });
  return { rows: hasRowEnds ? rows : typed.rows, warnings: [{ at, ...asCause(cause) }] };
}
