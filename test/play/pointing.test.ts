import { expect, test } from 'vitest';
import { battle, boardChoices } from '../../index.js';
import { FORD } from '../reading/ford.js';
import { sitDown } from '../support/table.js';

const on = (table) => boardChoices(battle, table.session.getSnapshot());
const wrensTurn = () => sitDown(FORD, { seed: 1 }).send({ type: 'deploy', unit: 'wren', at: 'F2' });

test('a place is pointed at by its hex', () => {
  const board = on(sitDown(FORD));
  expect([...board.onHex.keys()]).toEqual(['F2', 'F3']);
  expect([board.whyNot('F2'), board.whyNot('A2').rule]).toEqual([undefined, 'battle.setup.deploy']);
});

test('a route is pointed at by its end, and other actions by no hex', () => {
  const board = on(wrensTurn());
  expect(board.onHex.get('E2')).toEqual([{ type: 'move', path: ['E2'] }]);
  expect(board.elsewhere).toContainEqual({ type: 'end-turn' });
  expect([board.whyNot('F1').rule, board.whyNot('B2').rule]).toEqual(['move.occupied', 'move.route']);
});

test('with no move left, that is why', () => {
  const table = wrensTurn().send(
    { type: 'end-turn' },
    { type: 'move', path: ['E1'] },
    { type: 'engage', form: 'defensive' },
    { type: 'take-dice', die: 'combat', count: 1 },
  );
  expect(on(table).whyNot('D2')).toMatchObject({ rule: 'battle.turn.move' });
});

test('a target is pointed at by its piece', () => {
  const table = wrensTurn().send(
    { type: 'correct', unit: 'runner', at: 'E2' },
    { type: 'engage', form: 'light-weapon' },
  );
  expect(on(table).onHex.get('E2')).toEqual([{ type: 'target', target: 'runner' }]);
  expect(on(table).whyNot('A1')).toMatchObject({ reason: 'out-of-range', target: 'chief' });
  expect(on(table).whyNot('B2')).toBeUndefined();
});

test('a unit that is boxed in is told of its reach, not of a path that nobody drew', () => {
  const table = wrensTurn().send({ type: 'correct', unit: 'runner', at: 'E2' });
  expect(on(table).whyNot('B2')).toEqual(on(wrensTurn()).whyNot('B2'));
  expect(on(table).onHex.size).toBe(0);
});
