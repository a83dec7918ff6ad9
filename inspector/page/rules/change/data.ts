// A change of the rules is first made to the checked scenario, and only then to its text.
import { isList, isObject, own } from '../../../../model/json.js';
import type { Path } from '../../../../scenario/problem.js';

export function valueAt(data: unknown, [step, ...rest]: Path): unknown {
  if (step === undefined) return data;
  if (isList(data)) return valueAt(data[Number(step)], rest);
  return isObject(data) ? valueAt(own(data, String(step)), rest) : undefined;
}

export function listAt(data: unknown, path: Path): readonly unknown[] {
  const list = valueAt(data, path);
  return isList(list) ? list : [];
}

/** A copy with this value at the path, or with nothing there. The result has yet to be checked. */
export function withValue<T>(data: T, path: Path, value: unknown): T;
export function withValue(data: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const part = withValue(valueAt(data, [step]), rest, value);
  if (part === undefined && valueAt(data, [step]) === undefined) return data;
  const list = listAt(data, []);
  if (typeof step === 'number')
    return part === undefined ? list.toSpliced(step, 1) : list.toSpliced(step, 1, part);
  const entries = Object.entries({ ...(isObject(data) && data), [step]: part });
  return Object.fromEntries(entries.filter(([, one]) => one !== undefined));
}

/** A list or a section that loses its last entry goes too. */
export function without<T>(data: T, path: Path): T {
  const rest = withValue(data, path, undefined);
  const holder = path.slice(0, -1);
  const isEmptied =
    rest !== data && holder.length > 0 && Object.keys(valueAt(rest, holder) ?? {}).length === 0;
  return isEmptied ? withValue(rest, holder, undefined) : rest;
}

/** The entry keeps its place among the others. */
export function withKeyRenamed<T>(data: T, [...path]: Path, name: string): T {
  const old = path.pop();
  const entries = Object.entries(valueAt(data, path) ?? {});
  return withValue(
    data,
    path,
    Object.fromEntries(entries.map(([key, one]) => [key === old ? name : key, one])),
  );
}

/** The path of every value that passes the test. */
export function pathsIn(
  data: unknown,
  test: (value: unknown, path: Path) => boolean,
  path: Path = [],
): Path[] {
  const parts = isList(data) ? [...data.entries()] : isObject(data) ? Object.entries(data) : [];
  return [
    ...(test(data, path) ? [path] : []),
    ...parts.flatMap(([key, part]) => pathsIn(part, test, [...path, key])),
  ];
}

/** The first of `rule`, `rule 2` and so on that is not taken. */
export function freeName(name: string, taken: readonly unknown[]): string {
  let number = 1;
  while (taken.includes(number === 1 ? name : `${name} ${number}`)) number += 1;
  return number === 1 ? name : `${name} ${number}`;
}
