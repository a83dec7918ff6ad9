import { expect, test } from 'vitest';
import { onslaught } from '../../rulesets/onslaught/index.js';
import { aim, attack, hero, LANE, minion, move, only, reversed, spire, wave } from './wave.js';

const dummy = (id, at, stats = {}) => minion(id, at, { attack: 0, ...stats });
const gifted = (id, at, talent, stats = {}) => minion(id, at, { talents: [talent], ...stats });
const accept = only('effect.accept');
const hits = (table, id) => table.entries('attacked').some(({ unit }) => unit === id);

test.each([
  ['an ordinary unit', {}, {}, false],
  ['a flyer', { talents: ['flying'] }, {}, true],
  ['a flyer in a group', { talents: ['flying'], group: [minion('b')] }, {}, false],
  ['air defence (talent.air-defence)', { talents: ['air-defence'] }, {}, true],
  ['anyone, while it is in a group', {}, { group: [minion('y')] }, true],
])('talent.flying: can it be attacked by %s?', (_, attacker, target, can) => {
  const table = wave({
    red: [minion('a', 'D1', attacker)],
    grey: [gifted('x', 'E1', 'flying', { attack: 0, ...target })],
  });
  expect(hits(table, 'a')).toBe(can);
});

test('talent.flying and talent.camouflage: refusals name the talent', () => {
  const grey = [
    gifted('moth', 'D1', 'flying'),
    gifted('shy', 'F2', 'camouflage'),
    gifted('near', 'E2', 'camouflage'),
    dummy('x', 'B2'),
  ];
  const table = wave({ red: [minion('a', 'D2', { range: 2 })], grey });
  expect(table.question.events).toEqual([aim('near'), aim('x')]);
  expect(['moth', 'shy'].map((id) => table.refusal(aim(id)))).toEqual([
    'moth is flying, and only flying or air defence can strike it. [talent.flying]',
    'shy has camouflage, and can be struck only from next to it. [talent.camouflage]',
  ]);
});

test('talent.flying and talent.camouflage: they hide a unit from spires too', () => {
  const red = [
    gifted('moth', 'D1', 'flying', { attack: 0 }),
    gifted('shy', 'G1', 'camouflage', { attack: 0 }),
  ];
  expect(hits(wave({ red, grey: { spires: [spire('s', 'E1', ['attack', 'range'])] } }), 's')).toBe(false);
});

test('talent.armored: attacks and shots deal 1 less', () => {
  const table = wave({
    red: [gifted('a', 'D1', 'armored', { attack: 0, health: 9 })],
    grey: { units: [minion('x', 'C1', { attack: 3 })], spires: [spire('s', 'E1'), spire('t', 'D2')] },
  });
  table.send({ type: 'fire', unit: 's' }).roll(2, 0);
  expect(table.said('damaged', 'unharmed')).toEqual([
    'a takes 1 damage from s, after armour: 8 left. The sum: rolls 2, less 1 by armored. [spires.roll]',
    'a takes no damage from t. [spires.roll]',
    'a takes 2 damage from x, after armour: 6 left. The sum: 3, less 1 by armored. [attack.targets]',
  ]);
});

const ambush = {
  red: [gifted('a', 'D1', 'quick-strike'), minion('b', 'F1'), gifted('far', 'B1', 'quick-strike')],
  grey: { units: [dummy('x', 'E1', { health: 9 })], spires: [spire('s', 'G2', ['attack', 'range'])] },
};
const order = (table) => table.entries('attacked').map(({ unit }) => unit);

test('talent.quick-strike: it may use its one attack before the spires fire', () => {
  const table = wave(ambush).to('quick-strike');
  expect(table.asked()).toEqual([
    'red: Who makes a quick strike? [talent.quick-strike]',
    'a',
    '(save-attacks)',
  ]);
  expect(table.refusal(attack('b'))).toBe(
    'b has no quick strike, and must wait for the attack step. [talent.quick-strike]',
  );
  expect(order(table.send(attack('a')).roll(0))).toEqual(['a', 's', 'b']);
  expect(order(wave(ambush).to('quick-strike').send(only('save-attacks')).roll(0).send(attack('a')))).toEqual(
    ['s', 'a', 'b'],
  );
});

