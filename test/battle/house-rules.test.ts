import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const able = (...abilities) => ({ abilities });
const hps = (t, ...ids) => ids.map((id) => t.unit(id).hp);
const ruled = (drawing, rule, sheets = {}, rest = {}) =>
  fight(drawing, sheets, { houseRules: [rule], ...rest });
const WOLF = { id: 'wolf', level: 1, health: 2, dice: 0, targets: 0 };

test('wolves come in a phase of their own, on their hex or as near as there is room', () => {
  const rule = { name: 'wolves', when: 'reinforcements', effect: 'bring-in', unit: 'wolf', at: 'G1' };
  const flow = [{ phase: 'reinforcements', if: 'round = 2 or round = 4' }, 'adventurers', 'enemies'];
  const t = ruled('ash post . . . . .', rule, {}, { flow, reserves: [WOLF] }).rounds(4);
  expect(t.entries('deployed')).toMatchObject([
    { unit: 'wolf', at: 'G1', rule: 'battle.house.wolves' },
    { unit: 'wolf-2', at: 'F1' },
  ]);
});

test('weary foes suffer in fatigue rounds only, and at nobody’s hand', () => {
  const rule = {
    name: 'weary foes',
    when: 'start-of-round',
    if: 'fatigue',
    effect: 'true-damage',
    to: 'enemies',
  };
  const t = ruled('ash post', rule, { post: { skills: ['riposte 3'] } }, { counter: 4 }).rounds(2);
  expect(t.news('damaged')).toEqual([
    'damaged house.weary foes post amount=1 hp=4 true=true',
    'damaged fatigue.damage ash amount=1 hp=9 true=true',
  ]);
});

test('a pit hurts whoever enters it, of either side', () => {
  const rule = {
    name: 'pit',
    when: 'entering',
    hexes: ['C1', 'E1'],
    effect: 'damage',
    to: 'entrant',
    amount: 2,
  };
  const t = ruled('ash . . . . orc', rule).play('move B1 C1', 'end-turn');
  expect(hps(t, 'ash', 'orc')).toEqual([8, 3]);
});

test('second wind heals each adventurer at half health or less', () => {
  const rule = {
    name: 'second wind',
    for: 'adventurers',
    when: 'end-of-turn',
    if: 'self.hp <= self.health / 2',
    effect: 'heal',
  };
  const t = ruled('ash wren post', rule, { ash: { hp: 5 }, wren: { hp: 6 }, post: { hp: 1 } }).rounds(1);
  expect(hps(t, 'ash', 'wren', 'post')).toEqual([6, 6, 1]);
});

test('a swamp costs two points of a move', () => {
  const t = fight('. . ash b . . post', {}, { stepCosts: { b: 2 } });
  expect(t.ends()).toEqual(['A1', 'B1', 'D1']);
});

test('a skill of one’s own works, on a reserve too, and wins over a stock one', () => {
  const thorny = {
    text: 'Hurts whoever hurts it.',
    abilities: [{ when: 'damaged', effect: 'damage', to: 'attacker' }],
  };
  const rule = { name: 'wolves', when: 'start-of-battle', effect: 'bring-in', unit: 'wolf', at: 'A1' };
  const rest = { skills: { thorny, dodge: thorny }, reserves: [{ ...WOLF, skills: ['dodge'] }] };
  const t = ruled('. ash post', rule, { post: { skills: ['thorny'] } }, rest);
  expect(hps(t.strike('post', 1).strike('wolf', 1), 'ash')).toEqual([8]);
});

test('a status of one’s own still acts at the timing at which it is shed', () => {
  const burning = {
    shed: { when: 'end-of-turn' },
    abilities: [{ when: 'end-of-turn', effect: 'true-damage', amount: 2 }],
  };
  const t = fight('ash post', { post: { statuses: ['burning'] } }, { statuses: { burning } }).rounds(2);
  expect(t.unit('post')).toMatchObject({ hp: 3, statuses: [] });
});

test.each([
  ['start-of-turn', 'orc'],
  ['end-of-round', 'orc'],
  ['after-engage', 'orc'],
  ['damaged', 'hound'],
])('status.shed at %s', (when, holder) => {
  const t = fight(
    'ash hound orc',
    { [holder]: { statuses: ['marked'] } },
    { statuses: { marked: { shed: { when } } } },
  );
  expect(t.unit(holder).statuses).toEqual(['marked']);
  expect(t.rounds(1).unit(holder).statuses).toEqual([]);
});

