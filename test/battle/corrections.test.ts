import { expect, test } from 'vitest';
import { battle, describe, parseRecord, replay } from '../../index.js';
import { defineMachine } from '../../kit.js';
import { formatRecord } from '../../play/record.js';
import { Session } from '../../play/session.js';
import { fight } from '../support/fight.js';

const fix = (fields) => ({ type: 'correct', ...fields });
const MID_ACTION = 'mid-action table.correction';

test('table.correction: HP, hex and counter change, each alone, and set off no ability', () => {
  const abilities = ['damaged', 'entering', 'defeated'].map((when) => ({
    name: when,
    when,
    effect: 'raise-counter',
  }));
  const t = fight('ash . . orc post', { orc: { abilities } }).skipNews();
  t.send(fix({ unit: 'orc', hp: 2 }), fix({ unit: 'orc', at: 'B1' }), fix({ counter: 6 }));
  expect([t.unit('orc').hp, t.unit('orc').at, t.game.counter, t.ends()]).toEqual([2, 'B1', 6, []]);
  expect(t.send(fix({ unit: 'orc', hp: 0 })).news()).toEqual([
    'corrected table.correction orc hp=2',
    'corrected table.correction orc at=B1',
    'corrected table.correction counter=6',
    'corrected table.correction orc hp=0',
    'defeated damage.defeat orc',
  ]);
});

test('table.correction: a defeated unit comes back with both HP and a hex', () => {
  const t = fight('ash . . post').send(fix({ unit: 'post', hp: 0 }));
  expect(t.why(fix({ unit: 'post', hp: 1 }))).toBe('stays-defeated table.correction post');
  expect(t.why(fix({ unit: 'post', at: 'C1' }))).toBe('stays-defeated table.correction post');
  expect(
    t
      .send(fix({ unit: 'post', hp: 1, at: 'C1' }))
      .play('end-turn')
      .turns(),
  ).toEqual(['ash', 'post']);
});

test.each([
  [{ counter: 1 }, undefined],
  [{ counter: 0 }, 'out-of-bounds table.correction least=1 most=6'],
  [{ counter: 7 }, 'out-of-bounds table.correction least=1 most=6'],
  [{ unit: 'post', hp: 5 }, undefined],
  [{ unit: 'post', hp: 6 }, 'out-of-bounds table.correction least=0 most=5'],
  [{ unit: 'post', hp: -1 }, 'out-of-bounds table.correction least=0 most=5'],
  [{ unit: 'post', hp: 0, at: 'B1' }, 'out-of-bounds table.correction least=1 most=5'],
  [{ unit: 'nobody', hp: 1 }, 'no-such-unit table.correction'],
  [{ unit: 'post', at: 'C1' }, 'no-such-hex table.correction'],
  [{ unit: 'post', at: 'A1' }, 'hex-taken table.correction hex=A1'],
  [{ unit: 'post', at: 'D1' }, undefined],
  [{ unit: 'ash', at: 'B1' }, undefined],
  [{ unit: 'ash', hp: 1 }, undefined],
  [{ unit: 'ash', hp: 0 }, MID_ACTION],
])('table.correction: %j in ash’s turn gives %s', (fields, refusal) => {
  expect(fight('ash . - post').why(fix(fields))).toBe(refusal);
});

test.each([
  ['an engage', {}, 'engage light-weapon'],
  ['a walk', { abilities: [{ when: 'entering', effect: 'heal', may: true }] }, 'move C1 D1'],
])('table.correction: during %s HP may change, but nobody may move or fall', (_, ash, answer) => {
  const t = fight('post ash . . .', { ash }).play(answer);
  expect(t.why(fix({ unit: 'post', hp: 1 }))).toBeUndefined();
  expect(t.why(fix({ unit: 'post', hp: 0 }))).toBe(MID_ACTION);
  expect(t.why(fix({ unit: 'post', at: 'E1' }))).toBe(MID_ACTION);
});

test('table.correction: between turns an adventurer may fall', () => {
  const t = fight('ash wren . post')
    .passUntil('retreat')
    .send(fix({ unit: 'ash', hp: 0 }));
  expect(t.skipNews().play('fight-on').turns()).toEqual(['wren']);
});

