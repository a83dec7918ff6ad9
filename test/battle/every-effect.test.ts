import { expect, test } from 'vitest';
import { battleKit } from '../../machines/battle/machine.js';
import { BATTLE_WORDS } from '../../model/battle/vocabulary.js';
import { describe } from '../../play/describe.js';
import { drawn } from '../support/fight.js';
import { problemsOf, sitDown } from '../support/table.js';

const TIMINGS = [...BATTLE_WORDS.tableTimings, ...Object.keys(BATTLE_WORDS.unitTimings)];
const HOLDERS = ['ash', 'hound', 'orc', 'table'];
const KEYS = {
  'bring-in': { unit: 'imp', uses: 3 },
  replace: { unit: 'imp', uses: 3 },
  'gain-status': { status: 'daze' },
  'shed-status': { status: 'maim' },
  'raise-stat': { stat: 'rage' },
  'lower-stat': { stat: 'rage' },
  'set-stat': { stat: 'rage' },
  'move-dice': { from: 'ready', into: 'track' },
  roll: { dice: 1 },
  revive: { to: 'fallen', uses: 3 },
};
const SHAPES = [
  { to: 'units' },
  { to: 'units', pick: true, may: true },
  { to: 'enemies', each: true, amount: 2 },
  { to: 'adventurers', amount: { roll: 1 } },
  {},
  { to: 'units', pay: { life: true } },
  { to: 'units within 1', pay: { attack: true } },
];

function scenarioWith(holder, ability) {
  const frail = { health: 3, stats: { rage: 1 }, skills: ['swap'] };
  const sheets = {
    ash: frail,
    hound: frail,
    orc: frail,
    wren: { health: 2 },
    rat: { health: 1, statuses: ['maim'] },
  };
  if (holder !== 'table') sheets[holder] = { ...frail, abilities: [ability] };
  return drawn('ash wren . rat\nhound . orc .', sheets, {
    options: { roundLimit: 3, turnLimit: 8 },
    reserves: [{ id: 'imp', level: 1, health: 1, dice: 1 }],
    ...(holder === 'table' && { houseRules: [ability] }),
  });
}

test.each(Object.keys(battleKit().effects).map((effect, index) => [effect, index]))(
  '%s plays to an end at every timing, whoever holds it',
  (effect, index) => {
    let fired = 0;
    for (const [t, when] of TIMINGS.entries()) {
      for (const [h, holder] of HOLDERS.entries()) {
        if (when === 'action' && ['hound', 'orc'].includes(holder)) continue;
        const seed = index + t + 3 * h;
        // A shape that this effect or this holder cannot have gives way to a plainer one.
        const scenarios = [SHAPES[seed % SHAPES.length], SHAPES[0], {}, { for: 'units' }].map((shape) =>
          scenarioWith(holder, { name: 'deed', when, effect, ...shape, ...KEYS[effect] }),
        );
        const scenario = scenarios.find((one) => problemsOf(one).length === 0) ?? scenarios[2];
        const table = sitDown(scenario, { seed }).until(undefined, 'random');
        const places = table.game.units.flatMap(({ at }) => at ?? []);
        expect(table.game.outcome, `${when} ${holder}`).not.toBeNull();
        expect(new Set(places).size, `${when} ${holder}`).toBe(places.length);
        expect(
          table
            .entries()
            .map((entry) => describe(entry))
            .join(),
        ).not.toMatch(/undefined|NaN|[{}]/);
        fired += Number(table.entries('ability-used').some(({ ability }) => ability === 'deed'));
      }
    }
    // Only the timings of a step find anyone walking.
    expect(fired).toBeGreaterThan(effect === 'stop' ? 2 : TIMINGS.length);
  },
  60_000,
);
