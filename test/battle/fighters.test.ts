import { expect, test } from 'vitest';
import { describe } from '../../play/describe.js';
import { fight } from '../support/fight.js';

const target = (id) => ({ type: 'target', target: id });
const bookends = [
  { name: 'last', when: 'end-of-turn', effect: 'heal' },
  { name: 'first', when: 'start-of-turn', effect: 'heal' },
];
const victims = (t) => t.entries('attacked').map((entry) => entry.target);

test('companion.turn: start effects, up to 2 steps, an engage, end effects', () => {
  const t = fight('ash hound . . . post', { hound: { range: 2, abilities: bookends } })
    .skipNews()
    .play('end-turn');
  expect(t.asked()).toBe('route companion.turn hound by=party pass=stay');
  expect(t.offered()).toEqual(['move C1', 'move C1 D1', 'stay']);
  t.play('move C1 D1');
  expect(t.asked()).toBe('target companion.turn hound by=party pass=no-target');
  expect(
    t.play('target post').roll(2).news('ability-used', 'moved', 'attacked', 'rolled', 'damaged'),
  ).toEqual([
    'ability-used ability hound ability=first effect=heal',
    'moved companion.turn hound from=B1 path=C1,D1',
    'attacked companion.turn hound target=post',
    'rolled enemy.roll hound dice=standard faces=2',
    'damaged enemy.roll post amount=2 by=hound hp=3',
    'ability-used ability hound ability=last effect=heal',
  ]);
});

test('companion.turn: both the move and the engage are optional', () => {
  const t = fight('ash . hound post').play('end-turn', 'stay', 'no-target');
  expect(t.news('stayed', 'rolled')).toEqual(['stayed companion.turn hound', 'stayed enemy.blocked post']);
});

test('companion.turn: the party picks any targets in range, and may stop short of the Targets stat', () => {
  const sheets = { hound: { targets: 2 }, postA: { hp: 1 } };
  const begin = () => fight('ash postA hound postB postC', sheets).play('end-turn', 'target postB');
  const t = begin();
  expect(t.offered()).toEqual(['target postA', 'no-target']);
  expect(t.why(target('postB'))).toBe('targeted-twice companion.turn target=postB');
  expect(t.why(target('postC'))).toBe(
    'out-of-range target.range best=postA hp=5 least=1 most=1 range=2 target=postC',
  );
  expect(victims(t.play('target postA'))).toEqual(['postB', 'postA']);
  expect(victims(begin().play('no-target'))).toEqual(['postB']);
});

test('enemy.turn: start effects, move, engage, end effects', () => {
  const t = fight('ash . orc', { orc: { abilities: bookends } })
    .skipNews()
    .play('end-turn')
    .roll(1);
  expect(t.news('ability-used', 'moved', 'attacked', 'rolled', 'damaged')).toEqual([
    'ability-used ability orc ability=first effect=heal',
    'moved enemy.approach orc from=C1 path=B1',
    'attacked enemy.targets orc target=ash',
    'rolled enemy.roll orc dice=standard faces=1',
    'damaged enemy.roll ash amount=1 by=orc hp=9',
    'ability-used ability orc ability=last effect=heal',
  ]);
});

test.each(['start-of-turn', 'entering', 'after-engage'])(
  'turn.steps: a companion or an enemy defeated by an ability timed %s loses the rest of its turn',
  (when) => {
    const abilities = [
      { when, effect: 'damage', amount: 5 },
      { when: 'end-of-turn', effect: 'raise-counter' },
    ];
    const t = fight('orc . ash hound . post', { hound: { abilities }, orc: { abilities, level: 2 } }).play(
      'end-turn',
    );
    if (t.question.kind === 'route') t.play('move E1');
    if (t.question.kind === 'target') t.play('target post');
    t.passUntil('retreat');
    expect([t.unit('hound').hp, t.unit('orc').hp, t.game.counter]).toEqual([0, 0, 1]);
    expect(victims(t)).toEqual(when === 'after-engage' ? ['post', 'ash'] : []);
  },
);