test('the timings of an enemy’s turn come in order, each for the unit that it concerns', () => {
  const timings =
    `arriving start-of-turn before-move displacing after-move targeting targeted engaged dealing-damage
    defeating defeated other-defeated after-engage end-of-turn`.split(/\s+/);
  const houseRules = timings.map((when) => ({
    name: when,
    when,
    effect: 'lower-counter',
    evenIfDefeated: true,
  }));
  const t = fight(
    'ash post orc',
    { ash: { hp: 1 }, orc: { level: 2, skills: ['swap'] } },
    { houseRules },
  ).passUntil();
  const used = t.entries('ability-used').map(({ unit, ability }) => `${unit} ${ability}`);
  expect(used.filter((one) => one.startsWith('orc')).map((one) => one.slice(4))).toEqual(
    timings.filter((when) => !['targeted', 'engaged', 'defeated'].includes(when)),
  );
  expect(used.filter((one) => one.startsWith('ash')).slice(3)).toEqual([
    'ash targeted',
    'ash engaged',
    'ash defeated',
  ]);
});

test('an adventurer’s move has its timings round it, and what is set off first can stop it', () => {
  const mark = (when) => ({ name: when, when, effect: 'gain-tenacity' });
  const t = fight('ash . . post', { ash: able(mark('before-move'), mark('after-move')) }).play('move B1');
  expect(t.entries('ability-used', 'moved').map(({ ability = 'moved' }) => ability)).toEqual([
    'before-move',
    'moved',
    'after-move',
  ]);
  const thrown = fight('ash . . post', {
    ash: able({ when: 'before-move', effect: 'teleport', at: 'C1' }),
  }).play('move B1');
  expect([thrown.unit('ash').at, thrown.entries('moved')]).toEqual(['C1', []]);
});

test('after an engage, `hit` is the roll and what it dealt', () => {
  const orc = { hp: 1, dice: 2, ...able({ when: 'after-engage', effect: 'heal', amount: 'hit.amount' }) };
  expect(
    hps(
      fight('ash orc', { ash: { defence: 1 }, orc })
        .play('end-turn')
        .roll(2, 2),
      'orc',
    ),
  ).toEqual([4]);
});

const deed = (parts, sheets = {}, drawing = '. ash post . .') =>
  fight(drawing, { ...sheets, ash: { ...sheets.ash, ...able({ name: 'deed', when: 'action', ...parts }) } });

test.each([
  [{ effect: 'gain-status', status: 'daze', to: 'opponents' }, 'post', { statuses: ['daze'] }],
  [{ effect: 'shed-status', status: 'maim' }, 'ash', { track: ['combat'] }],
  [{ effect: 'raise-stat', stat: 'rage', amount: 2 }, 'ash', { stats: { rage: 5 } }],
  [{ effect: 'lower-stat', stat: 'rage', amount: 4 }, 'ash', { stats: { rage: 0 } }],
  [{ effect: 'set-stat', stat: 'rage', amount: 'self.rage * 3' }, 'ash', { stats: { rage: 9 } }],
  [{ effect: 'gain-hp', amount: 2 }, 'ash', { hp: 12 }],
  [{ effect: 'bonus-hp', amount: 2 }, 'ash', { hp: 10, bonusHp: 2 }],
  [{ effect: 'defeat', to: 'opponents' }, 'post', { hp: 0, at: null }],
  [{ effect: 'push', to: 'opponents', amount: 3 }, 'post', { at: 'E1' }],
  [{ effect: 'teleport' }, 'ash', { at: 'A1' }],
  [{ effect: 'teleport', to: 'opponents', at: 'E1' }, 'post', { at: 'E1' }],
  [
    { effect: 'move-dice', from: 'track', into: 'ready', amount: 2 },
    'ash',
    { track: ['maim'], ready: ['combat', 'combat'] },
  ],
  [{ effect: 'damage', to: 'opponents', amount: 3, pay: { hp: 4 } }, 'ash', { hp: 6 }],
  [{ effect: 'damage', to: 'opponents within 1', amount: 3, pay: { life: true } }, 'post', { hp: 2 }],
])('%j leaves %s with %j', (parts, id, state) => {
  const t = deed(parts, { ash: { stats: { rage: 3 }, track: ['maim', 'combat'] } });
  expect(t.play('use deed').unit(id)).toMatchObject(state);
});

