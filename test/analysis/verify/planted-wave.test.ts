import { test } from 'vitest';
import { onslaught } from '../../../rulesets/onslaught/index.js';
import { expectCaught } from './caught.js';
import { misled, never, planted } from './plant.js';

/** The game with each modifier or restriction that has this key turned to nothing. */
const without = (key, what) => (game) => {
  const isKept = (ability) => ability[key] === undefined || (what !== undefined && ability[key] !== what);
  return {
    ...game,
    scenario: { ...game.scenario, houseRules: game.scenario.houseRules?.filter(isKept) },
    units: game.units.map((unit) => ({ ...unit, abilities: unit.abilities.filter(isKept) })),
  };
};

/** An action that does not see them, and leaves them as they were. */
const blind = (distort) => (act) => (game, note, event) => {
  const next = act(distort(game), note, event);
  const units = next.units.map((unit, index) =>
    unit.faceDown === game.units[index].faceDown ? { ...unit, abilities: game.units[index].abilities } : unit,
  );
  return { ...next, scenario: game.scenario, units };
};

const withScenario = (change) => (game) => ({ ...game, scenario: { ...game.scenario, ...change } });

/** The rule set that plays each scenario on the chart of a changed one. */
const misreading = (change) => ({
  ...onslaught,
  forScenario(scenario) {
    const { machine, ...own } = onslaught.forScenario({ ...scenario, ...change(scenario) });
    return {
      ...planted({ ...own, machine: { rulebook: { ...machine.rulebook, whyNotPlay: undefined } } }, {}),
      forScenario: undefined,
    };
  },
});

const eachStep = (change) =>
  misreading(({ flow }) => ({ flow: flow?.map((step) => ({ ...step, ...change(step) })) }));

const bug = (parts) => planted(onslaught, parts);

test.each([
  ['a step’s condition is not read', 'steps-follow-the-flow', eachStep(() => ({ if: undefined }))],
  [
    'a step with a text is never played',
    'steps-follow-the-flow',
    eachStep(({ text }) => text && { if: 'false' }),
  ],
  [
    'the flow is played backwards',
    'steps-come-in-order',
    misreading(({ flow }) => ({ flow: flow?.toReversed() })),
  ],
  ['endings are never checked', 'own-endings-close-a-turn', misreading(() => ({ endings: undefined }))],
  [
    'an attack ignores modifiers',
    'a-blow-sums-its-modifiers',
    bug({ actions: { dealDamage: blind(without('modify')) } }),
  ],
  [
    'a retaliation ignores modifiers',
    'survivors-retaliate-once',
    bug({ actions: { retaliate: blind(without('modify')) } }),
  ],
  [
    'the AI ranks its targets without modifiers',
    'the-ai-foresees-its-blows',
    bug({
      actions: { explainTargets: blind(without('modify')) },
      decisions: { target: misled(without('modify')) },
    }),
  ],
  [
    'a forbidden target is offered',
    'nothing-forbidden-is-done',
    bug({ decisions: { target: misled(without('forbid')) } }),
  ],
  [
    'a compelled unit picks any target',
    'what-is-compelled-is-done',
    bug({ decisions: { target: misled(without('compel')) } }),
  ],
  ['a compelled hero may decline', 'what-is-compelled-is-done', bug({ guards: { heroIsCompelled: never } })],
  [
    'play goes on after an effect has felled a gate',
    'a-gate-that-an-effect-fells-ends-the-wave',
    bug({
      actions: {
        resolveEffect: (resolve) => (game, note) => ({ ...resolve(game, note), breach: undefined }),
      },
    }),
  ],
  [
    'step costs are not paid',
    'minions-move-in-full',
    bug({ decisions: { route: misled(withScenario({ stepCosts: undefined })) } }),
  ],
  [
    'a unit that has attacked may do so again',
    'nobody-acts-twice',
    bug({
      actions: {
        rewardVictors: (reward) => (game) =>
          reward({ ...game, turn: { ...game.turn, extraAttacks: [...new Set(game.turn.attacked)] } }),
      },
    }),
  ],
])('a bug planted in a wave’s own rules is caught and shrunk: %s (%s)', (_, property, buggy) => {
  expectCaught(buggy, property);
});
