import { expect, test } from 'vitest';
import { view } from '../../play/choices.js';
import {
  accept,
  aim,
  attack,
  dummy,
  hero,
  hpOf,
  LANE,
  minion,
  move,
  reversed,
  spire,
  strikes,
  wave,
} from './wave.js';

const able = (...abilities) => ({ abilities });
const tally = (when) => ({ name: when, when, effect: 'raise-stat', stat: 'count' });
const atStart = (ability, stats = {}) =>
  dummy('a', 'D1', { ...able({ when: 'start-of-turn', ...ability }), ...stats });

test('the timings of an attack come in order, each with its other', () => {
  const mine = [
    'arriving',
    'start-of-round',
    'start-of-turn',
    'before-move',
    'entering',
    'after-move',
    'before-attacks',
    'targeting',
    'attacking',
    'damaged',
    'after-attack',
    'end-of-turn',
  ];
  const theirs = ['before-retaliating', 'retaliated'];
  const stats = { count: 0 };
  const table = wave({
    ...LANE,
    red: [minion('a', 'C1', { move: 1, stats, ...able(...mine.map(tally)) })],
    grey: [minion('x', 'E1', { stats, ...able(...theirs.map(tally)) })],
  }).until();
  const used = table.entries('ability-used').map(({ ability }) => ability);
  expect(used.slice(0, 14)).toEqual([
    ...mine.slice(0, 9),
    'before-retaliating',
    'damaged',
    'retaliated',
    ...mine.slice(10),
  ]);
});

test.each([
  ['targeted', 'x', 'other.id = "a"'],
  ['dealing-damage', 'a', 'other.id = "x" and hit.amount = 3 and hit.kind = "attack"'],
  ['defeated', 'x', 'attacker.id = "a" and hit.rolled = 3'],
  ['other-defeated', 'b', 'other.id = "x"'],
  ['arriving', 'y', 'round = 1'],
])('%s comes to %s, where %s', (when, owner, condition) => {
  const of = (id) => (id === owner ? able({ when, if: condition, effect: 'damage', to: 'gates' }) : {});
  const table = wave({
    red: [minion('a', 'D1', { attack: 3, ...of('a') }), dummy('b', 'B1', of('b'))],
    grey: [dummy('x', 'E1', { ...of('x'), group: [dummy('y', undefined, of('y'))] })],
  }).until();
  expect(hpOf(table, 'red.gate')).toEqual([9]);
});

test('a unit arrives as it leaves the stack, and a landmark as it is revealed', () => {
  const arriving = able({ when: 'arriving', effect: 'damage', to: 'gates' });
  const table = wave({
    ...LANE,
    red: [dummy('a', undefined, { move: 1, ...arriving })],
    map: '. . . . . . . . .\n . . . . . . . . .',
    landmarks: [{ id: 'den', at: 'C1', ...arriving }],
  });
  table.send(move('B1'));
  expect(hpOf(table, 'grey.gate')).toEqual([9]);
  table.send({ type: 'explore', unit: 'a', landmark: 'den' }, { type: 'reveal' });
  expect(hpOf(table, 'grey.gate')).toEqual([8]);
});

test.each([
  [{ effect: 'gain-hp', amount: 2 }, 'a', { hp: 5 }],
  [{ effect: 'defeat', to: 'opponents' }, 'x', { place: 'defeated' }],
  [{ effect: 'push', to: 'opponents', amount: 2 }, 'x', { at: 'H1' }],
  [{ effect: 'pull', to: 'opponents', amount: 5 }, 'x', { at: 'E1' }],
  [{ effect: 'set-stat', stat: 'count', amount: 7 }, 'a', { stats: { count: 7 } }],
  [{ effect: 'lower-stat', stat: 'count', amount: 7 }, 'a', { stats: { count: 0 } }],
  [{ effect: 'gain-status', status: 'marked', to: 'opponents' }, 'x', { statuses: ['marked'] }],
  [{ effect: 'daring' }, 'a', { statuses: ['daring'] }],
  [{ effect: 'damage', to: 'opponents', as: 'attack', amount: 2 }, 'x', { hp: 2 }],
  [{ effect: 'damage', to: 'opponents', amount: 2, pay: { hp: 2 } }, 'a', { hp: 1 }],
  [{ effect: 'damage', to: 'opponents', amount: 2, pay: { hp: 3 } }, 'x', { hp: 3 }],
])('%j leaves %s with %j', (ability, id, expected) => {
  const table = wave({
    ...LANE,
    statuses: { marked: {} },
    red: [atStart(ability, { stats: { count: 2 } })],
    grey: [dummy('x', 'F1', { talents: ['armored'] })],
  });
  expect(table.figure(id)).toMatchObject(expected);
});