test('enemy.approach: one that can target someone stays, though a weaker unit is near', () => {
  const t = fight('ash orc . wren', { wren: { hp: 1 } }).passUntil('roll');
  expect(t.news('stayed', 'moved', 'attacked')).toEqual([
    'stayed enemy.approach orc reason=has-target',
    'attacked enemy.targets orc target=ash',
  ]);
});

test.each([
  [{}, 'E1'],
  [{ move: 3 }, 'D1'],
  [{ move: 9 }, 'B1'],
  [{ move: 9, range: 3 }, 'D1'],
  [{ move: 0 }, 'G1'],
  [{ range: 0 }, 'G1'],
  [{ targets: 0 }, 'G1'],
])('enemy.approach: with %j it walks to %s', (orc, at) => {
  expect(fight('ash . . . . . orc', { orc }).play('end-turn').unit('orc').at).toBe(at);
});

test.each([
  ['weakest', 'D1'],
  ['strongest', 'B1'],
])('enemy.approach: between equally near hexes, priority %s takes %s', (priority, at) => {
  const t = fight('ash . orc . hound', { orc: { priority } }).passUntil('roll');
  expect(t.unit('orc').at).toBe(at);
});

test('enemy.approach: the party picks among the destinations left', () => {
  const t = fight('ash . orc . wren').play('end-turn', 'end-turn');
  expect(t.asked()).toBe('route enemy.approach orc by=party');
  expect(t.ends()).toEqual(['B1', 'D1']);
  expect(t.why({ type: 'stay' })).toMatch(/^must-approach enemy.approach/);
});

test.each([
  ['nothing', {}, 'roll'],
  [
    'the enemy’s own ability',
    { orc: { abilities: [{ when: 'entering', effect: 'heal' }, bookends[0]] } },
    'route',
  ],
  ['an opponent’s ability', { ash: { abilities: [{ when: 'opponent-entering', effect: 'heal' }] } }, 'route'],
  ['an ability of another timing', { ash: { abilities: [bookends[0]] } }, 'roll'],
])('enemy.approach: of two routes to one hex, when %s reacts to a step', (_, sheets, kind) => {
  const drawing = `
    orc .  -   -  wren
      .  .  ash -`;
  expect(fight(drawing, sheets).passUntil(kind).question).toMatchObject({ kind, unit: 'orc' });
  if (kind === 'roll') expect(fight(drawing, sheets).play('end-turn', 'end-turn').question.kind).toBe(kind);
});

test('enemy.blocked: with no hex to target from, it comes as near as it can', () => {
  const t = fight('ash post . . . orc', { orc: { level: 2 } })
    .rounds(2)
    .play('end-turn');
  expect(t.news('moved', 'stayed').filter((entry) => entry.includes('orc'))).toEqual([
    'moved enemy.blocked orc from=F1 path=E1,D1',
    'moved enemy.blocked orc from=D1 path=C1',
    'stayed enemy.blocked orc',
  ]);
});

test('enemy.blocked: with nobody that it could ever reach, it stays', () => {
  expect(fight('ash - . orc').play('end-turn').news('moved', 'stayed')).toEqual(['stayed enemy.blocked orc']);
});

test('enemy.march: it leaves a target to make progress, engages where it ends, and wins on its mark', () => {
  const t = fight('ash ram . . . wren', { ram: { mark: 'E1' } })
    .rounds(1)
    .passUntil();
  expect(t.news('moved', 'attacked', 'ended')).toEqual([
    'moved move.ai-nearest ram from=B1 path=C1,D1',
    'moved move.ai-nearest ram from=D1 path=E1',
    'attacked enemy.targets ram target=wren',
    'ended enemy.march marchers=ram outcome=defeat reason=marcher round=2',
  ]);
});

test('enemy.march: it displaces nobody, and engages whoever blocks it', () => {
  const t = fight('ram ash .', { ram: { mark: 'C1' } }).play('end-turn');
  expect([t.unit('ram').at, victims(t)]).toEqual(['A1', ['ash']]);
});

test('enemy.march: a marcher that falls on its mark before the check has not won', () => {
  const t = fight('ram . ash post', { ram: { mark: 'B1', level: 2, health: 1, skills: ['decay'] } });
  expect(t.passUntil('retreat').game.outcome).toBeNull();
});