test('talent.quick-strike: the AI always does', () => {
  expect(order(wave(reversed(ambush)).to('roll'))).toEqual(['a', 's']);
});

test('talent.quick-counter: it retaliates first and once, and a defeated attacker deals nothing', () => {
  const grey = [gifted('x', 'E1', 'quick-counter', { range: 2 })];
  expect(wave({ red: [minion('a', 'D1')], grey }).news()).toEqual([
    'a attacks x. [attack.targets]',
    'x retaliates. a takes 1: 2 left. [talent.quick-counter]',
    'x takes 1 damage from a: 2 left. [attack.targets]',
  ]);
  expect(
    wave({ red: [minion('a', 'D1', { hp: 1 })], grey })
      .news()
      .slice(2),
  ).toEqual(['a is defeated. [talent.quick-counter]']);
  expect(
    wave({ red: [minion('a', 'C1', { range: 2 })], grey })
      .news()
      .slice(1),
  ).toEqual([
    'x takes 1 damage from a: 2 left. [attack.targets]',
    'x retaliates. a takes 1: 2 left. [attack.retaliate]',
  ]);
  const twice = wave({ red: [minion('a', 'D1'), minion('b', 'F1')], grey }).send(attack('a'));
  expect(twice.news().filter((line) => line.includes('retaliates'))).toHaveLength(1);
});

test('talent.splash: the target’s neighbours take 1, through armour, and even if the target falls', () => {
  const table = wave({
    red: [gifted('a', 'C2', 'splash', { attack: 3 }), dummy('ally', 'E1')],
    grey: {
      units: [
        dummy('x', 'D2', { group: [dummy('y')] }),
        gifted('plated', 'E2', 'armored', { attack: 0 }),
        dummy('far', 'F2'),
      ],
    },
    landmarks: [
      { id: 'bear', at: 'E3', revealed: true, health: 3, attack: 1 },
      { id: 'hut', at: 'D3', revealed: true, health: 3 },
    ],
  });
  table.send(aim('x'), accept);
  expect(table.said('damaged').slice(1)).toEqual(
    ['ally', 'plated', 'bear'].map((id) => `${id} takes 1 damage from a: 2 left. [talent.splash]`),
  );
});

test('talent.splash: the AI does if that hurts an opponent', () => {
  const splashes = (grey, a = gifted('a', 'D1', 'splash'), side = reversed) =>
    wave(side({ red: [a, dummy('ally', 'F1')], grey: [dummy('x', 'E1'), ...grey] }))
      .until(({ game, question }) => game.turn.faction === 'grey' || question?.kind === 'effect-offer')
      .entries('ability-used').length;
  expect([splashes([]), splashes([dummy('y', 'E2')])]).toEqual([0, 1]);
  const own = (parts) =>
    minion('a', 'D1', { abilities: [{ when: 'attacking', to: 'beside-target', ...parts }] });
  expect(splashes([], own({ effect: 'damage' }))).toBe(1);
  const medic = wave(
    reversed({
      red: [own({ effect: 'heal', may: true }), dummy('ally', 'F1', { hp: 1 })],
      grey: [dummy('x', 'E1')],
    }),
  );
  expect(medic.until().figure('ally').hp).toBe(2);
});

test('talent.impale: only its new opposing neighbours take 1', () => {
  const table = wave({
    red: [hero('h', 'C2', { move: 1, talents: ['impale'], attack: 0 }), hero('ally', 'E3', { attack: 0 })],
    grey: [dummy('old', 'D1'), gifted('new', 'E1', 'armored', { attack: 0 }), dummy('far', 'F2')],
  });
  table.send({ type: 'move-unit', unit: 'h' }, move('D2'));
  expect(table.said('damaged')).toEqual(['new takes 1 damage from h: 2 left. [talent.impale]']);
});

test('talent.impale: all are new to a unit from the stack, and none to one that stays', () => {
  const grey = [dummy('x', 'C1')];
  expect(
    wave({ ...LANE, red: [gifted('a', undefined, 'impale', { move: 1, attack: 0 })], grey }).figure('x').hp,
  ).toBe(2);
  expect(wave({ ...LANE, red: [gifted('a', 'B1', 'impale', { attack: 0 })], grey }).figure('x').hp).toBe(3);
});

