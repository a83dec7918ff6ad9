import { expect, test } from 'vitest';
import { solve } from '../../analysis/exhaustive/best-play.js';
import { searchExhaustively } from '../../analysis/exhaustive/search.js';
import { simulate, summarise } from '../../analysis/simulation/index.js';
import { createNumbering } from '../../play/engine/identity.js';
import { battlechart } from '../support/command.js';
import { load, sampleText } from '../support/table.js';
import { toy } from './toy.js';

const search = ({ ruleSet, scenario }, options = {}) => searchExhaustively(ruleSet, scenario, options);

const exactly = (bestPlay, random) => ({
  bestPlay: expect.closeTo(bestPlay, 11),
  random: expect.closeTo(random, 11),
});

const ONE_BLOW = `
rules: battle
options: { roundLimit: 1 }
map: a a
entrance: a
objective: conquer
dice: [{ id: foil, forms: [light-weapon], faces: [0, 1, 1, 2, 2, 2] }]
adventurers: [{ id: hero, at: B1, health: 2, stamina: 1, magicka: 0, cooldown: 1, dice: [foil] }]
enemies: [{ id: foe, level: 1, at: A1, health: 2, dice: 1 }]
`;

test('one blow each way gives the chances worked out by hand', () => {
  // The hero kills on a 2, which is 1/2; at random it engages 1/2 of the time, and then aims 1/2 of the time.
  // A foe that lives kills on a 2, which is 1/6.
  const result = search(load(ONE_BLOW));
  expect(result.outcomes).toEqual([
    { outcome: 'victory', wonBy: ['party'], lostBy: [], ...exactly(1 / 2, 1 / 8) },
    { outcome: 'defeat', wonBy: [], lostBy: ['party'], ...exactly(1 / 12, 7 / 48) },
    { outcome: 'unfinished', wonBy: [], lostBy: [], ...exactly(5 / 12, 35 / 48) },
  ]);
  // Start, action, target, the roll with and without a target; the foe's roll after no engage, no damage
  // (where a miss and no target merge) or 1 damage; three ends for each of those; and after a kill,
  // the choice of stepping to the freed hex, with a victory either way.
  expect(result).toMatchObject({ complete: true, states: 5 + 3 + 9 + 3, deadEnds: 0, faults: [] });
  expect(result.unreached).toEqual(expect.arrayContaining(['retreat', 'round.startOfRound.fatigue']));
  expect(result.unreached).not.toContain('round.startOfRound.counter');
});

test('a solved game gives the chance of a win after each listed choice', () => {
  const { ruleSet, scenario } = toy({
    start: { by: 'red', to: ['blue', 'coin', 'red'] },
    coin: { to: ['red', 'blue'], weights: [1, 3] },
  });
  const { start, winChance } = solve(ruleSet, scenario);
  expect(start.next.map((node) => winChance(node, 'red'))).toEqual([0, 1 / 4, 1]);
  expect([winChance(start, 'red'), winChance(start, 'blue')]).toEqual([1, 0]);
  expect(() => solve(ruleSet, scenario, 2)).toThrow(/cut short/);
});

test('each side plays against the other, and a die that says "again" is summed to its limit', () => {
  const result = search(
    toy({
      start: { by: 'red', to: ['draw', 'offer'] },
      offer: { by: 'blue', to: ['coin', 'die'] },
      coin: { to: ['red', 'blue'], weights: [1, 1] },
      die: { to: ['red', 'blue', 'again'], weights: [1, 2, 3] },
      again: { to: ['die'], weights: [1] },
    }),
  );
  // Blue takes the die, which red wins 1 time in 3; red would still rather have that than a draw.
  expect(result.outcomes).toEqual([
    { outcome: 'won', winner: 'blue', wonBy: ['blue'], lostBy: ['red'], ...exactly(2 / 3, 7 / 24) },
    { outcome: 'won', winner: 'red', wonBy: ['red'], lostBy: ['blue'], ...exactly(1 / 3, 5 / 24) },
    { outcome: 'drawn', wonBy: [], lostBy: [], ...exactly(0, 1 / 2) },
  ]);
  expect(result).toMatchObject({ deadEnds: 0, unreached: ['forgotten'], sides: ['blue', 'red'] });
});

test('a side that cannot win avoids the loss, and does not wait for ever', () => {
  const { outcomes } = search(
    toy({ start: { by: 'red', to: ['wait', 'blue', 'draw'] }, wait: { by: 'red', to: ['start'] } }),
  );
  expect(outcomes.map(({ outcome, bestPlay }) => [outcome, bestPlay])).toEqual([
    ['won', 0],
    ['drawn', 1],
  ]);
});

