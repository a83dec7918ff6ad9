import { defineMachine } from '../../../machines/define.js';

/** The rule set with some guards, actions or decisions replaced. Each is made from the one that it replaces. */
export function planted(ruleSet, { chart = undefined, ...parts }) {
  const rulebook = { ...ruleSet.machine.rulebook };
  for (const [kind, changes] of Object.entries(parts)) {
    for (const [name, change] of Object.entries(changes)) {
      if (!rulebook[kind][name]) throw new Error(`${ruleSet.id} has no ${name} among its ${kind}`);
      rulebook[kind] = { ...rulebook[kind], [name]: change(rulebook[kind][name]) };
    }
  }
  if (chart) {
    rulebook.chart = structuredClone(rulebook.chart);
    chart((path) => path.split('.').reduce((state, key) => state.states[key], rulebook.chart));
  }
  return { ...ruleSet, machine: defineMachine(rulebook) };
}

/** A guard or a decision that is shown a distorted game. */
export const misled = (distort) => (original) =>
  typeof original === 'function'
    ? (game) => original(distort(game))
    : {
        ask: (game) => original.ask(distort(game)),
        judge: (game, event) => original.judge?.(distort(game), event),
      };

export const eachUnit = (change) => (game) => ({
  ...game,
  units: game.units.map((unit) => ({ ...unit, ...change(unit) })),
});

/** A decision whose question is changed, and which accepts only what it then lists. */
export const asking = (change) => (original) => ({
  ask: (game) => ({ ...original.ask(game), ...change(original.ask(game), game) }),
});

export const never = () => () => false;

/** An action that journals as it should, but leaves this field of each unit on the map as it was. */
export const forgetting = (field) => (act) => (game, note, event) =>
  eachUnit((unit) =>
    unit.at ? { [field]: game.units.find(({ id }) => id === unit.id)[field] ?? unit[field] } : {},
  )(act(game, note, event));