test('`as` makes an effect’s damage an attack', () => {
  const post = able({ modify: 'damage-taken', if: 'hit.kind = "attack"', atMost: 1 });
  expect(
    hps(
      deed({ effect: 'damage', to: 'opponents', amount: 3, as: 'attack' }, { post }).play('use deed'),
      'post',
    ),
  ).toEqual([4]);
});

test('the party picks among equal hexes for a push', () => {
  const t = deed({ effect: 'push', to: 'opponents' }, {}, 'ash post .\n. . .').play('use deed');
  expect(t.offered()).toContain('effect.place C1');
  expect(t.offered().length).toBeGreaterThan(1);
});

test('a pushed unit enters its hex, and one that was walking stops', () => {
  const post = able({
    when: 'opponent-entering',
    effect: 'push',
    to: 'entrant',
    amount: 2,
    range: 2,
    uses: 1,
  });
  const rule = { name: 'pit', when: 'entering', hexes: ['A1'], effect: 'damage', to: 'entrant' };
  const t = ruled('ash . . . post', rule, { ash: { stamina: 3 }, post });
  expect(t.play('move B1 C1 D1').unit('ash')).toMatchObject({ at: 'A1', hp: 9 });
});

test('an action is refused while its price or its condition is not met', () => {
  const use = { type: 'use', ability: 'deed' };
  expect(deed({ effect: 'heal', pay: { hp: 10 } }).whyNot(use).reason).toBe('cannot-pay');
  expect(deed({ effect: 'heal', if: 'round > 1' }).whyNot(use).reason).toBe('unmet');
  expect(
    deed({ effect: 'heal', pay: { attack: true } })
      .strike('post', 1)
      .whyNot(use).reason,
  ).toBe('cannot-pay');
});

test('an adventurer who has paid a move has one less', () => {
  const t = deed({ effect: 'heal', pay: { move: true } })
    .play('use deed')
    .strike('post', 1);
  expect(t.ends()).toEqual([]);
});

test.each([
  ['before-move', { move: true }, 'C1'],
  ['after-move', { attack: true }, 'B1'],
  ['targeting', { attack: true }, 'B1'],
])('an enemy that pays at %s with %j ends on %s, and does not strike', (when, pay, at) => {
  const t = fight('ash . orc', { orc: able({ when, effect: 'gain-hp', pay }) }).rounds(1);
  expect([t.unit('orc').at, ...hps(t, 'orc', 'ash')]).toEqual([at, 6, 10]);
});

test('an adventurer’s granted engage costs no fatigue, and its granted move comes on top', () => {
  const t = deed({ effect: 'extra-attack', afterwards: [{ effect: 'extra-move' }] }).play('use deed');
  t.strike('post', 1).strike('post', 1).play('move A1', 'move B1');
  expect([t.unit('ash').track, t.ends()]).toEqual([['combat', 'combat'], []]);
});

test('an enemy takes a granted move, and then a granted engage', () => {
  const orc = able({ when: 'start-of-turn', effect: 'extra-move', afterwards: [{ effect: 'extra-attack' }] });
  const t = fight('ash . . . . orc', { orc }).rounds(1);
  expect([t.unit('orc').at, t.unit('ash').hp]).toEqual(['B1', 8]);
});

test('table.limits: engages that grant engages end the battle unfinished', () => {
  const orc = { dice: 0, ...able({ when: 'after-engage', effect: 'extra-attack' }) };
  const t = fight('ash orc', { orc }, { options: { turnLimit: 6 } }).passUntil();
  expect([t.game.outcome, t.entries('attacked').length]).toEqual(['unfinished', 6]);
});

test('a unit is granted one more turn in a round at most', () => {
  const t = fight('ash post', { post: able({ when: 'end-of-turn', effect: 'extra-turn' }) }).rounds(2);
  expect(t.turns()).toEqual(['ash', 'post', 'post', 'ash', 'post', 'post', 'ash']);
});

test('an adventurer can be revived', () => {
  const hound = able({ when: 'other-defeated', effect: 'revive', to: 'fallen', amount: 3 });
  const t = fight('hound ash orc', { ash: { hp: 1 }, hound }).passUntil('retreat');
  expect(t.unit('ash')).toMatchObject({ hp: 3, at: 'B1' });
});