test('a crash, a state with no choice and a loop with no way out are dead ends, each with its way there', () => {
  const { complete, deadEnds, faults } = search(
    toy({
      start: { by: 'red', to: ['red', 'hall'] },
      hall: { by: 'red', to: ['bug', 'wall', 'loop'] },
      wall: { by: 'red', to: [] },
      loop: { by: 'red', to: ['pool'] },
      pool: { by: 'red', to: ['loop'] },
    }),
  );
  expect({ complete, deadEnds }).toEqual({ complete: true, deadEnds: 4 });
  expect(Object.fromEntries(faults.map(({ cause, events }) => [events.map(({ to }) => to), cause]))).toEqual({
    'hall,bug': 'Error: a planted bug',
    'hall,wall': expect.stringMatching(/offers no choice/),
    'hall,loop': expect.stringMatching(/no choices and no dice lead from here to an end/),
  });
});

test('a search that is cut short says so, and gives no chances', () => {
  expect(search(load(ONE_BLOW), { maxStates: 20 }).complete).toBe(true);
  const cut = search(load(ONE_BLOW), { maxStates: 19 });
  expect(cut).toMatchObject({ complete: false, cutBy: 'states', states: 19, deadEnds: 0 });
  expect(cut.outcomes.map(({ bestPlay, random }) => bestPlay ?? random)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('values get one number only if they are equal', () => {
  const numbering = createNumbering();
  const numberOf = (value) => numbering(value).number;
  expect(numberOf({ a: [1, { b: 2 }], c: null })).toBe(numberOf({ c: null, d: undefined, a: [1, { b: 2 }] }));
  const unlike = [[], {}, '', 0, '0', null, [0], [[0]], ['a'], { a: 0 }, { b: 0 }, [0, 1], [1, 0], '0,1'];
  expect(new Set(unlike.map(numberOf)).size).toBe(unlike.length);
  // What a value is said to be like saves work, and never changes its number.
  const values = [...unlike, { a: 0, b: [1] }, { b: 0, a: [1] }, [0, [1]]];
  for (const value of values)
    for (const like of values) expect(numbering(value, numbering(like)).number).toBe(numberOf(value));
  expect(() => numberOf({ seen: new Set([1]) })).toThrow(/plain JSON/);
  const many = Array.from({ length: 5000 }, (_, i) => [i % 70, Math.floor(i / 70)]);
  const numbers = many.map(numberOf);
  expect(new Set(numbers).size).toBe(many.length);
  expect(structuredClone(many).map(numberOf)).toEqual(numbers);
});

test.each(['tiny-duel.yaml', 'tiny-wave.yaml'])('random games of %s agree with its exact chances', (name) => {
  const { ruleSet, scenario } = load(sampleText(name));
  const exact = searchExhaustively(ruleSet, scenario);
  expect(exact).toMatchObject({ complete: true, deadEnds: 0 });
  const { outcomes, crashed } = summarise(ruleSet, simulate(ruleSet, scenario, { runs: 400, bot: 'random' }));
  expect(crashed).toBe(0);
  for (const { outcome, low, high } of outcomes) {
    const chance = exact.outcomes.reduce((sum, one) => sum + (one.outcome === outcome ? one.random : 0), 0);
    expect(chance, outcome).toBeGreaterThanOrEqual(low);
    expect(chance, outcome).toBeLessThanOrEqual(high);
  }
});

test('the command prints a complete search, and says what it leaves out', async () => {
  const { code, out } = await battlechart('verify', 'scenarios/tiny-duel.yaml', '--exhaustive');
  expect(code).toBe(0);
  expect(out).toMatch(/Complete: \d+ states, no dead end/);
  expect(out).toMatch(/^victory +[\d.]+% +[\d.]+% +party$/m);
  expect(out).toMatch(/^ +proved +hp-is-within-bounds$/m);
  expect(out).toMatch(/The other \d+ properties .* only sampled/);
});

test.each([
  ['--max-states', '50', 'states', /Cut short at the bound of 50 states/],
  ['--max-memory', '1', 'memory', /Cut short at the bound of 1 MB/],
])('the command names the bound %s', async (option, bound, cutBy, text) => {
  const line = ['verify', 'scenarios/first-battle.yaml', '--exhaustive', option, bound];
  expect((await battlechart(...line)).out).toMatch(text);
  expect(JSON.parse((await battlechart(...line, '--json')).out)).toMatchObject({
    ok: true,
    complete: false,
    cutBy,
  });
});
