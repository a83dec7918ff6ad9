import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const LIGHT = 'light-fatigue';
const OVER = 'overfatigue';
const many = (count, die) => Array(count).fill(die);
const dice = [{ id: 'axe', forms: ['light-weapon'], faces: [1, 2] }];
const gains = (effect, track, more = {}) =>
  fight('ash . post', { ash: { track, abilities: [{ name: 'gain', when: 'action', effect, ...more }] } })
    .skipNews()
    .play('use gain');

test('track.queue: dice that arrive together join the tail in the order that the player gives', () => {
  const ash = { stamina: 3, dice: ['axe', 'combat', 'combat'], track: [LIGHT] };
  const t = fight('ash . post', { ash }, { dice }, { seed: 1 });
  t.play('engage light-weapon', 'take-dice axe 1', 'take-dice combat 2');
  expect(t.asked()).toBe('cool track.queue ash by=party');
  expect(t.offered()).toEqual(['cool axe', 'cool combat']);
  expect(t.play('cool combat', 'cool axe').news('tracked')).toEqual([
    'tracked track.queue ash dice=combat track=light-fatigue,combat',
    'tracked track.queue ash dice=axe track=light-fatigue,combat,axe',
    'tracked track.queue ash dice=combat track=light-fatigue,combat,axe,combat',
  ]);
});

test('track.queue: like dice need no order', () => {
  expect(fight('ash . post').strike(null, 1, 2).news('tracked')).toEqual([
    'tracked track.queue ash dice=combat,combat track=combat,combat',
  ]);
});

test('track.recover: Cooldown dice leave the head; spent dice are ready, and overfatigue returns to the tail', () => {
  const ash = {
    cooldown: 4,
    dice: ['axe', 'combat', 'combat'],
    track: [OVER, 'axe', LIGHT, 'maim', 'combat'],
  };
  const t = fight('ash . post', { ash }, { dice });
  expect(t.news('recovered')).toEqual([
    'recovered track.recover ash dice=overfatigue,axe,light-fatigue,maim returned=true track=combat,overfatigue',
  ]);
  expect(t.unit('ash').ready).toEqual(['axe', 'combat']);
});

test('track.recover: an empty track, or Cooldown 0, recovers nothing', () => {
  expect(fight('ash . post', { ash: { cooldown: 2 } }).news('recovered')).toEqual([]);
  expect(fight('ash . post', { ash: { track: ['combat'] } }).news('recovered')).toEqual([]);
});

test('track.overflow: the thirteenth die enters, and the next turns the last that is not overfatigue', () => {
  const t = gains(LIGHT, [...many(10, OVER), 'maim', OVER], { amount: 3 });
  const ten = many(10, OVER).join();
  expect(t.news('tracked', 'overflowed')).toEqual([
    `tracked ability ash dice=light-fatigue track=${ten},maim,overfatigue,light-fatigue`,
    `overflowed track.overflow ash die=light-fatigue replaced=light-fatigue track=${ten},maim,overfatigue,overfatigue`,
    `overflowed track.overflow ash die=light-fatigue replaced=maim track=${many(13, OVER)}`,
  ]);
});

test('track.overflow: a combat die lost to a full track never returns', () => {
  const t = fight('ash . post', { ash: { track: ['combat', ...many(12, OVER)] } }).strike(null, 1);
  expect(t.unit('ash')).toMatchObject({ ready: [], slots: [], track: many(13, OVER) });
});

test('track.overflow: a track of 13 overfatigue stays as it is', () => {
  expect(gains(OVER, many(13, OVER)).news('tracked', 'overflowed')).toEqual([
    `overflowed track.overflow ash die=overfatigue track=${many(13, OVER)}`,
  ]);
});

test('track.overflow: any amount of fatigue ends in a track of overfatigue', () => {
  const t = gains(LIGHT, [], { amount: 999 });
  expect([t.unit('ash').track, t.entries('overflowed').length]).toEqual([many(13, OVER), 13]);
});

test('status.hold: gained again, an adventurer’s status goes to the tail, even of a full track', () => {
  expect(gains('maim', ['maim', ...many(12, LIGHT)]).unit('ash').track).toEqual([...many(12, LIGHT), 'maim']);
});

