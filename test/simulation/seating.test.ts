import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { simulate } from '../../analysis/simulation/index.js';
import { skirmish } from '../../examples/skirmish/rules.js';
import { createBot } from '../../play/bots.js';
import { playOut } from '../../play/play-out.js';
import { createBots } from '../../play/seating.js';
import { Session } from '../../play/session.js';
import { sidesOf } from '../../play/sides.js';
import { battlechart, scratch } from '../support/command.js';
import { load, sampleText } from '../support/table.js';

const duel = load(sampleText('tiny-duel.yaml'));
const relic = load(readFileSync('examples/skirmish/relic.yaml', 'utf8'), [skirmish]);
const [ONE, OTHER] = sidesOf(relic.ruleSet, relic.scenario).all;
const run = ({ ruleSet, scenario }, options) => simulate(ruleSet, scenario, options);

function played({ ruleSet, scenario }, seed, bot) {
  const session = new Session(ruleSet, { scenario, seed });
  playOut(session, bot);
  return session;
}

const lucky = {
  name: 'lucky',
  choose: (_, { events }, random) => events[Math.floor(random() * events.length)],
};

test.each([
  ['tiny-duel.yaml', [['party']]],
  ['tiny-wave.yaml', [['red']]],
  ['two-players.yaml', [['amber'], ['teal']]],
])('the sides that decide in %s are %j', (name, teams) => {
  const { ruleSet, scenario } = load(sampleText(name));
  expect(sidesOf(ruleSet, scenario).teams).toEqual(teams);
});

test.each([
  'random',
  { '*': 'random' },
  { [ONE]: 'random', [OTHER]: 'random' },
  { [OTHER]: 'random', '*': 'random' },
])('%j plays the game of one random bot', (bots) => {
  expect(played(relic, 3, createBots(bots, relic.ruleSet, 3)).record()).toEqual(
    played(relic, 3, createBot('random', relic.ruleSet, 3)).record(),
  );
});

test('each bot is asked for its own side alone', () => {
  const asked = [];
  const spy = (name) => ({
    name,
    choose(_, { by, events }) {
      asked.push(`${name} ${by}`);
      return events[0];
    },
  });
  run(relic, { runs: 1, bot: { [OTHER]: spy('named'), '*': spy('rest') } });
  expect(new Set(asked)).toEqual(new Set([`named ${OTHER}`, `rest ${ONE}`]));
});

test('the better bot wins from either seat', () => {
  const wins = (side) => run(relic, { runs: 12, bot: { '*': 'random', [side]: 'greedy' } }).sides;
  expect(wins(ONE)[ONE].won).toBeGreaterThan(wins(ONE)[OTHER].won);
  expect(wins(OTHER)[OTHER].won).toBeGreaterThan(wins(OTHER)[ONE].won);
});

test.each([
  ['an own bot and a random one', relic, { [ONE]: 'random', [OTHER]: lucky }],
  ['the search bot', duel, { party: 'search' }],
])('with %s, a simulated game is the one that a session plays', (_, setting, bot) => {
  for (const seed of [1, 2, 3]) {
    const session = played(setting, seed, createBots(bot, setting.ruleSet, seed, { effort: 2 }));
    const { rules, decisions } = run(setting, { seed, runs: 1, bot, effort: 2 });
    const cited = Object.entries(rules).flatMap(([rule, { times }]) => Array(times).fill(rule));
    expect(decisions).toBe(session.position);
    expect(cited).toEqual(
      session
        .journal()
        .map(({ rule }) => rule)
        .sort(),
    );
  }
});

