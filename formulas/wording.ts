/** The key of a message in texts/, and the values to fill it with. It is plain JSON. */
export type Wording<Key extends string = string> = {
  readonly key: Key;
  readonly values?: WordingValues;
};

/** A text that is shown as it is, or a message inside a message. */
export type Part = string | Wording;

export type WordingValues = Readonly<Record<string, Part | number | boolean | readonly Part[] | undefined>>;

/** "a or b or c", for the key `or`. */
export function joined(key: 'or' | 'and' | 'and-then', [first = '', ...rest]: readonly Part[]): Part {
  return rest.reduce<Part>((a, b) => ({ key, values: { a, b } }), first);
}
