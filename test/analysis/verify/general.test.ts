import { expect, test } from 'vitest';
import { verify, verifyRecord } from '../../../analysis/index.js';
import { replay } from '../../../play/replay.js';
import { battle } from '../../../rulesets/battle/index.js';
import { load } from '../../support/table.js';
import { asking, planted } from './plant.js';

const { scenario } = load(`
  rules: battle
  options: { roundLimit: 3 }
  map: a a a a
  entrance: a
  objective: conquer
  adventurers: [{ id: ash, at: A1, health: 9, stamina: 2, magicka: 0, cooldown: 1, dice: [combat] }]
  enemies: [{ id: wolf, at: D1, level: 1, health: 9, dice: 1 }]
`);

const crashing = { actions: { fightOn: () => (game) => game.turn.unit } };

const noting = (fact) => ({
  actions: {
    recover: (recover) => (game, note) => {
      note(fact());
      return recover(game, note);
    },
  },
});

let calls = 0;

test.each([
  ['never-crashes', /after {"type":"fight-on"}: Cannot read/, crashing],
  [
    'always-has-a-choice',
    /offerToRetreat.* has no choice/,
    { decisions: { retreat: asking(() => ({ events: [] })) } },
  ],
  [
    'every-game-ends',
    /round 1 does not end/,
    {
      guards: { noEnemyIsDue: () => () => false },
      decisions: { enemyOrder: asking(() => ({ events: [{ type: 'take-turn', unit: 'wolf' }] })) },
      actions: { strikeTarget: () => (game) => ({ ...game, engage: { ...game.engage, unstruck: [] } }) },
    },
  ],
  [
    'answers-take-effect',
    /ignores it/,
    { chart: (state) => delete state('round.endOfRound.offerToRetreat').on['fight-on'] },
  ],
  [
    'listed-choices-are-accepted',
    /"wait"} is listed, but refused/,
    { decisions: { retreat: asking(({ events }) => ({ events: [...events, { type: 'wait' }] })) } },
  ],
  [
    'other-events-change-nothing',
    /is not listed, but is accepted/,
    { decisions: { retreat: (one) => ({ ...one, judge: () => 'legal' }) } },
  ],
  ['ends-once', /the outcome is null/, { actions: { stopAtRoundLimit: () => (game) => game } }],
  [
    'state-is-plain-json',
    /context.served \(\[object Set\]\)/,
    { actions: { triggerEndOfRound: () => (game) => ({ ...game, served: new Set() }) } },
  ],
  [
    'restoring-changes-nothing',
    /restored after .* became/,
    noting(() => ({ type: 'fought-on', rule: 'table.dice', amount: calls++ })),
  ],
  [
    'same-seed-same-journal',
    /played again, .* became/,
    noting(() => ({ type: 'fought-on', rule: 'table.dice', amount: calls++ })),
  ],
  [
    'everything-cites-a-rule',
    /cites battle.unwritten/,
    noting(() => ({ type: 'fought-on', rule: 'battle.unwritten' })),
  ],
  ['everything-has-words', /no phrase for sneezed/, noting(() => ({ type: 'sneezed', rule: 'table.dice' }))],
  [
    'everything-has-words',
    /a value is missing from "\? /,
    noting(() => ({ type: 'defeated', rule: 'table.dice' })),
  ],
  [
    'corrections-break-nothing',
    /crash: .*Cannot read/,
    {
      actions: {
        recover: (recover) => (game, note) =>
          game.counter === game.round ? recover(game, note) : game.engage.form,
      },
    },
  ],
])('%s catches a machine that breaks it: %s', (property, complaint, bug) => {
  const [{ counterexample }] = verify(planted(battle, bug), {
    scenario,
    only: [property],
    runs: 100,
  }).properties;
  expect(counterexample?.complaint).toMatch(complaint);
});

test('the record of a crash stops just before it, replays, and brings the crash back as a regression', () => {
  const buggy = planted(battle, crashing);
  const { record } = verify(buggy, { scenario, only: ['never-crashes'] }).properties[0].counterexample;
  expect(replay(buggy, record).divergence).toBeUndefined();
  const failed = (ruleSet) =>
    verifyRecord(ruleSet, record).properties.filter(({ status }) => status === 'failed');
  expect(failed(buggy).map(({ name }) => name)).toContain('never-crashes');
  expect(failed(battle)).toEqual([]);
});

test('a bug planted with provide() is caught too', () => {
  const machine = battle.machine.provide({
    guards: { roundLimitIsReached: ({ context }) => context.round > 3 },
  });
  const report = verify({ ...battle, machine }, { scenario, runs: 10, only: ['the-round-limit-stops-play'] });
  expect(report.properties[0].counterexample.complaint).toBe(
    'round 3 leads to another round, and not to unfinished',
  );
});
