import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const ruled = (drawing, rule, sheets = {}, rest = {}) =>
  fight(drawing, sheets, { houseRules: [{ name: 'law', ...rule }], ...rest });
const BY_LAW = 'house.law ability=law house=true';
const aim = (target) => ({ type: 'target', target });
const attacked = (t) =>
  t
    .passUntil('retreat')
    .entries('attacked')
    .map(({ target }) => target);

test.each([
  [
    { forbid: 'targeting', if: 'other.id = "post"' },
    `forbidden ${BY_LAW} owner=ash target=post what=targeting`,
  ],
  [
    { forbid: 'being-targeted', for: 'unit("post")', if: 'other.id = "ash"' },
    `forbidden ${BY_LAW} owner=post target=post what=being-targeted`,
  ],
  [{ compel: 'target', if: 'other.id = "post2"' }, `compelled ${BY_LAW} owner=ash target=post what=target`],
])('target.restrictions: %j rules a target out, and is cited', (rule, why) => {
  const t = ruled('post ash post2 . post3', rule).play('engage light-weapon');
  expect(t.offered()).toEqual(['target post2', 'no-target']);
  expect(t.why(aim('post'))).toBe(why);
  expect(t.why(aim('post3'))).toMatch(/^out-of-range engage.forms/);
});

test('target.restrictions: a compulsion binds only while its target is within reach', () => {
  const t = ruled('post ash . post2', { compel: 'target', if: 'other.id = "post2"' });
  expect(t.play('engage light-weapon').offered()).toEqual(['target post', 'no-target']);
});

test.each([
  [{ prefer: 'target', for: 'enemies', if: 'other.id = "wren"' }, 'not-preferred'],
  [{ forbid: 'targeting', for: 'enemies', if: 'other.id = "ash"' }, 'forbidden'],
  [{ compel: 'target', for: 'enemies', if: 'other.id = "wren"' }, 'compelled'],
])('enemy.targets: %j comes before the priority, and the ranking cites it', (rule, reason) => {
  const sheets = { ash: { hp: 1 }, kit: {}, orc: { priority: 'weakest' } };
  const t = ruled(
    '. wren kit\n ash orc .',
    { ...rule, if: rule.if.replace('= "wren"', '!= "ash"') },
    sheets,
  ).passUntil('target');
  expect(t.offered()).toEqual(['target kit', 'target wren']);
  expect(t.whyNot(aim('ash'))).toMatchObject({
    rule: 'battle.house.law',
    target: 'ash',
    what: rule.forbid ?? 'target',
  });
  expect(t.play('target kit').entries('ranked')[0].removed).toEqual([
    { id: 'ash', rule: 'battle.house.law', reason },
  ]);
});

test('a preference binds no unit of the party', () => {
  const t = ruled('post ash post2', { prefer: 'target', if: 'other.id = "post"' });
  expect(t.play('engage light-weapon').offered()).toEqual(['target post', 'target post2', 'no-target']);
});

test('enemy.approach: an enemy hunts whom it prefers', () => {
  const rule = { prefer: 'target', for: 'enemies', if: 'other.id = "wren"' };
  expect(attacked(ruled('ash . orc . wren', rule, { ash: { hp: 1 }, orc: { priority: 'weakest' } }))).toEqual(
    ['wren'],
  );
});

test('enemy.approach: it hunts one that it may target only from beside it, and not one that it never may', () => {
  const shy = (condition) => ({ forbid: 'being-targeted', for: 'unit("ash")', if: condition });
  const prey = (rule) =>
    attacked(ruled('. ash . orc . wren', rule, { ash: { hp: 1 }, orc: { priority: 'weakest' } }));
  expect(prey(shy('other.at != "C1"'))).toEqual(['ash']);
  expect(prey(shy('true'))).toEqual(['wren']);
});

test('targeting-allies opens every other unit on the map, and never the unit itself', () => {
  const t = ruled('wren ash post', { allow: 'targeting-allies' }, { hound: {}, ash: {} }).play(
    'engage light-weapon',
  );
  expect(t.offered()).toEqual(['target wren', 'target post', 'no-target']);
  expect(['ash', 'hound'].map((id) => t.whyNot(aim(id)).reason)).toEqual(['no-opponent', 'no-opponent']);
});

test('targeting-unseen lets an enemy shoot across tiles without walking up', () => {
  const [map, sheets] = ['ash b c:orc', { orc: { range: 2 } }];
  const t = ruled(map, { allow: 'targeting-unseen' }, sheets);
  expect([attacked(t), t.unit('orc').at]).toEqual([['ash'], 'C1']);
  const far = ruled('ash b c d:orc', { allow: 'targeting-unseen' }, sheets);
  expect([attacked(far), far.unit('orc').at]).toEqual([['ash'], 'C1']);
  expect(fight(map, sheets).passUntil('retreat').unit('orc').at).toBe('B1');
});

test('move.through: only those that the rule names are displaced, and none that cannot be moved', () => {
  const shove = { name: 'shove', for: 'adventurers', allow: 'displacing', if: 'other.id != "post2"' };
  const rooted = { name: 'rooted', for: 'unit("post3")', forbid: 'being-moved' };
  const t = fight('. post3\n post ash post2', { ash: { stamina: 1 } }, { houseRules: [shove, rooted] });
  expect(t.ends()).toEqual(['A2']);
  expect(t.play('move A2').news('displaced')).toEqual(['displaced move.through post by=ash to=B2']);
});

