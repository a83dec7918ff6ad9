import type { HouseScenario } from '../model/house-rules.js';
import { sameJson } from '../model/json.js';
import type { Names, State, Transition } from './chart.js';

/** A part of a round, made from where play goes once it is over. Its key in the chart is its `id`, unless it has a `key`. */
export type Phase<N extends Names = Names> = (
  next: string,
) => State<N> & { readonly id: string; readonly key?: string };

/** A rule set's own phases, by the names that a scenario's `flow` gives them, in their stock order. */
export type StockFlow = Readonly<Record<string, Phase>>;

export function named(name: string, phase: Phase): Phase {
  return (next) => ({ ...phase(next), phase: name });
}

export function phasesOf(stock: StockFlow): Phase[] {
  return Object.entries(stock).map(([name, phase]) => named(name, phase));
}

/** For the stock chart's `whyNotPlay`. */
export function whyNotStock(stock: StockFlow, { flow }: HouseScenario): string | undefined {
  const steps = Object.keys(stock).map((phase) => ({ phase }));
  return flow === undefined || sameJson(steps, flow) ? undefined : MISFIT;
}

export const MISFIT =
  'This machine does not have the flow of this scenario. Use the `ruleSet.machine` that parseScenario returned with it, or battleMachineFor(scenario) or onslaughtMachineFor(scenario)';

function idsIn({ id, states = {} }: State<Names>): string[] {
  return [...(id === undefined ? [] : [id]), ...Object.values(states).flatMap(idsIn)];
}

function mapValues<T>(table: Readonly<Record<string, T>>, change: (value: T) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));
}

/** The state with a suffix on each id in it, and on the targets that name those, so that it can stand in a chart twice. */
function numbered<N extends Names>(whole: State<N>, suffix: string, next: string): State<N> {
  const own = new Set(idsIn(whole).map((id) => `#${id}`));
  const retarget = <T extends Transition<N>>(way: T): T => {
    if (way.target === NEXT) return { ...way, target: next };
    return own.has(way.target ?? '') ? { ...way, target: `${way.target}${suffix}` } : way;
  };
  const copy = (state: State<N>): State<N> => ({
    ...state,
    ...(state.id !== undefined && { id: `${state.id}${suffix}` }),
    ...(state.always && { always: state.always.map(retarget) }),
    ...(state.on && { on: mapValues(state.on, retarget) }),
    ...(state.states && { states: mapValues(state.states, copy) }),
  });
  return copy(whole);
}

/** Takes these names, with the first suffix that leaves all of them free. */
function claim(taken: Set<string>, names: readonly string[]): string {
  let suffix = '';
  for (let copy = 2; names.some((name) => taken.has(`${name}${suffix}`)); copy++) suffix = `-${copy}`;
  for (const name of names) taken.add(`${name}${suffix}`);
  return suffix;
}

/** Stands for the next phase until its key is known. No id has a space. */
const NEXT = '#next phase';

/** The phases as sibling states, each of which leads to the next, and the last to `last`. A repeated one is numbered. */
export function inOrder<N extends Names>(
  phases: readonly Phase<N>[],
  last: string,
): Record<string, State<N>> {
  const [keys, ids] = [new Set<string>(), new Set<string>()];
  const made = phases.map((phase) => {
    const { key: given, ...state } = phase(NEXT);
    const key = given ?? state.id;
    const suffix = claim(ids, idsIn(state));
    return { key: `${key}${claim(keys, [key])}`, target: `#${state.id}${suffix}`, suffix, state };
  });
  return Object.fromEntries(
    made.map(({ key, suffix, state }, index) => [
      key,
      numbered(state, suffix, made[index + 1]?.target ?? last),
    ]),
  );
}
