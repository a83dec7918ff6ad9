// damage.sum, and whom a modifier binds.
import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const named = (rules) => ({ houseRules: rules.map((rule, i) => ({ name: `r${i + 1}`, ...rule })) });
const lastBlow = (t) => t.entries('damaged', 'unharmed').at(-1);
const terms = ({ sum }) => sum?.map(({ type, amount, ability }) => `${type} ${amount} ${ability}`);
/** ash rolls 4 against a post. */
const blow = (rules, post = {}) =>
  lastBlow(fight('ash post', { post: { health: 20, ...post } }, named(rules)).strike('post', 2, 2));
const defence = (change) => ({ modify: 'defence', ...change });

test.each([
  [[defence({ add: 1 })], 1, ['less 2 defence', 'less 1 r1']],
  [[defence({ add: -1 })], 3, ['less 2 defence', 'add 1 r1']],
  [[defence({ set: 1 })], 3, ['less 2 defence', 'add 1 r1']],
  [[defence({ add: -3 }), defence({ add: -1 })], 4, ['less 2 defence', 'add 2 r1']],
  [[defence({ set: 0 }), defence({ add: 3 })], 1, ['less 2 defence', 'add 2 r1', 'less 3 r2']],
  [[defence({ atLeast: 1 }), defence({ add: 0 })], 2, undefined],
])('a modifier of a Defence of 2 is told as what it does to the damage: %j', (rules, amount, sum) => {
  const entry = blow(rules, { defence: 2 });
  expect([entry.amount, terms(entry)]).toEqual([amount, sum]);
});

test('the sum cites prevention and Defence by their own rules', () => {
  const rules = named([{ for: 'enemies', modify: 'damage-dealt', add: 3 }]);
  const t = fight('ash orc', { ash: { defence: 1 } }, rules).engage('defensive', undefined, 1);
  t.play('end-turn').roll(1).play('prevent combat 1');
  expect(lastBlow(t)).toMatchObject({ amount: 2, base: 1, rolled: true });
  expect(lastBlow(t).sum.map(({ ability, rule }) => `${ability} ${rule}`)).toEqual([
    'r1 battle.house.r1',
    'prevention battle.engage.resolve',
    'defence battle.damage.defence',
  ]);
});

test('Defence is named only if it had something to stop', () => {
  expect(blow([])).not.toHaveProperty('defence');
  expect(blow([{ modify: 'damage-dealt', set: 0 }], { defence: 2 }).sum).toHaveLength(1);
});

test('what a unit does to itself is not dealt to anyone', () => {
  const abilities = [{ when: 'start-of-turn', effect: 'damage' }];
  const t = fight('ash post', { ash: { abilities } }, named([{ modify: 'damage-dealt', add: 5 }]));
  expect(t.news('damaged')).toEqual(['damaged ability ash amount=1 hp=9']);
});

test('a modifier of combat dice shows its own sum, and can read the form and the faces', () => {
  const rule = { modify: 'combat-dice', if: 'hit.form = "light-weapon" and showing(2) = 2', add: 1 };
  const t = fight('ash post', {}, named([rule])).strike('post', 2, 2);
  expect(t.entries('modified', 'maimed')).toMatchObject([
    { type: 'modified', stat: 'combat-dice', rule: 'battle.house.r1', base: 4, amount: 5, rolled: true },
  ]);
});

test.each([
  [{ to: 'self', for: 'enemies' }, 5],
  [{ to: 'self', if: 'self.id = "post"' }, 5],
  [{ to: 'self', for: 'adventurers' }, 4],
  [{ hexes: ['B1'] }, 5],
  [{ hexes: ['A1'] }, 4],
  [{ for: 'adventurers', to: 'opponents', range: 1 }, 5],
  [{ for: 'adventurers', to: 'opponents', range: 0 }, 4],
  [{ to: 'enemies' }, 5],
  [{ for: 'enemies where it.health = 20' }, 5],
])('a modifier with %j leaves a blow of %i', (whom, amount) => {
  const more = { modify: 'health', add: 1 };
  expect(blow([{ modify: 'damage-taken', add: 1, ...whom }, more]).amount).toBe(amount);
});

test('the aura of a unit that is not on the map binds nobody', () => {
  const hound = { abilities: [{ modify: 'damage-taken', to: 'enemies', add: 1 }] };
  expect(lastBlow(fight('ash post', { hound }).strike('post', 1)).amount).toBe(1);
});

test('a status of one’s own is cited as a house rule, with its text', () => {
  const statuses = { soft: { text: 'It bruises.', abilities: [{ when: 'damaged', effect: 'heal' }] } };
  const t = fight('ash post', { post: { statuses: ['soft'] } }, { statuses }).strike('post', 1);
  expect(t.entries('ability-used')).toMatchObject([
    { rule: 'battle.house.status.soft', house: true, text: 'It bruises.' },
  ]);
});

test('a status is shed by its condition, at a timing with or without a blow', () => {
  const shed = (when, condition) => {
    const statuses = { soft: { shed: { when, if: condition } } };
    const t = fight('ash post', { ash: { statuses: ['soft'] }, post: { statuses: ['soft'] } }, { statuses });
    return t
      .strike('post', 2)
      .passUntil('retreat')
      .entries('status-shed')
      .map(({ unit }) => unit);
  };
  expect(shed('end-of-round', 'self.hp < 5')).toEqual(['post']);
  expect(shed('damaged', 'hit.amount = 2 and other.id = "ash"')).toEqual(['post']);
  expect(shed('after-engage', 'hit.amount = 2 and any(targets)')).toEqual(['ash']);
  expect(shed('damaged', 'hit.amount = 1')).toEqual([]);
});
