import { isObject } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { because, causeAlone, partOf } from './cause.js';
import type { Document } from './document.js';
import type { Remark } from './map-cells.js';
import type { Flaw, Problem } from './problem.js';
import { readTypedMap, textOf } from './typed-map.js';
import { fold } from './words.js';

function inFile({ at, ...said }: Remark): Problem {
  return { line: at.line + 1, column: at.offset + 1, path: 'map', ...said };
}

/** The document with a plain word for each hex of its map, and with each hex located where it was typed. */
export function withMapRead(document: Document): Document {
  const { data, mapLines, problems, warnings = [] } = document;
  if (!isObject(data)) return document;
  const [key, written] = Object.entries(data).find(([name]) => fold(name) === 'map') ?? [];
  if (key === undefined || typeof written !== 'string') return document;
  const rows = mapLines?.rows.map((row) => row.map(({ text }) => text).join(' '));
  const map = readTypedMap(rows?.join('\n') ?? written);

  function placed({ at, ...said }: Remark): Problem {
    let { offset } = at;
    for (const source of mapLines?.rows[at.line] ?? []) {
      if (offset <= source.text.length)
        return inFile({ at: { ...source, offset: source.offset + offset }, ...said });
      offset -= source.text.length + 1;
    }
    return document.locate({
      path: ['map'],
      ...because('map.line', { cause: partOf(said), line: at.line + 1 }),
    });
  }

  function locate(flaw: Flaw, at?: 'key'): Problem {
    const [first, row, column] = flaw.path;
    const hex = first === 'map' && mapLines ? map.rows[Number(row)]?.[Number(column ?? 0)] : undefined;
    return hex ? placed({ at: hex, ...causeAlone(flaw) }) : document.locate(flaw, at);
  }

  return {
    data: { ...data, [key]: textOf(map) },
    problems: [...problems, ...map.problems.slice(0, LIMITS.mapSide).map(placed)],
    warnings: [
      ...warnings,
      ...(mapLines?.warnings ?? []).map(inFile),
      ...map.warnings.slice(0, LIMITS.mapSide).map(placed),
    ],
    locate,
  };
}
