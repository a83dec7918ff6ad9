// The names of each rule set's formulas, read on a real game.
import { expect, test } from 'vitest';
import { battleAbilities } from '../../guards/battle/in-force.js';
import { waveAbilities } from '../../guards/onslaught/in-force.js';
import { fight } from '../support/fight.js';
import { sitDown } from '../support/table.js';
import { WAVE } from './examples.js';

function reader({ evaluator }, { game }, owner) {
  const scope = { game, self: game.units.find(({ id }) => id === owner) };
  return (formula, expected) =>
    Array.isArray(expected)
      ? evaluator
          .group(formula)
          .list(scope)
          .map(({ id }) => id)
          .sort()
      : evaluator[typeof expected === 'number' ? 'number' : 'holds'](formula, scope);
}

const sheets = { orc: { hp: 2, tags: ['undead'], skills: ['swift'], stats: { initiative: 3 } } };
const inBattle = () =>
  reader(battleAbilities, fight('hound wren . ash . orc b:toll-keeper', sheets, { counter: 4 }), 'ash');
const inWave = () =>
  reader(waveAbilities, sitDown({ ...WAVE, landmarks: [{ id: 'cairn', at: 'D2' }] }), 'pike');

test.each([
  ['round', 4],
  ['roundsPlayed', 1],
  ['fatigue', false],
  ['partySize', 2],
  ['(unit("orc").health - unit("orc").hp) / 2', 1],
  ['unit("toll-keeper").at = "G1"', true],
  ['unit("orc").initiative + self.initiative', 3],
  ['unit("orc").move', 4],
  ['unit("orc").undead and unit("orc") has "swift"', true],
  ['count(units where it.kind = "enemy")', 2],
  ['companions', ['hound']],
  ['allies', ['hound', 'wren']],
  ['side', ['ash', 'hound', 'wren']],
  ['opponents within 2', ['orc']],
  ['adventurers on D1', ['ash']],
  ['enemies on b', ['toll-keeper']],
  ['enemies where it.hp < it.health', ['orc']],
  ['enemies within 2 where it.hp < it.health', ['orc']],
  ['units next to unit("wren")', ['hound']],
  ['strongest(enemies)', ['toll-keeper']],
  ['nearest(allies)', ['wren']],
])('in a battle, %s is %j', (formula, value) => expect(inBattle()(formula, value)).toEqual(value));

test.each([
  ['turn = "red"', true],
  ['heroes', ['captain']],
  ['minions', ['brute', 'pike']],
  ['spires', ['thorn']],
  ['gates where it.opposing', ['grey.gate']],
  ['landmarks where it.faceDown', ['cairn']],
  ['(heroes + minions) within 2', ['captain', 'pike']],
  ['unit("thorn").hp', 2],
  ['damageTo(unit("brute"))', 1],
])('in a wave, %s is %j', (formula, value) => expect(inWave()(formula, value)).toEqual(value));
