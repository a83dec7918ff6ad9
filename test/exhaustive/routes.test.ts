import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { searchExhaustively } from '../../analysis/exhaustive/search.js';
import { skirmish } from '../../examples/skirmish/rules.js';
import { planted } from '../analysis/verify/plant.js';
import { battlechart, scratch } from '../support/command.js';
import { load } from '../support/table.js';
import { spring } from './cases.js';
import { everyState } from './oracle.js';

const plain = (more = {}) => spring({ houseRules: undefined, endings: undefined, ...more });
const [hero] = plain().adventurers;
const [foe] = plain().enemies;
const wet = { effect: 'raise-stat', stat: 'wet', to: 'entrant' };
const heroWith = (...abilities) => [{ ...hero, abilities }];

const snake = { id: 'snake', kind: 'minion', health: 3, attack: 0, move: 0, at: 'C2' };

const wave = ({ unit = {}, others = [snake], ...more }) => ({
  rules: 'onslaught',
  options: { roundLimit: 1 },
  map: '. . . . .\n . . . . -',
  factions: [
    {
      id: 'red',
      control: 'player',
      gate: { at: 'A1' },
      units: [
        { id: 'scout', kind: 'hero', health: 4, attack: 0, move: 3, at: 'B1', ...unit },
        { id: 'mule', kind: 'minion', health: 1, attack: 0, move: 0, at: 'D2' },
      ],
    },
    { id: 'grey', control: 'ai', gate: { at: 'E1' }, units: others },
  ],
  ...more,
});

const hurt = { effect: 'damage', to: 'self' };

/** The rule set with no route but the listed ones. */
const listedOnly = (ruleSet) => {
  const names = Object.entries(ruleSet.machine.rulebook.decisions).filter(([, { unlisted }]) => unlisted);
  const decisions = Object.fromEntries(
    names.map(([name]) => [name, (one) => ({ ...one, unlisted: () => [] })]),
  );
  return planted(ruleSet, { decisions });
};

test.each([
  ['a house rule on a hex', spring()],
  ['an ability on entering', plain({ adventurers: heroWith({ when: 'entering', ...wet }) })],
  [
    'a house rule for those on a hex',
    plain({ houseRules: [{ name: 'x', for: 'adventurers on A2', when: 'entering', ...wet }] }),
  ],
  [
    'an opponent that reacts',
    plain({ enemies: [{ ...foe, abilities: [{ when: 'opponent-entering', hexes: ['A2'], ...wet }] }] }),
  ],
  [
    'a die rolled before the move',
    plain({ adventurers: heroWith({ when: 'before-move', ...hurt, amount: { roll: 1 } }) }),
  ],
  ['a token on the way', plain({ map: 'a a a a\n b - - -', objective: { survey: 1 }, tokens: ['b'] })],
  [
    'a unit that is displaced',
    plain({
      map: 'a a a\n a - -',
      enemies: [{ ...foe, at: 'B1' }],
      adventurers: heroWith({ allow: 'displacing' }),
    }),
  ],
  ['poison', wave({ others: [{ ...snake, talents: ['toxic'] }] })],
  ['a talent on entering', wave({ unit: { abilities: [{ when: 'entering', ...hurt }] } })],
  [
    'a talent on arriving',
    wave({ unit: { at: undefined, abilities: [{ when: 'arriving', if: 'self.at = "A2"', ...hurt }] } }),
  ],
  ['a figure that is displaced', wave({ unit: { abilities: [{ allow: 'displacing' }] } })],
])('with %s, the search comes to every state that a legal path does', (_, draft) => {
  const { ruleSet, scenario } = load(draft);
  const { complete, states } = searchExhaustively(ruleSet, scenario);
  expect({ complete, states }).toEqual({ complete: true, states: everyState({ ruleSet, scenario }).length });
  expect(searchExhaustively(listedOnly(ruleSet), scenario).states).toBeLessThan(states);
});

test('where there are rifts to jump by, the other routes are taken', () => {
  const rift = (at) => ({ id: `rift-${at}`, at, revealed: true, talents: ['riftwalk'] });
  const read = load(wave({ landmarks: ['A2', 'D1'].map(rift) }));
  const { routes, states } = searchExhaustively(read.ruleSet, read.scenario);
  expect(routes).toBeGreaterThan(0);
  expect(states).toBe(everyState(read).length);
});

test.each([plain(), wave({})])(
  'where a step of $rules can set nothing off, no other route is taken',
  (draft) => {
    const read = load(draft);
    const { routes, states } = searchExhaustively(read.ruleSet, read.scenario);
    expect({ routes, states }).toEqual({ routes: 0, states: everyState(read).length });
  },
);

test('a move with too many routes cuts the search short, and leaves only the random bot its chances', async () => {
  const draft = spring({
    map: 'a a a a a\n'.repeat(4),
    adventurers: [{ ...hero, at: 'C2', stamina: 9 }],
    houseRules: [{ name: 'far', when: 'entering', if: 'round = 9', ...wet }],
    claims: [{ name: 'dry', always: 'unit("hero").wet = 0' }],
  });
  const line = ['verify', scratch()('wide.yaml', stringify(draft)), '--exhaustive'];
  const { code, out } = await battlechart(...line);
  expect(code).toBe(0);
  expect(out).toMatch(/Cut short at the bound of 10,000 routes for one move/);
  expect(out).toMatch(/cut short +dry/);
  expect(out).toMatch(/^unfinished +[\d.]+% *$/m);
  expect(out).not.toMatch(/proved|Cannot occur|can never/);
});

const yard = {
  rules: 'skirmish',
  options: { roundLimit: 1 },
  map: 'y y y\n y - -',
  relic: 'C1',
  units: [{ id: 'runner', side: 'sun', at: 'A1', health: 2, move: 2, dice: 0 }],
};
const unhurt = { properties: [{ name: 'unhurt', holds: ({ units }) => units[0].hp === 2 }] };

test('a proof does not take a rule set’s word that its routes are alike', () => {
  const move = (act) => (game, note, event) => {
    const next = act(game, note, event);
    const crossed = event.path.slice(0, -1).includes('A2');
    return crossed ? { ...next, units: [{ ...next.units[0], hp: 1 }] } : next;
  };
  const { scenario } = load(yard, [skirmish]);
  expect(searchExhaustively(skirmish, scenario, unhurt).properties[0].status).toBe('proved');
  const [found] = searchExhaustively(planted(skirmish, { actions: { move } }), scenario, unhurt).properties;
  expect(found.counterexample.record.steps.at(-1).event).toEqual({ type: 'move', path: ['A2', 'B1'] });
});

test('nor ours, once provide() has replaced a part', () => {
  const { ruleSet, scenario } = load(plain());
  const machine = ruleSet.machine.provide({ guards: { isFatigueRound: () => false } });
  expect(searchExhaustively({ ...ruleSet, machine }, scenario).routes).toBeGreaterThan(0);
});

test('nothing is proved where a decision may accept events that it does not give', () => {
  const { scenario } = load(yard, [skirmish]);
  const secretive = planted(skirmish, { decisions: { route: ({ ask, judge }) => ({ ask, judge }) } });
  expect(searchExhaustively(secretive, scenario, unhurt)).toMatchObject({
    complete: false,
    cutBy: 'unlisted',
    properties: [{ ok: true, status: 'cut-short' }],
  });
  // With nothing to prove, the listed choices are the game.
  expect(searchExhaustively(secretive, scenario).complete).toBe(true);
});
