import { describe, expect, test } from 'vitest';
import { verify, verifyRecord } from '../../../analysis/index.js';
import { targetOf } from '../../../model/onslaught/wave.js';
import { createBoard } from '../../../pathing/index.js';
import { replay } from '../../../play/replay.js';
import { battle } from '../../../rulesets/battle/index.js';
import { onslaught } from '../../../rulesets/onslaught/index.js';
import { asking, eachUnit, misled, never, planted } from './plant.js';

/** An action that journals as it should, but leaves this field of each unit on the map as it was. */
const forgetting = (field) => (act) => (game, note, event) =>
  eachUnit((unit) =>
    unit.at ? { [field]: game.units.find(({ id }) => id === unit.id)[field] ?? unit[field] } : {},
  )(act(game, note, event));

const effectsOffering = (keep) => ({
  decisions: { effect: asking(({ events }) => ({ events: events.filter(keep) })) },
});

const BATTLE_BUGS = [
  [
    'a unit that has moved stays put',
    'the-state-follows-the-journal',
    { actions: { walkRoute: forgetting('at') } },
  ],
  [
    'effects resolve in list order',
    'the-order-is-asked',
    effectsOffering(({ type }, index) => type !== 'effect.first' || index === 0),
  ],
  [
    'a "may" is always declined',
    'only-players-decline',
    effectsOffering(({ type }) => type !== 'effect.accept'),
  ],
  [
    'fatigue comes a round late',
    'fatigue-comes-on-time',
    {
      guards: {
        isFatigueRound: (shows) => (game) =>
          shows(game) && game.round > game.scenario.options.fatigueAfter + 1,
      },
    },
  ],
  [
    'fatigue is reduced by defence',
    'fatigue-damage-grows',
    {
      actions: {
        sufferFatigue: (suffer) => (game, note) =>
          eachUnit(({ hp, health, defence }) => ({ hp: hp && Math.min(health, hp + defence) }))(
            suffer(game, note),
          ),
      },
    },
  ],
  [
    'enemies go in rising order',
    'enemies-go-by-level',
    { decisions: { enemyOrder: misled(eachUnit(({ level }) => ({ level: 9 - level }))) } },
  ],
  [
    'the end is checked in mid-round',
    'ends-only-with-a-round',
    {
      chart: (state) =>
        state('round.companionTurns.nextCompanion').always.unshift({
          guard: 'objectiveIsMet',
          actions: ['winByObjective'],
          target: '#victory',
        }),
    },
  ],
  [
    'the objective is checked before the party’s defeat',
    'a-fallen-party-loses',
    {
      chart: (state) =>
        state('round.endOfRound.endCheck').always.unshift(
          ...state('round.endOfRound.endCheck').always.splice(2, 1),
        ),
    },
  ],
  [
    'a waiting companion never deploys',
    'waiting-companions-deploy',
    { guards: { entranceIsFull: (isFull) => (game) => game.round > 0 || isFull(game) } },
  ],
  [
    'an enemy that wants the weakest takes the strongest',
    'enemies-target-by-priority',
    {
      guards: { priorityLeavesNoTie: never },
      decisions: { target: misled(eachUnit(() => ({ priority: 'strongest' }))) },
    },
  ],
  [
    'end-of-round abilities are forgotten',
    'round-end-effects-resolve',
    { actions: { triggerEndOfRound: () => (game) => game } },
  ],
  ['daze is never shed', 'daze-lasts-one-turn', { actions: { shedDaze: () => (game) => game } }],
  ['faces give nothing', 'tenacity-faces-count', { actions: { readFaces: () => (game) => game } }],
  ['no slot is ever free', 'defensive-numbers-are-slotted', { guards: { slotsAreFull: () => () => true } }],
  ['a die in a slot is never offered', 'prevention-is-offered', { guards: { targetCanPrevent: never } }],
];

const withoutSpires = (game) => ({ ...game, units: game.units.filter(({ kind }) => kind !== 'spire') });

const noRewardFor = (kind) => ({
  actions: {
    rewardVictors: (reward) => (game) =>
      reward(targetOf(game).kind === kind ? { ...game, strike: { ...game.strike, victors: [] } } : game),
  },
});

const rewardForGates = {
  actions: {
    dealDamage: (deal) => (game, note) => {
      const after = deal(game, note);
      const { kind, hp } = targetOf(after);
      return eachUnit(({ id, upgrades }) =>
        id === game.acting && kind === 'gate' && hp === 0 ? { upgrades: [...upgrades, 'attack'] } : {},
      )(after);
    },
  },
};

