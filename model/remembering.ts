/** Generated scenarios bring new rules without end. */
const MOST_REMEMBERED = 200;

/** Makes a thing once for an object and a text. */
export function remembering<Key extends object, T>(): (key: Key, text: string, make: () => T) => T {
  const all = new WeakMap<Key, Map<string, T>>();
  return (key, text, make) => {
    const known = all.get(key) ?? new Map<string, T>();
    const made = known.get(text) ?? make();
    if (known.size >= MOST_REMEMBERED) known.clear();
    all.set(key, known.set(text, made));
    return made;
  };
}