test('table.correction: it may not take room on the entrance while an adventurer waits for it', () => {
  const t = fight('e e . wren post', { ash: {}, hound: {}, hawk: {} });
  expect(t.why(fix({ unit: 'post', at: 'A1' }))).toBe(MID_ACTION);
  expect(t.why(fix({ unit: 'post', at: 'C1' }))).toBeUndefined();
});

test('table.correction: it may take room that only a companion waits for', () => {
  const t = fight('e e ash post', { hound: {} });
  expect(t.send(fix({ unit: 'post', at: 'A1' })).offered()).toEqual(['deploy hound B1']);
  expect(t.why(fix({ unit: 'ash', at: 'B1' }))).toBe(MID_ACTION);
});

test('table.correction: a companion that is asked to deploy cannot be placed, but another can', () => {
  const t = fight('. e:ash e:wren . . post', { hound: {}, hawk: {} });
  t.play('move A1', 'end-turn', 'move D1', 'end-turn', 'take-turn hound');
  expect(t.why(fix({ unit: 'hound', at: 'E1' }))).toBe(MID_ACTION);
  expect(t.why(fix({ unit: 'hawk', at: 'E1' }))).toBeUndefined();
});

test('table.correction: an enemy’s tie that it breaks is played on at once', () => {
  const t = fight('ash orc wren')
    .play('end-turn', 'end-turn')
    .send(fix({ unit: 'wren', hp: 3 }));
  expect(t.news('attacked')).toEqual(['attacked enemy.targets orc target=wren']);
});

const ash = (fields) => fix({ unit: 'ash', ...fields });
const slot = (value, die = 'combat') => ({ die, value });
const times = (count, item) => Array(count).fill(item);
const WOLVES = { reserves: [{ id: 'wolf', level: 1, health: 3, dice: 1, targets: 0 }] };

test('table.correction: statuses replace those of an enemy, and then work', () => {
  const t = fight('ash . post', { post: { statuses: ['maim'] } });
  t.send(fix({ unit: 'post', statuses: ['daze', 'bane'] }));
  expect(t.unit('post').statuses).toEqual(['bane', 'daze']);
  expect(t.passUntil('retreat').unit('post').hp).toBe(4);
});

test.each([
  [{ statuses: ['daze', 'maim'] }, ['maim', 'combat', 'daze']],
  [{ statuses: [] }, ['combat']],
  [{ track: ['bane'], statuses: ['daze', 'bane'] }, ['bane', 'daze']],
  [{ track: ['maim'], statuses: [] }, ['maim']],
])('table.correction: an adventurer’s statuses are on its track, so %j leaves %j', (fields, track) => {
  const t = fight('ash . post', { ash: { track: ['maim', 'bane', 'combat'] } });
  expect(t.send(ash(fields)).unit('ash').track).toEqual(track);
});

test('table.correction: each die stays in one place, and can be lost and found', () => {
  const t = fight('ash . post');
  const after = (fields) => {
    const { ready, track, slots } = t.send(ash(fields)).unit('ash');
    return [ready.length, track.length, slots.length];
  };
  expect(after({ track: ['combat'] })).toEqual([1, 1, 0]);
  expect(after({ slots: [slot(2)] })).toEqual([0, 1, 1]);
  expect(t.why(ash({ track: times(2, 'combat') }))).toBe('too-many table.correction most=2 name=combat');
  expect(after({ track: times(2, 'combat'), slots: [] })).toEqual([0, 2, 0]);
  expect(after({ track: [] })).toEqual([2, 0, 0]);
  expect(after({ ready: [] })).toEqual([0, 0, 0]);
  expect(after({ track: ['combat'] })).toEqual([0, 1, 0]);
  expect(after({ track: [] })).toEqual([1, 0, 0]);
  expect(after({ ready: times(2, 'combat') })).toEqual([2, 0, 0]);
});

test('table.correction: a die put in a slot prevents damage, and bonus HP takes the rest', () => {
  const t = fight('ash orc', { orc: { dice: 2 } }, { enemyDie: [1, 2] });
  t.send(ash({ slots: [slot(1)], bonusHp: 2 })).play('end-turn');
  expect(t.roll(2, 2).play('prevent combat 1').unit('ash')).toMatchObject({ hp: 9, bonusHp: 0, slots: [] });
});

