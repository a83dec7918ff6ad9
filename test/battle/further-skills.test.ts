import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const SPELL = { id: 'spell', forms: ['magic'], faces: [1, 2, 5] };
const MAGE = { magicka: 2, dice: ['spell', 'combat', 'combat'] };
const has = (skill, more = {}) => ({ skills: [skill], ...more });
const hps = (t, ...ids) => ids.map((id) => t.unit(id).hp);
const cast = (t, target, face) => t.play('engage magic', `target ${target}`).roll(face);

test.each([
  ['ash orc', 7],
  ['ash . orc', 9],
])('skill.bladed: at "%s" a roll of 1 leaves %i HP', (drawing, hp) => {
  const t = fight(drawing, { orc: has('bladed', { range: 2 }) });
  expect(hps(t.rounds(1), 'ash')).toEqual([hp]);
});

test('skill.blind: its target gains blind', () => {
  const t = fight('ash orc', { orc: has('blind') }).rounds(1);
  expect(t.unit('ash').track).toEqual(['blind']);
});

test('skill.colossal: a spent combat die counts and another die does not, and healing stops at Health', () => {
  const sheets = { ash: { ...MAGE, track: ['combat'] }, post: { skills: ['colossal', 'recover'] } };
  const t = fight('ash wren post', sheets, { dice: [SPELL] });
  expect(hps(t.rounds(1), 'post')).toEqual([9]);
});

test('skill.cornered: a newcomer counts the adventurers still standing', () => {
  const t = fight(
    'wren orc ash kit .',
    {
      wren: { hp: 1 },
      orc: { abilities: [{ when: 'end-of-round', effect: 'bring-in', unit: 'rat', at: 'E1' }] },
    },
    { reserves: [{ id: 'rat', level: 1, health: 1, dice: 0, skills: ['cornered'] }] },
  ).passUntil('retreat');
  expect(t.unit('rat')).toMatchObject({ hp: 5, at: 'E1' });
});

test('skill.detain: the party picks the ready die that goes to the track, before the roll', () => {
  const t = fight('ash orc', { ash: MAGE, orc: has('detain') }, { dice: [SPELL] }).play('end-turn');
  expect(t.offered()).toEqual(['effect.option combat', 'effect.option spell']);
  t.play('effect.option spell');
  expect(t.question.kind).toBe('roll');
  expect(t.unit('ash')).toMatchObject({ ready: ['combat', 'combat'], track: ['spell'] });
});

test('skill.disrupt: a slotted die goes to the track, too early to prevent anything', () => {
  const t = fight('ash orc', { orc: has('disrupt') })
    .engage('defensive', undefined, 2)
    .play('end-turn')
    .roll(2);
  expect(t.unit('ash')).toMatchObject({ slots: [], track: ['combat'], hp: 8 });
});

test('skill.dispel: it answers magic with the party’s size, even when defeated, and no weapon', () => {
  const start = () =>
    fight('ash post wren', { ash: { ...MAGE, defence: 3 }, post: has('dispel') }, { dice: [SPELL] });
  expect(hps(cast(start(), 'post', 5), 'post', 'ash')).toEqual([0, 8]);
  expect(hps(start().strike('post', 1), 'post', 'ash')).toEqual([4, 10]);
});

test('skill.divert: the last HP takes a blow of its own', () => {
  const t = fight('ash post', { post: has('divert', { hp: 2 }) });
  expect(hps(t.strike('post', 2), 'post')).toEqual([1]);
  expect(hps(t.strike('post', 1), 'post')).toEqual([0]);
});

test('skill.dodge: each die that dealt nothing takes 1 off', () => {
  const t = fight('ash post', { post: has('dodge') }).strike('post', 2, 'tenacity');
  expect(hps(t, 'post')).toEqual([4]);
});

test('skill.elusive: it is hurt only by those who began the turn next to it', () => {
  const t = fight('ash . post', { ash: { skills: ['arcane'] }, post: has('elusive') });
  expect(hps(t.play('move B1').strike('post', 2), 'post')).toEqual([5]);
  expect(hps(t.rounds(1).strike('post', 2), 'post')).toEqual([3]);
});

test('skill.ethereal: an adventurer’s weapon deals the party’s size less, and magic or a companion all', () => {
  const t = fight(
    'ash post hound wren',
    { ash: MAGE, post: has('ethereal', { health: 9 }) },
    { dice: [SPELL] },
  );
  expect(hps(t.strike('post', 1, 2), 'post')).toEqual([8]);
  expect(hps(cast(t, 'post', 2), 'post')).toEqual([6]);
  expect(hps(t.passUntil('target').play('target post').roll(1), 'post')).toEqual([5]);
});

