// What an ability can read at its moment, and what the journal cites for a rule that has changed a turn.
import { expect, test } from 'vitest';
import { describe } from '../../play/describe.js';
import { fight } from '../support/fight.js';

const ruled = (...houseRules) => ({
  houseRules: houseRules.map((rule, i) => ({ name: `rule${i}`, ...rule })),
});

test('an ability for dealing damage knows whom it hurt, and by how much', () => {
  const abilities = [
    { when: 'dealing-damage', if: 'other.id = "post"', effect: 'gain-hp', amount: 'hit.amount' },
  ];
  expect(fight('ash post', { ash: { abilities } }).strike('post', 2, 1).unit('ash').hp).toBe(13);
});

test('a target knows who picked it', () => {
  const abilities = [{ when: 'targeted', effect: 'damage', to: 'other' }];
  expect(fight('ash post', { post: { abilities } }).strike('post', 1).unit('ash').hp).toBe(9);
});

test('of two abilities at one moment, the one that reads the blow gets it', () => {
  const reading = (when) => [
    { name: 'plain', when, effect: 'gain-hp' },
    { name: 'reading', when, effect: 'gain-hp', amount: 'hit.amount' },
  ];
  const t = fight('ash post', {
    ash: { abilities: reading('after-engage') },
    post: { abilities: reading('damaged') },
  });
  t.strike('post', 2).passUntil('action');
  expect([t.unit('ash').hp, t.unit('post').hp]).toEqual([13, 6]);
});

test('a face of a die can read the blow that it was part of', () => {
  const faces = [
    { name: 'leech', value: 2, effect: 'gain-hp', amount: 'hit.amount' },
    { name: 'spark', value: 1, effect: 'gain-tenacity' },
  ];
  const dice = [{ id: 'fang', forms: ['light-weapon'], faces }];
  const t = fight('ash post', { ash: { dice: ['fang', 'fang'] } }, { dice });
  t.play('engage light-weapon', 'target post', 'take-dice fang 2')
    .roll('leech', 'spark')
    .passUntil('retreat');
  expect(t.unit('ash')).toMatchObject({ hp: 13, tenacity: 1 });
});

test('target.noticed: an engage that is by then forbidden is called off', () => {
  const abilities = [{ when: 'targeted', effect: 'gain-status', status: 'bound', to: 'other' }];
  const statuses = { bound: { abilities: [{ forbid: 'attack' }] } };
  const t = fight('ash post', { post: { abilities } }, { statuses }).play(
    'engage light-weapon',
    'target post',
  );
  expect(t.news('called-off', 'attacked', 'rolled')).toEqual(['called-off target.noticed ash']);
});

test('target.noticed: a target that falls before the roll is one no longer', () => {
  const sheets = { orc: { targets: 2 }, ash: { abilities: [{ when: 'targeted', effect: 'defeat' }] } };
  const t = fight('ash orc wren', sheets).passUntil('retreat');
  expect(t.entries('attacked').map(({ target }) => target)).toEqual(['wren']);
});

test('a companion that deploys late arrives then', () => {
  const hound = { abilities: [{ when: 'arriving', effect: 'gain-hp' }] };
  const t = fight('e:ash . . post', { hound }).play('move B1', 'end-turn').passUntil('retreat');
  expect(t.unit('hound')).toMatchObject({ hp: 6 });
  expect(t.news('turn-started')[1]).toBe('turn-started round.companions hound');
});

test.each([
  ['move', (t) => t.play('move B1')],
  ['dice', (t) => t.play('move B1').strike('post', 1)],
])('a modifier of an adventurer’s %s is shown when that is used', (modify, act) => {
  const shown = (add) => act(fight('ash . post', {}, ruled({ modify, add }))).entries('modified');
  expect(shown(1)).toMatchObject([
    { rule: 'battle.house.rule0', unit: 'ash', stat: modify, base: 2, amount: 3 },
  ]);
});

test.each(['move', 'combat-dice'])('modifiers of %s that cancel out are not shown', (modify) => {
  const t = fight('ash . post', {}, ruled({ modify, add: 1 }, { modify, add: -1 }));
  expect(t.play('move B1').strike('post', 1).entries('modified', 'maimed')).toEqual([]);
});

test('a roll that is maimed and modified too shows the whole sum', () => {
  const t = fight(
    'ash orc',
    { orc: { statuses: ['maim'], dice: 2 } },
    ruled({ modify: 'combat-dice', add: 4 }),
  );
  t.play('end-turn').roll(2, 2);
  expect(t.entries('modified', 'maimed')).toMatchObject([{ type: 'modified', stat: 'combat-dice', base: 4 }]);
});

test.each([
  [{ allow: 'reroll', if: 'face = 1' }, 'ash orc', 'rerolled'],
  [{ allow: 'second-move' }, 'ash . . . . . orc', 'rushed'],
  [{ forbid: 'attack' }, 'ash orc', 'held-back'],
])('the house rule %j is cited by its id', (rule, drawing, type) => {
  const t = fight(drawing, {}, ruled({ for: 'enemies', ...rule })).passUntil('retreat');
  expect(t.entries(type)).toMatchObject([{ rule: 'battle.house.rule0', unit: 'orc' }]);
});