test('the weakest and the strongest spire are told by their upgrades', () => {
  const upgradesAfter = (to) => {
    const { figure } = wave({
      red: [atStart({ effect: 'remove-upgrade', to })],
      grey: {
        spires: [spire('low', 'H1', ['range', 'range']), spire('tall', 'I1', ['range', 'range', 'range'])],
      },
    });
    return ['low', 'tall'].map((id) => figure(id).upgrades.length);
  };
  expect(upgradesAfter('weakest(spires)')).toEqual([1, 3]);
  expect(upgradesAfter('strongest(spires)')).toEqual([2, 2]);
});

test('a status acts at the timing at which it is shed, and an effect can shed it sooner', () => {
  const statuses = {
    burning: { shed: { when: 'end-of-turn' }, ...able({ when: 'end-of-turn', effect: 'damage' }) },
  };
  const after = (unit) => wave({ statuses, red: [unit], options: { roundLimit: 2 } }).figure('a');
  expect(after(dummy('a', 'D1', { statuses: ['burning'] }))).toMatchObject({ hp: 2 });
  expect(
    after(atStart({ effect: 'shed-status', status: 'burning' }, { statuses: ['burning'] })),
  ).toMatchObject({ hp: 3 });
});

test('a move can be granted, or be the price', () => {
  const ends = (ability) =>
    wave({ ...LANE, red: [dummy('a', 'B1', { move: 1, ...able(ability) })] }).figure('a').at;
  expect(ends({ when: 'after-move', effect: 'extra-move', oncePerTurn: true })).toBe('D1');
  for (const when of ['start-of-turn', 'before-move'])
    expect(ends({ when, effect: 'gain-hp', pay: { move: true } })).toBe('B1');
});

test('table.limits: endless extra moves end the wave', () => {
  const table = wave({
    red: [dummy('a', 'B1', able({ when: 'after-move', effect: 'extra-move' }))],
    options: { turnLimit: 5 },
  });
  expect(table.entries('granted')).toHaveLength(6);
  expect(table.entries().at(-1)).toMatchObject({
    outcome: 'unfinished',
    rule: 'table.limits',
    limit: 5,
    units: ['a'],
  });
});

test('a unit that is pushed as it walks stops there', () => {
  const grey = [
    dummy('x', 'E1', able({ when: 'opponent-entering', effect: 'push', to: 'entrant', range: 2 })),
  ];
  expect(wave({ ...LANE, red: [dummy('a', 'B1', { move: 2 })], grey }).figure('a').at).toBe('B1');
});

test('a house rule of the table has no dealer, and one on hexes hurts whoever enters', () => {
  const houseRules = [
    { name: 'pit', when: 'entering', hexes: ['C1'], effect: 'damage', to: 'entrant', amount: 2 },
    { name: 'rage', modify: 'damage-dealt', add: 5 },
  ];
  const table = wave({ ...LANE, houseRules, red: [dummy('a', 'B1', { move: 2 })] });
  expect(table.said('damaged')).toEqual(['a takes 2 damage: 1 left. [house.pit]']);
});

test('an aura changes a stat while it holds, in the scene and in the journal', () => {
  const banner = able({ name: 'banner', modify: 'attack', to: 'allies within 1', add: 1 });
  const table = wave({
    red: [hero('h', 'D1', { stats: { glory: 2 }, tags: ['noble'] }), dummy('b', 'C1', banner)],
    grey: [dummy('x', 'E1')],
  }).to('hero-attack');
  const piece = table.session.ruleSet.scene(table.game).pieces.find(({ id }) => id === 'h');
  expect(piece).toMatchObject({ stats: { attack: 1, glory: 2 }, modified: { attack: 2 }, tags: ['noble'] });
  expect(table.send(attack('h')).said('modified', 'damaged')).toEqual([
    'h has attack 2. The sum: 1, plus 1 by banner. [ability]',
    'x takes 2 damage from h: 1 left. [attack.targets]',
  ]);
});

test('a talent of the scenario’s own wins over the stock one, on a landmark too', () => {
  const talents = { armored: able({ modify: 'damage-taken', atMost: 1 }) };
  const landmarks = [{ id: 'den', at: 'E1', health: 9, talents: ['armored'] }];
  const table = wave({ talents, landmarks, red: [minion('a', 'D1', { attack: 5 })] });
  expect(
    hpOf(table.send({ type: 'explore', unit: 'a', landmark: 'den' }, { type: 'reveal' }), 'den'),
  ).toEqual([8]);
});

