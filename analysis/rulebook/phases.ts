// What a rulebook reads from the scenario's own machine.
import type { Names, State } from '../../machines/chart.js';
import { type Node, nodesOf, outline } from '../../machines/outline.js';
import { must } from '../../model/json.js';
import { isRulesMachine } from '../../play/choices.js';
import type { RuleSet } from '../../play/rule-set.js';

export function machineOf({ machine }: RuleSet) {
  return must(isRulesMachine(machine) ? machine : undefined, 'a machine from defineMachine');
}

const isPhase = ({ state }: Node): boolean => state.tags?.includes('phase') ?? false;

export interface ChartPhase {
  readonly key: string;
  /** Its name in a flow. */
  readonly name: string;
  readonly state: State<Names>;
}

export interface ChartOutline {
  /** The states of the round, or of the turn, in the order in which the chart has them. */
  readonly phases: readonly ChartPhase[];
  /** Without phases, these are only the chart's topmost steps, and they may come in any order. */
  readonly hasPhases: boolean;
  readonly endings: readonly ChartPhase[];
  /** Every rule that a state cites, in the chart's order. */
  readonly cited: readonly string[];
}

export function outlineOf(ruleSet: RuleSet): ChartOutline {
  const { chart, id } = machineOf(ruleSet).rulebook;
  const root = outline(chart, id);
  const nodes = nodesOf(root);
  const count = ({ children }: Node): number => [...children.values()].filter(isPhase).length;
  const holder = nodes.reduce((best, node) => (count(node) > count(best) ? node : best));
  const within = (node: Node): ChartPhase[] =>
    [...node.children].map(([key, { state }]) => ({ key, name: state.phase ?? key, state }));
  return {
    phases: within(holder).filter(({ state }) => state.type !== 'final' && state.asks !== 'start'),
    hasPhases: count(holder) > 0,
    endings: within(root).filter(({ state }) => state.type === 'final'),
    cited: [...new Set(nodes.flatMap(({ state }) => state.rules))],
  };
}
