// Each effect by itself: what it changes, what the journal says, and where it stops.
import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const deed = (more) => ({ abilities: [{ name: 'deed', when: 'action', ...more }] });
const ROUTINE = /^(ability-used|round-started|turn-started|stayed)/;
const newsOf = (t) => t.news().filter((line) => !ROUTINE.test(line));

/** ash uses an action, with a spare one so that its turn goes on. */
function used(more, sheet = {}, drawing = 'ash . . post', others = {}, rest = {}) {
  const abilities = [...deed(more).abilities, { name: 'spare', when: 'action', effect: 'heal' }];
  return fight(drawing, { ash: { ...sheet, abilities }, ...others }, rest)
    .skipNews()
    .play('use deed');
}

test.each([
  ['gain-hp', 3, { hp: 9 }, { hp: 12 }, 'hp-gained ability ash amount=3 hp=12'],
  ['gain-hp', 3, { health: 998 }, { hp: 999 }, 'hp-gained ability ash amount=1 hp=999'],
  ['gain-hp', 3, { health: 999 }, { hp: 999 }, undefined],
  ['bonus-hp', 3, {}, { bonusHp: 3 }, 'bonus-gained ability ash amount=3 bonusHp=3'],
  ['bonus-hp', 0, {}, { hp: 10 }, undefined],
  ['gain-tenacity', 2, { tenacity: 4 }, { tenacity: 5 }, 'tenacity-gained ability ash amount=1 tenacity=5'],
  ['lose-tenacity', 2, { tenacity: 3 }, { tenacity: 1 }, 'tenacity-lost ability ash amount=2 tenacity=1'],
  ['lose-tenacity', 2, { tenacity: 1 }, { tenacity: 0 }, 'tenacity-lost ability ash amount=1 tenacity=0'],
  ['lose-tenacity', 2, {}, { tenacity: 0 }, undefined],
  ['extra-move', 0, {}, { hp: 10 }, undefined],
  ['extra-turn', 1, {}, { hp: 10 }, 'granted ability ash amount=1 reason=turn'],
])('%s of %i, on an adventurer with %j', (effect, amount, sheet, after, line) => {
  const t = used({ effect, ...(effect !== 'extra-turn' && { amount }) }, sheet);
  expect(t.unit('ash')).toMatchObject(after);
  expect(newsOf(t)).toEqual(line ? [line] : []);
});

test('bonus HP add up, are lost first, and the journal says how many took the blow', () => {
  const bonus = { effect: 'bonus-hp', amount: 2 };
  const t = used({ effects: [bonus, bonus, { effect: 'damage', amount: 5 }] });
  expect(newsOf(t).slice(1)).toEqual([
    'bonus-gained ability ash amount=2 bonusHp=4',
    'damaged ability ash absorbed=4 amount=5 hp=9',
  ]);
  expect(used({ effect: 'damage' }).unit('ash')).not.toHaveProperty('bonusHp');
});

test('the counter is raised and lowered, between 1 and the fatigue face', () => {
  const shift = (effect, amount) => ({ effect, amount });
  const t = used({
    effects: [shift('raise-counter', 9), shift('lower-counter', 2), shift('lower-counter', 9)],
  });
  expect(t.news('counter-changed')).toEqual([
    'counter-changed ability counter=6 fatigue=true from=1',
    'counter-changed fatigue.relief counter=4 fatigue=false from=6',
    'counter-changed fatigue.relief counter=1 fatigue=false from=4',
  ]);
});

test('a ban on healing is cited by its own rule', () => {
  const houseRules = [{ name: 'blight', forbid: 'healing' }];
  const t = used({ effect: 'heal' }, { hp: 1 }, undefined, {}, { houseRules });
  expect(t.entries('unhealed')).toMatchObject([{ rule: 'battle.house.blight', unit: 'ash', hp: 1 }]);
});

test('to shed a status that a unit lacks does nothing', () => {
  expect(newsOf(used({ effect: 'shed-status', status: 'daze' }))).toEqual([]);
});

