// When each timing comes, what an ability can read then, and what the journal cites.
import { expect, test } from 'vitest';
import { dummy, hero, hpOf, LANE, minion, spire, strikes, wave } from './wave.js';

const ruled = (...houseRules) => ({
  houseRules: houseRules.map((rule, i) => ({ name: `rule${i}`, ...rule })),
});
const gain = (when, more) => ({ when, effect: 'gain-hp', ...more });
const users = (table) => table.entries('ability-used').map(({ unit }) => unit);

/** In red's turn, a attacks g, which hits back. Grey's turn is not played. */
function clash(a = {}, g = {}, rest = {}) {
  const endings = [{ name: 'enough', if: 'true', winner: 'red' }];
  const [red, grey] = [[minion('a', 'D3', { attack: 2, ...a })], [minion('g', 'E3', { health: 5, ...g })]];
  return wave({ red, grey, endings, ...rest }).until();
}

test('an attacker knows its targets, and a target its attacker, before the blow', () => {
  const a = { abilities: [gain('targeting', { to: 'targets' })] };
  const g = { abilities: [gain('targeted', { to: 'other', amount: 2 })] };
  const table = clash(a, g);
  expect(table.entries('healed', 'damaged').map(({ type, unit, amount }) => [type, unit, amount])).toEqual([
    ['healed', 'g', 1],
    ['healed', 'a', 2],
    ['damaged', 'g', 2],
    ['damaged', 'a', 1],
  ]);
  expect(table.entries().at(-1).rule).toBe('onslaught.house.enough');
});

test('before-attacks comes between the movement and the first attack', () => {
  const table = clash({ abilities: [gain('before-attacks')] });
  expect(table.entries('healed', 'attacked').map(({ type }) => type)).toEqual(['healed', 'attacked']);
});

test('after an attack, a status and a house rule can still read the blow', () => {
  const statuses = { keen: { shed: { when: 'after-attack', if: 'hit.amount = 2' } } };
  const held = (attack) => clash({ attack, statuses: ['keen'] }, {}, { statuses }).figure('a').statuses;
  expect([held(2), held(1)]).toEqual([undefined, ['keen']]);
  const effects = [gain(undefined, { amount: 'hit.amount' })];
  const leech = ruled({ when: 'after-attack', for: 'minions where it.hp < it.health', effects });
  expect(hpOf(clash({}, {}, leech), 'a')).toEqual([4]);
});

test('a waiting ability holds only what its formulas read, so that equal positions are equal', () => {
  const waiting = (ability) => {
    const red = [minion('a', 'D3', { abilities: [gain('attacking', { may: true, ...ability })] })];
    const { other, hit } = wave({ red, grey: [minion('g', 'E3')] }).game.firing;
    return [other, hit?.amount];
  };
  expect(waiting({})).toEqual([undefined, undefined]);
  expect(waiting({ if: 'other.hp > 0' })).toEqual(['g', undefined]);
  expect(waiting({ amount: 'hit.amount' })).toEqual([undefined, 1]);
  expect(waiting({ when: 'dealing-damage' })).toEqual(['g', undefined]);
});

test('of a falling unit’s abilities for damage, only those with evenIfDefeated resolve', () => {
  const sting = (name, evenIfDefeated) => ({
    name,
    when: 'damaged',
    effect: 'damage',
    to: 'attacker',
    evenIfDefeated,
  });
  const table = clash({}, { hp: 1, abilities: [sting('last', true), sting('lost', false)] });
  expect(table.entries('ability-used').map(({ ability }) => ability)).toEqual(['last']);
});

test('a defeat is noticed neither by a face-down landmark nor by the minion that steps up', () => {
  const g = { hp: 1, group: [{ id: 'heir', health: 3, attack: 0, move: 0 }] };
  const landmarks = [{ id: 'cairn', at: 'B1', health: 2 }];
  const table = clash({}, g, { landmarks, ...ruled(gain('other-defeated', { to: 'unit("a")' })) });
  expect(users(table).toSorted()).toEqual(['a', 'grey.gate', 'red.gate']);
});

