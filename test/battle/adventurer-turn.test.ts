import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const threeDice = { ash: { dice: ['combat', 'combat', 'combat'] } };
const use = (ability) => ({ type: 'use', ability });

test('turn.steps: start effects, recovery, actions, end effects', () => {
  const abilities = [
    { name: 'last', when: 'end-of-turn', effect: 'gain-tenacity' },
    { name: 'first', when: 'start-of-turn', effect: 'gain-tenacity' },
  ];
  const t = fight('ash . post', { ash: { abilities, cooldown: 1, track: ['combat'] } });
  expect(t.asked()).toBe('action turn.steps ash by=party pass=end-turn');
  expect(t.offered()).toEqual([
    'move B1',
    'engage light-weapon',
    'engage heavy-weapon',
    'engage ranged',
    'engage defensive',
    'end-turn',
  ]);
  expect(t.play('move B1', 'end-turn').news('ability-used', 'recovered', 'moved')).toEqual([
    'ability-used ability ash ability=first effect=gain-tenacity',
    'recovered track.recover ash dice=combat returned=false track=',
    'moved turn.move ash from=A1 path=B1',
    'ability-used ability ash ability=last effect=gain-tenacity',
  ]);
});

test.each([
  ['start-of-turn', (t) => t],
  ['action', (t) => t.play('use damage')],
  ['entering', (t) => t.play('move B1')],
  ['after-engage', (t) => t.strike(null, 1)],
])('turn.steps: an adventurer defeated by an ability timed %s loses the rest of the turn', (when, act) => {
  const abilities = [
    { when, effect: 'damage', amount: 10 },
    { when: 'end-of-turn', effect: 'raise-counter' },
  ];
  const t = act(fight('ash . wren post', { ash: { abilities } }));
  expect([t.question.unit, t.game.counter, t.game.engage]).toEqual(['wren', 1, null]);
});

test('turn.move: up to Stamina steps, around friends and enemies alike', () => {
  const t = fight(
    `
    .  wren ash post .
     -   -   .    .   .`,
    { ash: {} },
  );
  expect(t.ends()).toEqual(['C2', 'D2']);
  expect(t.why({ type: 'move', path: ['C2', 'D2', 'E2'] })).toMatch(/^too-\S+ .*move=2 steps=3/);
  expect(t.why({ type: 'move', path: ['B1', 'A1'] })).toContain('hex=B1');
});

test('turn.move: two moves, and then no engage', () => {
  const t = fight('ash . . . post', { ash: { abilities: [{ when: 'action', effect: 'heal' }] } });
  expect(t.play('move B1', 'move C1').offered()).toEqual(['use heal', 'end-turn']);
  expect(t.why({ type: 'move', path: ['D1'] })).toBe('no-move-left turn.move engages=0 moves=2');
  expect(t.why({ type: 'engage', form: 'ranged' })).toBe('moved-twice turn.move');
});

test('turn.move: one move beside an engage, before it or after, and never split around it', () => {
  const before = fight('ash . . . post').play('move B1').strike(null, 1);
  expect(before.why({ type: 'move', path: ['C1'] })).toBe('no-move-left turn.move engages=1 moves=1');
  const after = fight('ash . . . post').strike(null, 1);
  expect(after.ends()).toEqual(['B1', 'C1']);
  expect(after.play('move B1').ends()).toEqual([]);
});

test('turn.move: with Stamina 0 there is no move and no die but for magic', () => {
  const dice = [{ id: 'spark', forms: ['magic'], faces: [1] }];
  const t = fight('ash . post', { ash: { stamina: 0, magicka: 1, dice: ['combat', 'spark'] } }, { dice });
  expect(t.offered()).toEqual(['engage magic', 'end-turn']);
  expect(t.why({ type: 'engage', form: 'ranged' })).toBe('no-stamina engage.dice form=ranged');
});

