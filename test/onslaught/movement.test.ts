import { expect, test } from 'vitest';
import { aim, attack, call, hero, LANE, minion, move, only, reversed, rift, spire, wave } from './wave.js';

const walker = (id, at = undefined, stats = {}) => minion(id, at, { move: 1, ...stats });
const movers = (table) =>
  table
    .entries('moved', 'stayed')
    .map(({ unit }) => unit)
    .filter((id) => id !== 'reserve');

test('stack.order: the next follows in the same step, and one that stays holds back the rest', () => {
  const table = wave({
    ...LANE,
    red: [
      walker('a', undefined, { move: 2 }),
      walker('b'),
      walker('c'),
      walker('d', undefined, { move: 5, talents: ['flying'] }),
    ],
  });
  expect(table.said('moved', 'stayed').slice(0, -1)).toEqual([
    'a moves A1 → B1 → C1. [move.full]',
    'b moves A1 → B1. [move.full]',
    'c can make no progress, and stays. [move.lateral]',
  ]);
  expect(table.figure('c')).toMatchObject({ place: 'stack', at: null });
  expect(table.figure('b')).toMatchObject({ place: 'map', at: 'B1' });
});

test('stack.order: a unit in a stack can neither attack nor be attacked', () => {
  const table = wave({
    red: [minion('a', 'H3'), minion('b', undefined, { range: 9 })],
    grey: [minion('x'), minion('y', 'G3')],
  });
  expect(table.refusal(aim('x'))).toBe('x is in a stack, out of harm’s way. [stack.order]');
  expect(
    table
      .send(aim('y'))
      .until()
      .entries('attacked')
      .map(({ unit }) => unit),
  ).toEqual(['a', 'y']);
});

test('stack.groups: the next takes over unhurt, and does not retaliate for that attack', () => {
  const group = [minion('y', undefined, { attack: 2 }), minion('z')];
  const table = wave({
    red: [minion('a', 'D1', { attack: 9 }), minion('b', 'F1')],
    grey: [minion('x', 'E1', { group })],
  });
  table.send(attack('a'));
  expect(table.news()).toEqual([
    'a attacks x. [attack.targets]',
    'x takes 9 damage from a: 0 left. [attack.targets]',
    'x is defeated. [attack.targets]',
    'y takes the place of x in the group. [stack.groups]',
    'b attacks y. [attack.targets]',
    'y takes 1 damage from b: 2 left. [attack.targets]',
    'y retaliates. b takes 2: 1 left. [attack.retaliate]',
  ]);
  expect(table.figure('x')).toMatchObject({ place: 'defeated', at: null, hp: 0, beneath: null });
  expect(table.figure('y')).toMatchObject({ at: 'E1', beneath: 'z' });
});

test('stack.groups: a group moves once and attacks once, whoever is on top', () => {
  const group = [walker('b', undefined, { health: 1 }), walker('c')];
  const table = wave({
    ...LANE,
    red: [walker('a', 'B1', { health: 1, group })],
    grey: [minion('x', 'D1', { health: 9, talents: ['toxic'] })],
  });
  expect(
    table.entries('moved', 'stayed', 'attacked', 'defeated').map(({ type, unit }) => `${unit} ${type}`),
  ).toEqual(['a moved', 'a defeated', 'b attacked', 'b defeated', 'x stayed', 'x attacked']);
});

test('movement.heroes: before or after the minions, never between, and never twice', () => {
  const table = wave({
    red: [
      hero('g', 'B1', { move: 1 }),
      hero('h', 'C1'),
      hero('i', 'D1'),
      minion('a', 'E1'),
      minion('b', 'D2'),
      minion('c', 'D3'),
    ],
  });
  expect(table.asked()).toEqual([
    'red: Does a hero move before the minions? [movement.heroes]',
    ...['g', 'h', 'i', '(move-minions)'],
  ]);
  expect(table.refusal(call('a'))).toBe(
    'a is a minion, and the minions move together, apart from the heroes. [movement.heroes]',
  );
  table.send(call('g'), move('A1'));
  expect(table.refusal(call('g'))).toBe('g has had its move this turn. [movement.heroes]');
  table.send(only('move-minions'));
  expect(table.refusal(call('h'))).toBe(
    'h is a hero, and may not move between the minions. [movement.heroes]',
  );
  table.to('hero-order');
  expect(table.asked()).toEqual(['red: Which hero takes its move next? [movement.heroes]', 'h', 'i']);
  table.send(call('i'));
  expect(movers(table)).toEqual(['g', 'a', 'b', 'c', 'i', 'h']);
});