test('table.correction: fields come together, are told in both languages, and replay from a record', () => {
  const t = fight('ash . post', { ash: { stats: { rage: 1, luck: 4 } } }, WOLVES);
  t.send(
    ash({ hp: 3, tenacity: 0, bonusHp: 1, track: ['light-fatigue'], slots: [slot(2)], stats: { rage: 2 } }),
    fix({ unit: 'post', statuses: [], stats: { luck: 1 } }),
    fix({ reserve: 'wolf', at: 'B1' }),
  );
  expect([t.unit('ash').stats, t.unit('post').stats]).toEqual([{ rage: 2, luck: 4 }, { luck: 1 }]);
  expect(t.entries('corrected').map((entry) => describe(entry))).toEqual([
    'Correction of ash: HP 3 bonus HP 1 tenacity 0 track (light fatigue) slots (combat 2) stats (rage 2).',
    'Correction of post: statuses (none) stats (luck 1).',
    'Correction: reserve wolf hex B1.',
  ]);
  expect(t.entries('corrected').map((entry) => describe(entry, 'ru'))).toEqual([
    'Поправка (ash): здоровье 3 дополнительное здоровье 1 упорство 0 шкала (лёгкая усталость) ячейки (боевой 2) показатели (rage 2).',
    'Поправка (post): состояния (нет) показатели (luck 1).',
    'Поправка: резерв wolf гекс B1.',
  ]);
  const { ruleSet, record } = parseRecord(formatRecord(t.session.record()));
  expect(replay(ruleSet, record).session.getSnapshot().context).toEqual(t.game);
});

test('table.correction: HP may pass Health where an effect could take it there', () => {
  const t = fight('ash . post', { post: { abilities: [{ when: 'damaged', effect: 'gain-hp' }] } });
  expect(t.send(fix({ unit: 'post', hp: 8 })).unit('post').hp).toBe(8);
  expect(t.why(fix({ unit: 'post', hp: 1000 }))).toBe('out-of-bounds table.correction least=0 most=999');
});

test('table.correction: a reserve is numbered as any newcomer is, and sets nothing off', () => {
  const reserves = [{ ...WOLVES.reserves[0], abilities: [{ when: 'arriving', effect: 'raise-counter' }] }];
  const t = fight('ash . . post', {}, { reserves }).skipNews();
  expect(t.send(fix({ reserve: 'wolf', at: 'B1' }), fix({ reserve: 'wolf', at: 'C1' })).news()).toEqual([
    'corrected table.correction at=B1 reserve=wolf',
    'deployed table.correction wolf at=B1 origin=wolf reason=arrival',
    'corrected table.correction at=C1 reserve=wolf',
    'deployed table.correction wolf-2 at=C1 origin=wolf reason=arrival',
  ]);
  expect(t.play('end-turn').offered()).toEqual(['take-turn post', 'take-turn wolf', 'take-turn wolf-2']);
});

test('table.correction: a reserve whose level has been passed waits for the next round', () => {
  const reserves = [{ ...WOLVES.reserves[0], level: 5 }];
  const t = fight('ash . post post2 post3', {}, { reserves }).play('end-turn', 'take-turn post').skipNews();
  t.send(fix({ reserve: 'wolf', at: 'B1' }));
  expect(t.passUntil('retreat').turns()).toEqual(['post2', 'post3']);
  expect(t.play('fight-on', 'end-turn').turns()).toEqual(['ash', 'wolf']);
});

test('table.correction: no reserve comes onto a map of 200 units', () => {
  const row = (y) => Array.from({ length: 20 }, (_, x) => (x + y === 0 ? 'ash' : `post${x}x${y}`)).join(' ');
  const t = fight([...times(10, 0).map((_, y) => row(y)), times(20, '.').join(' ')].join('\n'), {}, WOLVES);
  const wolf = fix({ reserve: 'wolf', at: 'A11' });
  expect(t.why(wolf)).toBe('map-full table.correction most=200');
  expect(t.send(fix({ unit: 'post1x0', hp: 0 })).why(wolf)).toBeUndefined();
});