test('turn.engage: the first of a turn is free, and each further one costs 1 light fatigue, paid first', () => {
  const t = fight('ash post', threeDice).skipNews().strike('post', 1).strike('post', 2);
  expect(t.news()).toEqual([
    'engaged engage.forms ash form=light-weapon',
    'attacked turn.engage ash target=post',
    'rolled engage.resolve ash dice=combat faces=1',
    'damaged engage.resolve post amount=1 by=ash hp=4',
    'tracked track.queue ash dice=combat track=combat',
    'engaged engage.forms ash form=light-weapon',
    'tracked turn.engage ash dice=light-fatigue track=combat,light-fatigue',
    'attacked turn.engage ash target=post',
    'rolled engage.resolve ash dice=combat faces=2',
    'damaged engage.resolve post amount=2 by=ash hp=2',
    'tracked track.queue ash dice=combat track=combat,light-fatigue,combat',
  ]);
  expect(t.rounds(1).strike('post', 1).unit('ash').track).toEqual([
    'combat',
    'light-fatigue',
    'combat',
    'combat',
  ]);
});

test('turn.engage: one target or none, and at least one die', () => {
  const t = fight('postA ash postB').play('engage heavy-weapon');
  expect(t.asked()).toBe('target turn.engage ash by=party pass=no-target');
  expect(t.offered()).toEqual(['target postA', 'target postB', 'no-target']);
  expect(t.play('no-target').offered()).toEqual(['take-dice combat 1', 'take-dice combat 2']);
  expect(t.why({ type: 'take-dice', die: 'combat', count: 0 })).toBe('needs-a-die turn.engage');
  expect(
    t.play('take-dice combat 2').roll(2, 'tenacity').news('attacked', 'damaged', 'tenacity-gained'),
  ).toEqual(['tenacity-gained engage.resolve ash amount=1 tenacity=1']);
});

test('turn.ability: it costs its tenacity, comes between actions, and is used once a turn', () => {
  const abilities = [
    { name: 'mend', when: 'action', effect: 'heal', cost: 2, may: true },
    { name: 'jab', when: 'action', effect: 'damage', to: 'opponents', cost: 3 },
  ];
  const t = fight('ash post', { ash: { abilities, hp: 5, tenacity: 4 } }).skipNews();
  expect(t.play('use mend').news()).toEqual([
    'ability-used ability ash ability=mend effect=heal',
    'tenacity-spent turn.ability ash amount=2 tenacity=2',
    'healed ability ash amount=1 hp=6',
  ]);
  expect(t.offered().filter((answer) => answer.startsWith('use'))).toEqual([]);
  expect(t.why(use('mend'))).toBe('used-this-turn turn.ability ability=mend');
  expect(t.why(use('jab'))).toBe('too-dear turn.ability ability=jab cost=3 tenacity=2');
  expect(t.rounds(1).why(use('mend'))).toBeUndefined();
  expect(t.play('engage light-weapon').why(use('mend'))).toBe('wrong-moment turn.ability');
});

test('turn.ability: one that is spent, has nothing to work on or is no action is refused', () => {
  const abilities = [
    { name: 'once', when: 'action', effect: 'heal', uses: 1 },
    { name: 'jab', when: 'action', effect: 'damage', to: 'opponents', range: 1 },
    { name: 'later', when: 'end-of-turn', effect: 'heal' },
  ];
  const t = fight('ash . post', { ash: { abilities } });
  expect(t.why({ ...use('once'), twice: true })).toBe('not-listed turn.steps');
  t.play('use once').rounds(1);
  expect(t.why(use('once'))).toBe('used-up ability ability=once uses=1');
  expect(t.why(use('jab'))).toBe('no-use ability ability=jab');
  expect(t.why(use('later'))).toBe('wrong-moment turn.ability');
  expect(t.why({ type: 'dance', ability: 'once', form: 'magic' })).toBe('not-now turn.steps');
  expect(t.why({ type: 'engage', form: 'kick' })).toBe('not-listed turn.steps');
});