test('recovery cites its rule', () => {
  const t = fight('ash post', { ash: { cooldown: 1 } })
    .strike('post', 1)
    .rounds(1);
  expect(t.entries('recovered')).toMatchObject([{ rule: 'battle.track.recover', dice: ['combat'] }]);
});

test('turn.extras: grants add up to the turn limit and no further', () => {
  const grant = { effect: 'extra-move', amount: 3 };
  const ash = { abilities: [{ when: 'start-of-turn', effects: [grant, grant, grant] }] };
  const t = fight('ash . post', { ash }, { options: { turnLimit: 4 } });
  expect(t.entries('granted').map(({ amount }) => amount)).toEqual([3, 1]);
});

test('turn.extras: an extra turn is for that unit alone', () => {
  const wren = { abilities: [{ when: 'end-of-turn', effect: 'extra-turn' }] };
  const t = fight('ash wren . post', { ash: {}, wren }).passUntil('retreat');
  expect(t.turns()).toEqual(['ash', 'wren', 'wren', 'post']);
});

test('table.limits: a turn that is stopped names what fired in its second half, and its owners', () => {
  const again = (name, more) => ({ name, when: 'after-engage', effect: 'extra-attack', ...more });
  const orc = { abilities: [{ name: 'roar', when: 'start-of-turn', effect: 'heal' }, again('frenzy')] };
  const t = fight('ash orc', { ash: { health: 99 }, orc }, { options: { turnLimit: 6 } }).passUntil(
    'retreat',
  );
  expect(t.entries().at(-1)).toMatchObject({ reason: 'turn-limit', abilities: ['frenzy'], units: ['orc'] });
  expect(t.unit('ash').hp).toBe(93);
});

test('table.limits: the abilities that are most to blame are named first', () => {
  const due = (name) => ({ name, when: 'start-of-round', effect: 'heal' });
  const sheets = {
    postA: { abilities: [due('rare')] },
    postB: { abilities: [due('usual'), due('common')] },
    postC: { abilities: [due('common'), due('usual')] },
    postD: { abilities: [due('common')] },
  };
  const t = fight('ash postA postB postC postD', sheets, { options: { abilityLimit: 5 } });
  expect(t.entries().at(-1)).toMatchObject({
    abilities: ['common', 'usual', 'rare'],
    units: ['postB', 'postC', 'postA', 'postD'],
  });
});

test.each(['track', 'slots', 'ready', 'bonusHp'])('a correction of an enemy’s %s is refused', (field) => {
  const event = { type: 'correct', unit: 'post', [field]: field === 'bonusHp' ? 1 : [] };
  expect(fight('ash post').whyNot(event)).toMatchObject({ rule: 'table.correction' });
});

test('a target that reacts does so though the other target does not', () => {
  const wren = { abilities: [{ when: 'targeted', effect: 'gain-hp' }] };
  const t = fight('ash orc wren', { ash: {}, wren, orc: { targets: 2 } }).passUntil('retreat');
  expect(t.entries('hp-gained', 'attacked').map(({ type }) => type)).toEqual([
    'hp-gained',
    'attacked',
    'attacked',
  ]);
});

test('a ban on targeting can depend on the target, and is cited by its id', () => {
  const t = fight('postA ash postB', {}, ruled({ forbid: 'targeting', if: 'other.id = "postA"' }));
  t.play('engage light-weapon');
  expect(t.offered()).toEqual(['target postB', 'no-target']);
  expect(t.whyNot({ type: 'target', target: 'postA' })).toMatchObject({ rule: 'battle.house.rule0' });
});

test('"round" as an amount is the counter, and the party orders effects by the rule for that', () => {
  const gain = (name) => ({ name, when: 'start-of-round', effect: 'gain-hp', amount: 'round' });
  const t = fight('ash . post', { ash: { abilities: [gain('one'), gain('two')] } });
  expect(t.question).toMatchObject({ by: 'party', rule: 'battle.effects.order' });
  expect(t.rounds(1).passUntil('action').unit('ash').hp).toBe(16);
});

test('a field that only a claim or a ruling reads is kept too', () => {
  const lost = (rest) => fight('ash post', {}, rest).strike('post', 2).unit('post').hpLost;
  const formula = 'unit("post").HPLOST < 9';
  expect(lost({})).toBeUndefined();
  expect(lost({ claims: [{ name: 'mild', always: formula }] })).toBe(2);
  expect(lost({ rulings: [{ question: 'Is it mild?', expect: [{ outcome: 'none' }, formula] }] })).toBe(2);
});

test('hit.dice counts the dice of a blow', () => {
  const abilities = [{ when: 'dealing-damage', effect: 'gain-hp', amount: 'hit.dice' }];
  expect(fight('ash post', { ash: { abilities } }).strike('post', 2, 1).unit('ash').hp).toBe(12);
});

test('an adventurer owns its combat dice while it rolls them, and a modifier with no name reads well', () => {
  const abilities = [
    { allow: 'reroll', if: 'self.combatDice = 2' },
    { modify: 'combat-dice', add: 1 },
  ];
  const t = fight('ash post', { ash: { abilities } }).strike('post', 1, 1).roll(2, 1);
  expect(describe(t.entries('modified')[0])).toBe(
    'ash has a total on combat dice of 4. The sum: rolls 3, plus 1 by combat dice.',
  );
});
