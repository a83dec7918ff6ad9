/**
 * Numbers JSON values, so that two get the same number if and only if they are equal. Nothing is hashed,
 * so states never merge by accident; and parts that states share, such as the scenario, are read once.
 */
export function createNumbering(): (value: unknown) => number {
  const plain = new Map<unknown, number>();
  const composed = new Map<string, number>();
  const known = new WeakMap<object, number>();

  function numberIn<K>(table: Map<K, number>, key: K): number {
    let number = table.get(key);
    if (number === undefined) {
      number = plain.size + composed.size;
      table.set(key, number);
    }
    return number;
  }

  function spelling(value: object): string {
    if (Array.isArray(value)) return value.map(numberOf).join();
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    const named = fields.map(([name, field]) => [numberOf(name), numberOf(field)] as const);
    const shape = named.sort(([a], [b]) => a - b).map(([name]) => name);
    // The names are spelt once for all objects of a shape.
    return [`{${numberIn(composed, shape.join())}`, ...named.map(([, field]) => field)].join();
  }

  function numberOf(value: unknown): number {
    if (typeof value !== 'object' || value === null) return numberIn(plain, value);
    let number = known.get(value);
    if (number === undefined) {
      number = numberIn(composed, spelling(value));
      known.set(value, number);
    }
    return number;
  }

  return numberOf;
}
