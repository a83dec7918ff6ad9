// Each effect by itself: what it changes, what the journal says, and where it stops.
import { expect, test } from 'vitest';
import { dummy, hero, hpOf, spire, wave } from './wave.js';

const deed = (more) => ({ name: 'deed', when: 'start-of-turn', ...more });

/** `a` uses an ability as red's turn starts, and the round is played out. */
const begun = (more, sheet = {}, rest = {}) =>
  wave({ red: [dummy('a', 'C1', { ...sheet, abilities: [deed(more)] })], grey: [dummy('g', 'G1')], ...rest });
const used = (...args) => begun(...args).until();
const fired = (table) => table.entries('ability-used').length > 0;
const OWN = { statuses: { wet: {}, cold: { shed: 'end-of-turn' } } };

test.each(['silenced', 'daring'])('%s is an effect that gives that status, unless it is held', (status) => {
  expect(used({ effect: status, to: 'unit("g")' }).entries('status-gained')).toMatchObject([
    { unit: 'g', status },
  ]);
  expect(fired(used({ effect: status }, { statuses: [status] }))).toBe(false);
});

test('a ban on one status bars it and no other, and the journal names the ban', () => {
  const houseRules = [{ name: 'oilskin', forbid: 'status', status: 'wet' }];
  const gaining = (status) => used({ effect: status }, {}, { ...OWN, houseRules });
  expect(gaining('wet').entries('status-barred', 'status-gained')).toMatchObject([
    { type: 'status-barred', rule: 'onslaught.house.oilskin', unit: 'a', status: 'wet', ability: 'oilskin' },
  ]);
  expect(gaining('cold').entries('status-barred')).toEqual([]);
});

test('a status that is shed leaves the others, and cites the ability or else its own rule', () => {
  const table = used({ effect: 'shed-status', status: 'wet' }, { statuses: ['cold', 'daring', 'wet'] }, OWN);
  const shed = table.entries('status-shed').filter(({ status }) => status !== 'daring');
  expect(shed.map(({ unit, status, rule }) => [unit, status, rule])).toEqual([
    ['a', 'wet', 'onslaught.ability'],
    ['a', 'cold', 'onslaught.house.status.cold'],
  ]);
  expect(used({ effect: 'heal' }, { statuses: ['cold', 'wet'] }, OWN).figure('a').statuses).toEqual(['wet']);
});

test('what has no health gains no HP, but a gate does', () => {
  const landmarks = [{ id: 'well', at: 'E1', revealed: true }];
  expect(fired(used({ effect: 'gain-hp', to: 'landmarks' }, {}, { landmarks }))).toBe(false);
  const table = used({ effect: 'gain-hp', to: 'gates' });
  expect(table.figure('red.gate').hp).toBe(table.figure('red.gate').health + 1);
});

test.each([
  [{ effect: 'extra-move' }, [['a', 'move', 1]]],
  [{ effect: 'extra-attack', amount: 2 }, [['a', 'attack', 2]]],
  [{ effect: 'extra-attack', amount: 0 }, []],
  [{ effect: 'extra-attack', to: 'gates' }, []],
  [{ effect: 'extra-move', when: 'start-of-round' }, []],
])('%j grants %j', (more, grants) => {
  expect(
    used(more)
      .entries('granted')
      .map(({ unit, what, amount }) => [unit, what, amount]),
  ).toEqual(grants);
});

test('a grant that nobody could use does not fire', () => {
  expect(fired(used({ effect: 'extra-attack', to: 'gates' }))).toBe(false);
  expect(fired(used({ effect: 'extra-move', when: 'start-of-round' }))).toBe(false);
});

test('table.limits: a turn with too many grants ends the wave, and names who had them', () => {
  const table = used({ effect: 'extra-move', amount: 3 }, {}, { options: { turnLimit: 2 } });
  expect(table.entries().at(-1)).toMatchObject({ reason: 'extras-limit', limit: 2, units: ['a'] });
});

test('an effect’s damage is of the kind "effect", and counts as HP lost', () => {
  const houseRules = [{ name: 'frail', modify: 'damage-taken', if: 'hit.kind = "effect"', add: 1 }];
  const effects = [{ effect: 'damage' }, { effect: 'gain-hp', amount: 'self.hpLost * 2 + self.fell' }];
  const table = used({ effects }, {}, { houseRules });
  expect(table.entries('damaged')[0].sum).toHaveLength(1);
  expect(hpOf(table, 'a')).toEqual([5]);
});

