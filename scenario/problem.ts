import type { Part } from '../formulas/wording.js';
import { asCause, type Cause, wording } from './cause.js';

export type { Cause };

export type Path = readonly (string | number)[];

/** Something wrong in a scenario, by the keys that lead to it. A hex of the map is `['map', row, column]`. */
export interface Flaw extends Cause {
  readonly path: Path;
  /** It is about the last key of the path, and not about its value. */
  readonly at?: 'key';
  /** Of a flaw inside a formula: the text that comes before it. */
  readonly after?: string;
  /** Set by a check that older versions did not make, so that a game saved under them still opens. */
  readonly sparesSavedGames?: boolean;
}

export const MISSING = wording('missing');

/** Something wrong in a file, and where. Lines and columns count from 1. */
export interface Problem extends Cause {
  readonly line: number;
  readonly column: number;
  /** Such as `enemies[0].health`. Empty for the file as a whole. */
  readonly path: string;
  /** The variant that the line and column are in, if they are not in the scenario. */
  readonly variant?: string;
  /** The setting at fault, such as `miller.health=0`. It has no line or column of its own. */
  readonly setting?: string;
}

export function pathText(path: Path): string {
  const keys = path[0] === 'map' ? ['map'] : path;
  return keys.map((key, i) => (typeof key === 'number' ? `[${key}]` : i === 0 ? key : `.${key}`)).join('');
}

export function wholeFileProblem(why: Part): Problem {
  return { line: 1, column: 1, path: '', ...asCause(why) };
}

/** One line, in the form that editors and terminals link to. */
export function formatProblem(
  { line, column, path, cause, variant, setting }: Problem,
  file?: string,
): string {
  const place = setting === undefined ? [variant ?? file, line, column] : [file, setting];
  const where = place.filter((part) => part !== undefined).join(setting === undefined ? ':' : ': ');
  return `${where}: ${path && `${path}: `}${cause}`;
}