test.each([
  [5, ['combat', 'blind']],
  [1, ['combat']],
])('skill.fumes: engaged at %i HP, it leaves %j on the track', (hp, track) => {
  const t = fight('ash post', { post: has('fumes', { hp }) }).strike('post', 1);
  expect(t.unit('ash').track).toEqual(track);
});

test('skill.instigate: one reserve arrives nearest to each adventurer', () => {
  const reserves = [{ id: 'rat', level: 1, health: 1, dice: 0 }];
  const t = fight('ash post . . . wren', { post: has('instigate rat', { hp: 1 }) }, { reserves }).strike(
    'post',
    1,
  );
  expect([t.unit('rat').at, t.unit('rat-2').at]).toEqual(['B1', 'E1']);
});

test('skill.intimidate: fear comes to one target and leaves the other', () => {
  const t = fight('ash orc wren', {
    wren: { track: ['fear'] },
    orc: has('intimidate', { targets: 2 }),
  }).rounds(1);
  expect([t.unit('ash').track, t.unit('wren').track]).toEqual([['fear'], []]);
});

test('skill.motivate: a neighbour gains tenacity from an ally, and loses it to an opponent', () => {
  const sheets = {
    wren: { tenacity: 2 },
    kit: { tenacity: 2 },
    hound: has('motivate'),
    post: has('motivate'),
  };
  const t = fight('ash hound . kit wren post', sheets).rounds(1);
  expect(['ash', 'kit', 'wren'].map((id) => t.unit(id).tenacity)).toEqual([1, 2, 1]);
});

test('skill.necromancy: the enemy defeated last returns with the party’s size in HP, and sits the round out', () => {
  const t = fight('rat ash bat post wren', {
    rat: { hp: 1 },
    bat: { hp: 1 },
    post: has('necromancy', { level: 2 }),
  });
  t.strike('bat', 1).strike('rat', 1).passUntil('retreat');
  expect([t.unit('rat'), t.unit('bat')]).toMatchObject([{ hp: 2, at: 'C1' }, { hp: 0 }]);
  expect(t.turns()).toEqual(['ash', 'wren', 'post']);
});

test('skill.necrotic: friend and foe next to it take 1 true damage', () => {
  const t = fight('wren ash post post2', { ash: { defence: 3 }, post: has('necrotic') }).rounds(1);
  expect(hps(t, 'wren', 'ash', 'post', 'post2')).toEqual([10, 9, 5, 4]);
});

test('skill.restrain: opponents within 3 come one hex nearer, where there is room', () => {
  const t = fight('kit ash . . post post2 wren', { post: has('restrain') }).rounds(1);
  expect(['kit', 'ash', 'wren'].map((id) => t.unit(id).at)).toEqual(['A1', 'C1', 'G1']);
});

test('skill.ritual: allies in sight heal, but not itself', () => {
  const hurt = { hp: 1 };
  const t = fight('ash post b:post2 c:post3', {
    post: has('ritual 2', hurt),
    post2: hurt,
    post3: hurt,
  }).rounds(1);
  expect(hps(t, 'post', 'post2', 'post3')).toEqual([1, 3, 1]);
});

test('skill.rot: whoever defeats it gains overfatigue', () => {
  const t = fight('ash post', { post: has('rot', { hp: 1 }) }).strike('post', 1);
  expect(t.unit('ash').track).toEqual(['combat', 'overfatigue']);
});

test('skill.siphon: it takes 1 HP from each in range but a quest enemy, beyond its Health', () => {
  const t = fight('wren ash post2 post post3', { post: has('siphon', { range: 2 }), post3: { quest: true } });
  expect(hps(t.rounds(1), 'wren', 'ash', 'post2', 'post', 'post3')).toEqual([10, 9, 4, 7, 5]);
});

test('skill.stalwart: 1 HP in each turn, true damage or not', () => {
  const t = fight('ash post wren', { ash: { skills: ['arcane'] }, post: has('stalwart') });
  expect(hps(t.strike('post', 2).strike('post', 2), 'post')).toEqual([4]);
  expect(t.question.unit).toBe('wren');
  expect(hps(t.strike('post', 2), 'post')).toEqual([3]);
});

