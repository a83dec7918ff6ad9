import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseFormula } from '../../formulas/parse.js';
import { FORMULA_LIMITS, FormulaFault } from '../../formulas/syntax.js';
import { check, evaluator, HEXES } from './row.js';

const RUNS = { seed: 12, numRuns: 400 };

const name = (...names) => fc.constantFrom(...names).map((one) => ({ is: 'name', name: one }));
const word = (...words) => fc.constantFrom(...words).map((value) => ({ is: 'word', value }));
const node = (is, parts) => fc.record(parts, { noNullPrototype: true }).map((one) => ({ is, ...one }));
const pair = (operators, left, right = left) =>
  node('pair', { operator: fc.constantFrom(...operators), left, right });
const call = (names, ...args) => node('call', { name: fc.constantFrom(...names), args: fc.tuple(...args) });
const literal = node('number', { value: fc.oneof(fc.nat(9), fc.nat(FORMULA_LIMITS.number)) });

/** Trees of each type, up to this deep. */
function trees(depth) {
  const unit = fc.oneof(name('self', 'other', 'it'), call(['unit'], word('u0', 'u1', 'nobody')));
  const leaves = {
    number: fc.oneof(literal, name('round'), node('field', { of: unit, name: fc.constant('hp') })),
    truth: fc.oneof(call(['exists'], unit), pair(['has'], unit, word('undead')), pair(['=', '!='], unit)),
    group: fc.oneof(name('units'), name('units'), unit),
  };
  if (depth === 0) return leaves;
  const { number, truth, group } = trees(depth - 1);
  const place = fc.oneof(unit, word(...HEXES));
  return {
    number: fc.oneof(
      leaves.number,
      pair([...'+-*/'], number),
      node('minus', { of: number }),
      call(['min', 'max'], number, number),
      call(['if'], truth, number, number),
      call(['count'], group),
      call(['sum'], group, number),
      call(['distance'], place, place),
    ),
    truth: fc.oneof(
      leaves.truth,
      pair(['and', 'or'], truth),
      pair(['=', '!=', '<', '<=', '>', '>='], number),
      pair(['in'], unit, group),
      node('not', { of: truth }),
      call(['any'], group),
    ),
    group: fc.oneof(
      leaves.group,
      pair(['+', 'except'], group),
      node('within', { group, range: number, of: place }),
      node('next-to', { group, of: place }),
      node('in-sight', { group, of: place }),
      node('on', { group, place: word('forest', 'p', 'C1') }),
      node('where', { group, test: truth }),
      call(['weakest', 'strongest', 'nearest'], group),
      call(['lowest', 'highest'], group, number),
    ),
  };
}

function print(tree) {
  const part = (one) =>
    ['number', 'word', 'name', 'call'].includes(one.is) ? print(one) : `(${print(one)})`;
  return {
    number: () => `${tree.value}`,
    word: () => `"${tree.value}"`,
    name: () => tree.name,
    field: () => `${part(tree.of)}.${tree.name}`,
    call: () => `${tree.name}(${tree.args.map(print).join(', ')})`,
    not: () => `not ${part(tree.of)}`,
    minus: () => `-${part(tree.of)}`,
    pair: () => `${part(tree.left)} ${tree.operator} ${part(tree.right)}`,
    within: () => `${part(tree.group)} within ${part(tree.range)} of ${part(tree.of)}`,
    'next-to': () => `${part(tree.group)} next to ${part(tree.of)}`,
    'in-sight': () => `${part(tree.group)} in sight of ${part(tree.of)}`,
    on: () => `${part(tree.group)} on ${part(tree.place)}`,
    where: () => `${part(tree.group)} where ${part(tree.test)}`,
  }[tree.is]();
}

const TREES = trees(3);
const short = (tree) => tree.filter((one) => print(one).length <= FORMULA_LIMITS.length);
const checked = (type) =>
  TREES[type].map(print).filter((text) => typeof check(text, type, ['self', 'other', 'it']) === 'number');

const scopes = fc
  .array(fc.record({ at: fc.constantFrom(null, ...HEXES), hp: fc.nat(3), tags: fc.subarray(['undead']) }), {
    maxLength: 6,
  })
  .map((all) => all.map((one, i) => ({ ...one, id: `u${i}` })))
  .map((units) => ({ units, self: units[0], it: units[1], other: units[3] }));

test('a printed tree parses back to itself', () => {
  const anyTree = short(fc.oneof(...Object.values(TREES)));
  fc.assert(
    fc.property(anyTree, (tree) => void expect(parseFormula(print(tree))).toMatchObject(tree)),
    RUNS,
  );
});

test('any text is a formula, or has a fault at a place inside it', () => {
  const scrap = fc.constantFrom(
    ...'( ) , . " \' = < - 1 0.5 not in of on where within self units hit count __proto__'.split(' '),
    ' ',
    '',
  );
  const damaged = fc
    .tuple(TREES.truth.map(print), fc.nat(60), fc.nat(3), scrap)
    .map(([text, at, cut, more]) => text.slice(0, at) + more + text.slice(at + cut));
  const texts = fc.oneof(
    damaged,
    fc.array(scrap).map((all) => all.join(' ')),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(texts, scopes, (text, scope) => {
      const result = check(text, 'truth', ['self', 'other', 'it']);
      if (result instanceof FormulaFault)
        expect(result.offset >= 0 && result.offset <= text.length).toBe(true);
      else expect(evaluator.holds(text, scope)).toBeTypeOf('boolean');
    }),
    { ...RUNS, numRuns: 2000 },
  );
});

test('a checked number is whole and within the limit, and leaves its scope as it was', () => {
  fc.assert(
    fc.property(checked('number'), scopes, (text, scope) => {
      const { it } = scope;
      const value = evaluator.number(text, scope);
      expect(
        Number.isInteger(value) && !Object.is(value, -0) && Math.abs(value) <= FORMULA_LIMITS.number,
      ).toBe(true);
      expect(scope.it).toBe(it);
    }),
    RUNS,
  );
});

test('a group includes just those that it lists', () => {
  fc.assert(
    fc.property(checked('group'), scopes, (text, scope) => {
      const { list, includes } = evaluator.group(text);
      expect(scope.units.filter((unit) => includes(scope, unit))).toEqual(list(scope));
    }),
    RUNS,
  );
});

test('arithmetic without brackets agrees with a sum of products worked out in big integers', () => {
  const floor = (a, b) => (b === 0n ? 0n : (a - (((a % b) + b) % b)) / b);
  const term = fc.tuple(
    fc.constantFrom('+', '-'),
    fc.integer({ min: -9, max: 9 }),
    fc.array(fc.tuple(fc.constantFrom('*', '/'), fc.integer({ min: -9, max: 9 })), { maxLength: 4 }),
  );
  fc.assert(
    fc.property(fc.array(term, { maxLength: 6 }), (terms) => {
      const total = terms.reduce((sum, [sign, first, factors]) => {
        const product = factors.reduce(
          (a, [by, b]) => (by === '*' ? a * BigInt(b) : floor(a, BigInt(b))),
          BigInt(first),
        );
        return sign === '+' ? sum + product : sum - product;
      }, 0n);
      expect(evaluator.number(`0 ${terms.flat(3).join(' ')}`, {})).toBe(Number(total));
    }),
    RUNS,
  );
});
