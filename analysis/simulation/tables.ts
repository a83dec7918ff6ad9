import { own } from '../../model/json.js';

/** Figures by name. A name is a user's, and may be `__proto__`: read it with `own`. */
export type ByName<T> = Readonly<Record<string, T>>;

/** Sorted by name, so that the same games give the same JSON however they were split. */
export function addTables<T>(tables: readonly ByName<T>[], add: (a: T, b: T) => T): ByName<T> {
  const sum = new Map<string, T>();
  for (const table of tables) {
    for (const name of Object.keys(table)) {
      const value = table[name];
      if (value === undefined) continue;
      const before = sum.get(name);
      sum.set(name, before === undefined ? value : add(before, value));
    }
  }
  return Object.fromEntries([...sum].sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export function gamesIn(table: ByName<{ readonly games: number }>, name: string): number {
  return own(table, name)?.games ?? 0;
}

export function count(counts: Map<string, number>, name: string | null | undefined, amount = 1): void {
  if (typeof name === 'string') counts.set(name, (counts.get(name) ?? 0) + amount);
}

/** One game's figures. With no prototype, `__proto__` is a name like any other, and V8 makes no class for each set of names. */
export function byName<T, U>(figures: ReadonlyMap<string, T>, shape: (figure: T) => U): ByName<U> {
  const table: Record<string, U> = Object.create(null);
  for (const [name, figure] of figures) table[name] = shape(figure);
  return table;
}
