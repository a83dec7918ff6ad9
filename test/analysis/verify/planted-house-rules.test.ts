import { test } from 'vitest';
import { oncePerGame } from '../../../analysis/reading.js';
import { defineMachine } from '../../../machines/define.js';
import { battle } from '../../../rulesets/battle/index.js';
import { expectCaught } from './caught.js';
import { eachUnit, misled, planted } from './plant.js';

/** A bug in those guards or decisions that a scenario's flow and endings add, and whose names match. */
function inOwnChart(kind, names, change) {
  const made = new WeakMap();
  return {
    ...battle,
    forScenario(scenario) {
      const own = battle.forScenario(scenario);
      if (own.machine === battle.machine) return own;
      if (!made.has(own)) {
        const { rulebook } = own.machine;
        const parts = Object.entries(rulebook[kind]).map(([name, part]) => [
          name,
          names.test(name) ? change(part) : part,
        ]);
        made.set(own, { ...own, machine: defineMachine({ ...rulebook, [kind]: Object.fromEntries(parts) }) });
      }
      return made.get(own);
    },
  };
}

/** The rules remember much by scenario, so each has one copy. */
function without(key) {
  const copyOf = oncePerGame((scenario) => ({ ...scenario, [key]: undefined }));
  return (game) => ({ ...game, scenario: copyOf(game.scenario) });
}

/** An action that does not see the modifiers that units have. */
const unmodified = (act) => (game, note) => {
  const bare = eachUnit(({ abilities }) => ({ abilities: abilities.filter(({ modify }) => !modify) }));
  const restored = eachUnit((unit) => ({ abilities: game.units.find(({ id }) => id === unit.id).abilities }));
  return restored(act(bare(game), note));
};

const eachWaiting = (change) => (game) => ({
  ...game,
  pending: game.pending.map((trigger) => ({ ...trigger, ability: change(trigger.ability) })),
});

const resolving = (distort) =>
  planted(battle, { actions: { resolveEffect: (resolve) => (game, note) => resolve(distort(game), note) } });

const whileFiring = (change) =>
  resolving((game) => (game.firing ? { ...game, firing: { ...game.firing, ...change(game.firing) } } : game));

const BUGS = [
  [
    'a phase’s condition is ignored',
    'phases-follow-their-conditions',
    inOwnChart('guards', /^if /, () => () => true),
  ],
  [
    'ties in initiative are settled by list order',
    'turns-go-by-initiative',
    inOwnChart('decisions', /^initiative/, (decision) => ({
      ask: (game) => ({ ...decision.ask(game), events: decision.ask(game).events.slice(0, 1) }),
    })),
  ],
  [
    'an own ending never holds',
    'own-endings-come-in-their-place',
    inOwnChart('guards', /^ending /, () => () => false),
  ],
  [
    'the end is never checked after a turn',
    'ends-only-with-a-round',
    planted(battle, { guards: { turnEndsBattle: () => () => false } }),
  ],
  [
    'an ability’s condition is ignored',
    'abilities-fire-only-if-they-may',
    planted(battle, {
      actions: {
        resolveEffect: (resolve) => (game, note) => {
          const [only] = game.pending;
          if (game.firing || game.pending.length !== 1 || !only.ability.if) return resolve(game, note);
          return resolve(eachWaiting((ability) => ({ ...ability, if: undefined }))(game), note);
        },
      },
    }),
  ],
  [
    'an own phase sets nothing off',
    'what-is-due-fires',
    inOwnChart('actions', /^trigger /, () => (game) => game),
  ],
  [
    'modifiers do not change an attack',
    'a-roll-deals-its-total',
    planted(battle, { actions: { strikeTarget: unmodified } }),
  ],
  [
    'an effect’s damage is 1 too high',
    'effects-deal-their-amount',
    whileFiring(({ ability }) => ({ ability: { ...ability, amount: ability.amount ?? 2 } })),
  ],
  [
    'a price is not taken',
    'prices-are-paid',
    whileFiring(({ ability }) => ({ ability: { ...ability, pay: undefined } })),
  ],
  [
    'a forbidden engage is made',
    'nothing-forbidden-is-done',
    planted(battle, { guards: { engageIsForbidden: () => () => false } }),
  ],
  [
    'a status outlasts the blow that should end it',
    'statuses-are-shed-on-time',
    planted(battle, {
      actions: {
        strikeTarget: (strike) => (game, note) => {
          const after = strike(game, note);
          const units = after.units.map((unit, index) =>
            unit.statuses ? { ...unit, statuses: game.units[index].statuses } : unit,
          );
          return { ...after, units };
        },
      },
    }),
  ],
  [
    'step costs are ignored',
    'the-party-walks-free-hexes',
    planted(battle, { decisions: { action: misled(without('stepCosts')) } }),
  ],
  [
    'an ability forgets what set it off',
    'no-ability-feeds-itself',
    whileFiring(({ chain }) => ({ chain: chain.map((_, depth) => `forgotten ${depth}`) })),
  ],
];

test.each(BUGS)(
  'a bug planted in the battle’s house rules is caught and shrunk: %s (%s)',
  (_, property, buggy) => {
    expectCaught(buggy, property);
  },
);
