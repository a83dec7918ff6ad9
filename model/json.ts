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
    return (
      isList(other) && known.length === other.length && known.every((item, i) => sameJson(item, other[i]))
    );
  }
  if (!isObject(known) || !isObject(other)) return false;
  const keys = Object.keys(known);
  return keys.every((key) => sameJson(known[key], other[key])) && Object.keys(other).length === keys.length;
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
