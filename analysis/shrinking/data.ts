// Ways of making a scenario's data simpler. They know no rule set, so what they give may be invalid.
import { isList, isObject } from '../../model/json.js';

/** A value inside some data, and the data with another in its place. `undefined` takes it out. */
interface Part {
  readonly value: unknown;
  readonly depth: number;
  replacedBy(other: unknown): unknown;
}

/** Made when it is tried, since most never are. */
export type Simpler<T> = () => T;

function partsIn({ value, depth, replacedBy }: Part): Part[] {
  if (!isList(value) && !isObject(value)) return [];
  const changed = (key: string, other: unknown): unknown => {
    if (!isList(value)) return { ...value, [key]: other };
    return other === undefined ? value.toSpliced(Number(key), 1) : value.with(Number(key), other);
  };
  return Object.entries(value)
    .filter(([key, part]) => part !== undefined && key !== 'map')
    .map(([key, part]) => ({
      value: part,
      depth: depth + 1,
      replacedBy: (other: unknown) => replacedBy(changed(key, other)),
    }))
    .reverse();
}

/** The outer ones come first, since each of those takes many others with it. */
function partsOf(data: unknown): Part[] {
  const parts = partsIn({ value: data, depth: 0, replacedBy: (other) => other });
  for (const part of parts) for (const inner of partsIn(part)) parts.push(inner);
  return parts;
}

const replacing = (data: unknown, others: (part: Part) => readonly unknown[]): Simpler<unknown>[] =>
  partsOf(data).flatMap((part) => others(part).map((other) => () => part.replacedBy(other)));

const isWhole = (value: unknown): boolean => typeof value === 'object';

/** Without one unit, rule, list or the like. */
export const withoutOneWhole = (data: unknown): Simpler<unknown>[] =>
  replacing(data, ({ value }) => (isWhole(value) ? [undefined] : []));

/** Without one word or number. */
export const withoutOneDetail = (data: unknown): Simpler<unknown>[] =>
  replacing(data, ({ value }) => (isWhole(value) ? [] : [undefined]));

export function withLowerNumber(data: unknown, deepest = Infinity): Simpler<unknown>[] {
  return replacing(data, ({ value, depth }) =>
    typeof value === 'number' && depth <= deepest
      ? [...new Set([0, 1, value >> 1, value - 1])].filter((lower) => lower >= 0 && lower < value)
      : [],
  );
}

/** With one formula cut down to what is in a pair of its brackets, or to the plainest of its type. */
export function withPlainerFormula(data: unknown): Simpler<unknown>[] {
  return replacing(data, ({ value }) => {
    if (typeof value !== 'string' || !/[(.=<>]|\s.*\s/.test(value)) return [];
    const inner = [...value.matchAll(/(?<!\w)\(((?:[^()]|\([^()]*\))*)\)/g)].map(([, part]) => part);
    return ['true', 1, 'units', ...inner];
  });
}

/** Things that have moved up a list, each with the id of the like thing that first stood there. */
export function earlierIds(data: unknown, first: unknown): [id: string, earlier: string][] {
  if (isList(data) && isList(first)) return data.flatMap((item, index) => earlierIds(item, first[index]));
  if (!isObject(data) || !isObject(first)) return [];
  const inner = Object.keys(data).flatMap((key) => earlierIds(data[key], first[key]));
  const { id, kind } = data;
  const hasMoved = typeof id === 'string' && id !== first.id && kind === first.kind;
  return hasMoved ? [[id, String(first.id)], ...inner] : inner;
}
