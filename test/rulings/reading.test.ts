import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { claimHolds } from '../../play/claims.js';
import { parseScenario } from '../../rulesets/parse.js';
import { formatProblem } from '../../scenario/problem.js';
import { drawn, fight } from '../support/fight.js';
import { load, problemsOf, sampleText, sitDown } from '../support/table.js';

const DUEL = drawn('ash . orc');
const ruling = (rest) => ({ ...DUEL, rulings: [{ question: 'Why?', expect: 'round = 1', ...rest }] });

describe('claims', () => {
  test.each([
    [{ name: 'a' }, 'claims[0]: a claim needs a formula, under either "always" or "possible"'],
    [{ name: 'a', always: 'true', possible: 'true' }, 'claims[0].possible: a claim has either'],
    [{ name: 'a', always: 'self.hp > 0' }, 'claims[0].always: "self" does not exist in a claim'],
    [{ name: 'a', possible: 'hit.amount > 0' }, '"hit.amount" does not exist in a claim'],
    [{ name: 'a', possible: 'round' }, 'compare it'],
    [{ name: 'a', always: '' }, 'claims[0].always'],
    [{ always: 'true' }, 'claims[0].name: this key is missing'],
  ])('%j is refused', (claim, cause) => {
    expect(problemsOf({ ...DUEL, claims: [claim] })).toEqual([expect.stringContaining(cause)]);
  });

  test('two cannot share a name, and their number has a limit', () => {
    const named = (names) => problemsOf({ ...DUEL, claims: names.map((name) => ({ name, always: true })) });
    expect(named(['Safe', 'safe'])).toEqual([expect.stringContaining('a second claim called "safe"')]);
    expect(named(Array.from({ length: 101 }, (_, i) => `c${i}`))).toEqual([
      'claims: 101 entries are over the limit of 100',
    ]);
  });

  test('a fault has its line and column inside the formula, in an onslaught too', () => {
    const text = `claims:\n  - { name: a, always: count(herose) > 0 }\n${sampleText('tiny-wave.yaml')}`;
    expect(parseScenario(text).problems.map((one) => formatProblem(one))).toEqual([
      '2:30: claims[0].always: "herose" is not known; did you mean "heroes"?',
    ]);
  });

  test('a fallen unit has 0 HP, and a figure that only a claim reads is kept for it', () => {
    const claims = [
      { name: 'falls', possible: 'unit("orc").hp = 0' },
      { name: 'is hurt', possible: 'unit("post").hpLost = 1' },
    ];
    const table = fight('orc ash post', { orc: { health: 1 } }, { claims });
    const judged = () => claims.map((claim) => claimHolds(table.session.ruleSet, table.game, claim));
    expect(judged()).toEqual([false, false]);
    table.send({ type: 'correct', unit: 'orc', hp: 0 }).strike('post', 1);
    expect(judged()).toEqual([true, true]);
  });

  test('no word of a claim or a ruling changes the game', () => {
    const said = {
      claims: [{ name: 'necromancy', always: 'unit("ash").hpLost + unit("ash").fell >= 0' }],
      rulings: [{ question: 'necromancy?', answer: 'leech', expect: 'unit("ash").start = "A1"' }],
    };
    const [plain, claiming] = [DUEL, { ...DUEL, ...said }].map((one) => sitDown(one, { seed: 3 }));
    const overHealth = { type: 'correct', unit: 'ash', hp: 11 };
    expect(claiming.whyNot(overHealth)).toEqual(plain.whyNot(overHealth));
    const stepsOf = (table) => table.until(undefined, 'random').session.record().steps;
    expect(stepsOf(claiming)).toEqual(stepsOf(plain));
  });
});

