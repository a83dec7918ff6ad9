// House rules of the kinds that players swap, none of them a recipe. With no house rules each check must fail.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { battle, describeAbility, parseScenario } from '../../index.js';
import { BATTLE, WAVE } from './examples.js';
import { tableFor } from './playing.js';

const party = (extra) => `
adventurers:
  - { id: ash, at: B1, health: 8, stamina: 3, magicka: 0, cooldown: 2, dice: [combat, combat], ${extra} }
  - { id: wren, at: A2, health: 8, stamina: 3, magicka: 0, cooldown: 2, dice: [combat] }`;

const firstBlowBy = (table, id) => table.entries('damaged').find(({ by }) => by === id).amount;
const BY_THE_BRUTE = { at: 'F1', move: 0 };

const RULES = {
  'morale: a badly hurt enemy runs from the party': [
    BATTLE,
    `
statuses:
  routed: { shed: end-of-turn, abilities: [{ forbid: move }, { forbid: attack }] }
houseRules:
  - name: rout
    for: enemies
    when: start-of-turn
    if: self.hp <= self.health / 2
    effects: [routed, { effect: push, source: opponents, amount: 2 }]`,
    (play) => {
      const table = play({ ash: 'D1', bandit: { at: 'E1', hp: 3 } }).to('effect-place');
      expect(table.question.events.map(({ at }) => at).sort()).toEqual(['F2', 'G1']);
      expect(table.rounds(1).blowsOn('ash')).toEqual([]);
      expect(play({ ash: 'D1' }).rounds(1).blowsOn('ash')).toEqual([2]);
    },
  ],
  'high ground: a blow struck downhill deals 1 more': [
    { ...BATTLE, map: BATTLE.map.replaceAll('swamp', 'hill') },
    `
houseRules:
  - { name: high ground, modify: damage-dealt, if: self.ground = "hill" and other.ground != "hill", add: 1 }`,
    (play) => {
      const blow = (ash, bandit) => play({ ash, bandit }).strike(1).blowsOn('bandit')[0];
      expect([blow('C1', 'D1'), blow('C1', 'C2'), blow('D1', 'C1')]).toEqual([2, 1, 1]);
    },
  ],
  'a shared pool: wounds earn the party luck, which anyone may spend': [
    BATTLE,
    `${party('stats: { luck: 0 }')}
houseRules:
  - { name: hard knocks, for: adventurers, when: damaged, effect: raise-stat, stat: luck, to: adventurers }
  - name: lucky break
    for: adventurers
    when: action
    if: self.luck >= 1
    effects: [{ effect: lower-stat, stat: luck, to: adventurers }, { effect: heal, amount: 2, to: weakest(side) }]`,
    (play) => {
      const spend = { type: 'use', ability: 'lucky break' };
      const table = play({ ash: 'B1', wren: 'D1', hound: { at: 'A1', health: 9 } });
      expect(table.whyNot(spend)).toBeDefined();
      expect(table.rounds(1).to('action').hp('wren')).toBe(6);
      expect(table.send(spend).hp('wren')).toBe(8);
      expect(table.pass(() => table.question.unit === 'wren').whyNot(spend)).toBeDefined();
    },
  ],
  'spreading fire: it reaches one hex further in each round': [
    BATTLE,
    `
houseRules:
  - { name: wildfire, when: end-of-round, effect: true-damage, to: units within roundsPlayed - 1 of "A1" }`,
    (play) => {
      const table = play({ ash: 'C1', hound: { at: 'A1', move: 0 }, bandit: { at: 'G1', move: 0 } }).rounds(
        3,
      );
      expect(['hound', 'ash', 'bandit'].map(table.blowsOn)).toEqual([[1, 1, 1], [1], []]);
    },
  ],
  'a death save: on a 2, a fallen adventurer gets up again': [
    BATTLE,
    `
houseRules:
  - name: death save
    for: adventurers
    when: defeated
    effects:
      - { effect: roll, dice: 1 }
      - { effect: revive, to: fallen where it = self, if: rolled >= 2 }`,
    (play) => {
      const afterA = (face) => {
        const table = play({ ash: { at: 'D1', hp: 1 } });
        table.pass(() => table.question.events[0].type === 'effect.roll').roll(face);
        return table.rounds(1).hp('ash');
      };
      expect([afterA(1), afterA(2)]).toEqual([0, 1]);
    },
  ],
  'zones of control: a walk ends beside an opponent': [
    BATTLE,
    `
houseRules:
  - { name: zone of control, when: entering, if: any(opponents next to self), effect: stop }`,
    (play) => {
      const walk = (bandit) => play({ bandit }).move('C1', 'D1', 'E1').all('moved', 'path');
      expect([walk('D2'), walk('G1')]).toEqual([[['C1', 'D1']], [['C1', 'D1', 'E1']]]);
    },
  ],
  'catching up: whoever has the weaker gate hits harder': [
    WAVE,
    `
houseRules:
  - name: backs to the wall
    modify: attack
    if: not any(strongest(gates) where it.faction = self.faction)
    add: 1`,
    (play) => {
      const blows = (hp) => {
        const table = play({ pike: BY_THE_BRUTE }).send({ type: 'correct', unit: 'red.gate', hp }).pass();
        return [firstBlowBy(table, 'pike'), firstBlowBy(table, 'brute')];
      };
      expect([blows(9), blows(10)]).toEqual([
        [2, 2],
        [1, 2],
      ]);
    },
  ],
  'a late wave: the rearguard waits in the stack until round 3': [
    WAVE,
    `
houseRules:
  - { name: rearguard, forbid: move, if: self.id = "pike" and round < 3 }`,
    (play) => {
      const entries = play({ pike: { at: undefined } })
        .pass()
        .entries('round-started', 'moved');
      const before = entries.slice(
        0,
        entries.findIndex(({ unit }) => unit === 'pike'),
      );
      expect(before.flatMap(({ type, round }) => (type === 'moved' ? [] : round))).toEqual([1, 2, 3]);
    },
  ],
  'a bounty: a kill mends the gate by the attack of the fallen': [
    WAVE,
    `
houseRules:
  - { name: bounty, when: defeating, effect: gain-hp, to: gates where it.faction = self.faction, amount: other.attack }`,
    (play) => {
      const table = play({ pike: BY_THE_BRUTE, brute: { at: 'G1', hp: 1 } }).pass();
      expect(table.entries('healed')[0]).toMatchObject({ unit: 'red.gate', amount: 2, hp: 12 });
    },
  ],
  'a charge: an attack after two hexes of movement deals 2 more': [
    WAVE,
    `
houseRules:
  - name: charge
    modify: damage-dealt
    if: hit.kind = "attack" and distance(self, self.start) >= 2
    add: 2`,
    (play) => {
      const blow = (pike) => firstBlowBy(play({ pike }).pass(), 'pike');
      expect([blow('D1'), blow(BY_THE_BRUTE)]).toEqual([3, 1]);
    },
  ],
};

