import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const does = (deed, more = {}) => ({
  abilities: [{ name: 'deed', when: 'action', effect: 'damage', ...deed }],
  ...more,
});
const hurt = (t) => t.entries('damaged').map(({ unit }) => unit);
const LINE = 'postFar post ash wren hound';

test.each([
  [{}, ['ash']],
  [{ to: 'opponents' }, ['postFar', 'post']],
  [{ to: 'opponents', range: 1 }, ['post']],
  [{ to: 'allies' }, ['wren', 'hound']],
  [{ to: 'side' }, ['ash', 'wren', 'hound']],
  [{ to: 'side', range: 0 }, ['ash']],
])('ability: %j affects %j', (deed, expected) => {
  const t = fight(`e:kit ${LINE}`, { ash: does(deed), hawk: {} }).send({
    type: 'correct',
    unit: 'kit',
    hp: 0,
  });
  expect(hurt(t.play('use deed'))).toEqual(expected);
});

test('ability: "targets" are those of the engage, and none if it had none', () => {
  const begin = () => fight(LINE, { ash: does({ when: 'after-engage', to: 'targets' }) });
  expect(hurt(begin().strike('post', 'tenacity'))).toEqual(['post']);
  expect(begin().strike(null, 1).news('ability-used')).toEqual([]);
});

test('ability: "attacker" is the opponent who dealt the damage, even a fatal one', () => {
  const t = fight('wren post ash', { ash: {}, post: does({ when: 'defeated', to: 'attacker' }, { hp: 1 }) });
  expect(t.strike('post', 1).news('damaged').at(-1)).toBe('damaged ability ash amount=1 by=post hp=9');
  expect(hurt(t)).toEqual(['post', 'ash']);
});

test('ability: an ally who deals damage is no attacker', () => {
  const t = fight('ash wren . post', { ash: does({ to: 'allies' }), wren: { skills: ['riposte 1'] } });
  expect(hurt(t.play('use deed'))).toEqual(['wren']);
});

test('ability: a defeated owner cannot heal itself back', () => {
  const t = fight('ash post', { post: does({ when: 'defeated', effect: 'heal' }, { hp: 1 }) }).strike(
    'post',
    1,
  );
  expect(t.unit('post')).toMatchObject({ hp: 0, at: null });
});

test('ability: with pick, the players choose one recipient', () => {
  const t = fight(LINE, { ash: does({ to: 'opponents', pick: true }) }).play('use deed');
  expect(t.asked()).toBe('effect-target effects.order ash ability=deed by=party');
  expect(t.offered()).toEqual(['effect.pick postFar', 'effect.pick post']);
  expect(t.why({ type: 'effect.pick', target: 'wren' })).toBe('not-listed effects.order');
  expect(t.why({ type: 'effect.accept' })).toBe('not-now effects.order');
  expect(hurt(t.play('effect.pick post'))).toEqual(['post']);
});

test('ability: the players place a newcomer among the nearest free hexes', () => {
  const reserves = [{ id: 'imp', level: 1, health: 1, dice: 0 }];
  const t = fight('. . ash . post', { ash: does({ effect: 'bring-in', unit: 'imp' }) }, { reserves }).play(
    'use deed',
  );
  expect(t.asked()).toBe('effect-place effects.order ash ability=deed by=party');
  expect(t.offered()).toEqual(['effect.place B1', 'effect.place D1']);
  expect(t.play('effect.place D1').unit('imp').at).toBe('D1');
});

test('ability: a rolled amount is rolled once, after the pick, and paid for once', () => {
  const deed = { to: 'opponents', pick: true, amount: { roll: 2 }, cost: 1 };
  const t = fight(LINE, { ash: does(deed, { tenacity: 2 }) })
    .skipNews()
    .play('use deed', 'effect.pick post');
  expect(t.asked()).toBe('roll table.dice ash by=table chance=true die=standard weights=1,4,1');
  expect(t.play('effect.roll 2', 'effect.roll 1').news()).toEqual([
    'rolled ability ash dice=standard,standard faces=1,2',
    'ability-used ability ash ability=deed effect=damage',
    'tenacity-spent turn.ability ash amount=1 tenacity=1',
    'damaged ability post amount=3 by=ash hp=2',
  ]);
  expect(t.game.roll).toBeNull();
});

test('ability: with seeded dice a rolled amount asks nothing', () => {
  const t = fight(LINE, { ash: does({ amount: { roll: 3 } }) }, { enemyDie: [2] }, { seed: 1 });
  expect(t.play('use deed').unit('ash').hp).toBe(4);
});

test.each([
  ['true-damage', { hp: 8 }],
  ['damage', { hp: 9 }],
  ['light-fatigue', { track: ['combat', 'combat', 'maim', 'light-fatigue', 'light-fatigue'] }],
  ['overfatigue', { track: ['combat', 'combat', 'maim', 'overfatigue', 'overfatigue'] }],
  ['recover-dice', { track: ['maim'], ready: ['combat', 'combat'] }],
  ['gain-tenacity', { tenacity: 2 }],
  ['daze', { track: ['combat', 'combat', 'maim', 'daze'] }],
])('ability: the effect %s, with amount 2 and defence 1, leaves %j', (effect, after) => {
  const ash = does({ effect, amount: 2 }, { defence: 1, track: ['combat', 'combat', 'maim'] });
  expect(fight('ash . post', { ash }).play('use deed').unit('ash')).toMatchObject(after);
});