const LEVEL_UP_BUGS = [
  ['a spire’s defeat earns nothing', 'victorious-heroes-level-up', noRewardFor('spire')],
  ['a landmark’s defeat earns nothing', 'victorious-heroes-level-up', noRewardFor('landmark')],
  ['a gate’s fall earns an upgrade', 'victorious-heroes-level-up', rewardForGates],
];

const ONSLAUGHT_BUGS = [
  ...LEVEL_UP_BUGS,
  ['an attack takes no HP', 'the-state-follows-the-journal', { actions: { dealDamage: forgetting('hp') } }],
  [
    'a unit that has moved stays put',
    'the-state-follows-the-journal',
    { actions: { walkRoute: forgetting('at') } },
  ],
  [
    'retaliation is too strong',
    'survivors-retaliate-once',
    {
      actions: {
        retaliate: (hit) => (game, note) =>
          hit(eachUnit(({ attack }) => ({ attack: attack + 1 }))(game), note),
      },
    },
  ],
  [
    'the player under fire orders the spires',
    'the-right-side-decides',
    { decisions: { spireOrder: asking((_, { turn }) => ({ by: turn.faction })) } },
  ],
  [
    'a minion stops short',
    'minions-move-in-full',
    { decisions: { route: misled(eachUnit(({ move }) => ({ move: Math.min(move, 1) }))) } },
  ],
  [
    'distance is counted through a spire',
    'the-leading-minion-moves-first',
    { decisions: { minionOrder: misled(withoutSpires) } },
  ],
  [
    'an AI hero attacks armour',
    'ai-heroes-never-attack-for-nothing',
    (() => {
      const unarmored = misled(
        eachUnit(({ talents }) => ({ talents: talents.filter((talent) => talent !== 'armored') })),
      );
      return {
        guards: { aiHeroMustAttack: unarmored },
        decisions: { attackOrder: unarmored, target: unarmored },
      };
    })(),
  ],
  ['a hero on top stays in the stack', 'a-hero-on-top-deploys', { guards: { heroMustDeploy: never } }],
  ['a minion may decline to attack', 'minions-must-attack', { guards: { minionMustAttack: never } }],
  ['the AI explores', 'the-ai-never-explores', { guards: { aiNeverExplores: never } }],
  [
    'only one spire fires in a turn',
    'every-spire-with-a-target-fires',
    {
      guards: {
        noSpireHasTarget: (isOver) => (game) =>
          isOver(game) ||
          game.units.some(({ id, kind }) => kind === 'spire' && game.turn.attacked.includes(id)),
      },
    },
  ],
  [
    'the AI’s ties are settled by list order',
    'ai-units-follow-their-list',
    { decisions: { target: asking(({ events }) => ({ events: events.slice(0, 1) })) } },
  ],
];

function sizeOf({ scenario, steps }) {
  const { adventurers = [], companions = [], enemies = [], factions = [], landmarks = [] } = scenario;
  const figures = [
    adventurers,
    companions,
    enemies,
    landmarks,
    ...factions.flatMap(({ units, spires }) => [units, spires]),
  ];
  return {
    figures: figures.flat().length,
    hexes: createBoard(scenario.map).hexes.length,
    decisions: steps.length,
  };
}

describe.each([
  ['battle', battle, BATTLE_BUGS],
  ['onslaught', onslaught, ONSLAUGHT_BUGS],
])('a bug planted in the %s is caught and shrunk', (_, ruleSet, bugs) => {
  test.each(bugs)('%s: %s', (_, property, bug) => {
    const buggy = planted(ruleSet, bug);
    const [{ status, counterexample }] = verify(buggy, { only: [property], runs: 1500 }).properties;
    expect(status).toBe('failed');
    expect(counterexample.complaint).not.toMatch(/threw/);
    const { figures, hexes, decisions } = sizeOf(counterexample.record);
    expect(figures).toBeLessThanOrEqual(5);
    expect(hexes).toBeLessThanOrEqual(14);
    expect(decisions).toBeLessThanOrEqual(8);
    expect(replay(buggy, counterexample.record).divergence).toBeUndefined();
  });
});

test.each(LEVEL_UP_BUGS)('when %s, %s alone fails', (_, property, bug) => {
  const buggy = planted(onslaught, bug);
  const [{ counterexample }] = verify(buggy, { only: [property], runs: 1500 }).properties;
  const failed = verifyRecord(buggy, counterexample.record).properties.filter(
    ({ status }) => status === 'failed',
  );
  expect(failed.map(({ name }) => name)).toEqual([property]);
});