test('movement.heroes: only the faction’s own units in play can be called', () => {
  const group = [minion('under')];
  const table = wave({
    red: {
      units: [hero('h', 'B1'), hero('gone', 'C1'), minion('a', undefined, { group }), minion('b')],
      spires: [spire('s', 'I1')],
    },
  });
  table.send({ type: 'correct', unit: 'gone', hp: 0 });
  expect(['reserve', 's', 'under', 'b', 'gone', 'nobody', 7].map((id) => table.refusal(call(id)))).toEqual([
    'reserve is not a hero or minion of the faction whose turn it is. [wave.rounds]',
    's is not a hero or minion of the faction whose turn it is. [wave.rounds]',
    'under lies under another minion of its group. [stack.groups]',
    'b is in the stack, where only the top unit can act, and only to leave. [stack.order]',
    'gone is not on the map. [turn.steps]',
    'There is no such unit. [table.choices]',
    'There is no such unit. [table.choices]',
  ]);
  expect(table.refusal({ ...call('h'), twice: true })).toBe(
    'That is not one of the choices. [movement.heroes]',
  );
  expect(table.refusal(only('reveal'))).toBe(
    'That does not answer the question that is being asked. [movement.heroes]',
  );
});

test('movement.hero-on-top: it comes out first, and may not stay', () => {
  const table = wave({ ...LANE, red: [hero('g', 'E1'), hero('h', undefined, { move: 2 }), walker('a')] });
  expect(table.asked()).toEqual(['red: Where does h move? [move.hero-deploys]', 'B1', 'B1 C1']);
  expect(table.refusal(only('stay'))).toBe(
    'A hero on top of the stack must come out if it can. [move.hero-deploys]',
  );
  table.send(move('B1', 'C1'), only('move-minions'));
  expect(movers(table)).toEqual(['h', 'a', 'g']);
});

test('movement.hero-on-top: with no route it waits for the minions, and those under it miss their move', () => {
  const table = wave({
    ...LANE,
    red: [hero('g', 'F1'), walker('a', 'B1', { move: 3 }), hero('h', undefined, { move: 2 }), walker('b')],
  });
  expect(table.refusal(call('h'))).toBe('h has no route out of its gate. [movement.hero-on-top]');
  table.send(only('move-minions'), move('B1', 'C1'));
  expect(movers(table)).toEqual(['a', 'h', 'g']);
});

test('movement.hero-on-top: a hero under the minions follows them out, and one with no route is excused', () => {
  const table = wave({
    ...LANE,
    red: [
      walker('a', undefined, { move: 2 }),
      hero('g', undefined, { move: 1 }),
      hero('h', undefined, { move: 1 }),
    ],
  });
  expect(movers(table)).toEqual(['a', 'g']);
  expect(table.game.outcome).toBe('unfinished');
});

test('movement.hero-on-top: a hero that had to stay is not called a second time', () => {
  const table = wave({ ...LANE, red: [hero('g', 'E1', { move: 1 }), hero('h', undefined, { move: 2 })] });
  table.send({ type: 'correct', unit: 'g', at: 'B1' }, only('stay'), move('C1'));
  expect(movers(table)).toEqual(['h', 'g']);
});

test('movement.minions: nearest first, judged afresh, and the owner breaks ties', () => {
  const table = wave({
    red: [minion('far', 'B1'), minion('a', 'E1'), minion('b', 'D3'), minion('near', 'F3'), minion('c', 'D2')],
  });
  expect(table.asked()).toEqual(['red: Which minion moves next? [movement.minions]', 'a', 'b', 'c']);
  expect(table.refusal(call('far'))).toBe(
    'far must wait for a minion that is nearer the mark. [movement.minions]',
  );
  expect(table.entries('ranked').at(-1)).toEqual({
    type: 'ranked',
    kind: 'minion-order',
    phase: 'movement',
    rule: 'onslaught.movement.minions',
    faction: 'red',
    candidates: ['far', 'a', 'b', 'c'],
    removed: [{ id: 'far', rule: 'onslaught.movement.minions', reason: 'farther-from-mark' }],
    kept: ['a', 'b', 'c'],
    state: 'round.factionTurn.movement.minions',
  });
  table.send(call('c'), call('b'));
  expect(movers(table)).toEqual(['near', 'c', 'b', 'a', 'far']);
  expect(table.entries('ranked')).toHaveLength(4);
});