describe('a bot of your own', () => {
  test('has luck that follows from the seed, and does not see the dice to come', () => {
    const luckOf = (seed) => {
      const draws = [];
      const choose = (game, { events }, random) => {
        draws.push([random(), game.random]);
        return events[0];
      };
      run(duel, { seed, runs: 1, bot: { name: 'peek', choose } });
      return draws;
    };
    expect(luckOf(1)).toEqual(luckOf(1));
    expect(luckOf(1)[0][0]).not.toBe(luckOf(2)[0][0]);
    expect(luckOf(1).filter(([lot, dice]) => lot < 0 || lot >= 1 || dice.length > 0)).toEqual([]);
  });

  test('cannot change the game through what it is given', () => {
    const first = { name: 'first', choose: (_, { events }) => events[0] };
    const vandal = {
      name: 'vandal',
      choose(game, question) {
        const choice = structuredClone(question.events[0]);
        for (const unit of game.units) unit.hp = 99;
        for (const event of question.events) event.type = 'spoilt';
        question.events.length = 0;
        Reflect.set(game.scenario.options, 'roundLimit', 1);
        return choice;
      },
    };
    const honest = run(duel, { runs: 5, bot: first });
    expect(honest.crashed).toBe(0);
    expect(run(duel, { runs: 5, bot: vandal })).toEqual(honest);
  });

  test.each([
    [
      () => ({ type: 'fly' }),
      /The bot "bad", asked ".+" for party, chose \{"type":"fly"\}, which [\w.-]+ refuses: /,
    ],
    [() => ({ type: 'correct', unit: 'toll-keeper', hp: 1 }), /may not correct the game/],
    [() => undefined, /gave nothing, and not an event/],
    [() => 2, /gave "2", and not an event/],
    [async () => Promise.reject(new Error('late')), /cannot be async/],
    [(game) => game.nobody.hp, /The bot "bad", .* threw TypeError/],
  ])('is told of plainly when it goes wrong: %#', (choose, message) => {
    const bot = { name: 'bad', choose };
    expect(run(duel, { runs: 1, bot }).crashes[0].error).toMatch(message);
    expect(() => played(duel, 1, createBots(bot, duel.ruleSet))).toThrow(message);
  });
});

test.each([
  [{ bot: { prty: 'random' } }, /no side "prty"; did you mean "party"/],
  [{ bot: { party: 'clever' } }, /A bot is one of/],
  [{ bot: () => {} }, /\{ name, choose \}/],
  [{ effort: 0 }, /effort must be/],
])('%o is thrown', (options, message) => {
  expect(() => run(duel, options)).toThrow(message);
});

describe('the command', () => {
  test('seats a bot from a module that exports nothing else, and explains a side that never decides', async () => {
    const rules = scratch()('bots.mjs', `export const lucky = { name: 'lucky', choose: ${lucky.choose} };`);
    const { code, out, err } = await battlechart(
      ...'simulate scenarios/tiny-duel.yaml --runs 20 --workers 1 --json --bot Party=lucky --bot enemies=search --rules'.split(
        ' ',
      ),
      rules,
    );
    expect(code).toBe(0);
    expect(err).toMatch(/^--bot enemies=search: warning: .*the rules play enemies.* by party\n$/);
    expect(JSON.parse(out)).toMatchObject({ bot: 'lucky', totals: run(duel, { runs: 20, bot: lucky }) });
  });

  test.each([
    ['--bot serch', /--bot serch: there is no bot "serch"; did you mean "search"/],
    ['--bot party=', /there is no bot ""\. The bots are greedy, random/],
    ['--bot prty=random', /there is no side "prty"; did you mean "party"/],
    ['--effort 0', /whole number from 1/],
  ])('refuses %s', async (options, message) => {
    expect(await battlechart('simulate', 'scenarios/tiny-duel.yaml', ...options.split(' '))).toEqual({
      code: 2,
      out: '',
      err: expect.stringMatching(message),
    });
  });

  test('play gives the game of the same bots, and tells of a wrong choice with no stack trace', async () => {
    const rules = scratch()(
      'bots.mjs',
      `export default [{ name: 'lucky', choose: ${lucky.choose} }, { name: 'bad', choose: () => ({ type: 'fly' }) }];`,
    );
    const play = (bot) =>
      battlechart(
        ...`play scenarios/two-players.yaml --seed 4 --json --bot random --bot teal=${bot} --rules`.split(
          ' ',
        ),
        rules,
      );
    const cited = (await play('lucky')).out
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).rule);
    const totals = run(load(sampleText('two-players.yaml')), {
      seed: 4,
      runs: 1,
      bot: { amber: 'random', teal: lucky },
    });
    expect(cited.sort()).toEqual(
      Object.entries(totals.rules).flatMap(([rule, { times }]) => Array(times).fill(rule)),
    );
    expect(await play('bad')).toEqual({
      code: 2,
      out: '',
      err: expect.stringMatching(/^\S+bots\.mjs: The bot "bad", asked .* for teal, chose .*\n$/),
    });
  });

  test('refuses an own bot that takes the name of another', async () => {
    const rules = scratch()('bots.mjs', "export default [{ name: 'greedy', choose() {} }];");
    const { code, err } = await battlechart('simulate', 'scenarios/tiny-duel.yaml', '--rules', rules);
    expect([code, err]).toEqual([2, expect.stringContaining('already a bot called "greedy"')]);
  });
});