describe('rulings', () => {
  test('events are read as people type them, and the scenario reads back as itself', () => {
    const play = [
      'End Turn',
      { type: 'roll', face: '2' },
      { type: 'move', path: 'b1' },
      { type: 'roll', face: 'tenacity' },
    ];
    const { scenario } = load(ruling({ play }));
    expect(scenario.rulings).toEqual([
      {
        question: 'Why?',
        play: [
          { type: 'end-turn' },
          { type: 'roll', face: 2 },
          { type: 'move', path: ['B1'] },
          { type: 'roll', face: 'tenacity' },
        ],
        expect: [{ holds: 'round = 1' }],
      },
    ]);
    expect(load(JSON.stringify(scenario)).scenario).toEqual(scenario);
  });

  test.each([
    [undefined, 'rulings[0].expect: this key is missing'],
    [[], 'expected at least 1 in this list'],
    ['other.hp = 1', '"other" does not exist in a ruling'],
    [{ refused: 'retreta' }, 'there is no event "retreta"; did you mean "retreat"?'],
    [{ refused: { type: 'target', target: 'ork' } }, 'there is no unit "ork"; did you mean "orc"?'],
    [{ refused: { type: 'target', traget: 'orc' } }, 'did you mean "target"?'],
    [{ refused: { type: 'engage', form: 'rnged' } }, '"rnged" is not known; did you mean "ranged"?'],
    [{ refused: { type: 'move', unit: 'ash', path: ['B1'] } }, 'the key "unit"; it takes only: path'],
    [{ refused: { type: 'engage', form: 'ranged', target: 'orc' } }, 'does not take the key "target"'],
    [{ refused: { type: 'end-turn', unit: 'ash' } }, 'the event "end-turn" does not take the key "unit"'],
    [{ refused: { type: 'move', path: ['B1', 'B11'] } }, 'refused.path[1]: B11 is off the map'],
    [{ refused: { type: 'effect.place', at: 'B11' } }, 'refused.at: B11 is off the map'],
    [{ refused: { type: 'cool', die: 'combta' } }, 'there is no die "combta"; did you mean "combat"?'],
    [{ refused: { type: 'use', ability: 'mend' } }, '"mend" is not known'],
    [{ ends: ['B1'] }, 'unit: this key is missing'],
    [{ unit: 'ash', ends: ['B7'] }, 'B7 is off the map'],
    [{ unit: 'ash' }, 'expected a formula, or one of the keys refused, accepted'],
    [{ accepted: 'stay', rule: 'x' }, '"rule" does not go with "accepted"'],
    [{ accepted: 'stay', outcome: 'none' }, 'give it an entry of its own in the list'],
  ])('the expectation %j is refused', (expected, cause) => {
    expect(problemsOf(ruling({ expect: expected }))).toEqual([expect.stringContaining(cause)]);
  });

  test('a refusal may be of a step off the map if it names its rule, and of an action that a unit has', () => {
    const action = { when: 'action', effect: 'heal' };
    const expected = [
      { refused: { type: 'move', path: ['A2'] }, rule: 'move.adjacent' },
      ...['heal', 'rest', 'pray'].map((ability) => ({ refused: { type: 'use', ability } })),
    ];
    const source = drawn(
      'ash . orc',
      { ash: { abilities: [action], skills: ['rest'] } },
      {
        skills: { rest: { abilities: [action] } },
        houseRules: [{ ...action, name: 'pray', for: 'adventurers' }],
        rulings: [{ question: 'Why?', expect: expected }],
      },
    );
    expect(problemsOf(source)).toEqual([]);
  });

  test('a formula that YAML has split at its comma gets advice', () => {
    const text = `${stringify(DUEL)}rulings: [{ question: Why?, expect: [min(round, 2, 3) = 1, round = 1] }]`;
    expect(problemsOf(text)).toEqual([
      "rulings[0].expect[0]: YAML ends this formula at its comma; put it in quotes, as in 'min(round, 2, 3) = 1'",
    ]);
  });

  test('a misspelt step is a warning', () => {
    const { ok, warnings } = parseScenario(stringify(ruling({ play: ['end-trun'] })));
    expect([ok, warnings.map(({ cause }) => cause)]).toEqual([
      true,
      ['there is no event "end-trun"; did you mean "end-turn"?'],
    ]);
  });
});