test('a face-down landmark’s stats, tags and statuses are hidden from formulas and from a view', () => {
  const landmarks = [{ id: 'den', at: 'G1', stats: { loot: 3 }, tags: ['cursed'], statuses: ['silenced'] }];
  const spy = atStart({
    effect: 'gain-hp',
    amount: 'unit("den").loot + count(landmarks where (it has "cursed" or it has "silenced"))',
  });
  const table = wave({ landmarks, red: [spy, hero('h', 'B1', { move: 1 })] });
  expect(hpOf(table, 'a')).toEqual([3]);
  const seen = view(table.session.getSnapshot(), 'red');
  expect(JSON.stringify([seen.scenario.landmarks, seen.units.at(-1)])).not.toMatch(/loot|cursed|silenced/);
});

const ban = (restriction) => able({ name: 'ban', ...restriction });

test('forbid: move, attack and retaliation', () => {
  const position = (mine, theirs = {}) =>
    wave({ ...LANE, red: [minion('a', 'C1', { move: 1, ...mine })], grey: [minion('x', 'E1', theirs)] });
  expect(position(ban({ forbid: 'move' })).figure('a').at).toBe('C1');
  expect(strikes(position(ban({ forbid: 'attack' })))).toEqual(['x a']);
  expect(hpOf(position({}, ban({ forbid: 'retaliation' })), 'a', 'x')).toEqual([2, 1]);
});

test.each([
  ['healing', { effect: 'heal' }, { hp: 1 }],
  ['being-moved', { effect: 'teleport' }, { at: 'D1' }],
  ['status', { effect: 'daring' }, {}],
])('forbid: %s', (forbid, ability, expected) => {
  const table = wave({
    red: [dummy('a', 'D1', { hp: 1, ...able({ when: 'start-of-turn', ...ability }, { forbid }) })],
  });
  expect(table.figure('a')).toMatchObject(expected);
  expect([table.game.outcome, table.figure('a').statuses]).toEqual(['unfinished', undefined]);
});

test('forbid: skills takes talents away', () => {
  const grey = [dummy('x', 'E1', { talents: ['flying', 'armored'], ...ban({ forbid: 'skills' }) })];
  expect(hpOf(wave({ red: [minion('a', 'D1')], grey }), 'x')).toEqual([2]);
});

test.each([
  [{ forbid: 'targeting', if: 'other.id = "z"' }, 'forbidden'],
  [{ compel: 'target', if: 'other.id != "z"' }, 'compelled'],
])('%j is cited by name', (restriction, reason) => {
  const table = wave({
    houseRules: [{ name: 'truce', ...restriction }],
    red: [minion('a', 'D1')],
    grey: [dummy('x', 'E1'), dummy('y', 'C1'), dummy('z', 'D2')],
  });
  expect(table.question.events).toEqual([aim('x'), aim('y')]);
  expect(table.whyNot(aim('z'))).toMatchObject({ rule: 'onslaught.house.truce', reason, ability: 'truce' });
});

test('prefer: the AI breaks its ties by it', () => {
  const red = [minion('a', 'D1', ban({ prefer: 'target', if: 'other.id = "y"' }))];
  expect(strikes(wave(reversed({ red, grey: [dummy('x', 'E1'), dummy('y', 'C1')] })))).toEqual(['a y']);
});

test('the greedy bot reckons with modifiers', () => {
  const grey = [dummy('x', 'E1', { hp: 1, ...able({ modify: 'damage-taken', set: 0 }) }), dummy('y', 'C1')];
  expect(strikes(wave({ red: [minion('a', 'D1')], grey }, { seed: 1 }).until(undefined, 'greedy'))).toEqual([
    'a y',
  ]);
});

test('a house rule that is a "may" is put to the active player', () => {
  const houseRules = [
    {
      name: 'quake',
      when: 'start-of-turn',
      if: 'turn = "red"',
      effect: 'remove-upgrade',
      to: 'spires',
      may: true,
    },
  ];
  const table = wave({
    houseRules,
    red: [dummy('a', 'B1')],
    grey: { spires: [spire('s', 'G1', ['attack', 'range'])] },
  });
  expect(table.question).toMatchObject({ by: 'red', table: true });
  expect(table.send(accept).figure('s').upgrades).toEqual(['attack']);
});
