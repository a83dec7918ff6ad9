import { expect, test } from 'vitest';
import { describe } from '../../play/describe.js';
import { battleScene } from '../../rulesets/battle/scene.js';
import { fight } from '../support/fight.js';

const able = (...abilities) => ({ abilities });
const hps = (t, ...ids) => ids.map((id) => t.unit(id).hp);
const BANNER = { name: 'banner', modify: 'defence', to: 'allies within 1', add: 1 };
const HIDE = { name: 'thick hide', modify: 'damage-taken', if: 'hit.kind = "attack"', atMost: 1 };

test('a banner guards the allies next to it, and the sum and the scene name it', () => {
  const t = fight('post ash post2 wren', { post2: able({ ...BANNER, to: 'allies within 2' }) });
  expect(hps(t.strike('post', 2).strike('post2', 2), 'post', 'post2')).toEqual([4, 3]);
  expect(describe(t.entries('damaged')[0])).toContain('rolls 2, less 1 by banner');
  expect(battleScene(t.game).pieces.filter(({ modified }) => modified)).toMatchObject([
    { id: 'post', stats: { defence: 0 }, modified: { defence: 1 } },
  ]);
});

test('a banner is no help once its bearer has fallen', () => {
  const t = fight('ash post post2', { post2: { hp: 1, ...able(BANNER) } });
  expect(hps(t.engage('ranged', 'post2', 1).strike('post', 1), 'post')).toEqual([4]);
});

test.each([
  [3, 9],
  [2, 6],
])('a last stand: at %i HP of 5 the ones that it rolls leave %i', (hp, left) => {
  const stand = { name: 'last stand', modify: 'dice', if: 'self.hp <= self.health / 2', set: 4 };
  expect(hps(fight('ash orc', { orc: { hp, ...able(stand) } }).rounds(1), 'ash')).toEqual([left]);
});

test('thick hide comes after Defence, and lets an effect through', () => {
  const zap = { name: 'zap', when: 'action', effect: 'damage', to: 'opponents', amount: 3 };
  const t = fight('ash post', { ash: able(zap), post: { defence: 1, ...able(HIDE) } }).strike('post', 2, 2);
  expect(describe(t.entries('damaged')[0])).toContain('rolls 4, less 1 for defence, at most 1 by thick hide');
  expect(hps(t.play('use zap'), 'post')).toEqual([2]);
});

test('an ambush adds to the first blow only', () => {
  const ambush = { name: 'ambush', modify: 'damage-dealt', if: 'other.hp = other.health', add: 2 };
  expect(hps(fight('ash orc', { orc: able(ambush) }).rounds(2), 'ash')).toEqual([6]);
});

test('damage.sum: dealt, prevention, Defence, taken, final', () => {
  const orc = able({ modify: 'damage-dealt', set: 9 }, { modify: 'final-damage', add: 'hit.amount' });
  const ash = { defence: 1, ...able({ modify: 'damage-taken', set: 'hit.amount / 2' }) };
  const t = fight('ash orc', { ash, orc }).engage('defensive', undefined, 2).play('end-turn').roll(0);
  expect(t.question.amount).toBe(8);
  expect(hps(t.play('prevent combat 2'), 'ash')).toEqual([4]);
});

test('a modifier changes the damage of fatigue', () => {
  const houseRules = [{ name: 'harsh', modify: 'damage-taken', if: 'hit.kind = "fatigue"', add: 2 }];
  expect(hps(fight('ash . post', {}, { houseRules, counter: 6 }), 'ash')).toEqual([7]);
});

test('an adventurer’s move, dice and range follow a modified Stamina', () => {
  const t = fight('ash . . . post', {
    ash: { dice: Array(5).fill('combat'), ...able({ modify: 'stamina', add: 2 }) },
  });
  expect(t.ends()).toEqual(['B1', 'C1', 'D1']);
  expect(t.play('engage ranged', 'target post').offered().at(-1)).toBe('take-dice combat 4');
});

