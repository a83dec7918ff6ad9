import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const dice = [
  { id: 'spark', forms: ['magic'], faces: [0, 1, 3] },
  {
    id: 'axe',
    forms: ['heavy-weapon', 'defensive'],
    faces: [0, 3, { name: 'stun', effect: 'daze', to: 'targets' }, { effect: 'heal' }],
  },
];
const many = (count, die = 'combat') => Array(count).fill(die);
const target = (id) => ({ type: 'target', target: id });
const take = (die, count) => ({ type: 'take-dice', die, count });

test.each([
  ['light-weapon', ['post1']],
  ['heavy-weapon', ['post1']],
  ['ranged', ['post2', 'post3']],
  ['magic', ['post1', 'post2']],
])('engage.forms: with Stamina 3 and Magicka 2, %s reaches %j', (form, reached) => {
  const ash = { stamina: 3, magicka: 2, dice: ['combat', 'spark'] };
  const t = fight('ash post1 post2 post3 post4', { ash }, { dice }).play(`engage ${form}`);
  expect(t.offered()).toEqual([...reached.map((id) => `target ${id}`), 'no-target']);
});

test('engage.forms: defensive has no target', () => {
  expect(fight('ash post').play('engage defensive').question.kind).toBe('dice');
});

test('engage.forms: a refusal gives the range and the reach', () => {
  const t = fight('wren ash post1 post2 - post3', { ash: {} }).play('engage ranged');
  expect(t.why(target('post1'))).toBe(
    'out-of-range engage.forms best=post2 hp=5 least=2 most=2 range=1 target=post1',
  );
  expect(t.why(target('post3'))).toBe(
    'out-of-range engage.forms best=post2 hp=5 least=2 most=2 range=null target=post3',
  );
  expect(t.why(target('wren'))).toBe('no-opponent turn.engage target=wren');
  expect(t.why(target('nobody'))).toBe('not-listed turn.engage');
  expect(t.why({ ...target('post2'), twice: true })).toBe('not-listed turn.engage');
  expect(t.why({ type: 'effect.pick', target: 'post1' })).toBe('not-now turn.engage');
});

test('target.range: through units, but around gaps', () => {
  const t = fight(
    `postA wren ash  -  postB
       -    -    .   .`,
    { ash: {} },
  ).play('engage ranged');
  expect(t.offered()).toEqual(['target postA', 'no-target']);
  expect(t.why(target('postB'))).toContain('range=3');
});

test('target.sight: its own tile and those that touch it, with no line traced', () => {
  const t = fight('ash wren postA b:postB c:postC', { ash: { stamina: 4 } }).play('engage ranged');
  expect(t.offered()).toEqual(['target postA', 'target postB', 'no-target']);
  expect(t.why(target('postC'))).toMatch(/^out-of-sight target.sight .*target=postC/);
});

test('engage.dice: up to Stamina dice that suit the form, a kind at a time', () => {
  const ash = { stamina: 3, dice: [...many(4), 'spark', 'axe', 'axe'] };
  const t = fight('ash . post', { ash }, { dice }).play('engage heavy-weapon');
  expect(t.asked()).toBe('dice engage.dice ash by=party die=axe');
  expect(t.offered()).toEqual(['take-dice axe 0', 'take-dice axe 1', 'take-dice axe 2']);
  expect(t.why(take('spark', 1))).toBe('other-die engage.dice die=axe');
  expect(t.why({ ...take('axe', 0), twice: true })).toBe('wrong-count engage.dice die=axe least=0 most=2');
  expect(t.why({ type: 'cool', die: 'spark' })).toBe('not-now engage.dice');
  expect(t.play('take-dice axe 2').offered()).toEqual(['take-dice combat 0', 'take-dice combat 1']);
  expect(t.why(take('combat', 2))).toBe('wrong-count engage.dice die=combat least=0 most=1');
  expect(t.play('take-dice combat 1').unit('ash').ready).toEqual([...many(3), 'spark']);
});

test('engage.dice: the last kind cannot be passed over with no die taken, nor offered with no room', () => {
  const begin = () =>
    fight('ash . post', { ash: { dice: [...many(3), 'axe', 'axe'] } }, { dice }).play('engage heavy-weapon');
  const t = begin().play('take-dice axe 0');
  expect(t.offered()).toEqual(['take-dice combat 1', 'take-dice combat 2']);
  expect(t.why(take('combat', 3))).toBe('wrong-count engage.dice die=combat least=1 most=2');
  expect(begin().skipNews().play('take-dice axe 2').news('decided')).toEqual([]);
});