test.each([
  [ash({ tenacity: 6 }), 'It must be from 0 to 5 for “tenacity”.'],
  [ash({ bonusHp: -1 }), 'It must be from 0 to 999 for “bonusHp”.'],
  [ash({ stats: { rage: 1000 } }), 'It must be from 0 to 999 for “rage”.'],
  [ash({ stats: { stamina: 3 } }), '“stats” cannot have “stamina”. It can have: rage.'],
  [ash({ statuses: ['combat'] }), /^“statuses” cannot have “combat”. It can have: bane, daze/],
  [ash({ statuses: ['bane', 'bane'] }), 'The unit can have only 1 of “bane”.'],
  [ash({ track: ['bane', 'bane'] }), 'The unit can have only 1 of “bane”.'],
  [ash({ track: ['axe'] }), /^“track” cannot have “axe”. It can have: combat, light-fatigue/],
  [ash({ track: times(14, 'overfatigue') }), 'The list “track” has room for only 13.'],
  [ash({ track: times(13, 'overfatigue'), statuses: ['bane'] }), 'The list “track” has room for only 13.'],
  [ash({ slots: times(5, slot(1)) }), 'The list “slots” has room for only 4.'],
  [ash({ slots: [slot(1, 'bane')] }), '“slots” cannot have “bane”. It can have: combat.'],
  [ash({ slots: [slot(3)] }), 'A combat die cannot lie in a slot showing 3.'],
  [ash({ ready: ['bane'] }), '“ready” cannot have “bane”. It can have: combat.'],
  [ash({ ready: times(2, 'combat'), track: ['combat'] }), 'The unit can have only 2 of “combat”.'],
  [ash({ upgrades: [] }), 'ash has no “upgrades”.'],
  [fix({ unit: 'post', tenacity: 0 }), 'post has no “tenacity”.'],
  [fix({ reserve: 'bear', at: 'B1' }), '“reserve” cannot have “bear”. It can have: wolf.'],
  [fix({ reserve: 'wolf', at: 'C1' }), 'C1 is not free.'],
  [fix({ reserve: 'wolf', at: 'Z9' }), 'That hex is not on the map.'],
  ...[
    fix({ reserve: 'wolf' }),
    ash({ reserve: 'wolf', at: 'B1' }),
    ash({ statuses: 'bane' }),
    ash({ slots: [{ die: 'combat' }] }),
    ash({ stats: {} }),
    ash({ stats: { rage: '1' } }),
    ash({ stats: { rage: 1, luck: '1' } }),
    ash({ constructor: 1 }),
  ].map((event) => [event, 'That is not a well-formed event.']),
])('table.correction: %j is refused: %s', (event, why) => {
  const t = fight('ash . post', { ash: { stats: { rage: 1 } } }, WOLVES);
  expect(describe(t.whyNot(event))).toMatch(why);
});

test('table.correction: the dice of an engage, and the price of a waiting ability, stay as they are', () => {
  const t = fight('post ash wren .', {}, WOLVES).play('engage light-weapon');
  const tried = [ash({ track: [] }), fix({ reserve: 'wolf', at: 'D1' }), ash({ tenacity: 1 })];
  expect([...tried, fix({ unit: 'wren', track: [] })].map(t.why)).toEqual([
    MID_ACTION,
    MID_ACTION,
    undefined,
    undefined,
  ]);
  const abilities = [{ when: 'entering', effect: 'heal', may: true, cost: 1 }];
  const offered = fight('post ash . .', { ash: { abilities, tenacity: 1 } }, WOLVES).play('move C1');
  expect(tried.map(offered.why)).toEqual(times(3, MID_ACTION));
});

test('table.correction: a status cannot take away the only dice that are on offer', () => {
  const dice = [{ id: 'axe', forms: ['light-weapon'], faces: [1, 2] }];
  const t = fight('ash post', { ash: { dice: ['axe', 'axe'] } }, { dice });
  t.play('engage light-weapon', 'target post');
  expect([ash({ statuses: ['fear'] }), ash({ statuses: ['maim'] })].map(t.why)).toEqual([
    MID_ACTION,
    undefined,
  ]);
});

test('table.correction: a game of one’s own is shown only the forms that it knows', () => {
  const seen = [];
  const corrections = { whyNot: (_, correction) => void seen.push(correction), apply: (game) => game };
  const machine = defineMachine({ ...battle.machine.rulebook, corrections });
  const session = new Session({ ...battle, machine }, { scenario: fight('ash . post').game.scenario });
  const further = [ash({ hp: 1, statuses: [] }), ash({ tenacity: 1 }), fix({ reserve: 'wolf', at: 'B1' })];
  expect(further.map((event) => session.send(event)?.reason)).toEqual(times(3, 'malformed'));
  expect(seen).toEqual([]);
  expect(session.send(ash({ hp: 1 }))).toBeUndefined();
  expect(seen).toContainEqual(ash({ hp: 1 }));
});
