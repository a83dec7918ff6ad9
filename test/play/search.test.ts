import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { solve } from '../../analysis/exhaustive/best-play.js';
import { simulate } from '../../analysis/index.js';
import { seedOfRun } from '../../analysis/simulation/runs.js';
import { shortfallOf } from '../../bench/shortfall.js';
import * as skirmish from '../../examples/skirmish/rules.js';
import { battle, battleMachine, choices, createBot, Session } from '../../index.js';
import { seedRandom } from '../../model/dice.js';
import { createPlayer } from '../../play/bots.js';
import { playOut } from '../../play/play-out.js';
import { ruleSetsIn } from '../../play/rule-set.js';
import { load, sampleText, sitDown } from '../support/table.js';

const solvedText = (name) => readFileSync(`bench/solved/${name}.yaml`, 'utf8');

function played({ ruleSet, scenario }, seed, effort) {
  const session = new Session(ruleSet, { scenario, seed });
  playOut(session, createBot('search', ruleSet, seed, { effort }));
  return session.record();
}

describe('against best play', () => {
  test.each([
    ['keeps away', 'fresh/keep-away', 'party'],
    ['plays for an ending of the designer’s own', 'fresh/hold-a-place', 'party'],
    ['uses a house rule', 'fresh/healing-spring', 'party'],
    ['holds a lane in a wave', 'tuned/raid', 'red'],
  ])('it %s, where greedy does not', (_, name, side) => {
    const setting = load(solvedText(name));
    const solved = solve(setting.ruleSet, setting.scenario);
    const below = (bot, games) =>
      Array.from({ length: games }, (_, run) =>
        shortfallOf(setting, solved, side, createPlayer(bot, setting.ruleSet, seedOfRun(run + 1))),
      ).reduce((sum, lost) => sum + lost) / games;
    expect(below('greedy', 40)).toBeGreaterThan(0.2);
    expect(below('search', 4)).toBeLessThan(0.05);
  });

  test('the shortfall that is measured is the chance of a win that is lost', () => {
    const setting = load(solvedText('fresh/two-foes'));
    const solved = solve(setting.ruleSet, setting.scenario);
    const games = 1000;
    let lost = 0;
    for (let run = 1; run <= games; run++)
      lost += shortfallOf(setting, solved, 'party', createPlayer('greedy', battle, seedOfRun(run)));
    const wins = simulate(battle, setting.scenario, { runs: games }).outcomes.victory.games;
    expect(Math.abs(solved.winChance(solved.start, 'party') - lost / games - wins / games)).toBeLessThan(
      0.03,
    );
  });
});

describe('what it cannot see', () => {
  test('the dice to come change none of its choices', () => {
    const { ruleSet, scenario } = load(sampleText('first-battle.yaml'));
    const session = new Session(ruleSet, { scenario, seed: 3 });
    const [bot, twin] = [0, 1].map(() => createBot('search', ruleSet, 9, { effort: 4 }));
    const greedy = createBot('greedy', ruleSet);
    let departures = 0;
    for (let step = 0; choices(session.getSnapshot()); step++) {
      const snapshot = session.getSnapshot();
      const context = { ...snapshot.context, random: seedRandom(1000 + step) };
      const event = bot(snapshot);
      expect(twin(ruleSet.machine.resolveState({ value: snapshot.value, context }))).toEqual(event);
      departures += Number(JSON.stringify(event) !== JSON.stringify(greedy(snapshot)));
      session.send(event);
    }
    expect(departures).toBeGreaterThan(0);
  });

  const withLandmark = (face) => ({
    rules: 'onslaught',
    options: { roundLimit: 4 },
    map: '. . . . . . .\n . . . . . . .',
    factions: [
      {
        id: 'red',
        control: 'player',
        gate: { at: 'A1' },
        units: [{ id: 'scout', kind: 'hero', health: 3, attack: 1, move: 2 }],
      },
      {
        id: 'grey',
        control: 'ai',
        gate: { at: 'G1', health: 2 },
        units: [{ id: 'snail', kind: 'minion', health: 1, attack: 1, move: 1 }],
      },
    ],
    landmarks: [{ id: 'mound', at: 'D2', ...face }],
  });
  const FACES = [
    { health: 1 },
    {
      health: 9,
      attack: 5,
      range: 3,
      abilities: [{ when: 'opponent-entering', range: 3, effect: 'damage', to: 'entrant', amount: 9 }],
    },
  ];

  function choicesUntilSeen(face, seed) {
    const table = sitDown(withLandmark(face), { seed });
    const bot = createBot('search', table.session.ruleSet, seed, { effort: 5 });
    const events = [];
    while (table.question && table.entries('explored').length === 0) {
      events.push(bot(table.session.getSnapshot()));
      table.send(events.at(-1));
    }
    return events;
  }

  test.each([1, 2, 3])('a face-down landmark’s face changes none of its choices (seed %i)', (seed) => {
    const [harmless, deadly] = FACES.map((face) => choicesUntilSeen(face, seed));
    expect(harmless.length).toBeGreaterThan(0);
    expect(deadly).toEqual(harmless);
  });

  test('the same faces do change its choices once they are face up', () => {
    const [harmless, deadly] = FACES.map((face) =>
      choicesUntilSeen({ ...face, revealed: true }, 1).slice(0, 1),
    );
    expect(deadly).not.toEqual(harmless);
  });
});