test('a face-down landmark does not arrive, and a unit that walks arrives only once', () => {
  const landmarks = [{ id: 'cairn', at: 'B1', health: 2 }];
  const table = clash(
    { at: 'B3', move: 2 },
    {},
    { landmarks, ...ruled(gain('arriving', { to: 'unit("a")' })) },
  );
  expect(users(table).toSorted()).toEqual(['a', 'g', 'grey.gate', 'red.gate']);
});

const atTheGate = (rest, attack = 1) =>
  wave({
    ...LANE,
    red: [minion('a', 'H1', { attack, health: 9 })],
    grey: [dummy('g', 'C1')],
    ...rest,
  }).until();
const blowsOnA = (table) => table.entries('damaged').filter(({ unit }) => unit === 'a');

test('attack.gate: a gate answers once, be it first or last, and not if it has paid with that', () => {
  expect(blowsOnA(atTheGate())).toMatchObject([{ rule: 'onslaught.attack.gate', by: 'grey.gate' }]);
  const first = atTheGate(ruled({ for: 'gates', allow: 'first-retaliation' }));
  expect(first.entries('damaged').map(({ unit }) => unit)).toEqual(['a', 'grey.gate']);
  const paying = (pay) => ruled(gain('before-retaliating', { for: 'gates', pay }));
  expect(blowsOnA(atTheGate(paying('retaliation')))).toEqual([]);
  expect(blowsOnA(atTheGate(paying({ hp: 1 })))).toHaveLength(1);
});

test('attack.gate: an attacker that gives up its own retaliation is still answered', () => {
  expect(blowsOnA(atTheGate(ruled(gain('attacking', { for: 'minions', pay: 'retaliation' }))))).toHaveLength(
    1,
  );
});

test('attack.gate: the blow on one that idles there is an effect', () => {
  const table = atTheGate(ruled({ modify: 'damage-taken', if: 'hit.kind = "effect"', add: 3 }), 0);
  expect(blowsOnA(table)).toMatchObject([{ reason: 'idle', amount: 4 }]);
});

test('a gate that has fallen cannot be healed before it answers', () => {
  const table = atTheGate(ruled(gain('attacking', { for: 'minions', to: 'targets' })), 99);
  expect([table.entries('healed'), table.game.outcome]).toEqual([[], 'gate-fallen']);
});

test('onslaught.price: only a minion’s move keeps the time open for heroes', () => {
  const waits = (unit, pay) => {
    const red = [
      unit('a', 'C3', { move: 1, abilities: [gain('start-of-turn', { pay })] }),
      hero('h', 'B1', { move: 1 }),
    ];
    return wave({ red: [...red, minion('b', 'F1', { move: 1 })] }).game.turn.minionsWait;
  };
  expect([waits(minion, 'move'), waits(minion, 'attack'), waits(hero, 'move')]).toEqual([
    true,
    undefined,
    undefined,
  ]);
});

test('a modifier of a move is shown, and a snare has words of its own only when it is alone', () => {
  const shown = (talents, rest, move = 3) =>
    wave({
      red: { control: 'ai', units: [dummy('a', 'C3', { move })] },
      grey: { units: [dummy('m', 'H1')], spires: [spire('g', 'C2', ['range'], { talents })] },
      ...rest,
    })
      .until()
      .entries('modified', 'snared')
      .filter(({ unit }) => unit === 'a');
  const slow = ruled({ for: 'minions', modify: 'move', add: -1 });
  expect(shown([], slow)).toMatchObject([{ type: 'modified', stat: 'move', base: 3, amount: 2 }]);
  expect(shown(['snare'])).toMatchObject([{ type: 'snared', by: 'g' }]);
  expect(shown(['snare'], slow)).toMatchObject([{ type: 'modified' }]);
  expect(shown(['snare'], {}, 1)).toEqual([]);
});