test('movement.minions: a displaced unit still has its own move', () => {
  const table = wave({ ...LANE, red: [walker('a', 'B1'), hero('h', 'C1', { move: 1 })] });
  table.send(only('move-minions'), move('A1'));
  expect(table.news()).toEqual([
    'a moves B1 → C1. [move.displace-duty]',
    'h is displaced to B1. [move.displace]',
    'h moves B1 → A1. [move.hero]',
    'h goes back into the fortress. [move.hero]',
  ]);
  expect(table.figure('h')).toMatchObject({ place: 'fortress', at: null });
  expect(table.entries('displaced')).toMatchObject([{ unit: 'h', to: 'B1', by: 'a' }]);
});

test('movement.minions: a minion that is cut off from its mark goes last', () => {
  const table = wave({
    map: '. - . . . . . . .\n - - - - - - - - -\n. . . . . . . . .',
    red: [hero('h', 'B3'), minion('a', 'C3'), minion('b', 'D3')],
  });
  table.send({ type: 'correct', unit: 'b', at: 'H1' }, only('move-minions'));
  expect(movers(table)).toEqual(['a', 'b', 'h']);
});

const column = [walker('a', 'B1'), walker('b', 'D1'), hero('h', 'F1', { move: 1 })];

test('movement.ai-order: the player orders the AI’s units, and its hero moves too', () => {
  const table = wave(reversed({ ...LANE, red: column }));
  expect(table.asked()).toEqual([
    'grey: Does a hero of red move before the minions? [movement.ai-order]',
    'h',
    '(move-minions)',
  ]);
  table.send(only('move-minions'));
  expect(table.asked()).toEqual(['grey: Which minion of red moves next? [movement.ai-order]', 'a', 'b']);
  table.send(call('a'));
  expect(table.news()).toEqual([
    'a takes its best route: distance 7 → 6. [move.ai-nearest]',
    'a moves B1 → C1. [move.ai-nearest]',
    'b takes its best route: distance 5 → 4. [move.ai-nearest]',
    'b moves D1 → E1. [move.ai-nearest]',
    'h takes its best route: distance 3 → 2. [move.ai-nearest]',
    'h moves F1 → G1. [move.ai-nearest]',
  ]);
});

test('option aiMoveOrder: leading moves the AI’s minions nearest first', () => {
  const table = wave(reversed({ ...LANE, red: column, options: { aiMoveOrder: 'leading' } })).send(
    only('move-minions'),
  );
  expect(movers(table)).toEqual(['b', 'a', 'h']);
  expect(table.said('ranked')).toEqual(['Of a, b, nearest the mark: b. [movement.ai-order]']);
});

test.each([
  [
    'an opposing player',
    { control: 'ai' },
    [{ control: 'player', team: 'red' }, { control: 'player' }],
    'white',
  ],
  ['an allied player, with no other', { control: 'ai' }, [{ control: 'player', team: 'red' }], 'blue'],
  ['the AI faction, with no player', { control: 'ai' }, [], 'red'],
])('movement.ai-order: a tie of the AI goes to %s', (_, grey, others, by) => {
  const seats = [
    ['blue', 'A1'],
    ['white', 'I1'],
  ];
  const table = wave({
    red: { control: 'ai', mark: 'I3', units: [minion('a', 'D1'), minion('b', 'D3')] },
    grey: { ...grey, mark: 'A3' },
    others: others.map((keys, i) => ({ id: seats[i][0], gate: { at: seats[i][1] }, mark: 'E2', ...keys })),
  });
  expect(table.question).toMatchObject({ by, for: 'red' });
});

test('movement.talents: they resolve before and after the move, even for a unit that stays', () => {
  const abilities = ['after-move', 'before-move'].map((when) => ({ name: when, when, effect: 'heal' }));
  const table = wave({
    red: [minion('a', 'D1', { hp: 1, abilities })],
    grey: { spires: [spire('s', 'E1')] },
  });
  expect(table.said('ability-used', 'stayed', 'attacked')).toEqual([
    'a: before-move takes effect. [ability]',
    'a can make no progress, and stays. [move.lateral]',
    'a: after-move takes effect. [ability]',
    's fires at a. [spires.fire]',
  ]);
  expect(table.game).toMatchObject({ acting: 's', beside: [] });
});

test('movement.talents: a unit defeated before its move takes none', () => {
  const abilities = [{ when: 'before-move', effect: 'damage', amount: 3 }];
  const table = wave({ red: [walker('a', 'D1', { abilities })] });
  expect(table.said('defeated')).toEqual(['a is defeated. [ability]']);
  expect(movers(table)).toEqual([]);
});

