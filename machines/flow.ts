import type { Names, State, Transition } from './chart.js';

/** A part of a round, made from where play goes once it is over. Its `id` is its key in the chart. */
export type Phase<N extends Names> = (next: string) => State<N> & { readonly id: string };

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

/** Stands for the next phase until its key is known. No id has a space. */
const NEXT = '#next phase';

/** The phases as sibling states, each of which leads to the next, and the last to `last`. A repeated one is numbered. */
export function inOrder<N extends Names>(
  phases: readonly Phase<N>[],
  last: string,
): Record<string, State<N>> {
  const made = phases.map((phase) => phase(NEXT));
  const suffixes = made.map(({ id }, index) => {
    const earlier = made.slice(0, index).filter((other) => other.id === id).length;
    return earlier === 0 ? '' : `-${earlier + 1}`;
  });
  const keys = made.map(({ id }, index) => `${id}${suffixes[index]}`);
  return Object.fromEntries(
    made.map((state, index) => [
      keys[index],
      numbered(state, suffixes[index] ?? '', index + 1 < keys.length ? `#${keys[index + 1]}` : last),
    ]),
  );
}
