import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const at = (when, name, more = {}) => ({ name, when, effect: 'heal', ...more });
const used = (t) => t.entries('ability-used').map(({ unit, ability }) => `${unit} ${ability}`);
const jab = (when, more = {}) => at(when, 'jab', { effect: 'damage', to: 'opponents', ...more });

test('effects.order: the players order effects that share a timing, whoever owns them', () => {
  const t = fight('ash . post', {
    ash: { abilities: [at('start-of-round', 'one'), at('start-of-round', 'two')] },
    post: { abilities: [at('start-of-round', 'one')] },
  });
  expect(t.asked()).toBe('effect-order effects.order by=party');
  expect(t.question.events[0]).toStrictEqual({ type: 'effect.first', unit: 'ash', ability: 'one' });
  expect(t.offered()).toEqual(['effect.first ash one', 'effect.first ash two', 'effect.first post one']);
  expect(t.play('effect.first post one').offered()).toEqual(['effect.first ash one', 'effect.first ash two']);
  expect(used(t.play('effect.first ash two'))).toEqual(['post one', 'ash two', 'ash one']);
});

test('effects.order: an effect resolves with all its consequences before the next of its timing', () => {
  const t = fight('ash . post', {
    ash: { abilities: [at('start-of-round', 'later'), jab('start-of-round')] },
    post: { abilities: [at('damaged', 'flinch')] },
  });
  expect(used(t.play('effect.first ash jab'))).toEqual(['ash jab', 'post flinch', 'ash later']);
});

test('effects.order: one ability set off by two units is two choices', () => {
  const t = fight('ash orc wren', {
    ash: { skills: ['riposte 1'] },
    wren: { skills: ['riposte 1'] },
    orc: { targets: 2, abilities: [at('damaged', 'flinch')] },
  });
  t.passUntil('effect-order');
  expect(t.question.events).toEqual([
    { type: 'effect.first', unit: 'ash', ability: 'riposte', other: 'orc' },
    { type: 'effect.first', unit: 'wren', ability: 'riposte', other: 'orc' },
  ]);
});

test('effects.order: like triggers are one choice, and each of them fires', () => {
  const dice = [{ id: 'charm', forms: ['defensive'], faces: [0, { effect: 'heal' }] }];
  const t = fight('ash . post', { ash: { hp: 1, dice: ['charm', 'charm'] } }, { dice });
  expect(t.play('engage defensive', 'take-dice charm 2').roll('heal', 'heal').unit('ash').hp).toBe(3);
});

test('effects.order: an ability does not fire within its own consequences, but does afterwards', () => {
  const t = fight('ash post', {
    ash: { abilities: [jab('damaged')] },
    post: { health: 9, abilities: [jab('damaged')] },
  });
  expect(used(t.strike('post', 1))).toEqual(['post jab', 'ash jab']);
  expect(used(t.strike('post', 1))).toHaveLength(4);
});

test('effects.order: copies of a reserve count as one, so that none multiplies without end', () => {
  const spawn = at('damaged', 'spawn', { effect: 'damage', to: 'allies', range: 1 });
  const reserves = [{ id: 'imp', level: 1, health: 9, dice: 0, targets: 0, abilities: [spawn] }];
  const calls = ['one', 'two'].map((name) => at('action', name, { effect: 'bring-in', unit: 'imp' }));
  const t = fight('ash . . . post', { ash: { abilities: calls } }, { reserves });
  expect(used(t.play('use one', 'use two').strike('imp', 1)).slice(2)).toEqual(['imp spawn']);
});

test('effects.order: an effect whose owner has fallen meanwhile is dropped', () => {
  const t = fight('ash . post', {
    ash: { abilities: [jab('start-of-round', { amount: 5 })] },
    post: { abilities: [jab('start-of-round')] },
  });
  expect(used(t.play('effect.first ash jab'))).toEqual(['ash jab']);
  expect(t.game.pending).toEqual([]);
});

test('effects.order: a consequence that could not fire does not fire later, when it could', () => {
  const abilities = [
    at('start-of-round', 'stumble', { effect: 'damage' }),
    at('start-of-round', 'resolve', { effect: 'gain-tenacity' }),
    at('damaged', 'mend', { cost: 1 }),
  ];
  expect(used(fight('ash . post', { ash: { abilities } }).play('effect.first ash stumble'))).toEqual([
    'ash stumble',
    'ash resolve',
  ]);
});

test('effects.order: one of the same timing does fire once another has paid for it', () => {
  const abilities = [
    at('start-of-round', 'mend', { cost: 1 }),
    at('start-of-round', 'resolve', { effect: 'gain-tenacity' }),
  ];
  expect(used(fight('ash . post', { ash: { abilities } }))).toEqual(['ash resolve', 'ash mend']);
});

test('effects.order: a "may" can be declined, which costs nothing and spends no use', () => {
  const abilities = [at('start-of-round', 'mend', { may: true, uses: 1, cost: 1 })];
  const t = fight('ash . post', { ash: { abilities, tenacity: 2 } }).skipNews();
  expect(t.asked()).toBe('effect-offer effects.order ash ability=mend by=party pass=effect.decline');
  expect(t.offered()).toEqual(['effect.accept', 'effect.decline']);
  expect(t.play('effect.decline').news()[0]).toBe('ability-declined effects.order ash ability=mend');
  t.rounds(1).play('effect.accept').rounds(1);
  expect([used(t), t.unit('ash').tenacity, t.question.kind]).toEqual([['ash mend'], 1, 'action']);
});

test('ability: uses are counted for the battle, for each owner and each ability', () => {
  const abilities = [
    at('start-of-turn', 'twice', { uses: 2 }),
    at('end-of-turn', 'never', { uses: 0 }),
    at('end-of-turn', 'free'),
  ];
  const t = fight('ash . post', { ash: { abilities }, post: { abilities } }).rounds(3);
  expect(t.game.uses).toEqual({ 'ash#twice': 2, 'post#twice': 2 });
  expect(used(t).filter((one) => one.startsWith('ash'))).toEqual([
    'ash twice',
    'ash free',
    'ash twice',
    'ash free',
    'ash free',
  ]);
});

test('ability: oncePerTurn holds for the rest of the turn', () => {
  const abilities = [at('entering', 'once', { oncePerTurn: true })];
  expect(
    used(fight('ash . . post', { ash: { abilities } }).play('move B1 C1').rounds(1).play('move B1')),
  ).toHaveLength(2);
});

test('ability: a unit off the map sets nothing off', () => {
  expect(used(fight('e:ash post', { hound: { abilities: [at('start-of-round', 'howl')] } }))).toEqual([]);
});