test('skill.swap: each occupant goes to the hex that it has just left', () => {
  const t = fight('ash post post2 orc', { orc: has('swap') }).passUntil('retreat');
  expect(['orc', 'post', 'post2'].map((id) => t.unit(id).at)).toEqual(['B1', 'C1', 'D1']);
  expect(hps(t, 'ash')).toEqual([9]);
});

test.each([
  [1, 8],
  [2, 10],
])('skill.true-strike: a 1 and a %i against Defence 3 leave %i HP', (face, hp) => {
  const t = fight('ash orc', { ash: { defence: 3 }, orc: has('true-strike', { dice: 2 }) });
  expect(hps(t.play('end-turn').roll(1, face), 'ash')).toEqual([hp]);
});

test('skill.vindictive: one more die for each adventurer, and none for a companion', () => {
  const t = fight('hound wren ash orc', { orc: has('vindictive') }).rounds(1);
  expect(hps(t, 'ash')).toEqual([7]);
});

test('skill.vinesnare: a ready combat die is gone for good', () => {
  const t = fight(
    'ash orc',
    { ash: { ...MAGE, cooldown: 3 }, orc: has('vinesnare') },
    { dice: [SPELL] },
  ).rounds(1);
  expect(t.unit('ash')).toMatchObject({ ready: ['combat', 'spell'], track: [] });
});

test.each([
  [['vision'], 'C1'],
  [[], 'B1'],
])('skill.vision: with %j an archer two tiles off shoots from %s', (skills, at) => {
  const t = fight('ash b c:orc', { orc: { skills, range: 2 } }).rounds(1);
  expect([t.unit('orc').at, t.unit('ash').hp]).toEqual([at, 9]);
});

test('status.blind: an enemy strikes its strongest neighbour, an ally too, and sheds it', () => {
  const sheets = {
    orc: { statuses: ['blind'], range: 3, targets: 2 },
    post: { health: 11 },
    wren: { health: 20 },
  };
  const t = fight('wren ash orc post', sheets).rounds(1);
  expect(hps(t, 'wren', 'ash', 'post')).toEqual([20, 10, 10]);
  expect(t.unit('orc').statuses).toEqual([]);
});

test('status.blind: an adventurer is refused a weaker neighbour, and keeps it after dealing damage', () => {
  const t = fight('wren ash post', { ash: { track: ['blind'] } }).play('engage light-weapon');
  expect(t.whyNot({ type: 'target', target: 'post' })).toMatchObject({
    rule: 'battle.status.blind',
    reason: 'compelled',
  });
  t.play('target wren', 'take-dice combat 1').roll(1);
  expect([t.unit('wren').hp, t.unit('ash').track]).toEqual([9, ['blind', 'combat']]);
});

test('status.fear: an enemy has no skills, and an adventurer only combat dice', () => {
  const orc = { skills: ['bladed', 'bane'], statuses: ['fear'] };
  const t = fight('ash orc', { ash: { ...MAGE, track: ['fear'] }, orc }, { dice: [SPELL] });
  expect(t.whyNot({ type: 'engage', form: 'magic' })).toMatchObject({ rule: 'battle.status.fear' });
  expect(t.rounds(1).unit('ash')).toMatchObject({ hp: 9, track: ['fear'] });
});

test('status.stealth: only from a turn begun next to it, and it is shed on dealing damage', () => {
  const t = fight('ash . orc', { orc: { statuses: ['stealth'] } }).play('move B1', 'engage light-weapon');
  expect(t.entries('decided').at(-1).event).toEqual({ type: 'no-target' });
  t.play('take-dice combat 1').roll(1).play('end-turn').roll(0).play('fight-on');
  expect(t.strike('orc', 1).unit('orc')).toMatchObject({ hp: 4, statuses: ['stealth'] });
  expect(t.rounds(1).unit('orc').statuses).toEqual([]);
});

test.each([
  [[], 'E1'],
  [['detection'], 'B1'],
])('skill.detection: a hunter with %j goes to %s', (skills, at) => {
  const t = fight('ash . orc . . wren', { ash: { track: ['stealth'] }, orc: { skills } }).rounds(1);
  expect(t.unit('orc').at).toBe(at);
});

test('a die that has the name of a stock status is only a die', () => {
  const dice = [{ id: 'stealth', forms: ['ranged'], faces: [1] }];
  const t = fight('ash . orc', { ash: { dice: ['stealth'], track: ['stealth'] } }, { dice }).rounds(1);
  expect(t.unit('ash').hp).toBe(9);
});
