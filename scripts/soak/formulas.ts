import fc from 'fast-check';
import { anyNumber, nth } from '../../analysis/arbitraries/common.js';

/** The keys whose value is a formula. */
export const FORMULA_KEYS =
  'if to for by amount dice source aiIf aiPicks set add atMost atLeast always possible holds'.split(' ');

const TOKEN = /"[^"]*"|[\p{L}\d_]+|[<>!]=|\S/gu;

const tokens = fc.constantFrom(
  ...'( ) , . " + - * / = == != < >= and or not where within of on in has except next to sight'.split(' '),
  ...'self it other those targets hit.amount rolled round fatigue units allies opponents fallen true'.split(
    ' ',
  ),
  ...'count( any( min( if( sum( unit( nearest( distance( .hp .at .kind .constructor __proto__'.split(' '),
  ...'0 1 99 1.5 99999999999999999999 "" "A1" "Z99" "enemy" “wolf” ≥ − × && ; #'.split(' '),
);

type Change = (parts: readonly string[], index: number, token: string) => readonly string[];

/** Round the whole formula, so that it stays sound as it grows past each limit. */
const repeated =
  (before: string, after: string): Change =>
  (parts, index) => {
    const times = nth([1, 2, 10, 40, 400], index) ?? 1;
    return [before.repeat(times), ...parts, after.repeat(times)];
  };

const changes = fc.constantFrom<Change[]>(
  (parts, index, token) => parts.toSpliced(index, 1, token),
  (parts, index, token) => parts.toSpliced(index, 0, token),
  (parts, index) => parts.toSpliced(index, 1),
  (parts, index) => parts.slice(0, index),
  (parts, index) => parts.toSpliced(index, 2, ...parts.slice(index, index + 2).reverse()),
  (parts, index) => parts.map((part, place) => (place === index ? part.toUpperCase() : part)),
  repeated('(', ')'),
  repeated('not ', ''),
  repeated('', ' * 999'),
  repeated('', ' where count(units) > 0'),
);

/** One slip in a formula, word by word. */
export const formulaSlips: fc.Arbitrary<(formula: string) => string> = fc
  .tuple(changes, anyNumber, tokens)
  .map(([change, where, token]) => (formula) => {
    const parts = formula.match(TOKEN) ?? [];
    return change(parts, where % (parts.length + 1), token)
      .join(' ')
      .replaceAll(' . ', '.');
  });
