import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

test('round.order: start, adventurers, companions, enemies, end', () => {
  const abilities = [
    { name: 'dusk', when: 'end-of-round', effect: 'gain-tenacity' },
    { name: 'dawn', when: 'start-of-round', effect: 'gain-tenacity' },
  ];
  const t = fight('post . hound . ash', { ash: { abilities } }).rounds(1);
  expect(t.news('round-started', 'turn-started', 'ability-used', 'fought-on').slice(0, 8)).toEqual([
    'round-started round.counter counter=1 fatigue=false round=1',
    'ability-used ability ash ability=dawn effect=gain-tenacity',
    'turn-started round.adventurers ash',
    'turn-started round.companions hound',
    'turn-started round.enemies post',
    'ability-used ability ash ability=dusk effect=gain-tenacity',
    'fought-on end.retreat',
    'round-started round.counter counter=2 fatigue=false round=2',
  ]);
});

test('round.order: a defeated unit takes no turn', () => {
  const t = fight('orc ash wren goblin', { ash: {}, orc: { health: 1 }, wren: { hp: 1 } });
  expect(t.strike('orc', 1).rounds(1).passUntil('retreat').turns()).toEqual([
    'ash',
    'wren',
    'goblin',
    'ash',
    'goblin',
  ]);
});

test('round.counter: it starts where the scenario says, and rises from the second round on', () => {
  expect(fight('ash . post', {}, { counter: 3 }).rounds(1).news('round-started')).toEqual([
    'round-started round.counter counter=3 fatigue=false round=1',
    'round-started round.counter counter=4 fatigue=false round=2',
  ]);
});

test('round.start-effects: they read the counter after it has risen', () => {
  const abilities = [{ when: 'start-of-round', effect: 'damage', amount: 'round' }];
  expect(fight('ash . post', { post: { abilities } }).rounds(1).news('damaged')).toEqual([
    'damaged ability post amount=1 hp=4',
    'damaged ability post amount=2 hp=2',
  ]);
});

test('round.adventurers: the first listed goes first, unless another is named', () => {
  expect(fight('wren ash . post').passUntil('retreat').turns()).toEqual(['wren', 'ash', 'post']);
});

test('round.companions: the party orders them anew in each round', () => {
  const t = fight('ash hound hawk . . post').play('end-turn');
  expect(t.asked()).toBe('companion-order round.companions by=party');
  expect(t.offered()).toEqual(['take-turn hound', 'take-turn hawk']);
  expect(t.why({ type: 'take-turn', unit: 'ash' })).toBe('not-listed round.companions');
  expect(t.why({ type: 'take-turn', unit: 'hound', twice: true })).toBe('not-listed round.companions');
  t.play('take-turn hawk').rounds(1).play('end-turn', 'take-turn hound').passUntil('retreat');
  expect(t.turns()).toEqual(['ash', 'hawk', 'hound', 'post', 'ash', 'hound', 'hawk', 'post']);
});

test('round.companions: a defeated companion is not among them', () => {
  const third = { id: 'mule', at: 'D1', health: 1, dice: 0 };
  const companions = [{ ...third, id: 'hound', at: 'B1' }, { ...third, id: 'hawk', at: 'C1' }, third];
  const t = fight('ash . . . . post', {}, { companions });
  t.send({ type: 'correct', unit: 'mule', hp: 0 }).play('end-turn');
  expect(t.why({ type: 'take-turn', unit: 'mule' })).toBe('no-turn-left round.order mule');
});

test('companion.late-deploy: it waits while the entrance is full, and then must deploy and take its turn', () => {
  const t = fight('e:ash e:wren . . . post', { hound: {} }).passUntil('retreat');
  expect(t.news('waited', 'turn-started')).toEqual([
    'turn-started round.adventurers ash',
    'turn-started round.adventurers wren',
    'waited companion.late-deploy hound',
    'turn-started round.enemies post',
  ]);
  t.play('fight-on', 'end-turn', 'move C1 D1').skipNews().play('end-turn');
  expect(t.news()).toEqual([
    'deployed companion.late-deploy hound at=B1',
    'turn-started round.companions hound',
  ]);
});

test('companion.late-deploy: the party picks the hex', () => {
  const t = fight('. e:ash e:wren . post', { hound: {} }).play('move A1', 'end-turn', 'move D1', 'end-turn');
  expect(t.asked()).toBe('deploy companion.late-deploy hound by=party');
  expect(t.offered()).toEqual(['deploy hound B1', 'deploy hound C1']);
  expect(t.why({ type: 'deploy', unit: 'hound', at: 'A1' })).toBe(
    'not-free-entrance companion.late-deploy hex=A1',
  );
});

test('round.end-effects: they follow the last enemy, and come before the end check', () => {
  const abilities = [{ when: 'end-of-round', effect: 'damage', amount: 5 }];
  const t = fight('ash . post', { post: { abilities } }).skipNews().play('end-turn');
  expect(t.news('turn-started', 'defeated', 'ended')).toEqual([
    'turn-started round.enemies post',
    'defeated damage.defeat post',
    'ended end.objective outcome=victory reason=objective round=1',
  ]);
});