test('table.flow: a step that comes again gives back no grant that was used, and keeps one that was not', () => {
  const attacks = (when, flow) => {
    const abilities = [{ when, effect: 'extra-attack', uses: 1 }];
    return strikes(clash({ attack: 1, health: 9, abilities }, { health: 9 }, { flow })).length;
  };
  expect(attacks('start-of-turn', ['attack', 'attack'])).toBe(3);
  expect(attacks('pause', ['attack', 'pause', 'attack'])).toBe(3);
});

test('table.flow: spires that fire again give no unit its attack back', () => {
  const grey = { units: [dummy('g', 'E3')], spires: [spire('s', 'D2', ['attack', 'fortification'])] };
  const abilities = [gain('end-of-turn', { if: 'self.attacked' })];
  const table = clash(
    { health: 9, abilities },
    {},
    { grey, spireDie: [1], flow: ['spires', 'attack', 'spires'] },
  );
  expect(users(table)).toEqual(['a']);
});

test('a round and the campfire cite their rules', () => {
  const table = wave({ red: [hero('h', 'C1'), dummy('a', 'D1')], grey: { units: [] } }).until();
  expect(table.entries('round-started', 'campfire-lit', 'camped').map(({ rule }) => rule)).toEqual([
    'onslaught.wave.rounds',
    'onslaught.wave.campfire',
    'onslaught.wave.campfire',
  ]);
});

test.each(['start-of-round', 'end-of-turn'])('at %s, "round" as an amount is the round', (when) => {
  const red = [dummy('a', 'C1', { abilities: [gain(when, { amount: 'round' })] })];
  expect(hpOf(wave({ red, options: { roundLimit: 2 } }).until(), 'a')).toEqual([6]);
});

test('allowing to retaliate first can depend on the attacker', () => {
  const first = (id) => {
    const table = clash({}, { abilities: [{ allow: 'first-retaliation', if: `other.id = "${id}"` }] });
    return table.entries('damaged')[0].unit;
  };
  expect([first('a'), first('g')]).toEqual(['a', 'g']);
});

test.each(['slots', 'ready', 'tenacity', 'bonusHp'])('a correction of %s is refused in a wave', (field) => {
  const table = wave({ red: [hero('h', 'C1', { move: 1 })] });
  const value = ['slots', 'ready'].includes(field) ? [] : 1;
  expect(table.whyNot({ type: 'correct', unit: 'h', [field]: value })).toMatchObject({
    rule: 'table.correction',
  });
});

test('a unit has not retaliated until its blow has landed', () => {
  const abilities = [
    { modify: 'damage-dealt', if: 'not self.retaliated', add: 1 },
    gain('retaliated', { if: 'self.retaliated' }),
  ];
  expect(hpOf(clash({}, { abilities }), 'a', 'g')).toEqual([1, 4]);
});

test.each([
  ['a roll', { effect: 'roll', dice: 1 }, 'unfinished'],
  ['a later effect’s roll', { effects: [{ effect: 'gain-hp' }, { effect: 'roll', dice: 1 }] }, 'unfinished'],
  ['a roll of no dice', { effect: 'roll', dice: 'round * 0' }, 'stalemate'],
])('wave.stalemate: with %s each turn, does a still wave end?', (_, deed, outcome) => {
  const red = [dummy('a', 'C1', { abilities: [{ when: 'start-of-turn', ...deed }] })];
  expect(wave({ red, options: { roundLimit: 6 } }).until().game.outcome).toBe(outcome);
});

test('wave.stalemate: a shot with no dice is no roll', () => {
  const grey = { units: [dummy('g', 'H1')], spires: [spire('s', 'D1')] };
  const rest = ruled({ modify: 'attack', if: 'self.attacked', set: 0 });
  const table = wave({ red: [dummy('a', 'C1')], grey, options: { roundLimit: 6 }, ...rest }).until();
  expect([strikes(table)[0], table.game.outcome]).toEqual(['s a', 'stalemate']);
});