test('status.hold: another unit has each status once, and keeps it', () => {
  const t = fight('ash post', { ash: { skills: ['bane'] }, post: { statuses: ['maim'] } });
  expect(t.strike('post', 1).strike('post', 1).rounds(2).unit('post').statuses).toEqual(['bane', 'maim']);
});

test('status.hold: bane deals 1 true damage as the turn starts, while its die is on the track', () => {
  const t = fight('ash . post', { ash: { cooldown: 1, defence: 1, track: [LIGHT, 'bane'] } }).rounds(2);
  expect(t.news('ability-used', 'damaged')).toEqual([
    'ability-used status.hold ash ability=bane-damage effect=true-damage',
    'damaged status.hold ash amount=1 hp=9 true=true',
    'ability-used status.hold ash ability=bane-damage effect=true-damage',
    'damaged status.hold ash amount=1 hp=8 true=true',
  ]);
});

test.each([
  ['recover-dice', 10],
  ['bane-damage', 9],
])('status.hold: with %s ordered first, bane leaves %i HP', (first, hp) => {
  const ash = { track: ['bane'], abilities: [{ when: 'start-of-turn', effect: 'recover-dice' }] };
  expect(fight('ash . post', { ash }).play(`effect.first ash ${first}`).unit('ash')).toMatchObject({
    hp,
    track: [],
  });
});

test('status.hold: a dazed adventurer moves or rolls, and then sheds the daze', () => {
  const dazed = () => fight('ash . . post', { ash: { track: [LIGHT, 'daze'] } });
  const moved = dazed().play('move B1');
  expect(moved.why({ type: 'engage', form: 'ranged' })).toBe('dazed status.hold');
  expect(moved.ends()).toEqual(['A1', 'C1']);
  const rolled = dazed().strike(null, 1);
  expect(rolled.why({ type: 'move', path: ['B1'] })).toBe('dazed status.hold');
  expect(rolled.play('end-turn').news('status-shed')).toEqual(['status-shed status.hold ash status=daze']);
  expect(rolled.unit('ash').track).toEqual([LIGHT, 'combat']);
});

test('status.hold: a dazed enemy that moves does not engage, and one that stays does', () => {
  const orc = { statuses: ['daze', 'maim'] };
  const t = fight('ash . orc', { orc }).skipNews().play('end-turn');
  expect(t.news()).toEqual([
    'turn-started round.enemies orc',
    'moved enemy.approach orc from=C1 path=B1',
    'too-dazed status.hold orc',
    'status-shed status.hold orc status=daze',
  ]);
  expect(t.unit('orc').statuses).toEqual(['maim']);
  expect(fight('ash orc', { orc }).play('end-turn').question.kind).toBe('roll');
});

test('status.hold: a dazed companion that moves does not engage', () => {
  const t = fight('ash hound . post', { hound: { statuses: ['daze'] } }).play('end-turn', 'move C1');
  expect(t.news('too-dazed', 'attacked')).toEqual(['too-dazed status.hold hound']);
});

test('status.hold: maim halves the combat dice, rounding down, and no others', () => {
  const ash = { stamina: 3, dice: ['axe', 'combat', 'combat'], track: ['maim'] };
  const t = fight('ash post', { ash }, { dice });
  t.play('engage light-weapon', 'target post', 'take-dice axe 1', 'take-dice combat 2').roll(2, 1, 2);
  expect(t.news('maimed', 'damaged')).toEqual([
    'maimed status.hold ash amount=3 from=5',
    'damaged engage.resolve post amount=3 by=ash hp=2',
  ]);
});

test('status.hold: maim halves all of an enemy’s roll', () => {
  const roll = (...faces) =>
    fight('ash orc', { orc: { dice: 2, statuses: ['maim'] } })
      .play('end-turn')
      .roll(...faces);
  expect(roll(1, 2).news('maimed')).toEqual(['maimed status.hold orc amount=1 from=3']);
  expect(roll(0, 0).news('maimed')).toEqual([]);
});

test('status.hold: maim leaves a defensive roll whole', () => {
  const t = fight('ash . post', { ash: { track: ['maim'] } }).engage('defensive', null, 2);
  expect(t.news('maimed', 'slotted')).toEqual(['slotted engage.resolve ash amount=2 die=combat']);
});