test('move.displace: a step off a gate puts its own hero back into the fortress, and displaces nobody else', () => {
  const blockedBy = (red, grey = [minion('reserve')]) =>
    wave({ ...LANE, red: [walker('a'), ...red], grey }).until();
  expect(blockedBy([hero('h', 'B1')]).news()).toEqual([
    'a moves A1 → B1. [move.displace-duty]',
    'h is displaced to A1. [move.displace]',
    'h goes back into the fortress. [move.displace]',
  ]);
  expect(blockedBy([minion('b', 'B1', { talents: ['flying'] })]).entries('moved')).toEqual([]);
  expect(blockedBy([], [hero('y', 'B1', { talents: ['flying'] })]).entries('moved')).toEqual([]);
});

test.each([
  ['minion', 'own hero', 'flying', true],
  ['minion', 'own minion', 'flying', false],
  ['minion', 'own minion', 'friendly', true],
  ['minion', 'opposing hero', 'friendly', false],
  ['minion', 'opposing minion', 'friendly', false],
  ['minion', 'opposing flyer', 'flying', true],
  ['hero', 'opposing flyer', 'flying', true],
  ['hero', 'own hero', 'friendly', false],
  ['hero', 'own minion', 'friendly', false],
])(
  'move.displace, option displaceMinions: a %s and an %s, with %s',
  (kind, other, displaceMinions, givesWay) => {
    const blocker = (other.endsWith('hero') ? hero : minion)('z', 'D1', {
      talents: other.endsWith('flyer') ? ['flying'] : [],
    });
    const mover = { ...walker('a', 'C1'), kind };
    const sides = other.startsWith('own') ? { red: [mover, blocker] } : { red: [mover], grey: [blocker] };
    const table = wave({ ...LANE, ...sides, options: { displaceMinions } });
    if (kind === 'hero') table.to('route').send(givesWay ? move('D1') : only('stay'));
    expect(table.whyNot(move('D1'))).toBeDefined();
    expect(table.until().entries('displaced')).toHaveLength(givesWay ? 1 : 0);
  },
);

const bypass = {
  ...LANE,
  map: '. . . . . . . . .\n - . . . . . . . -',
  red: [walker('a', 'B1', { move: 2 }), hero('h', 'C1')],
};

test.each([
  ['closer', ['D1']],
  ['full-move', ['C1', 'C2', 'D1']],
  ['last-resort', ['C1', 'C2', 'D1']],
])('option displacement: %s', (displacement, ends) => {
  const table = wave({ ...bypass, options: { displacement } }).send(only('move-minions'));
  const paths = table.entries('moved').length > 0 ? table.entries('moved') : table.question.events;
  expect([...new Set(paths.map(({ path }) => path.at(-1)))].sort()).toEqual(ends);
});

test.each([
  ['steps', 'E3'],
  ['progress', 'D2'],
])('option aiPriority: %s', (aiPriority, end) => {
  const map = `
    - - - - . . . . .
     . . . . - - - - -
    - - - - . - - - -`;
  for (const mover of [minion, hero]) {
    const red = [mover('a', 'B2', { move: 3, attack: 0 })];
    const grey = [minion('x', 'E1', { attack: 0 })];
    expect(
      wave(reversed({ map, gates: ['A2', 'I1'], red, grey, options: { aiPriority } })).figure('a').at,
    ).toBe(end);
  }
});

test.each([
  ['any-target', 'h goes just far enough to attack: distance 7 → 6. [move.ai-hero]'],
  ['mark', 'h takes its best route: distance 7 → 5. [move.ai-nearest]'],
])('move.ai-hero, option aiHeroStops: %s', (aiHeroStops, line) => {
  const red = [hero('h', 'B1', { move: 3, range: 2 })];
  expect(
    wave(reversed({ ...LANE, red, grey: [minion('x', 'E1')], options: { aiHeroStops } })).news()[0],
  ).toBe(line);
});

test('move.ai-hero: it stays in reach, but does not stop for what it cannot damage', () => {
  const facing = (talents) =>
    wave(
      reversed({
        ...LANE,
        red: [hero('h', 'C1', { move: 3, range: 2 })],
        grey: [minion('x', 'E1', { talents })],
      }),
    );
  expect(facing([]).said('stayed')[0]).toBe('h has its mark or a target in range, and stays. [move.ai-hero]');
  expect(facing(['armored']).figure('h').at).toBe('D1');
});

