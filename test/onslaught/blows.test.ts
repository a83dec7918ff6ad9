// What a blow would deal, and pushes and pulls.
import { expect, test } from 'vitest';
import { bestHit } from '../../guards/onslaught/in-force.js';
import { dummy, hero, LANE, minion, spire, wave } from './wave.js';

function figures(houseRules) {
  const table = wave({
    red: [hero('h', 'B1', { attack: 2, move: 1 })],
    grey: { units: [minion('g', 'H1')], spires: [spire('s', 'F1', ['attack', 'attack', 'attack'])] },
    spireDie: [0, 1, 2],
    houseRules,
  });
  return [table.game, ...['h', 'g', 's'].map(table.figure)];
}

test('a spire’s best hit is its best face on every die, which a modifier can read', () => {
  const [game, h, , s] = figures([
    { name: 'aim', modify: 'damage-dealt', if: 'hit.kind = "shot"', add: 'showing(2)' },
  ]);
  expect([bestHit(game, s, h), bestHit(game, s, h, 1)]).toEqual([9, 10]);
});

test('a blow is a retaliation only from the target of the strike under way, on its attacker', () => {
  const [game, h, g, s] = figures([
    { name: 'spite', modify: 'damage-dealt', if: 'hit.kind = "retaliation"', add: 5 },
  ]);
  const striking = { ...game, acting: 'g', strike: { target: 'h' } };
  expect([bestHit(game, h, g), bestHit(striking, h, g), bestHit(striking, h, s)]).toEqual([2, 7, 2]);
  expect(bestHit({ ...striking, strike: { target: 's' } }, h, g)).toBe(2);
});

test('a spire never rolls more than 20 dice, and a unit’s attack has no such limit', () => {
  const [game, h, g, s] = figures([{ name: 'huge', modify: 'attack', set: 30 }]);
  expect([bestHit(game, s, h), bestHit(game, h, g)]).toEqual([40, 30]);
});

const shoving = (ability, more = {}) => {
  const abilities = [{ when: 'start-of-turn', effect: 'push', to: 'opponents', ...ability }];
  return wave({ ...LANE, red: [dummy('a', 'B1', { abilities })], grey: [dummy('g', 'D1')], ...more });
};

test.each([
  [{}, [], 'E1'],
  [{ amount: 2 }, [], 'F1'],
  [{ amount: 9 }, [], 'H1'],
  [{ amount: { roll: 1 } }, [2], 'F1'],
  [{ dice: 2 }, [2, 1], 'G1'],
  [{ dice: 1 }, [0], 'D1'],
  [{ effect: 'pull', amount: 3 }, [], 'C1'],
])('a shove with %j and the dice %j ends on %s', (how, faces, to) => {
  const table = shoving(how, { spireDie: [0, 1, 2] }).roll(...faces);
  const reason = how.effect ? 'pulled' : 'pushed';
  expect(table.figure('g').at).toBe(to);
  expect(table.entries('displaced')).toMatchObject(to === 'D1' ? [] : [{ reason, unit: 'g', to, by: 'a' }]);
});

test('a push of one hex offers the hexes one further, and no more', () => {
  const abilities = [{ when: 'start-of-turn', effect: 'push', to: 'opponents' }];
  const table = wave({ red: [dummy('a', 'C2', { abilities })], grey: [dummy('g', 'D2')] });
  expect(table.asked().slice(1).sort()).toEqual(['E1', 'E2', 'E3']);
});

test.each([
  [
    'a spire',
    { to: 'spires + heroes' },
    { map: `${LANE.map}\n ${LANE.map}`, grey: { spires: [spire('s', 'D1')] } },
  ],
  ['a unit that cannot be moved', {}, { houseRules: [{ name: 'rooted', forbid: 'being-moved' }] }],
  ['a unit with nothing to be pushed from', { source: 'heroes' }, {}],
])('%s is not pushed', (_, ability, more) => {
  expect(shoving(ability, more).entries('ability-used')).toEqual([]);
});

test('a spire that shares a rule with units does not teleport', () => {
  const houseRules = [{ name: 'hop', for: 'spires + minions', when: 'start-of-turn', effect: 'teleport' }];
  const table = wave({ red: { units: [dummy('a', 'C1')], spires: [spire('s', 'E1')] }, houseRules });
  expect(table.question).toMatchObject({ kind: 'effect-place', unit: 'a' });
});