test.each([
  ['dice', 'light-weapon'],
  ['stamina', 'light-weapon'],
  ['magicka', 'magic'],
])('engage.dice: a modifier that leaves no %s is cited', (modify, form) => {
  const abilities = [{ when: 'action', effect: 'heal' }];
  const t = ruled('ash post', { modify, set: 0 }, { ash: { magicka: 1, abilities } });
  expect(t.why({ type: 'engage', form })).toBe(`forbidden ${BY_LAW} owner=ash what=attack`);
});

test('engage.dice: a ban on special dice is cited for one of them, and not for a wrong count', () => {
  const dice = [{ id: 'axe', forms: ['light-weapon'], faces: [1, 2] }];
  const sheets = { ash: { dice: ['axe', 'combat', 'combat'] } };
  const t = ruled('ash post', { forbid: 'special-dice' }, sheets, { dice }).play(
    'engage light-weapon',
    'target post',
  );
  expect(t.why({ type: 'take-dice', die: 'axe', count: 1 })).toBe(
    `forbidden ${BY_LAW} owner=ash what=special-dice`,
  );
  expect(t.why({ type: 'take-dice', die: 'combat', count: 3 })).toMatch(/^wrong-count/);
});

test('a rule on faces reads the value of a face that has an effect', () => {
  const dice = [
    { id: 'axe', forms: ['light-weapon'], faces: [1, { name: 'nick', effect: 'heal', value: 2 }] },
  ];
  const t = ruled('ash post', { allow: 'reroll', if: 'face = 2' }, { ash: { dice: ['axe'] } }, { dice });
  expect(t.play('engage light-weapon', 'target post').roll('nick').question.kind).toBe('roll');
});

test('a ban on one status leaves the others, and is cited', () => {
  const abilities = [{ when: 'start-of-turn', to: 'opponents', effects: ['daze', 'maim'] }];
  const t = ruled('ash post', { forbid: 'status', status: 'daze' }, { ash: { abilities } });
  expect(t.news('status-resisted', 'status-gained')).toEqual([
    'status-resisted house.law post ability=law house=true reason=forbidden status=daze',
    'status-gained ability post status=maim',
  ]);
});

test('a ban on healing is cited', () => {
  const t = ruled(
    'ash post',
    { forbid: 'healing' },
    { ash: { hp: 1, abilities: [{ when: 'start-of-turn', effect: 'heal' }] } },
  );
  expect(t.news('unhealed')).toEqual(['unhealed house.law ash ability=law house=true hp=1']);
});

test.each(['move', 'attack'])('an enemy that may not %s is held back, by the rule', (forbid) => {
  const t = ruled('ash . orc', { forbid, for: 'enemies' }).passUntil('retreat');
  expect(t.news('held-back', 'too-dazed')).toEqual([
    `held-back house.law orc ability=law house=true reason=${forbid}`,
  ]);
});

test('a ban on skills stops modifiers and abilities of skills, hides the skills from formulas, and leaves the rest', () => {
  const skills = {
    tough: {
      abilities: [
        { modify: 'defence', add: 1 },
        { when: 'damaged', effect: 'heal' },
      ],
    },
  };
  const houseRules = [
    { name: 'hush', for: 'enemies where it has "tough"', forbid: 'skills', if: 'self.tough and round = 1' },
    { name: 'spite', for: 'enemies where it.tough', when: 'damaged', effect: 'damage', to: 'attacker' },
  ];
  const abilities = [
    { modify: 'damage-taken', add: 1 },
    { when: 'damaged', effect: 'daze' },
  ];
  const t = fight('ash post', { post: { health: 9, skills: ['tough'], abilities } }, { skills, houseRules });
  t.strike('post', 2).passUntil('retreat');
  expect([t.unit('post').hp, t.unit('ash').hp, t.entries('status-gained').length]).toEqual([6, 10, 1]);
  t.play('fight-on').strike('post', 2).passUntil('retreat');
  expect([t.unit('post').hp, t.unit('ash').hp]).toEqual([5, 9]);
});

test('round.turns: each kind of unit takes its own kind of turn, and none takes two', () => {
  const flow = [{ phase: 'turns', by: 'it.hp / 5' }];
  const t = fight('ash wren hound orc', {}, { flow });
  expect(t.why({ type: 'take-turn', unit: 'nobody' })).toBe('not-listed round.turns');
  expect(t.why({ type: 'end-turn', unit: 'orc' })).toMatch(/^(not-now|wrong-moment)/);
  expect(t.play('take-turn ash').question.kind).toBe('action');
  t.play('end-turn', 'end-turn');
  expect(t.why({ type: 'take-turn', unit: 'ash' })).toBe('no-turn-left round.turns ash');
  expect(t.play('take-turn hound').question).toMatchObject({ unit: 'hound', rule: 'battle.companion.turn' });
  expect(t.passUntil('retreat').news('turn-started')).toEqual(
    ['ash', 'wren', 'hound', 'orc'].map((id) => `turn-started round.turns ${id}`),
  );
});

test('a ban on targeting keeps only the units that it names from being targets', () => {
  const houseRules = [{ name: 'truce', forbid: 'targeting', if: 'other.id = "post1"' }];
  const t = fight('post1 ash post2', {}, { houseRules }).play('engage light-weapon');
  expect(t.offered()).toContain('target post2');
  expect(t.whyNot({ type: 'target', target: 'post1' })).toMatchObject({ rule: 'battle.house.truce' });
});
