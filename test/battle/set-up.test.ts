import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

test('setup.seats: the first player leads in every round, and the seats keep their order', () => {
  const t = fight('ash wren kit . post', {}, { firstPlayer: 'wren' }).rounds(1).passUntil('retreat');
  expect(t.turns()).toEqual(['wren', 'kit', 'ash', 'post', 'wren', 'kit', 'ash', 'post']);
});

test('setup.deploy: adventurers pick in turn order, then companions, and one with no room waits', () => {
  const t = fight('e e e e:kit . post', { ash: {}, wren: {}, hound: {}, hawk: {} }, { firstPlayer: 'wren' });
  expect(t.asked()).toBe('deploy setup.deploy wren by=party');
  expect(t.offered()).toEqual(['deploy wren A1', 'deploy wren B1', 'deploy wren C1']);
  t.play('deploy wren B1');
  expect(t.offered()).toEqual(['deploy ash A1', 'deploy ash C1']);
  t.play('deploy ash A1');
  expect(t.asked()).toBe('deploy-companion setup.deploy by=party');
  expect(t.offered()).toEqual(['deploy hound C1', 'deploy hawk C1']);
  t.play('deploy hawk C1');
  expect(t.news('deployed')).toEqual([
    'deployed setup.deploy wren at=B1',
    'deployed setup.deploy ash at=A1',
    'deployed setup.deploy hawk at=C1',
  ]);
  expect([t.unit('hound').at, t.game.round]).toEqual([null, 1]);
});

test('setup.deploy: only a free entrance hex will do, and only for the unit that is asked', () => {
  const t = fight('e e e:kit . post', { ash: {}, wren: {} });
  expect(t.why({ type: 'deploy', unit: 'ash', at: 'C1' })).toBe('not-free-entrance setup.deploy hex=C1');
  expect(t.why({ type: 'deploy', unit: 'ash', at: 'D1' })).toBe('not-free-entrance setup.deploy hex=D1');
  expect(t.why({ type: 'deploy', unit: 'wren', at: 'A1' })).toBe('not-listed setup.deploy');
  expect(t.why({ type: 'deploy', unit: 'ash', at: 7 })).toBe('not-listed setup.deploy');
  expect(t.why({ type: 'effect.place', at: 'D1' })).toBe('not-now setup.deploy');
});

test('setup.deploy: an adventurer starts with the HP, track and tenacity of the scenario', () => {
  const t = fight('ash . post', { ash: { hp: 4, tenacity: 3, track: ['combat', 'overfatigue'] } });
  expect(t.unit('ash')).toMatchObject({
    hp: 4,
    health: 10,
    tenacity: 3,
    track: ['combat', 'overfatigue'],
    ready: ['combat'],
  });
});

test('setup.deploy: deploying is not entering, and start-of-battle abilities follow it', () => {
  const abilities = [
    { when: 'entering', effect: 'damage' },
    { when: 'start-of-battle', effect: 'gain-tenacity' },
  ];
  expect(fight('e . post', { ash: { abilities } }).news()).toEqual([
    'deployed setup.deploy ash at=A1',
    'ability-used ability ash ability=gain-tenacity effect=gain-tenacity',
    'tenacity-gained ability ash amount=1 tenacity=1',
    'round-started round.counter counter=1 fatigue=false round=1',
    'turn-started round.adventurers ash',
  ]);
});

test.each(['__proto__', 'constructor', '<b>', 'Кузнец'])('the id %s is an id like any other', (id) => {
  const abilities = [{ name: id, when: 'damaged', effect: 'heal', uses: 1 }];
  const dice = [{ id, forms: ['light-weapon'], faces: [2, { name: id, effect: 'heal' }] }];
  const t = fight(
    `ash ${id}`,
    Object.fromEntries([
      ['ash', { dice: [id, id] }],
      [id, { abilities }],
    ]),
    { dice },
  );
  const once = ['engage light-weapon', `target ${id}`];
  t.play(...once, `take-dice ${id.toLowerCase()} 1`, 'roll 2', ...once, 'roll 2');
  expect(t.unit(id).hp).toBe(2);
});
