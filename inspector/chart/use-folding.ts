import { useMemo, useState } from 'react';
import { type ChartState, isGroup, pathFromRoot } from '../../play/chart/graph.js';
import type { PreparedChart } from './prepared-chart.js';

export interface Folding {
  readonly unfolded: readonly ChartState[];
  readonly isFollowing: boolean;
  readonly isAllUnfolded: boolean;
  set(state: ChartState, isUnfolded: boolean): void;
  /** Unfolds whatever hides this state. */
  uncover(state: ChartState): void;
  toggleAll(): void;
  toggleFollowing(): void;
}

/** The chart unfolds round the action by itself. What the user folds or unfolds stays as they left it. */
export function useFolding(chart: PreparedChart, active: readonly ChartState[]): Folding {
  const [isFollowing, setFollowing] = useState(true);
  const [chosen, setChosen] = useState<ReadonlyMap<number, boolean>>(new Map());
  const nests = useMemo(() => chart.graph.states.filter(({ children }) => children.length > 0), [chart]);
  const unfolded = useMemo(() => {
    const around = chart.unfoldedAround(isFollowing ? active : []);
    const isOpen = (state: ChartState): boolean =>
      !state.parent || (chosen.get(state.id) ?? around.includes(state));
    return nests.filter((state) => pathFromRoot(state).every(isOpen));
  }, [chart, nests, active, chosen, isFollowing]);
  const choose = (states: readonly ChartState[], isUnfolded: boolean): void =>
    setChosen((before) => new Map([...before, ...states.map(({ id }) => [id, isUnfolded] as const)]));
  // The steps of an effect are the same everywhere, so "all" leaves them folded.
  const groups = nests.filter(isGroup);
  const isAllUnfolded = groups.every((state) => unfolded.includes(state));
  return {
    unfolded,
    isFollowing,
    isAllUnfolded,
    set: (state, isUnfolded) => choose([state], isUnfolded),
    uncover: (state) =>
      choose(
        pathFromRoot(state).filter((outer) => outer !== state && !unfolded.includes(outer)),
        true,
      ),
    toggleAll: () => (isAllUnfolded ? setChosen(new Map()) : choose(groups, true)),
    toggleFollowing: () => {
      setChosen(new Map(isFollowing ? nests.map((state) => [state.id, unfolded.includes(state)]) : []));
      setFollowing(!isFollowing);
    },
  };
}