test('an amount that reads "it" is worked out for each recipient, before any is hurt', () => {
  const sheets = { post: { hp: 4 }, postFar: { hp: 2 } };
  const hurt = (amount) =>
    used({ effect: 'damage', to: 'enemies', each: true, amount }, {}, 'ash post postFar', sheets)
      .entries('damaged')
      .map(({ unit, hp }) => [unit, hp]);
  expect(hurt('it.hp - 1')).toEqual([
    ['post', 1],
    ['postFar', 1],
  ]);
});

test('a roll alone does nothing, and each later effect rolls afresh', () => {
  const effects = [
    { effect: 'roll', dice: 2 },
    { effect: 'gain-hp', amount: 'rolled' },
    { effect: 'gain-hp', dice: 1 },
    { effect: 'gain-hp', dice: 1 },
  ];
  const t = used({ effects }).roll(1, 2, 1, 2);
  expect(t.entries('hp-gained').map(({ amount }) => amount)).toEqual([3, 1, 2]);
});

test('a stat is changed in any letter case, and no other stat with it', () => {
  const t = used({ effect: 'raise-stat', stat: 'RAGE', amount: 2 }, { stats: { calm: 5, Rage: 1 } });
  expect(t.unit('ash').stats).toEqual({ calm: 5, rage: 3 });
});

test('defeat takes a unit whatever its HP, and tells its owner and the others who fell', () => {
  const noting = (when) => ({ name: when, when, if: 'other.id = "post"', effect: 'gain-tenacity' });
  const ash = {
    abilities: [...deed({ effect: 'defeat', to: 'unit("post")' }).abilities, noting('defeating')],
  };
  const t = fight('ash wren post postFar', { ash, wren: { abilities: [noting('other-defeated')] } });
  t.play('use deed').passUntil('retreat');
  expect(t.unit('post')).toMatchObject({ hp: 0, at: null });
  expect([t.unit('ash').tenacity, t.unit('wren').tenacity]).toEqual([1, 1]);
});

test('a unit that defeats itself has not defeated another', () => {
  const gloat = { name: 'gloat', when: 'defeating', evenIfDefeated: true, effect: 'damage', to: 'enemies' };
  const ash = { abilities: [...deed({ effect: 'defeat' }).abilities, gloat] };
  expect(fight('ash wren post', { ash }).play('use deed').unit('post').hp).toBe(5);
});

test('the fallen are numbered as they fall, and a wound is no fall', () => {
  const felling = (id) => ({ effect: 'defeat', to: `unit("${id}")` });
  const effects = [
    { effect: 'damage', to: 'enemies' },
    ...['postC', 'postA', 'postB'].map(felling),
    { effect: 'gain-hp', amount: 'sum(fallen, it.fell)' },
  ];
  const t = used({ effects }, {}, 'ash postA postB postC postD');
  expect(['A', 'B', 'C', 'D'].map((id) => t.unit(`post${id}`).fell)).toEqual([2, 3, 1, undefined]);
});

test('a game keeps only those records of a turn that some formula reads', () => {
  const hurtThen = (amount) => ({
    effects: [
      { effect: 'damage', amount: 2 },
      { effect: 'gain-hp', amount },
    ],
  });
  const ash = used(hurtThen('self.hpLost')).unit('ash');
  expect([ash.hpLost, ash.hp, ash.start, ash.fell]).toEqual([2, 10, undefined, undefined]);
});

test('a pull brings a unit nearer', () => {
  const t = used({ effect: 'pull', to: 'enemies' });
  expect(t.news('displaced')).toEqual(['displaced ability post by=ash reason=pulled to=C1']);
});

test('an effect’s damage is a blow with a kind, a form and faces', () => {
  const taken = (condition, blow) => {
    const abilities = [{ when: 'after-engage', effect: 'damage', to: 'targets', ...blow }];
    const houseRules = [{ name: 'more', modify: 'damage-taken', if: condition, add: 2 }];
    const t = fight('ash post', { ash: { abilities }, post: { health: 9 } }, { houseRules });
    t.strike('post', 'tenacity');
    return 9 - (blow ? t.roll(1) : t).unit('post').hp;
  };
  expect(taken('hit.kind = "effect"')).toBe(3);
  expect(taken('hit.kind = "effect" and hit.form = "light-weapon"')).toBe(3);
  expect(taken('hit.kind = "effect" and showing(1) = 1', { dice: 1 })).toBe(3);
  expect(taken('hit.kind = "effect" and showing(1) = 1')).toBe(1);
});

