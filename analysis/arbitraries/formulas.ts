// Well-typed formulas. Each is drawn as a tree of lots, and put into words once its scenario's names are known.
import fc from 'fast-check';
import type { Signature, Signatures, ValueType } from '../../formulas/language.js';
import { anyNumber, nth, sometimes } from './common.js';

/** It shrinks to one with no parts, and then to the first of its kind: `true`, `1` or `units`. */
export interface Lot {
  readonly pick: number;
  readonly parts?: readonly Lot[];
}

function lotOf(depth: number): fc.Arbitrary<Lot> {
  if (depth === 0) return fc.record({ pick: anyNumber });
  const part = lotOf(depth - 1);
  return fc.record({ parts: sometimes(fc.tuple(part, part), 4 - depth), pick: anyNumber });
}

export const lot: fc.Arbitrary<Lot> = lotOf(2);

/** The names that one scenario gives to its formulas. */
export interface Cast {
  readonly language: Signatures;
  /** Ids of units. */
  readonly units: readonly string[];
  readonly hexes: readonly string[];
  /** The map's words. */
  readonly grounds: readonly string[];
  /** Skills, tags and statuses. */
  readonly marks: readonly string[];
  /** The designer's own. */
  readonly ownStats: readonly string[];
}

/** Each takes what is at hand where the formula stands: `self`, `it`, `other`, `hit` and the like. */
export type Writer = Readonly<
  Record<'truth' | 'number' | 'group', (lot: Lot, atHand: readonly string[]) => string>
>;

/** Many choices from one lot. A lot of 0 always gives the first. */
export function chooser(pick: number): <T>(items: readonly T[]) => T {
  let state = pick;
  return (items) => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0;
    const item = nth(items, state >>> 8);
    if (item === undefined) throw new RangeError('there is nothing to choose from');
    return item;
  };
}

type Forms = readonly (false | (() => string))[];

const TESTS = ['>=', '>', '<=', '<', '=', '!='];
const quoted = (word: string): string => JSON.stringify(word);

export function writerFor({ language, units, hexes, grounds, marks, ownStats }: Cast): Writer {
  function write(wanted: keyof Writer, { pick, parts }: Lot, atHand: readonly string[]): string {
    const choose = chooser(pick);
    const oneOf = (forms: Forms): string => choose(forms.filter((form) => form !== false))();
    const usable = (table: Signatures['names'], fits: (one: Signature) => boolean) =>
      Object.entries(table).filter(([, one]) => fits(one) && (!one.needs || atHand.includes(one.needs)));
    const of = (table: Signatures['names'], type: ValueType): string[] =>
      usable(table, (one) => one.type === type).map(([name]) => name);
    const some = (words: readonly string[], put = (word: string) => word) =>
      words.length > 0 && (() => put(choose(words)));

    const near = ['self', 'it', 'other'].filter((name) => atHand.includes(name));
    const unit = (): string =>
      choose([...near, ...near, ...of(language.names, 'unit'), `unit(${quoted(choose(units))})`]);
    const field = (names: readonly string[]) => some(names, (name) => `${unit()}.${name}`);
    const worded = (table: Signatures['names'], owner: () => string) => {
      const all = usable(table, ({ words }) => words !== undefined);
      return (
        all.length > 0 &&
        (() => {
          const [name, { words = [] }] = choose(all);
          return `${owner()}${name} ${choose(['=', '!='])} ${quoted(choose(words))}`;
        })
      );
    };
    const small = (): string => choose(['1', '2', '0', '3']);
    const crowd = (): string => choose(['units', ...of(language.names, 'group')]);
    const count: Forms = [
      small,
      some(of(language.names, 'number')),
      field(['hp', ...ownStats]),
      field(of(language.fields, 'number')),
      () => `count(${crowd()})`,
    ];
    const simple: Readonly<Record<keyof Writer, Forms>> = {
      number: count,
      group: [crowd, crowd, unit, field(of(language.fields, 'group'))],
      truth: [
        () => 'true',
        () => `round ${choose(TESTS)} ${small()}`,
        () => `${oneOf(count.slice(1))} ${choose(TESTS)} ${small()}`,
        () => `${unit()}.hp < ${unit()}.health`,
        some(of(language.names, 'truth')),
        field(of(language.fields, 'truth')),
        some(marks, (mark) => `${unit()} has ${quoted(mark)}`),
        worded(language.names, () => ''),
        worded(language.fields, () => `${unit()}.`),
        () => `${choose(['', 'not '])}exists(${unit()})`,
      ],
    };
    const [first, second] = parts ?? [];
    if (!first || !second) return oneOf(simple[wanted]);

    const left = (type: keyof Writer): string => `(${write(type, first, atHand)})`;
    const right = (type: keyof Writer): string => `(${write(type, second, atHand)})`;
    // With no parts, since groups within groups soon pass the limit on steps.
    const ofEach = (type: keyof Writer): string =>
      `(${write(type, { pick: second.pick }, [...atHand, 'it'])})`;
    const compound: Readonly<Record<keyof Writer, Forms>> = {
      number: [
        () => `${left('number')} ${choose(['+', '-', '*', '/'])} ${right('number')}`,
        () => `${choose(['min', 'max'])}(${left('number')}, ${right('number')})`,
        () => `if(${left('truth')}, ${right('number')}, ${small()})`,
        () => `count(${left('group')})`,
        () => `sum(${left('group')}, ${ofEach('number')})`,
        () => `distance(${unit()}, ${quoted(choose(hexes))})`,
      ],
      truth: [
        () => `${left('truth')} ${choose(['or', 'and'])} ${right('truth')}`,
        () => `not ${left('truth')}`,
        () => `${left('number')} ${choose(TESTS)} ${right('number')}`,
        () => `any(${left('group')})`,
        () => `${unit()} in ${left('group')}`,
      ],
      group: [
        () => `${left('group')} where ${ofEach('truth')}`,
        () => `${left('group')} within ${small()} of ${unit()}`,
        () => `${left('group')} ${choose(['next to', 'in sight of'])} ${unit()}`,
        () => `${left('group')} on ${quoted(choose([...hexes, ...grounds, ...grounds]))}`,
        () => `${left('group')} ${choose(['except', '+'])} ${right('group')}`,
        () => `${choose(['weakest', 'strongest'])}(${left('group')})`,
        () => `nearest(${left('group')}, ${unit()})`,
        () => `${choose(['lowest', 'highest'])}(${left('group')}, ${ofEach('number')})`,
      ],
    };
    return oneOf(compound[wanted]);
  }
  return {
    truth: (drawn, atHand) => write('truth', drawn, atHand),
    number: (drawn, atHand) => write('number', drawn, atHand),
    group: (drawn, atHand) => write('group', drawn, atHand),
  };
}
