import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const mend = (when, more) => ({ name: 'mend', when, effect: 'heal', ...more });
const hurt = (...abilities) => ({ hp: 2, abilities });
/** With an action to spare, so that its turn does not end by itself. */
const paying = (pay) => hurt(mend('action', { pay }), { name: 'spare', when: 'action', effect: 'heal' });
const USE = { type: 'use', ability: 'mend' };
const CANNOT_PAY = 'cannot-pay ability.price ability=mend';
const healed = (t) => t.entries('healed').length;

test('ability.price: an adventurer can give up a move only while it has one', () => {
  const t = fight('ash . . post', { ash: paying('move') }).play('move B1');
  expect(t.why(USE)).toBeUndefined();
  expect(t.play('move C1').why(USE)).toBe(CANNOT_PAY);
});

test('ability.price: a move that is given up counts as one that was made', () => {
  const t = fight('ash . . post', { ash: paying('move') }).play('use mend', 'move B1');
  expect(t.news('gave-up')).toEqual(['gave-up ability.price ash reason=move']);
  expect(t.why({ type: 'move', path: ['C1'] })).toBe('no-move-left turn.move engages=0 moves=1');
});

test('ability.price: an adventurer can give up an engage only while it could make its first', () => {
  const start = () => fight('ash . . post', { ash: paying('attack') });
  expect(start().play('move B1').why(USE)).toBeUndefined();
  expect(start().play('move B1', 'move C1').why(USE)).toBe(CANNOT_PAY);
  expect(start().play('move B1 C1').strike('post', 1).why(USE)).toBe(CANNOT_PAY);
  const paid = start().play('use mend', 'move B1');
  expect(paid.news('gave-up')).toEqual(['gave-up ability.price ash reason=attack']);
  expect(paid.why({ type: 'move', path: ['C1'] })).toMatch(/^no-move-left/);
});

test.each([
  ['start-of-turn', 'move', 1],
  ['after-move', 'move', 0],
  ['entering', 'move', 0],
  ['start-of-round', 'move', 0],
  ['after-move', 'attack', 1],
  ['after-engage', 'attack', 0],
  ['end-of-turn', 'attack', 0],
])(
  'ability.price: at %s an enemy that walks up and engages can pay with its %s %i times',
  (when, pay, times) => {
    expect(healed(fight('ash . orc', { orc: hurt(mend(when, { pay })) }).passUntil('retreat'))).toBe(times);
  },
);

test.each(['move', 'attack'])(
  'ability.price: a %s is given up once, and only in the owner’s own turn',
  (pay) => {
    const twice = (when) => hurt(mend(when, { pay }), mend(when, { name: 'again', pay }));
    const when = pay === 'move' ? 'before-move' : 'targeting';
    expect(healed(fight('ash . orc', { orc: twice(when) }).passUntil('retreat'))).toBe(1);
    expect(healed(fight('ash post', { post: twice('damaged') }).strike('post', 1))).toBe(0);
  },
);

test('ability.price: a walk that is under way cannot be paid with, though a second move is left', () => {
  expect(
    healed(fight('ash . . post', { ash: hurt(mend('entering', { pay: 'move' })) }).play('move B1 C1')),
  ).toBe(1);
});

test('ability.price: HP are paid first, are no damage, and must leave 1', () => {
  const t = fight('ash post', { ash: { hp: 3, abilities: [mend('action', { pay: { hp: 2 } })] } }).play(
    'use mend',
  );
  expect(
    t.news('hp-paid', 'healed', 'gave-up').map((line) => line.replace('healed ability', 'healed')),
  ).toEqual(['hp-paid ability.price ash amount=2 hp=1', 'healed ash amount=1 hp=2']);
  expect(t.rounds(1).why(USE)).toBe(CANNOT_PAY);
});

test('ability.price: a price with no HP or tenacity in it takes none', () => {
  const t = fight('ash post', { ash: hurt(mend('action', { pay: 'move' })) }).play('use mend');
  expect(t.entries('hp-paid', 'tenacity-spent')).toEqual([]);
});

test('an action that is refused says why: its condition, its hexes, or a ban on skills', () => {
  const unmet = fight('ash post', { ash: hurt(mend('action', { if: 'round > 1' })) });
  expect(unmet.why(USE)).toBe('unmet ability ability=mend condition=round > 1');

  const holy = fight('ash . post', { ash: hurt(mend('action', { hexes: ['B1'] })) });
  expect(holy.offered()).not.toContain('use mend');
  expect(holy.play('move B1').offered()).toContain('use mend');

  const rules = {
    skills: { mend: { abilities: [{ when: 'action', effect: 'heal' }] } },
    houseRules: [{ name: 'hush', forbid: 'skills' }],
  };
  const own = mend('action', { name: 'own', if: 'false' });
  const hushed = fight('ash post', { ash: { ...hurt(own), skills: ['mend'] } }, rules);
  expect(hushed.why(USE)).toBe('forbidden house.hush ability=hush house=true owner=ash what=skills');
  expect(hushed.why({ type: 'use', ability: 'own' })).toMatch(/^unmet/);
});

test('turn.extras: an engage that was granted may follow two moves', () => {
  const abilities = [{ when: 'start-of-turn', effect: 'extra-attack' }];
  const t = fight('ash . . post', { ash: { abilities } }).play('move B1', 'move C1');
  expect(t.offered()).toContain('engage light-weapon');
});

test('a unit that is defeated before its ability resolves uses it only with evenIfDefeated', () => {
  const blows = (evenIfDefeated) => {
    const abilities = [{ when: 'engaged', effect: 'damage', to: 'attacker', evenIfDefeated }];
    return (
      10 -
      fight('ash post', { post: { hp: 1, abilities } })
        .strike('post', 1)
        .unit('ash').hp
    );
  };
  expect([blows(true), blows(false)]).toEqual([1, 0]);
});
