// Plain data as a file has it, where a key may be in any letter case.
import type { z } from 'zod';
import { isList, isObject } from '../../model/json.js';
import { schemasOf } from '../findings.js';
import type { ScenarioFormat } from '../format.js';
import type { Path } from '../problem.js';
import { fold, matchWord } from '../words.js';

export function partAt(data: unknown, [step, ...rest]: Path): unknown {
  if (step === undefined) return data ?? undefined;
  if (typeof step === 'number') return isList(data) ? partAt(data[step], rest) : undefined;
  if (!isObject(data)) return undefined;
  const key = matchWord(step, Object.keys(data));
  return key === undefined ? undefined : partAt(data[key], rest);
}

/** A copy, since an alias lets two units share one value. What is of the wrong kind on the way stays, to be refused. */
export function withPart(data: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  if (typeof step === 'number')
    return isList(data) ? data.with(step, withPart(data[step], rest, value)) : data;
  const group = data ?? {};
  if (!isObject(group)) return data;
  const key = matchWord(step, Object.keys(group)) ?? step;
  return { ...group, [key]: withPart(partAt(group, [key]), rest, value) };
}

export function startsWith(path: Path, start: Path): boolean {
  return (
    start.length <= path.length && start.every((step, i) => fold(String(step)) === fold(String(path[i])))
  );
}

const PROBE = '\0';

/** Of a choice of forms, only one that fits in all else counts. */
function keysNamedIn(issues: readonly z.core.$ZodIssue[]): string[] {
  return issues.flatMap((issue) => {
    if (issue.code === 'invalid_union')
      return keysNamedIn(issue.errors.filter((form) => form.length === 1).flat());
    return issue.code === 'unrecognized_keys' && issue.keys.includes(PROBE) ? issue.message.split(' ') : [];
  });
}

/** The keys that the schema allows at a place, written or not. It names them when it refuses an unknown one. */
export function keysAt(format: ScenarioFormat, data: unknown, path: Path): string[] {
  const [strict] = schemasOf(format);
  return keysNamedIn(strict.safeParse(withPart(data, [...path, PROBE], '')).error?.issues ?? []);
}