test('each side plays for its own team', () => {
  const faction = (id, at) => ({
    id,
    control: 'player',
    gate: { at, health: 2 },
    // A wave lasts only while there are minions.
    units: [
      { id: `${id}-hero`, kind: 'hero', health: 3, attack: 2, move: 2 },
      { id: `${id}-porter`, kind: 'minion', health: 9, attack: 0, move: 1 },
    ],
  });
  const { ruleSet, scenario } = load({
    rules: 'onslaught',
    options: { roundLimit: 5 },
    map: '. . . . . .\n . . . . . .',
    factions: [faction('red', 'A1'), faction('blue', 'F2')],
  });
  for (const side of ['red', 'blue']) {
    const other = side === 'red' ? 'blue' : 'red';
    const { winners } = simulate(ruleSet, scenario, {
      runs: 2,
      effort: 10,
      bot: { [side]: 'search', [other]: 'passive' },
    });
    expect(winners).toMatchObject({ [side]: { games: 2 } });
  }
});

test('a seed gives one game, in a session and in a simulation', () => {
  const setting = load(solvedText('tuned/thorns'));
  const record = played(setting, 11, 5);
  expect(played(setting, 11, 5)).toEqual(record);
  const totals = simulate(setting.ruleSet, setting.scenario, { seed: 11, runs: 1, bot: 'search', effort: 5 });
  expect(totals).toMatchObject({
    decisions: record.steps.length,
    outcomes: { [record.outcome]: { games: 1 } },
  });
});

test('it makes the same choices on a machine that only the actor can run', () => {
  const setting = load(sampleText('tiny-duel.yaml'));
  const actor = createActor(battleMachine.provide({}), {
    input: { scenario: setting.scenario, seed: 2 },
  }).start();
  const bot = createBot('search', battle, 2, { effort: 3 });
  const events = [];
  for (let event = bot(actor.getSnapshot()); event; event = bot(actor.getSnapshot())) {
    events.push(event);
    actor.send(event);
  }
  expect(events).toEqual(played(setting, 2, 3).steps.map(({ event }) => event));
});

test('it plays a user’s own rule set, with no rating and no outlook, better than chance', () => {
  const { ruleSet, scenario } = load(
    readFileSync('examples/skirmish/relic.yaml', 'utf8'),
    ruleSetsIn(skirmish),
  );
  const plain = { ...ruleSet, rate: undefined };
  const [side] = ruleSet.scene(new Session(ruleSet, { scenario }).getSnapshot().context).sides;
  const others = (bot) =>
    Object.fromEntries(
      ruleSet
        .scene(new Session(ruleSet, { scenario }).getSnapshot().context)
        .sides.map((one) => [one, one === side ? bot : 'random']),
    );
  const wins = (bot) =>
    simulate(plain, scenario, { runs: 6, effort: 30, bot: others(bot) }).winners[side]?.games ?? 0;
  expect(wins('search')).toBeGreaterThan(Math.max(4, wins('random')));
});

test.each([0, 1.5, 1001, Number.NaN])('an effort of %s is refused', (effort) => {
  expect(() => createBot('search', battle, 1, { effort })).toThrow(
    'effort must be a whole number from 1 to 1000',
  );
});
