import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

test('the worked battle plays through with no corrections', () => {
  const backfire = { name: 'surge', value: 4, effect: 'true-damage', to: 'adventurers', pick: true };
  const t = fight(
    'post ash orc\n. wren .',
    {
      ash: { health: 5, stamina: 3, dice: ['guard', 'guard', 'combat'] },
      wren: { health: 4, magicka: 2, dice: ['flame', 'flame', 'combat', 'combat'] },
      post: { health: 3, skills: ['dodge'] },
      orc: { targets: 2, range: 2, skills: ['enfeeble 1'] },
    },
    {
      dice: [
        { id: 'guard', forms: ['heavy-weapon'], slots: true, faces: [1, 2] },
        { id: 'flame', forms: ['magic'], faces: [2, backfire] },
      ],
    },
  );
  t.play('engage heavy-weapon', 'target post', 'take-dice combat 1', 'take-dice guard 2').roll(
    'tenacity',
    1,
    1,
  );
  expect(t.unit('post').hp).toBe(2);
  expect(t.unit('ash')).toMatchObject({
    tenacity: 1,
    slots: [{ value: 1 }, { value: 1 }],
    track: ['combat'],
  });

  t.play('end-turn', 'engage magic', 'target post', 'take-dice flame 2')
    .roll(2, 'surge')
    .play('effect.pick ash');
  expect(t.entries('damaged').at(-2)).toMatchObject({ unit: 'post', amount: 6, hp: 0 });
  expect(t.unit('ash').hp).toBe(4);

  t.engage('defensive', undefined, 1, 1);
  expect(t.unit('wren')).toMatchObject({ track: ['flame', 'flame', 'light-fatigue'], slots: [{}, {}] });

  t.play('end-turn').roll(2).play('prevent guard 1', 'take-hit', 'prevent combat 1', 'prevent combat 1');
  expect(t.unit('ash')).toMatchObject({ hp: 3, track: ['combat', 'guard', 'light-fatigue'] });
  expect(t.unit('wren').hp).toBe(4);
  expect(t.unit('wren').track.slice(3)).toEqual(['combat', 'combat', 'light-fatigue']);
});

test.each([
  [[], 2, { hp: 1, bonusHp: 1 }],
  [['arcane'], 1, { hp: 0, bonusHp: 3 }],
])('damage.bonus: with 1 HP and 3 bonus HP, %j and a roll of %i leave %j', (skills, face, left) => {
  const t = fight('ash orc wren', { ash: { hp: 1, bonusHp: 3 }, wren: { hp: 2 }, orc: { skills } });
  expect(t.passUntil('roll').roll(face).unit('ash')).toMatchObject(left);
});

test('`targets: all` is everyone that it can target', () => {
  const t = fight('kit ash hound orc wren', { orc: { targets: 'all', range: 2 } }).rounds(1);
  expect(['kit', 'ash', 'hound', 'wren'].map((id) => t.unit(id).hp)).toEqual([10, 9, 4, 9]);
});

test('end.objective: a reserve is eliminated only once it has come and gone', () => {
  const t = fight(
    'ash post',
    { post: { hp: 1, abilities: [{ when: 'defeated', effect: 'bring-in', unit: 'wraith' }] } },
    { objective: { eliminate: ['wraith'] }, reserves: [{ id: 'wraith', level: 1, health: 1, dice: 0 }] },
  );
  t.rounds(1).strike('post', 1).rounds(1).strike('wraith', 1).play('end-turn');
  expect(t.game).toMatchObject({ outcome: 'victory', round: 3 });
});
