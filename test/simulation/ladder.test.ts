import { expect, test } from 'vitest';
import { NO_TOTALS, readLadder, simulate, simulateLadder } from '../../analysis/simulation/index.js';
import { planLadder, RUNGS } from '../../analysis/simulation/ladder.js';
import { ladderLines } from '../../cli/simulate/ladder-text.js';
import { toy } from '../exhaustive/toy.js';
import { battlechart, scratch } from '../support/command.js';
import { load, sampleText } from '../support/table.js';

const corridor = (hexes, health) => `
rules: battle
map: ${'hall '.repeat(hexes)}
entrance: hall
objective: { survive: 3 }
adventurers:
  - { id: runner, at: D1, health: ${health}, stamina: 1, magicka: 0, cooldown: 1, dice: [combat] }
enemies:
  - { id: brute, level: 1, at: A1, health: 9, dice: 3, move: 2 }
`;

test('more health and less room is easier for greedy and harder for search, and the report says so', async () => {
  const file = scratch();
  const [roomy, cramped] = [file('a.yaml', corridor(7, 4)), file('b.yaml', corridor(5, 5))];
  const { code, out } = await battlechart(
    ...['simulate', roomy, '--vs', cramped],
    ...'--ladder --runs 60 --effort 10 --workers 1'.split(' '),
  );
  expect(code).toBe(0);
  expect(out).toContain('The ladder is climbed by party, whose wins are counted.');
  expect(out).toMatch(/^hasty +greedy +11\.7% +35\.0% +\+23\.3% .* B is easier$/m);
  expect(out).toMatch(/^careful +search .* B is harder$/m);
  expect(out).toMatch(
    /The bots disagree on the direction of the change: B is easier for .*greedy, but harder for search/,
  );
  expect(out).toContain('A rewards skill');
});

/** A ladder in which each bot has won so many of its games. */
const ladderOf = (runs, wins, isLost = true) => ({
  counted: ['red'],
  outcomes: [],
  cells: wins.map((won, place) => ({
    rung: RUNGS[place],
    totals: { first: { ...NO_TOTALS, runs, sides: { red: { won, lost: isLost ? runs - won : 0 } } } },
  })),
});

test.each([
  [
    100,
    [20, 50, 90],
    'rewards-skill',
    true,
    /fight rewards skill.*hasty table wins 30 points more.*careful table wins 40/,
  ],
  [100, [97, 100, 100], 'plays-itself', true, /fight plays itself/],
  [1000, [500, 300, 520], 'plays-itself', true, /plays itself.*hasty table wins 20 points less/],
  [100, [0, 0, 2], 'cannot-be-won', true, /fight cannot be won/],
  [100, [80, 30, 40], 'luck-does-best', true, /misleads the bots/],
  [100, [10, 80, 40], 'rewards-skill', true, /search bot falls short/],
  [10, [4, 5, 6], 'rewards-skill', false, /not settled by so few games/],
  [10, [5, 5, 5], 'plays-itself', false, /not settled by so few games/],
  [10, [0, 0, 0], 'cannot-be-won', false, /not settled by so few games/],
])('of %i games, wins of %j mean %s', (runs, wins, meaning, isSure, words) => {
  expect(readLadder(ladderOf(runs, wins)).spread).toMatchObject({ meaning, isSure });
  expect(ladderLines(ladderOf(runs, wins)).flat(2).join(' ')).toMatch(words);
});

test('a fight that nobody wins or loses is told from one that is always lost', () => {
  expect(readLadder(ladderOf(100, [0, 0, 0], false)).spread.meaning).toBe('no-verdict');
});

const botsOn = (name, options) => {
  const { ruleSet, scenario } = load(sampleText(name));
  const { counted, cells, fingerprint } = planLadder(ruleSet, scenario, options);
  return { counted, top: cells[2].bot, others: fingerprint.bots };
};

test('of two opposed sides one climbs, and the other keeps its bot', () => {
  expect(botsOn('two-players.yaml', {})).toMatchObject({
    counted: ['amber'],
    top: { amber: 'search' },
    others: { teal: 'greedy' },
  });
  expect(botsOn('two-players.yaml', { bot: { amber: 'passive' } })).toEqual({
    counted: ['teal'],
    top: { amber: 'passive', teal: 'search' },
    others: { amber: 'passive' },
  });
  expect(botsOn('two-players.yaml', { side: 'teal', bot: 'random' }).others).toEqual({ amber: 'random' });
});

test('allies climb together', () => {
  const { counted, others } = botsOn('allies.yaml', {});
  expect([counted.length, others]).toEqual([2, {}]);
});

test("wins are counted by the rule set's verdict, and each rung is the plain simulation of its bot", () => {
  const { ruleSet: plain, scenario } = toy({ start: { by: 'red', to: ['red', 'draw'] } });
  const ruleSet = {
    ...plain,
    scene: () => ({ sides: ['red'], pieces: [] }),
    verdict: ({ outcome }) => (outcome === 'drawn' ? 'won' : 'lost'),
  };
  const study = simulateLadder(ruleSet, scenario, { runs: 30, effort: 1 });
  const random = simulate(ruleSet, scenario, { runs: 30, bot: 'random' });
  expect(study.cells[0].totals.first).toEqual(random);
  const { rungs, spread } = readLadder(study);
  expect([rungs[0].wins.games, rungs[2].wins.games]).toEqual([random.outcomes.drawn.games, 30]);
  expect(spread.meaning).toBe('rewards-skill');
});

test.each([
  ['--ladder --bot party=search', /--ladder: every side that decides has been given a bot/],
  ['--ladder --side enemies', /"enemies" makes no decisions/],
  ['--ladder --side prty', /did you mean "party"/],
  ['--side party', /needs one of them/],
])('%s is refused', async (options, message) => {
  expect(await battlechart('simulate', 'scenarios/tiny-duel.yaml', ...options.split(' '))).toEqual({
    code: 2,
    out: '',
    err: expect.stringMatching(message),
  });
});
