import { isList } from '../../model/json.js';
import { createTupleNumbering } from './tuples.js';

/** The names of an object's fields, in its own order. */
interface Shape {
  readonly names: readonly string[];
  /** The same for the same names in any order. */
  readonly number: number;
  /** The place of each name among the names sorted. */
  readonly ranks: readonly number[];
}

/** A value with its number, and the same for each of its parts. */
export interface Numbered {
  readonly value: unknown;
  readonly number: number;
  readonly shape: Shape | undefined;
  readonly parts: readonly Numbered[];
}

const NO_PARTS: readonly Numbered[] = [];
/** Stands where an object has the number of its shape. */
const LIST = 0;

function hasNames({ names }: Shape, others: readonly string[]): boolean {
  if (names.length !== others.length) return false;
  for (let place = 0; place < names.length; place++) if (names[place] !== others[place]) return false;
  return true;
}

/**
 * Numbers JSON values, so that two get the same number if and only if they are equal: states never merge by
 * accident. Whatever a value shares with `like`, such as the state before it, is not read again.
 */
export function createNumbering(): (value: unknown, like?: Numbered) => Numbered {
  const plain = new Map<unknown, Numbered>();
  const shapes = new Map<string, Shape>();
  const numberTuple = createTupleNumbering();
  const tuple: number[] = [];

  function numberPlain(value: unknown): Numbered {
    let numbered = plain.get(value);
    if (!numbered) {
      numbered = { value, number: -1 - plain.size, shape: undefined, parts: NO_PARTS };
      plain.set(value, numbered);
    }
    return numbered;
  }

  function shapeOf(names: readonly string[]): Shape {
    const key = JSON.stringify(names);
    let shape = shapes.get(key);
    if (!shape) {
      const sorted = names.toSorted();
      const places = new Map(sorted.map((name, place) => [name, place]));
      const { number } = numberList(sorted, NO_PARTS);
      shape = { names, number, ranks: names.map((name) => places.get(name) ?? 0) };
      shapes.set(key, shape);
    }
    return shape;
  }

  function numberParts(values: readonly unknown[], like: readonly Numbered[]): Numbered[] {
    const parts = new Array<Numbered>(values.length);
    for (let place = 0; place < values.length; place++) {
      const old = place < like.length ? like[place] : undefined;
      const value = values[place];
      parts[place] = old && old.value === value ? old : numberOf(value, old);
    }
    return parts;
  }

  function numberList(value: readonly unknown[], like: readonly Numbered[]): Numbered {
    const parts = numberParts(value, like);
    let length = 0;
    tuple[length++] = LIST;
    for (const { number } of parts) tuple[length++] = number;
    return { value, number: numberTuple(tuple, length), shape: undefined, parts };
  }

  function numberObject(value: object, like: Numbered | undefined): Numbered {
    let names = Object.keys(value);
    if (names.length === 0 && (value instanceof Map || value instanceof Set))
      throw new TypeError('The state of a game must be plain JSON, but it holds a Map or a Set');
    let fields = Object.values(value);
    if (fields.includes(undefined)) {
      names = names.filter((_, place) => fields[place] !== undefined);
      fields = fields.filter((field) => field !== undefined);
    }
    const shape = like?.shape && hasNames(like.shape, names) ? like.shape : shapeOf(names);
    const parts = numberParts(fields, like?.parts ?? NO_PARTS);
    tuple[0] = shape.number;
    for (let place = 0; place < parts.length; place++)
      tuple[1 + (shape.ranks[place] ?? 0)] = parts[place]?.number ?? 0;
    return { value, number: numberTuple(tuple, 1 + parts.length), shape, parts };
  }

  function numberOf(value: unknown, like?: Numbered): Numbered {
    if (typeof value !== 'object' || value === null) return numberPlain(value);
    return isList(value) ? numberList(value, like?.parts ?? NO_PARTS) : numberObject(value, like);
  }

  return numberOf;
}