test('talent.toxic, move.triggers: it bites at each hex, and a unit defeated on the way stops there', () => {
  const table = wave({
    red: [hero('h', 'C1', { move: 4, health: 2 }), gifted('ally', 'C2', 'toxic', { attack: 0 })],
    grey: [gifted('x', 'D2', 'toxic', { attack: 0 })],
  });
  expect(table.send({ type: 'move-unit', unit: 'h' }, move('D1', 'E1', 'F1')).news()).toEqual([
    'h gets as far as D1. [move.triggers]',
    'h takes 1 damage from x: 1 left. [talent.toxic]',
    'h gets as far as E1. [move.triggers]',
    'h takes 1 damage from x: 0 left. [talent.toxic]',
    'h moves C1 → D1 → E1. [move.hero]',
    'h is defeated. [talent.toxic]',
  ]);
});

test('talent.toxic, move.triggers: it bites a unit that is displaced or teleports next to it', () => {
  const grey = [gifted('x', 'B1', 'toxic', { attack: 0 })];
  const shoved = wave({
    ...LANE,
    red: [dummy('a', 'C1', { move: 1 }), hero('h', 'D1', { attack: 0 })],
    grey,
  }).until();
  expect(shoved.news().at(-1)).toBe('h takes 1 damage from x: 2 left. [talent.toxic]');
  const blinked = wave({ ...LANE, red: [gifted('a', 'E1', 'blink 2', { attack: 0 })], grey });
  expect(blinked.send(accept, { type: 'effect.place', at: 'C1' }).figure('a').hp).toBe(2);
});

test('talent.healing: 1 at the start of its own faction’s turn, up to its health', () => {
  const table = wave({
    red: [gifted('a', 'D1', 'healing', { health: 4, hp: 2 })],
    options: { roundLimit: 3 },
  });
  expect([0, 1, 2, 4].map(table.news)).toEqual([
    ['a heals 1, to 3. [talent.healing]'],
    [],
    ['a heals 1, to 4. [talent.healing]'],
    [],
  ]);
  expect(table.entries('ability-used')).toHaveLength(2);
});

const marsh = { ...LANE, map: '. . . . . . . . .\n - w p - - - - - -' };

test('talent.blink, movement.teleport: over whatever lies between, to a free hex of its terrain, for no movement', () => {
  const table = wave({
    ...marsh,
    red: [gifted('a', 'C1', 'blink 2', { move: 1, terrain: 'plains' })],
    grey: [dummy('x', 'D1')],
  });
  expect(table.send(accept).asked()).toEqual([
    'red: Which hex, for blink of a? [effects.order]',
    'B1',
    'E1',
    'C2',
  ]);
  expect(table.send({ type: 'effect.place', at: 'E1' }).news()).toEqual([
    'a teleports from C1 to E1. [talent.blink]',
    'a moves E1 → F1. [move.full]',
  ]);
});

test('talent.blink: the AI does only to get nearer, and takes the nearest hex', () => {
  const inVain = 'a does without blink: no hex in range is nearer its mark. [talent.blink]';
  const blinking = (grey) =>
    wave(reversed({ ...LANE, red: [gifted('a', 'D1', 'blink 2', { attack: 0 })], grey })).news();
  expect(blinking([dummy('x')])).toEqual([
    'a picks its way: distance 5 → 3. [talent.blink]',
    'a teleports from D1 to F1. [talent.blink]',
  ]);
  expect(blinking([dummy('x', 'E1'), dummy('y', 'F1')])).toEqual([inVain]);
  const level = {
    ...LANE,
    map: '. . . . . . . . .\n - - - . - - - - -',
    red: [gifted('a', 'D1', 'blink 1', { attack: 0 })],
  };
  expect(wave(reversed({ ...level, grey: [dummy('x', 'E1')] })).news()).toEqual([inVain]);
});