test.each([
  [{}, ['wren']],
  [{ priority: 'strongest' }, ['kit']],
  [{ targets: 2 }, ['wren', 'ash']],
  [{ targets: 9, priority: 'strongest' }, ['kit', 'ash', 'wren']],
])('enemy.targets: %j targets %j, by HP now', (orc, expected) => {
  const sheets = {
    ash: { hp: 5 },
    wren: { health: 20, hp: 3 },
    kit: { health: 7 },
    orc: { range: 2, ...orc },
  };
  expect(victims(fight('ash wren orc kit', sheets).passUntil('roll'))).toEqual(expected);
});

test('enemy.targets: the party breaks a tie, and only a tie', () => {
  const tied = (targets) =>
    fight('ash wren orc kit', {
      kit: { hp: 9 },
      ash: { hp: 5 },
      wren: { hp: 5 },
      orc: { range: 2, targets },
    }).play('end-turn', 'end-turn', 'end-turn');
  const t = tied(1);
  expect(t.asked()).toBe('target enemy.targets orc by=party');
  expect(t.offered()).toEqual(['target ash', 'target wren']);
  expect(t.why(target('kit'))).toBe(
    'worse-fit enemy.targets best=ash,wren hp=9 least=1 most=2 range=1 target=kit',
  );
  expect(victims(t.play('target wren'))).toEqual(['wren']);
  expect(victims(tied(2))).toEqual(['ash', 'wren']);
});

test('enemy.targets: where it had a choice, the journal says what ruled out each of the others', () => {
  const sheets = { ash: { hp: 2 }, wren: { hp: 5 }, hawk: { hp: 1 }, hound: { hp: 1 }, orc: { range: 3 } };
  const t = fight('hawk . . . ash orc wren b:kit c:hound', sheets).passUntil('roll');
  expect(t.entries('ranked')).toMatchObject([
    {
      rule: 'battle.enemy.targets',
      unit: 'orc',
      priority: 'weakest',
      candidates: ['ash', 'wren', 'kit', 'hawk', 'hound'],
      removed: [
        { id: 'hawk', rule: 'battle.target.range', reason: 'out-of-range' },
        { id: 'hound', rule: 'battle.target.sight', reason: 'out-of-sight' },
        { id: 'wren', rule: 'battle.enemy.targets', reason: 'worse-fit' },
        { id: 'kit', rule: 'battle.enemy.targets', reason: 'worse-fit' },
      ],
      kept: ['ash'],
    },
  ]);
  const [{ removed }] = t.entries('ranked');
  expect(describe({ ...removed[0], type: 'removed' })).toBe('hawk is ruled out: out of range.');
  expect(fight('ash orc . wren').passUntil('roll').entries('ranked')).toEqual([]);
});

test('enemy.roll: one roll, and the whole sum for every target', () => {
  const t = fight('ash orc hound', { orc: { dice: 2, targets: 2 }, ash: { defence: 1 } }).passUntil('roll');
  expect(t.asked()).toBe('roll table.dice orc by=table chance=true die=standard weights=1,4,1');
  expect(t.offered()).toEqual(['roll 0', 'roll 1', 'roll 2']);
  expect(t.roll(1, 2).news('rolled', 'damaged')).toEqual([
    'rolled enemy.roll orc dice=standard,standard faces=1,2',
    'damaged enemy.roll hound amount=3 by=orc hp=2',
    'damaged enemy.roll ash amount=2 by=orc defence=1 hp=8',
  ]);
});

test('enemy.roll: a scenario may replace the die', () => {
  expect(
    fight('ash orc', {}, { enemyDie: [3, 7] })
      .play('end-turn')
      .offered(),
  ).toEqual(['roll 3', 'roll 7']);
});

test('enemy.roll: skills fire from an engage of 0 dice', () => {
  const t = fight('ash orc', { orc: { dice: 0, skills: ['bane', 'aggressive'] } }).play('end-turn');
  expect(t.news('attacked', 'rolled', 'tracked')).toEqual([
    'attacked enemy.targets orc target=ash',
    'tracked skill.bane ash dice=bane track=bane',
  ]);
});