test('engage.dice: magic takes up to Magicka dice, and no combat die', () => {
  const magic = (ash) => fight('ash . . . . post', { ash }, { dice });
  const t = magic({ magicka: 3, dice: ['combat', ...many(4, 'spark')] }).play('engage magic');
  expect(t.offered()).toEqual(['take-dice spark 1', 'take-dice spark 2', 'take-dice spark 3']);
  const event = { type: 'engage', form: 'magic' };
  expect(magic({ magicka: 3 }).why(event)).toBe('no-dice engage.dice form=magic');
  expect(magic({ dice: ['spark'] }).why(event)).toBe('no-magicka engage.dice form=magic');
});

test('engage.dice: a die on the track or in a slot cannot be rolled', () => {
  const t = fight('ash . post', { ash: { track: ['combat'] } }).engage('defensive', null, 1);
  expect(t.why({ type: 'engage', form: 'ranged' })).toBe('no-dice engage.dice form=ranged');
});

test('engage.dice: the combat die has the faces tenacity, 1, 1, 1, 1, 2, unless the scenario gives others', () => {
  const roll = (rest) => fight('ash . post', { ash: { dice: ['combat'] } }, rest).play('engage light-weapon');
  expect(roll().asked()).toBe('roll table.dice ash by=table chance=true die=combat weights=1,4,1');
  expect(roll().offered()).toEqual(['roll tenacity', 'roll 1', 'roll 2']);
  expect(roll({ dice: [{ id: 'combat', forms: ['light-weapon'], faces: [3, 4] }] }).offered()).toEqual([
    'roll 3',
    'roll 4',
  ]);
});

test('engage.resolve: the numbers are one instance of damage, and tenacity stops at 5', () => {
  const t = fight('ash post', { ash: { stamina: 4, tenacity: 4, dice: many(5) }, post: { defence: 1 } });
  t.strike('post', 1, 2, 'tenacity', 'tenacity').strike('post', 'tenacity');
  expect(t.news('damaged', 'unharmed', 'tenacity-gained')).toEqual([
    'damaged engage.resolve post amount=2 by=ash defence=1 hp=3',
    'tenacity-gained engage.resolve ash amount=1 tenacity=5',
    'unharmed engage.resolve post by=ash',
  ]);
});

test('engage.resolve: a face with an effect resolves once the dice are put away', () => {
  const t = fight('ash post', { ash: { dice: ['axe'] } }, { dice }).play(
    'engage heavy-weapon',
    'target post',
  );
  expect(t.offered()).toEqual(['roll 0', 'roll 3', 'roll stun', 'roll heal']);
  expect(t.roll('stun').news('tracked', 'ability-used', 'status-gained')).toEqual([
    'tracked track.queue ash dice=axe track=axe',
    'ability-used engage.resolve ash ability=stun (axe) effect=daze',
    'status-gained engage.resolve post status=daze',
  ]);
  const healing = fight('ash . post', { ash: { hp: 1, dice: ['axe'] } }, { dice }).play(
    'engage heavy-weapon',
  );
  expect(healing.roll('heal').unit('ash').hp).toBe(2);
});

test('engage.resolve: a defensive number goes to a slot, and a 0 or another face to the track', () => {
  const t = fight('ash . post', { ash: { stamina: 4, dice: ['axe', ...many(3)] } }, { dice });
  t.play('engage defensive', 'take-dice axe 1', 'take-dice combat 3')
    .roll(0, 2, 'tenacity', 1)
    .play('cool axe');
  expect(t.news('slotted')).toEqual([
    'slotted engage.resolve ash amount=1 die=combat',
    'slotted engage.resolve ash amount=2 die=combat',
  ]);
  expect(t.unit('ash')).toMatchObject({ tenacity: 1, track: ['axe', 'combat'], ready: [] });
});

test('engage.resolve: there are four slots, and the player picks the dice that get the last ones', () => {
  const t = fight(
    'ash . post',
    { ash: { stamina: 4, dice: ['axe', ...many(7)] } },
    { dice: [{ ...dice[1], faces: [1, 2] }] },
  );
  t.play('engage defensive', 'take-dice axe 0', 'take-dice combat 3').roll(1, 1, 1);
  t.play('engage defensive', 'take-dice axe 1', 'take-dice combat 3').roll(2, 1, 1, 2);
  expect(t.asked()).toBe('slot engage.resolve ash by=party');
  expect(t.offered()).toEqual(['slot axe 2', 'slot combat 1', 'slot combat 2']);
  t.play('slot combat 2');
  expect(t.game.engage.rolled.map(({ face }) => face)).toEqual([2, 1, 1]);
  t.play('cool axe').engage('defensive', null, 2);
  expect(t.unit('ash').slots.map(({ value }) => value)).toEqual([1, 1, 1, 2]);
  expect(t.unit('ash').track).toEqual([
    'light-fatigue',
    'axe',
    'combat',
    'combat',
    'light-fatigue',
    'combat',
  ]);
});

