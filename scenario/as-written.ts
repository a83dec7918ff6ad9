// A checked scenario holds each value in one form, and its file may hold another.
import { isList, isObject } from '../model/json.js';
import type { Path } from './problem.js';
import { fold } from './words.js';

const ONE_OR_MORE = [
  'afterwards',
  'hexes',
  'tags',
  'abilities',
  'play',
  'expect',
  'ends',
  'targets',
  'units',
  'path',
];

function partOf(value: unknown, key: string): unknown {
  return isObject(value)
    ? (Object.entries(value).find(([name]) => fold(name) === fold(key))?.[1] ?? undefined)
    : undefined;
}

/** The same place as the file has it: `afterwards[0]` may be `effects[1]` there, and `pay` may be `cost`. */
export function pathAsWritten(data: unknown, path: Path): Path {
  const [step, next, ...further] = path;
  const rest = path.slice(1);
  if (step === undefined || data === undefined) return path;
  if (typeof step === 'number') return isList(data) ? [step, ...pathAsWritten(data[step], rest)] : path;
  if (typeof data === 'string')
    return ['phase', 'effect', 'when', 'holds', 'type'].includes(step) ? [] : path;
  const part = partOf(data, step);
  const effects = partOf(data, 'effects');
  const first = isList(effects) ? effects[0] : undefined;
  if (first !== undefined && step === 'afterwards' && part === undefined && typeof next === 'number')
    return pathAsWritten(data, ['effects', next + 1, ...further]);
  if (first !== undefined && part === undefined && (step === 'effect' || partOf(first, step) !== undefined))
    return ['effects', 0, ...pathAsWritten(first, path)];
  if (step === 'pay' && part === undefined) return ['cost', ...rest];
  // An adventurer's statuses join the end of its track.
  const onTrack = isList(part) ? part.length : 0;
  if (step === 'track' && typeof next === 'number' && next >= onTrack) return ['statuses', next - onTrack];
  const isOne = ONE_OR_MORE.includes(step) && next === 0 && part !== undefined && !isList(part);
  return [step, ...pathAsWritten(part, isOne ? further : rest)];
}
