export type Json = string | number | boolean | null | readonly Json[] | Values;

export interface Values {
  readonly [field: string]: Json | undefined;
}

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** Deep equality that only ever descends as far as `known` does, so `other` may be any junk. */
export function sameJson(known: unknown, other: unknown): boolean {
  if (known === other) return true;
  if (isList(known)) {
    if (!isList(other) || known.length !== other.length) return false;
    for (let place = 0; place < known.length; place++)
      if (!sameJson(known[place], other[place])) return false;
    return true;
  }
  if (!isObject(known) || !isObject(other)) return false;
  const keys = Object.keys(known);
  for (const key of keys) if (!sameJson(known[key], other[key])) return false;
  return Object.keys(other).length === keys.length;
}

/** An object literal or the like, of any realm. An instance of a class is not. */
function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** A copy that shares no list or plain object. Unlike `structuredClone`, it reads through a proxy. */
export function copyJson<T>(value: T): T;
export function copyJson(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (isList(value)) return [...value].map(copyJson);
  if (!isPlain(value)) return value;
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyJson(copy[key]);
  return copy;
}

/** Makes plain data read-only. It stops at what is frozen, so a state costs only what it does not share. */
export function freezeJson<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (isList(value)) for (const item of Object.freeze(value)) freezeJson(item);
  else if (isPlain(value)) for (const field of Object.values(Object.freeze(value))) freezeJson(field);
  return value;
}

/** Looks up a name that a user wrote, which may be `constructor`. */
export function own<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** For a value that the chart guarantees. Its absence is a bug, not bad input. */
export function must<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`Battlechart expected ${what}`);
  return value;
}