test('move.terrain and move.occupied: allowance, spires and face-down landmarks close hexes', () => {
  const table = wave({
    map: '. . . f p . . . .\n . . . . . . . . .\n. . . . . . . . .',
    red: {
      units: [hero('h', 'D2', { move: 1, terrain: 'plains' })],
      spires: [spire('s', 'C2'), spire('ruin', 'D3')],
    },
    grey: [hero('y')],
    landmarks: [{ ...rift('hidden', 'E2'), revealed: false }],
  });
  table.send({ type: 'correct', unit: 'ruin', hp: 0 });
  expect(table.asked()).toEqual(['red: Where does h move? [move.hero]', 'E1', 'D3', 'E3', '(stay)']);
});

const rifts = {
  ...LANE,
  map: '. . . . . . . . .\n - . - - - . - - -',
  landmarks: [rift('near', 'B2'), rift('far', 'F2')],
};

test('talent.riftwalk: a jump defeats a whole group on the far rift, and a hero levels up for each', () => {
  const table = wave({
    ...rifts,
    red: [hero('h', 'B1', { move: 2 })],
    grey: [minion('x', 'F2', { group: [minion('y')] })],
  });
  table.send(move('B2', 'F2', 'G1'), only('effect.decline'), only('effect.decline'));
  expect(table.news()).toEqual([
    'h gets as far as F2. [move.triggers]',
    'x is defeated. [move.rift]',
    'y takes the place of x in the group. [stack.groups]',
    'y is defeated. [move.rift]',
    'h does not use level up. [effects.order]',
    'h does not use level up. [effects.order]',
    'h moves B1 → B2 → F2 → G1. [move.hero]',
  ]);
});

test('talent.riftwalk: a friend on the far rift falls too, even at the campfire, and a flyer elsewhere is only displaced', () => {
  const abilities = [{ when: 'defeated', effect: 'damage', to: 'allies' }];
  const table = wave({
    ...rifts,
    red: [walker('a', 'B1', { move: 2 }), hero('h', 'F2', { abilities })],
    grey: [],
  });
  expect(table.send(move('B2', 'F2', 'G1')).said('defeated', 'damaged')).toEqual([
    'h is defeated. [move.rift]',
  ]);
  const flyer = wave({
    ...rifts,
    red: [hero('h', 'D1', { move: 1 })],
    grey: [minion('x', 'E1', { talents: ['flying'] })],
  });
  expect(flyer.send(move('E1')).figure('x').at).toBe('D1');
});

test('move.rift-ai: the AI explains its jump', () => {
  const table = wave(reversed({ ...rifts, red: [walker('a', 'B1', { move: 2 })] }));
  expect(table.news()[0]).toBe('a does best to jump: distance 7 → 2. [move.rift-ai]');
});

const toxic = { talents: ['healing', 'toxic'] };

test.each([
  ['nothing reacts', {}, [], [], false],
  ['an ally is toxic', {}, [hero('b', 'B3', toxic)], [], false],
  ['an opponent has another talent', {}, [], [hero('x', 'I1', { talents: ['healing'] })], false],
  ['a toxic opponent is in its stack', {}, [], [hero('x', undefined, toxic)], false],
  ['an opponent is toxic', {}, [], [hero('x', 'I1', toxic)], true],
  ['it reacts itself', { abilities: [{ when: 'entering', effect: 'heal' }] }, [], [], true],
  ['a flyer is displaced', {}, [], [hero('x', 'D2', { talents: ['flying'] })], true],
])('move.triggers: two routes to one hex are a decision only if they can differ: %s', (...row) => {
  const [, stats, allies, foes, waits] = row;
  // D1 and C2 both lead from C1 to the mark.
  const red = { mark: 'D2', units: [walker('a', 'C1', { move: 2, ...stats }), ...allies] };
  const table = wave(reversed({ red, grey: [minion('reserve'), ...foes] }));
  table.until(({ question, figure }) => question?.kind === 'route' || figure('a').at === 'D2');
  expect(table.figure('a').at).toBe(waits ? 'C1' : 'D2');
});

test('move.ai-hero: it stops for a target at the end of its move, and for one beyond a rift', () => {
  const rule = (spec) => wave(reversed(spec)).entries('moved')[0].rule;
  const red = [hero('h', 'B1', { move: 2 })];
  expect(rule({ ...LANE, red, grey: [minion('x', 'E1')] })).toBe('move.ai-hero');
  expect(rule({ ...rifts, red, grey: [minion('x', 'H1')] })).toBe('move.ai-hero');
});

test('move.ai-hero: with no way to its mark, its distance is written as null', () => {
  const red = [hero('h', 'B1', { move: 1 })];
  const table = wave(reversed({ ...LANE, map: '. . . . - . . . .', red, grey: [hero('y', 'D1')] }));
  expect(table.entries('steered')).toMatchObject([{ before: null, after: null }]);
});