test.each(Object.keys(RULES))('%s', (name) => {
  const [base, keys, check] = RULES[name];
  const scenario = { ...base, ...parse(keys) };
  const { problems, warnings } = parseScenario(JSON.stringify(scenario));
  expect([problems, warnings]).toEqual([undefined, []]);
  check((hexes) => tableFor(scenario, hexes));
  expect(() => check((hexes) => tableFor({ ...scenario, houseRules: undefined }, hexes))).toThrow();
});

const waveWith = (rule, hexes) => tableFor({ ...WAVE, houseRules: [{ name: 'odd', ...rule }] }, hexes);
const walksOf = (table, id) =>
  table.entries('moved').flatMap(({ unit, path }) => (unit === id ? [path] : []));

test('in a wave, a unit is stopped on a hex of its own, and not on one that it is crossing', () => {
  const stop = { name: 'mire', when: 'entering', hexes: ['C1'], effect: 'stop' };
  const lane = { ...WAVE, map: '. . . . . . . .\n- - - - f - - -', houseRules: [stop, { allow: 'passing' }] };
  const firstWalk = (at) =>
    walksOf(tableFor(lane, { captain: 'G1', brute: { at, move: 0 } }).pass(), 'pike')[0];
  expect([firstWalk('F1'), firstWalk('C1')]).toEqual([['C1'], ['C1', 'D1']]);
});

test('in a wave, a pull goes towards the nearest of its source', () => {
  const rule = { for: 'heroes', when: 'start-of-round', effect: 'pull', source: 'gates', amount: 2 };
  const pulledTo = (captain) =>
    waveWith(rule, { captain, pike: 'A2', brute: 'H2' }).pass().all('displaced', 'to')[0];
  expect([pulledTo('E1'), pulledTo('D1')]).toEqual([
    expect.stringMatching(/^G/),
    expect.stringMatching(/^B/),
  ]);
});

test.each([
  [
    { when: 'damaged', effect: 'push', source: 'opponents', amount: 2 },
    'it is pushed 2 hexes away from opponents',
    'отталкивает на 2 гекса от',
  ],
  [{ when: 'entering', effect: 'stop' }, 'it stops walking', 'он останавливается'],
  [
    { when: 'damaged', effect: 'roll', dice: 1, afterwards: [{ effect: 'heal', if: 'rolled >= 2' }] },
    'the number rolled is at least 2',
    'выпавшее число',
  ],
])('%j is said in both languages', (ability, english, russian) => {
  expect(describeAbility(battle, ability, 'en')).toContain(english);
  expect(describeAbility(battle, ability, 'ru')).toContain(russian);
});