test('the fallen are numbered, and HP paid as a price are no fall', () => {
  const effects = [
    { effect: 'defeat', to: 'unit("g")' },
    { effect: 'gain-hp', amount: 'sum(fallen, it.fell)' },
  ];
  const table = used({ effects, pay: { hp: 1 } });
  expect([table.figure('g').fell, table.figure('a').fell, table.figure('a').hp]).toEqual([1, undefined, 3]);
});

test('a landmark with no health is hurt by nobody else', () => {
  const landmarks = [{ id: 'well', at: 'E1', revealed: true }];
  const table = used({ effect: 'damage', to: 'landmarks' }, {}, { landmarks });
  expect([table.entries('damaged', 'defeated'), table.figure('well').at]).toEqual([[], 'E1']);
  const own = [{ ...landmarks[0], abilities: [deed({ when: 'start-of-round', effect: 'damage' })] }];
  expect(used({ effect: 'heal' }, {}, { landmarks: own }).figure('well').at).toBeNull();
});

test('a unit that pays with its life teleports nowhere', () => {
  const table = used({ effect: 'teleport', pay: 'life' });
  expect([table.entries('teleported'), table.figure('a').at]).toEqual([[], null]);
});

const PILE = ['attack', 'attack', 'range', 'attack'];
const stripping = (more, upgrades = PILE, sheet = {}) =>
  begun({ effect: 'remove-upgrade', to: 'spires', ...more }, sheet, {
    grey: { units: [dummy('g', 'G1')], spires: [spire('s', 'H1', upgrades)] },
  });

test.each([
  [{ amount: 2 }, ['range', 'attack'], ['attack', 'attack']],
  [{ from: 'top', amount: 3 }, ['attack', 'attack', 'range'], ['attack']],
  [{ which: 'range', amount: 2 }, ['range'], ['attack', 'attack', 'attack']],
])('remove-upgrade with %j takes %j', (more, lost, left) => {
  const table = stripping(more).until();
  expect(table.entries('upgrades-lost')).toMatchObject([{ unit: 's', lost, left: left.length }]);
  expect(table.figure('s').upgrades).toEqual(left);
});

test('remove-upgrade of a kind asks only where the piles would differ, and goes on from there', () => {
  const table = stripping({ which: 'attack', amount: 2 });
  expect(table.question.events.map(({ option }) => option)).toEqual(['1', '4']);
  table.send({ type: 'effect.option', option: '4' });
  expect(table.figure('s').upgrades).toEqual(['attack', 'range']);
});

test('remove-upgrade does nothing with no amount, and does not fire with nothing to take', () => {
  expect(stripping({ amount: 0 }).until().entries('upgrades-lost')).toEqual([]);
  expect(fired(stripping({ from: 'top', which: 'fortification' }).until())).toBe(false);
});

test('a spire that loses its last upgrade is defeated by the owner of the ability, and a hero is not', () => {
  const abilities = [
    deed({ effect: 'remove-upgrade', to: 'spires + heroes' }),
    { name: 'gloat', when: 'defeating', effect: 'gain-hp' },
  ];
  const table = wave({
    red: [dummy('a', 'C1', { abilities })],
    grey: {
      units: [hero('h', 'G1', { upgrades: ['attack'], capacity: 1 }), dummy('g', 'G2')],
      spires: [spire('s', 'H1')],
    },
  }).until();
  expect(table.entries('defeated')).toMatchObject([{ unit: 's', rule: 'onslaught.spires.damage' }]);
  expect([table.figure('h').upgrades, ...hpOf(table, 'h', 'a')]).toEqual([[], 3, 4]);
});

test('stop does nothing to a unit that is not walking', () => {
  expect(fired(used({ effect: 'stop' }))).toBe(false);
  const abilities = [{ when: 'opponent-entering', range: 3, effect: 'stop' }];
  const table = wave({
    red: { control: 'ai', units: [dummy('a', 'B3', { move: 2 })] },
    grey: [dummy('g', 'D1', { abilities })],
  }).until();
  expect([fired(table), table.entries('moved')[0].path.length]).toEqual([false, 2]);
});
