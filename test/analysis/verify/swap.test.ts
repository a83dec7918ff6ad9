import { expect, test } from 'vitest';
import { verify } from '../../../analysis/index.js';
import { onslaught } from '../../../rulesets/onslaught/index.js';
import { misled, planted } from './plant.js';

const reading = (blockedMinions) =>
  misled((game) => ({
    ...game,
    scenario: { ...game.scenario, options: { ...game.scenario.options, blockedMinions } },
  }));

test.each([
  ['blocked allies always stay', { decisions: { route: reading('stay') } }],
  [
    'the ally is left where it was',
    {
      actions: {
        changePlaces: (act) => (game, note) => {
          const next = act(game, note);
          const units = next.units.map((unit, index) => (unit.id === game.acting ? unit : game.units[index]));
          return { ...next, units };
        },
      },
    },
  ],
])('verify catches a planted bug: %s', (_, bug) => {
  const only = ['blocked-allies-change-places'];
  const [{ status, counterexample }] = verify(planted(onslaught, bug), { only, runs: 1500 }).properties;
  expect(status).toBe('failed');
  expect(counterexample.complaint).toMatch(/is offered|have not changed places/);
});
