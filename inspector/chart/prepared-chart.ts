import {
  type ChartState,
  type Graph,
  holdsPhases,
  isGroup,
  pathFromRoot,
  readGraph,
} from '../../play/chart/graph.js';
import { Wording } from '../../play/chart/wording.js';
import type { RuleSet } from '../../play/rule-set.js';
import type { ArrangementCache } from './arrangements.js';
import { diagramOf } from './diagram.js';
import { type Layout, layOut } from './layout.js';

/** An edit of the rules makes another chart, most of whose parts have been laid out before. */
const arrangements: ArrangementCache = new Map();

/** A chart in one language, and its layout for each way of folding it that was asked for. */
export class PreparedChart {
  readonly graph: Graph;
  readonly words: Wording;
  private readonly layouts = new Map<string, Layout>();
  /** The layout that someone is waiting to see, which goes first. */
  private wanted: Promise<unknown> = Promise.resolve();

  constructor(ruleSet: RuleSet, language: string) {
    this.graph = readGraph(ruleSet.machine);
    this.words = new Wording(ruleSet, language);
  }

  /** What is unfolded when the chart follows the action: the way down to it, and whatever holds the phases. */
  unfoldedAround(active: readonly ChartState[]): ChartState[] {
    return this.graph.states.filter(
      (state) => isGroup(state) && (active.includes(state) || holdsPhases(state)),
    );
  }

  /** The phases among which play is now, or else the largest family of them. */
  phasesAround(active: readonly ChartState[]): ChartState[] {
    const families = [...active.toReversed(), ...this.graph.states].map(({ children }) =>
      children.filter(({ isPhase }) => isPhase),
    );
    return families.find((family) => family.length > 1) ?? [];
  }

  known(unfolded: readonly ChartState[]): Layout | undefined {
    return this.layouts.get(keyOf(unfolded));
  }

  layOut(unfolded: readonly ChartState[]): Promise<Layout> {
    const layout = this.make(unfolded);
    this.wanted = Promise.allSettled([layout]);
    return layout;
  }

  private async make(unfolded: readonly ChartState[]): Promise<Layout> {
    const options = { isUnfolded: (state: ChartState) => unfolded.includes(state), isBrief: true };
    const layout =
      this.known(unfolded) ?? (await layOut(diagramOf(this.graph, this.words, options), arrangements));
    this.layouts.set(keyOf(unfolded), layout);
    return layout;
  }

  /** Lays out every view that following can lead to, so that no step of a game has to wait for one. */
  async prepare(signal: AbortSignal): Promise<void> {
    for (const state of this.graph.states) {
      await this.wanted;
      if (isGroup(state) && !signal.aborted) await this.make(this.unfoldedAround(pathFromRoot(state)));
    }
  }
}

function keyOf(unfolded: readonly ChartState[]): string {
  return unfolded.map(({ id }) => id).join();
}

const charts = new WeakMap<RuleSet, Map<string, PreparedChart>>();

/** Layouts outlive a view, which a page may well take down and put up again. */
export function preparedChart(ruleSet: RuleSet, language: string): PreparedChart {
  const languages = charts.get(ruleSet) ?? new Map<string, PreparedChart>();
  const chart = languages.get(language) ?? new PreparedChart(ruleSet, language);
  charts.set(ruleSet, languages.set(language, chart));
  return chart;
}
