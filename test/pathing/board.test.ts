import { expect, test } from 'vitest';
import {
  createBoard,
  groundAt,
  hexName,
  neighbours,
  parseHex,
  stepsBetween,
  straightDistance,
} from '../../pathing/index.js';
import { inSight, stepsToNearest } from '../../pathing/range.js';

test.each([
  ['A1', 0, 0],
  ['C2', 2, 1],
  ['Z10', 25, 9],
  ['AA1', 26, 0],
  ['BA7', 52, 6],
  ['CV100', 99, 99],
])('%s is column %i of row %i', (name, column, row) => {
  expect(hexName(column, row)).toBe(name);
  expect(parseHex(name)).toEqual({ column, row });
});

test.each(['', 'A', '1', 'a1', 'A0', 'A01', ' A1', 'A1 ', 'A1B', 'А1'])('"%s" names no hex', (name) => {
  expect(parseHex(name)).toBeUndefined();
  expect([straightDistance(name, 'A1'), straightDistance('A1', name)]).toEqual([Infinity, Infinity]);
});

test('even-numbered rows sit half a hex to the right', () => {
  const board = createBoard('. . .\n . . .\n. . .');
  expect(neighbours(board, 'B1')).toEqual(['A1', 'C1', 'A2', 'B2']);
  expect(neighbours(board, 'B2')).toEqual(['B1', 'C1', 'A2', 'C2', 'B3', 'C3']);
  expect(neighbours(board, 'D1')).toEqual([]);
});

test('a map may have gaps, ragged rows, blank lines, tabs and CRLF', () => {
  const board = createBoard('\r\n  a \t- b\r\n \r\nford\r\n');
  expect(board.hexes).toEqual(['A1', 'C1', 'A2']);
  expect(['C1', 'A2', 'B1', 'B2'].map((hex) => groundAt(board, hex))).toEqual([
    'b',
    'ford',
    undefined,
    undefined,
  ]);
});

test('without gaps, range is the straight distance, on more hexes than the cache holds', () => {
  const board = createBoard(`${'. '.repeat(18)}\n`.repeat(18));
  for (const from of ['A1', 'H8', 'R17']) {
    expect(board.hexes.map((to) => stepsBetween(board, from, to))).toEqual(
      board.hexes.map((to) => straightDistance(from, to)),
    );
  }
});

test('target.range: counted around gaps', () => {
  const board = createBoard(`
    a - a - a
     a a - - -`);
  expect(straightDistance('A1', 'C1')).toBe(2);
  expect(['A1', 'C1', 'E1', 'B1'].map((to) => stepsBetween(board, 'A1', to))).toEqual([
    0,
    3,
    Infinity,
    Infinity,
  ]);
  expect(stepsBetween(board, 'B1', 'A1')).toBe(Infinity);
});

test('the range to the nearest of several hexes', () => {
  const board = createBoard('a a a a a - a');
  const from = (goals) => board.hexes.map(stepsToNearest(board, goals));
  expect(from(['A1', 'E1'])).toEqual([0, 1, 2, 1, 0, Infinity]);
  expect(from(['A1'])).toEqual([0, 1, 2, 3, 4, Infinity]);
  expect(from([])).toEqual(Array(6).fill(Infinity));
});

test('target.sight: its own tile and those that touch it', () => {
  const board = createBoard('a a b b c - d');
  expect(board.hexes.filter((hex) => inSight(board, 'A1', hex))).toEqual(['A1', 'B1', 'C1', 'D1']);
  expect(board.hexes.filter((hex) => inSight(board, 'G1', hex))).toEqual(['G1']);
  expect([inSight(board, 'F1', 'A1'), inSight(board, 'A1', 'F1')]).toEqual([false, false]);
});
