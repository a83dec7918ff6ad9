import { expect, test } from 'vitest';
import { verify, verifyRecord } from '../../../analysis/index.js';
import { targetOf } from '../../../model/onslaught/wave.js';
import { onslaught } from '../../../rulesets/onslaught/index.js';
import { expectCaught } from './caught.js';
import { asking, eachUnit, forgetting, misled, never, planted } from './plant.js';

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
        eachUnit(({ abilities }) => ({
          abilities: abilities.filter(({ ofSkill }) => ofSkill !== 'armored'),
        })),
      );
      return {
        guards: { aiHeroMustAttack: unarmored },
        // It would find no target and throw, and a game that breaks is not judged by the rules.
        actions: { explainTargets: () => (game) => game },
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

test.each(ONSLAUGHT_BUGS)(
  'a bug planted in the onslaught is caught and shrunk: %s (%s)',
  (_, property, bug) => {
    expectCaught(planted(onslaught, bug), property);
  },
);

test.each(LEVEL_UP_BUGS)('when %s, %s alone fails', (_, property, bug) => {
  const buggy = planted(onslaught, bug);
  const [{ counterexample }] = verify(buggy, { only: [property], runs: 1500 }).properties;
  const failed = verifyRecord(buggy, counterexample.record).properties.filter(
    ({ status }) => status === 'failed',
  );
  expect(failed.map(({ name }) => name)).toEqual([property]);
});