test('a rule of the table is journalled with no unit', () => {
  const houseRules = [{ name: 'rain', when: 'start-of-round', effect: 'damage', to: 'enemies' }];
  const t = fight('ash . post', {}, { houseRules });
  expect(t.news('ability-used')).toEqual([
    'ability-used house.rain ability=rain effect=damage house=true table=true',
  ]);
  expect(t.unit('post').hp).toBe(4);
});

test('only the newcomer arrives, and only the fallen are revived', () => {
  const houseRules = [{ name: 'greeting', when: 'arriving', effect: 'gain-hp' }];
  const rest = { houseRules, reserves: [{ id: 'rat', level: 1, health: 1, dice: 0 }] };
  const abilities = [{ when: 'start-of-round', effect: 'bring-in', unit: 'rat' }];
  const t = fight('ash post postFar .', { postFar: { abilities } }, rest).passUntil('action');
  expect(t.game.units.map(({ hp }) => hp)).toEqual([11, 6, 6, 2]);
  expect(used({ effects: [{ effect: 'heal' }, { effect: 'revive', to: 'units' }] }).news('deployed')).toEqual(
    [],
  );
});

test('a revived companion is rid of its statuses, and does not sit the round out', () => {
  const effects = [
    { effect: 'defeat', to: 'companions' },
    { effect: 'revive', to: 'fallen' },
  ];
  const t = used({ effects }, {}, 'ash hound . post', { hound: { statuses: ['daze'] } });
  expect(t.unit('hound')).toMatchObject({ hp: 1, statuses: [] });
  expect(t.unit('hound')).not.toHaveProperty('arrival');
});

const SLOTS = [
  { die: 'guard', value: 1 },
  { die: 'guard', value: 2 },
];

function shifted(more) {
  const ash = {
    dice: ['combat', 'combat', 'guard', 'guard'],
    cooldown: 0,
    ...deed({ effect: 'move-dice', ...more }),
  };
  const dice = [{ id: 'guard', forms: ['defensive'], slots: true, faces: [1, 2] }];
  return fight('ash . . post', { ash }, { dice })
    .send({ type: 'correct', unit: 'ash', slots: SLOTS, track: ['light-fatigue', 'combat'] })
    .skipNews()
    .play('use deed');
}

test.each([1, 2])('move-dice takes from the slots the die that the party picks: the %i', (value) => {
  const t = shifted({ from: 'slots', into: 'ready' });
  expect(t.offered()).toEqual(['effect.option guard 1', 'effect.option guard 2']);
  expect(t.play(`effect.option guard ${value}`).unit('ash')).toMatchObject({
    slots: [{ value: 3 - value }],
    ready: ['combat', 'guard'],
  });
});

test.each([
  [
    { from: 'ready', into: 'lost' },
    { ready: [], track: ['light-fatigue', 'combat'] },
  ],
  [
    { from: 'track', into: 'ready', which: 'light-fatigue' },
    { ready: ['combat'], track: ['combat'] },
  ],
  [
    { from: 'track', into: 'ready' },
    { ready: ['combat', 'combat'], track: ['light-fatigue'] },
  ],
  [
    { from: 'slots', into: 'track', amount: 2 },
    { slots: [], track: ['light-fatigue', 'combat', 'guard', 'guard'] },
  ],
])('move-dice with %j', (more, after) => {
  const t = shifted(more);
  if (t.question.events[0].type === 'effect.option') t.send(t.question.events[0]);
  expect(t.unit('ash')).toMatchObject(after);
});

test('move-dice of none does nothing', () => {
  expect(shifted({ from: 'ready', into: 'lost', amount: 0 }).news('dice-taken')).toEqual([]);
});
