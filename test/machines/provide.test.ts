import { describe, expect, test } from 'vitest';
import { and, createActor, stateIn } from 'xstate';
import { simulate } from '../../analysis/index.js';
import { battle, battleMachine, choices, createBot, onslaught, onslaughtMachine } from '../../index.js';
import { load, sampleText, sitDown } from '../support/table.js';

/** Nobody can reach anybody, so it ends only as a guard says. */
const STANDOFF = `rules: battle
map: bank - far
entrance: bank
objective: conquer
options: { roundLimit: 4 }
adventurers: [{ id: ash, at: A1, health: 40, stamina: 1, magicka: 0, cooldown: 0 }]
enemies: [{ id: rat, level: 1, at: C1, health: 1, dice: 0 }]
`;
const BY_TURN = STANDOFF.replace('roundLimit: 4', 'roundLimit: 4, endCheck: turn');

const withGuards = (guards, ruleSet = battle) => ({
  ...ruleSet,
  machine: ruleSet.machine.provide({ guards }),
});
const played = (ruleSet, text = STANDOFF) => sitDown(text, { ruleSets: [ruleSet], seed: 1 }).until();
const fromRound = (round) => (args) => args.context.round >= round;

describe('with isFatigueRound replaced', () => {
  const early = withGuards({ isFatigueRound: fromRound(3) });
  const marks = (table) => table.entries('round-started').map(({ fatigue, rule }) => [fatigue, rule]);
  const [fresh, tired] = [
    [false, 'battle.round.counter'],
    [true, 'battle.fatigue.round'],
  ];

  test('the journal marks the rounds in which fatigue strikes', () => {
    const table = played(early);
    expect(marks(table)).toEqual([fresh, fresh, tired, tired]);
    expect(table.entries('damaged').map(({ rule }) => rule)).toEqual(Array(2).fill('battle.fatigue.damage'));
  });

  test('and none if it never does, whatever the counter shows', () => {
    const text = `${STANDOFF}counter: 5\nhouseRules: [{ name: haste, when: end-of-round, effect: raise-counter }]`;
    const table = played(withGuards({ isFatigueRound: () => false }), text);
    expect(marks(table)).toEqual([fresh, fresh, fresh, fresh]);
    expect(table.entries('counter-changed')).toMatchObject(Array(4).fill({ counter: 6, fatigue: false }));
  });

  test('simulate counts those games', () => {
    const fatigued = (ruleSet) =>
      simulate(ruleSet, load(STANDOFF).scenario, { runs: 3, bot: 'passive' }).fatigued;
    expect([fatigued(battle), fatigued(early)]).toEqual([0, 3]);
  });

  test('it is kept by extend, by a further provide and by a flow of the scenario’s own', () => {
    const later = withGuards({ objectiveIsMet: () => false }, early.extend({ skills: {} })).extend({});
    expect(marks(played(later, `${STANDOFF}flow: [enemies, adventurers]`))).toEqual([
      fresh,
      fresh,
      tired,
      tired,
    ]);
    expect(marks(played(battle.extend({})))).toEqual([fresh, fresh, fresh, fresh]);
  });

  test('it may be made with XState’s own guard creators', () => {
    const table = played(withGuards({ isFatigueRound: and([stateIn('round'), fromRound(4)]) }));
    expect(marks(table)).toEqual([fresh, fresh, fresh, tired]);
  });
});

test.each(
  [
    [battle, 'partyIsDefeated', 'defeat'],
    [battle, 'objectiveIsMet', 'victory'],
    [battle, 'roundLimitIsReached', 'unfinished'],
    [onslaught, 'waveIsOver', 'wave-over'],
    [onslaught, 'isStalemate', 'stalemate'],
    [onslaught, 'roundLimitIsReached', 'unfinished'],
  ].map(([ruleSet, guard, outcome]) => ({ ruleSet, guard, outcome })),
)('the promised guard $guard ends a game of $ruleSet.id', ({ ruleSet, guard, outcome }) => {
  const text = ruleSet === battle ? STANDOFF : sampleText('first-wave.yaml');
  const table = played(withGuards({ [guard]: fromRound(2) }, ruleSet), text);
  expect(table.entries('ended')).toMatchObject([{ outcome, round: 2 }]);
});

test('the end check after a turn asks the replaced guards', () => {
  const turns = (table) => table.entries('turn-started').map(({ unit }) => unit);
  expect(turns(played(withGuards({ objectiveIsMet: () => true }), BY_TURN))).toEqual(['ash']);
  const beaten = `${BY_TURN}houseRules: [{ name: doom, for: adventurers, when: end-of-turn, effect: defeat }]`;
  expect(turns(played(battle, beaten))).toEqual(['ash']);
  expect(turns(played(withGuards({ partyIsDefeated: () => false }), beaten))).toContain('rat');
});

test('a misspelt name is thrown', () => {
  expect(() => battleMachine.provide({ guards: { isFatigeRound: () => true } })).toThrow(
    'provide() was given "isFatigeRound", which is not one of the guards of battle',
  );
  expect(() => onslaughtMachine.provide({ actions: { beginRond() {} } })).toThrow(/"beginRond".*actions/);
});

test('an action that was replaced stays so when a guard is replaced later', () => {
  let rounds = 0;
  const machine = battleMachine.provide({ actions: { triggerStartOfRound: () => rounds++ } });
  played(withGuards({ objectiveIsMet: () => false }, { ...battle, machine }));
  expect(rounds).toBe(4);
});

describe('tags', () => {
  const phasesOf = (tags) => [...tags].filter((tag) => tag.startsWith('phase:'));

  test.each([
    ['full-party.yaml', 'set-up start-of-round adventurers companions enemies end-of-round'],
    ['drowned-bell.yaml', 'set-up start-of-round tide turns end-of-round'],
    [
      'first-wave.yaml',
      'set-up start-of-round start-of-turn movement spires exploration attack end-of-turn end-of-round',
    ],
  ])('in %s, name one phase at a time, and the one that the journal gives', (file, promised) => {
    const { ruleSet, scenario } = load(sampleText(file));
    const [tagged, written] = [new Set(), new Set()];
    const inspect = ({ type, snapshot }) => {
      if (type === '@xstate.microstep') tagged.add(phasesOf(snapshot.tags).join());
    };
    const actor = createActor(ruleSet.machine, { input: { scenario }, inspect }).start();
    actor.on('*', ({ phase }) => written.add(phase ? `phase:${phase}` : ''));
    const bot = createBot('greedy', ruleSet);
    while (choices(actor.getSnapshot())) actor.send(bot(actor.getSnapshot()));
    expect([...tagged].filter(Boolean)).toEqual(promised.split(' ').map((phase) => `phase:${phase}`));
    expect([...written].filter((tag) => !tagged.has(tag))).toEqual([]);
  });
});
