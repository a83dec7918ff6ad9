import { isObject } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import type { Document } from './document.js';
import type { Piece, Remark } from './map-cells.js';
import type { Flaw, Problem } from './problem.js';
import { readTypedMap, textOf } from './typed-map.js';
import { fold } from './words.js';

/** The document with a plain word for each hex of its map, and with each hex located where it was typed. */
export function withMapRead(document: Document): Document {
  const { data, mapLines, problems, warnings = [] } = document;
  if (!isObject(data)) return document;
  const [key, written] = Object.entries(data).find(([name]) => fold(name) === 'map') ?? [];
  if (key === undefined || typeof written !== 'string') return document;
  const map = readTypedMap(mapLines?.map(({ text }) => text).join('\n') ?? written);

  function placed({ at, cause }: Remark): Problem {
    const source: Piece | undefined = mapLines?.[at.line];
    if (!source)
      return document.locate({ path: ['map'], cause: `${cause} (line ${at.line + 1} of the map)` });
    return { line: source.line + 1, column: source.offset + at.offset + 1, path: 'map', cause };
  }

  function locate(flaw: Flaw, at?: 'key'): Problem {
    const [first, row, column] = flaw.path;
    const hex = first === 'map' && mapLines ? map.rows[Number(row)]?.[Number(column ?? 0)] : undefined;
    return hex ? placed({ at: hex, cause: flaw.cause }) : document.locate(flaw, at);
  }

  return {
    data: { ...data, [key]: textOf(map) },
    problems: [...problems, ...map.problems.slice(0, LIMITS.mapSide).map(placed)],
    warnings: [...warnings, ...map.warnings.slice(0, LIMITS.mapSide).map(placed)],
    locate,
  };
}