test('engage.resolve: four dice for four slots need no choice', () => {
  const t = fight('ash . post', { ash: { stamina: 4, dice: many(4) } }).engage('defensive', null, 1, 2, 1, 2);
  expect([t.question.kind, t.unit('ash').slots.length]).toEqual(['action', 4]);
});

const guarded = (orc, ash = {}) =>
  fight('ash orc', { ash: { stamina: 3, dice: many(3), ...ash }, orc: { dice: 2, ...orc } }).engage(
    'defensive',
    null,
    1,
    1,
    2,
  );

test('engage.resolve: dice in slots may be exhausted to prevent that much of an attack', () => {
  const t = guarded().roll(2, 2).skipNews();
  expect(t.asked()).toBe('prevent engage.resolve ash amount=4 by=party pass=take-hit');
  expect(t.offered()).toEqual(['prevent combat 1', 'prevent combat 2', 'take-hit']);
  expect(t.play('prevent combat 2').question.amount).toBe(2);
  expect(t.play('prevent combat 1', 'take-hit').news()).toEqual([
    'prevented engage.resolve ash amount=2 die=combat',
    'tracked engage.resolve ash dice=combat track=combat',
    'prevented engage.resolve ash amount=1 die=combat',
    'tracked engage.resolve ash dice=combat track=combat,combat',
    'damaged enemy.roll ash amount=1 by=orc hp=9',
  ]);
  expect(t.unit('ash').slots).toEqual([{ die: 'combat', value: 1 }]);
});

test('engage.resolve: the die that is slotted, or exhausted, is the one that was named', () => {
  const t = fight('ash orc', { ash: { stamina: 5, dice: many(5) }, orc: { dice: 2 } });
  t.engage('defensive', null, 1, 1, 2, 2, 2).play('slot combat 1');
  expect(t.game.engage.rolled.map(({ face }) => face)).toEqual([1, 2, 2, 2]);
  const hit = guarded().roll(2, 2).play('prevent combat 1');
  expect(hit.unit('ash').slots.map(({ value }) => value)).toEqual([1, 2]);
});

test('engage.resolve: prevention is not asked once no damage is left, and a surplus is lost', () => {
  expect(guarded({}, { defence: 2 }).roll(1, 1).question.kind).toBe('retreat');
  const t = guarded().roll(0, 1).play('prevent combat 2');
  expect(t.news('damaged', 'unharmed')).toEqual(['unharmed enemy.roll ash by=orc']);
});

test('engage.resolve: what one target prevents does not help the next', () => {
  const sheets = { ash: { hp: 5, dice: ['axe', 'combat'] }, orc: { targets: 2 } };
  const t = fight('ash orc wren', sheets, { dice: [{ ...dice[1], faces: [1, 2] }] });
  t.play('engage defensive', 'take-dice axe 1', 'take-dice combat 1').roll(1, 1).play('end-turn').roll(2);
  t.play('prevent combat 1', 'take-hit');
  expect([t.unit('ash').hp, t.unit('wren').hp]).toEqual([4, 8]);
  expect(t.unit('ash').slots).toEqual([{ die: 'axe', value: 1 }]);
});

test('damage.defence: true damage passes prevention and defence', () => {
  const t = guarded({ skills: ['arcane'] }, { defence: 1 }).roll(1, 2);
  expect(t.news('damaged')).toEqual(['damaged enemy.roll ash amount=3 by=orc hp=7 true=true']);
});

test('damage.defence: it comes off each instance once, and never heals', () => {
  const t = fight('ash post', { ash: { dice: many(3) }, post: { defence: 2 } })
    .strike('post', 1)
    .strike('post', 2, 2);
  expect(t.news('damaged', 'unharmed')).toEqual([
    'unharmed engage.resolve post by=ash defence=2',
    'damaged engage.resolve post amount=2 by=ash defence=2 hp=3',
  ]);
});

test('damage.defeat: at 0 HP a unit leaves the map, and its hex is free', () => {
  const t = fight('ash orc . post', { orc: { health: 1 } }).strike('orc', 2, 2);
  expect(t.news('damaged', 'defeated')).toEqual([
    'damaged engage.resolve orc amount=4 by=ash hp=0',
    'defeated damage.defeat orc',
  ]);
  expect([t.unit('orc').at, t.ends()]).toEqual([null, ['B1', 'C1']]);
});

test('damage.defeat: healing stops at Health', () => {
  const abilities = [{ when: 'start-of-round', effect: 'heal', amount: 3 }];
  expect(
    fight('ash . post', { ash: { hp: 8, abilities } })
      .rounds(1)
      .news('healed', 'unhealed'),
  ).toEqual(['healed ability ash amount=2 hp=10', 'unhealed ability ash hp=10']);
});