test('Health, Cooldown, Targets and level can be modified', () => {
  const ash = {
    track: ['combat'],
    ...able(
      { modify: 'health', add: 1 },
      { modify: 'cooldown', add: 1 },
      { modify: 'targets', set: 2 },
      { when: 'start-of-turn', effect: 'heal', amount: 5 },
    ),
  };
  const t = fight('post ash post2', { ash, post2: able({ modify: 'level', add: 1 }) });
  expect(t.unit('ash')).toMatchObject({ hp: 11, track: [] });
  t.play('engage light-weapon', 'target post', 'target post2', 'take-dice combat 1')
    .roll(2)
    .passUntil('retreat');
  expect(hps(t, 'post', 'post2')).toEqual([3, 3]);
  expect(t.turns()).toEqual(['ash', 'post2', 'post']);
});

test.each([
  ['move', { type: 'move', path: ['A1'] }],
  ['attack', { type: 'engage', form: 'defensive' }],
])('forbid %s: an adventurer is refused by name, and can still end its turn', (forbid, event) => {
  const t = fight('. ash post', { post: able({ name: 'web', forbid, to: 'opponents within 1' }) });
  expect(t.whyNot(event)).toMatchObject({ reason: 'forbidden', ability: 'web', owner: 'post' });
  expect(t.offered()).toContain('end-turn');
});

test.each([
  ['move', 'C1'],
  ['attack', 'B1'],
])('forbid %s: the enemy ends on %s without a blow, and the journal says why', (forbid, at) => {
  const t = fight('ash . orc', { orc: able({ name: 'web', forbid }) }).rounds(1);
  expect([t.unit('orc').at, t.unit('ash').hp]).toEqual([at, 10]);
  expect(t.entries('held-back')).toMatchObject([{ unit: 'orc', reason: forbid, ability: 'web' }]);
});

test('forbid status, healing and being-moved', () => {
  const ash = {
    hp: 5,
    ...able({ forbid: 'status', status: 'bane' }, { forbid: 'healing' }, { forbid: 'being-moved' }),
  };
  const afterwards = ['bane', 'maim', 'push'].map((effect) => ({ effect, to: 'opponents' }));
  const post = able({ when: 'end-of-turn', effect: 'heal', to: 'opponents', afterwards });
  const t = fight('. ash post', { ash, post }).passUntil('retreat');
  expect(t.unit('ash')).toMatchObject({ hp: 5, track: ['maim'], at: 'B1' });
});

test.each([
  [{ forbid: 'targeting', if: 'other.hp < 5' }],
  [{ compel: 'target', if: 'other has "loud"' }],
  [{ prefer: 'target', if: 'other has "loud"' }],
])('%j turns an enemy from the weakest, when it hunts and when it strikes', (restriction) => {
  const sheets = { ash: { hp: 2 }, wren: { tags: ['loud'] }, orc: able(restriction) };
  expect(hps(fight('ash orc wren', sheets).rounds(1), 'ash', 'wren')).toEqual([2, 9]);
  expect(fight('ash . orc . wren', sheets).rounds(1).unit('orc').at).toBe('D1');
});

test.each([
  ['compel', 2],
  ['prefer', 1],
])('%s: with a second target to take, the other is left with %i HP', (key, hp) => {
  const orc = { targets: 2, ...able({ [key]: 'target', if: 'other.id = "wren"' }) };
  expect(hps(fight('ash orc wren', { ash: { hp: 2 }, orc }).rounds(1), 'ash', 'wren')).toEqual([hp, 9]);
});

test('allow passing: it crosses an ally, and not an opponent', () => {
  const t = fight('. post ash wren .', { ash: able({ allow: 'passing', if: 'other in allies' }) });
  expect(t.ends()).toEqual(['E1']);
  t.play('move D1 E1');
  expect([t.unit('ash').at, t.unit('wren').at]).toEqual(['E1', 'D1']);
});

test('allow second-move: an adventurer moves twice and engages, and a companion with no target moves again', () => {
  const twice = able({ allow: 'second-move' });
  const t = fight('ash . . post . . . . . hound', { ash: twice, hound: twice }).play('move B1', 'move C1');
  t.strike('post', 1).play('end-turn', 'move I1 H1', 'move G1 F1');
  expect([t.unit('post').hp, t.unit('hound').at, t.question.kind]).toEqual([4, 'F1', 'retreat']);
});

test('the greedy bot strikes where its blow will count', () => {
  const t = fight('post ash post2', { post: { hp: 1, ...able({ modify: 'damage-taken', set: 0 }) } });
  t.until(() => t.entries('attacked').length > 0, 'greedy');
  expect(t.entries('attacked')[0].target).toBe('post2');
});