test('movement.teleport: once a turn, never during a route, and only for a unit on the map', () => {
  const jumps = (...timings) => timings.map((when) => ({ name: when, when, effect: 'teleport' }));
  const teleports = (spec) =>
    wave(reversed({ ...LANE, ...spec }))
      .until()
      .entries('teleported')
      .map(({ to }) => to);
  expect(teleports({ red: [dummy('a', 'B1', { abilities: jumps('before-move', 'after-move') })] })).toEqual([
    'C1',
  ]);
  expect(teleports({ red: [dummy('a', 'B1', { move: 2, abilities: jumps('entering') })] })).toEqual(['E1']);
  const grey = [minion('x', 'E1', { attack: 3 })];
  expect(teleports({ red: [dummy('a', 'D1', { abilities: jumps('defeated') })], grey })).toEqual([]);
});

test.each([
  ['an opposing minion in range', minion('a', 'D1', { move: 2 }), 1],
  ['one out of range', minion('a', 'C1', { move: 2 }), 2],
  ['a hero', hero('a', 'D1', { move: 2 }), 2],
  ['a minion with move 0', minion('a', 'D1'), 0],
  ['a minion in its stack', minion('a', undefined, { move: 2 }), 1, 'B2'],
  ['a minion near a spire without it', minion('a', 'D1', { move: 2 }), 2, 'E2', []],
])('talent.snare: the move of %s', (_, unit, steps, at = 'E2', talents = ['snare']) => {
  const table = wave({ red: [unit], grey: { spires: [spire('s', at, ['range'], { talents })] } });
  expect(onslaught.mover(table.session.snapshots[0].context, 'a').move).toBe(steps);
  expect(table.said('snared')).toEqual(
    steps === 1 ? ['a is snared by s, and has move 1. [talent.snare]'] : [],
  );
});

test('talent.snare: not from a friendly spire, nor from one that has fallen', () => {
  const snare = (id, at) => spire(id, at, ['range'], { talents: ['snare'] });
  const table = wave({
    red: { units: [minion('a', 'D1', { move: 2 })], spires: [snare('own', 'C1')] },
    grey: { spires: [snare('s', 'D2')] },
  });
  table.session.seek(0);
  expect(onslaught.mover(table.send({ type: 'correct', unit: 's', hp: 0 }).game, 'a').move).toBe(2);
});

test('move.triggers: a unit that displaces an opponent reacts from its new hex', () => {
  const abilities = [{ when: 'opponent-entering', effect: 'damage', to: 'opponents', range: 1 }];
  const grey = [gifted('moth', 'D1', 'flying', { attack: 0 }), dummy('x', 'E1')];
  const table = wave({ ...LANE, red: [dummy('a', 'C1', { move: 1, abilities })], grey });
  expect(table.entries('damaged').map(({ unit }) => unit)).toEqual(['moth', 'x']);
});

test('talent.splash and talent.blink: the AI says why it passes one over, where a player could use it', () => {
  const forgone = (red, grey = [dummy('x', 'E1')], board = {}) =>
    wave(reversed({ ...board, red, grey }))
      .until()
      .said('forgone');
  const splasher = gifted('a', 'D1', 'splash');
  expect(forgone([splasher, dummy('ally', 'F1')])).toEqual([
    'a does without splash: it would hurt only its own side. [talent.splash]',
  ]);
  expect(forgone([splasher])).toEqual([]);
  expect(forgone([gifted('a', 'B1', 'blink 1')], [dummy('x', 'C1')], LANE)).toEqual([]);
  const hop = { abilities: [{ when: 'before-move', effect: 'teleport' }] };
  expect(forgone([dummy('a', 'D1', hop)], undefined, LANE)).toEqual([
    'a does without teleport: no hex in range is nearer its mark. [ability]',
  ]);
  const rest = { abilities: [{ when: 'before-move', effect: 'heal' }] };
  expect(forgone([dummy('a', 'D1', rest)], undefined, LANE)).toEqual([]);
});

test('talent.toxic: a toxic rift bites beside it, but not on it', () => {
  const landmarks = [{ id: 'bog', at: 'D2', revealed: true, talents: ['riftwalk', 'toxic'] }];
  const table = wave({ red: [hero('h', 'C2', { move: 2 })], landmarks }).send(move('D2', 'E2'));
  expect(table.figure('h').hp).toBe(2);
});
