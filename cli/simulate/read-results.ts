import { fingerprintOf } from '../../analysis/simulation/fingerprint.js';
import { STUDY_FORMAT } from '../../analysis/simulation/study.js';
import { isList, isObject } from '../../model/json.js';
import { readText } from '../files.js';
import { Failure } from '../terminal.js';
import type { Results } from './results.js';

/** Room for the largest grid on a large map. */
const MOST_MEGABYTES = 256;
const EXPECTED = 'expected what "battlechart simulate --json" prints';

export interface Part extends Results {
  /** Its file, with the line if the file has several parts. */
  readonly source: string;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Only the command writes a `check`, so an object that still fits its own has the shape that was written. */
function isAsWritten(json: object): json is Results {
  const { check, ...rest }: { check?: unknown } = json;
  try {
    return check === fingerprintOf(rest);
  } catch {
    // It is nested too deeply.
    return false;
  }
}

function whyNotAPart(json: unknown, text: string): string {
  if (json === undefined)
    return /^\s*\{/.test(text)
      ? 'this JSON is cut short or damaged; play its range again'
      : `this is not JSON; ${EXPECTED}`;
  if (!isObject(json)) return `this is not a simulation; ${EXPECTED}`;
  if (isObject(json.study) && Number(json.study.format) > STUDY_FORMAT)
    return 'it comes from a newer version of Battlechart, which is needed to merge it';
  if ('study' in json && 'check' in json)
    return 'it was changed after it was written, so its figures, scenario, bots, effort and version are in doubt';
  if ('totals' in json)
    return 'it has no fingerprint: it comes from an earlier version of Battlechart, or fields were removed; play its range again';
  return `this is ${'record' in json ? 'the record of one game' : 'not a simulation'}; ${EXPECTED}`;
}

function partFrom(source: string, text: string, json = parsed(text)): Part {
  if (isObject(json) && isAsWritten(json) && json.study.format === STUDY_FORMAT)
    return { source, study: json.study, titles: json.titles, stopped: json.stopped };
  throw new Failure(`${source}: ${whyNotAPart(json, text)}`);
}

/** Each part with the number of its first line. One that was laid out for reading begins at a brace in the margin. */
function piecesOf(text: string): { readonly line: number; readonly piece: string }[] {
  let next = 1;
  return text.split(/^\{"rules":/m.test(text) ? /(?<=\n)/ : /^(?=\{)/m).flatMap((piece) => {
    const line = next;
    next += piece.split('\n').length - 1;
    return piece.trim() === '' ? [] : [{ line, piece }];
  });
}

/** A file has one part, a list of parts, or one after another, as when the output of several commands is joined. */
export async function readParts(file: string): Promise<Part[]> {
  const text = await readText(file, MOST_MEGABYTES * 2 ** 20);
  if (text.length > MOST_MEGABYTES * 2 ** 20)
    throw new Failure(`${file}: this is larger than ${MOST_MEGABYTES} MB, the limit for a file of parts`);
  if (text.trim() === '')
    throw new Failure(`${file}: this is empty; the command that was to write it may have failed`);
  const whole = parsed(text);
  if (isList(whole) && whole.some(isObject))
    return whole.map((json, index) => partFrom(`${file}, item ${index + 1}`, text, json));
  const pieces = whole === undefined ? piecesOf(text) : [];
  if (pieces.length < 2) return [partFrom(file, text, whole)];
  return pieces.map(({ line, piece }) => partFrom(`${file}:${line}`, piece));
}
