// Routes among other units: whom the AI displaces, and where a unit goes when its hex is taken.
import { expect, test } from 'vitest';
import { roomNear } from '../../guards/onslaught/ground.js';
import { dummy, hero, move, reversed, rift, wave } from './wave.js';

test('talent.crush: the AI is offered only routes that displace, and may take any of them', () => {
  const table = wave(
    reversed({
      red: [dummy('a', 'D1', { move: 1, talents: ['crush'] })],
      grey: [dummy('x', 'E1', { hp: 1 }), dummy('y', 'D2', { hp: 1 })],
    }),
  );
  expect(table.question.events).toEqual([move('E1'), move('D2')]);
});

test('talent.crush: a legal route that is not listed is refused if it displaces no opponent', () => {
  const red = [dummy('a', 'D1', { move: 2, talents: ['crush'] }), hero('h', 'D2', { attack: 0 })];
  const table = wave(reversed({ red, grey: [dummy('x', 'E1', { hp: 1 })] })).to('route');
  expect(table.question.events.every(({ path }) => path.includes('E1'))).toBe(true);
  expect(table.whyNot(move('D2', 'E2'))).toMatchObject({
    rule: 'onslaught.talent.crush',
    reason: 'ai-displaces',
    unit: 'a',
  });
  expect(table.whyNot(move('E1', 'E2'))).toBeUndefined();
});

test('a unit whose hex is taken goes to the nearest with room, but a rift or a unit that leaves takes none', () => {
  const units = ['D1', 'C1', 'E1', 'C2'].map((at, i) => dummy(`u${i}`, at));
  const landmarks = [rift('r', 'G1'), rift('s', 'G3')];
  const { game, figure } = wave({ red: units, landmarks }).until();
  const roomAt = (hex, leaving) => roomNear(game, figure('u3'), hex, leaving);
  expect([roomAt('D1', 'u3'), roomAt('D1', 'u0'), roomAt('G1', 'u3')]).toEqual(['D2', 'D1', 'G1']);
});

test('a pushed unit must be one that can move: a gate stays, and so does a unit with nothing to flee', () => {
  const shoved = (more) =>
    wave({
      red: [dummy('a', 'C1', { abilities: [{ when: 'start-of-turn', effect: 'pull', ...more }] })],
      grey: { units: [dummy('g', 'F1')], spires: [{ id: 's', at: 'H1', upgrades: ['range'] }] },
    })
      .until()
      .entries('displaced');
  expect(shoved({ to: 'unit("g")' })).toMatchObject([{ unit: 'g', to: 'E1' }]);
  expect(shoved({ to: 'gates + spires' })).toEqual([]);
  expect(shoved({ to: 'unit("g")', source: 'heroes' })).toEqual([]);
});

test('move.pass: a minion that crosses its own gate does not go back into the fortress', () => {
  const red = [dummy('m', 'B2', { move: 2, abilities: [{ allow: 'passing' }] })];
  const table = wave({ red, gates: ['C2', 'I3'] }).send(move('C2', 'D2'));
  expect([table.entries('withdrew'), table.figure('m').at]).toEqual([[], 'D2']);
});

test('a house rule makes no rift of a face-down landmark', () => {
  const mayStandOnIt = (revealed) => {
    const [landmarks, houseRules] = [
      [{ id: 'cairn', at: 'D1', revealed }],
      [{ name: 'portals', allow: 'jumping' }],
    ];
    const table = wave({ red: [hero('h', 'C1', { move: 1 }), dummy('m', 'E3')], landmarks, houseRules });
    return table.send({ type: 'move-unit', unit: 'h' }).whyNot(move('D1')) === undefined;
  };
  expect([mayStandOnIt(true), mayStandOnIt(false)]).toEqual([true, false]);
});

/** From D1, a move of 2 can end only on E2, by way of E1 or D2. */
const WALLS = ['F1', 'E3'].map((at) => dummy(`wall-${at}`, at, { health: 9 }));
const crusher = dummy('a', 'D1', { move: 2, talents: ['crush'] });

test.each([
  ['E1', 'D2'],
  ['D2', 'E1'],
])(
  'talent.crush: the AI goes through the opponent on %s, not its own hero on %s, to the same hex',
  (prey, own) => {
    const red = [crusher, hero('h', own, { attack: 0 })];
    const table = wave(reversed({ red, grey: [dummy('x', prey, { hp: 1 }), ...WALLS] }));
    table.until(({ question }) => question?.kind === 'route' || table.entries('displaced').length > 0);
    expect(table.entries('displaced')).toMatchObject([{ unit: 'x' }]);
  },
);

test('talent.crush: the players choose between two victims on the way to one hex', () => {
  const grey = [dummy('x', 'E1', { hp: 1 }), dummy('y', 'D2', { hp: 1 }), ...WALLS];
  const table = wave(reversed({ red: [crusher], grey })).to('route');
  expect([table.whyNot(move('E1', 'E2')), table.whyNot(move('D2', 'E2'))]).toEqual([undefined, undefined]);
});
