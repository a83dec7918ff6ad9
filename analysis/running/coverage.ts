import {
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
  isMachineSnapshot,
} from 'xstate';
import { guardParts } from '../../machines/outline.js';
import { activeNodes, transitionsOf, withWatchedGuards } from '../../machines/xstate/internals.js';

/** How much of one kind of thing the games reached. */
export interface Covered {
  readonly reached: readonly string[];
  readonly missed: readonly string[];
}

export interface CoverageReport {
  readonly states: Covered;
  readonly transitions: Covered;
  /** Two for each guard: `isFatigueRound: true` and `isFatigueRound: false`. */
  readonly guardOutcomes: Covered;
}

const withDescendants = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(withDescendants),
];

/** The steps of resolving an effect are the same in every state that has them, so each counts once. */
const pathOf = (node: AnyStateNode): string =>
  node.parent?.tags.includes('resolving') ? `effect.${node.key}` : node.path.join('.') || node.id;

function guardOf({ guard }: AnyTransitionDefinition): string | undefined {
  if (typeof guard === 'object') return guard.type;
  return typeof guard === 'string' ? guard : undefined;
}

function nameOf(transition: AnyTransitionDefinition): string {
  const { source, eventType, target } = transition;
  const cause = eventType || `[${guardOf(transition) ?? 'otherwise'}]`;
  return `${pathOf(source)}: ${cause} → ${target?.map(({ key }) => key).join(', ') ?? 'itself'}`;
}

function reach<T>(all: readonly T[], seen: ReadonlySet<T>, name: (item: T) => string): Covered {
  const reached = new Set(all.filter((item) => seen.has(item)).map(name));
  return { reached: [...reached], missed: [...new Set(all.map(name))].filter((one) => !reached.has(one)) };
}

/** What the runs of a machine reach. Play on `machine`, whose guards report their answers. */
export class Coverage {
  readonly machine: AnyStateMachine;
  readonly original: AnyStateMachine;
  private readonly nodes: readonly AnyStateNode[];
  private readonly states = new Set<AnyStateNode>();
  private readonly taken = new Set<AnyTransitionDefinition>();
  private readonly answers = { true: new Set<string>(), false: new Set<string>() };

  constructor(original: AnyStateMachine) {
    this.original = original;
    this.machine = withWatchedGuards(original, (name, holds) =>
      this.answers[holds ? 'true' : 'false'].add(name),
    );
    this.nodes = withDescendants(this.machine.root);
  }

  saw(transitions: readonly AnyTransitionDefinition[], snapshot: unknown): void {
    // The first microstep has no transition. Any other leads to the same states each time.
    if (transitions.length > 0 && transitions.every((transition) => this.taken.has(transition))) return;
    for (const transition of transitions) this.taken.add(transition);
    const entered = isMachineSnapshot(snapshot) ? activeNodes(snapshot) : [];
    for (const node of [...entered, ...transitions.map(({ source }) => source)]) this.states.add(node);
  }

  report(): CoverageReport {
    const transitions = this.nodes.flatMap(transitionsOf);
    const guards = new Set(transitions.flatMap((transition) => guardParts(guardOf(transition) ?? '')));
    guards.delete('');
    const outcomes = (answer: 'true' | 'false', names: ReadonlySet<string>): string[] =>
      [...names].map((name) => `${name}: ${answer}`);
    return {
      states: reach(this.nodes.slice(1), this.states, pathOf),
      transitions: reach(transitions, this.taken, nameOf),
      guardOutcomes: reach(
        [...outcomes('true', guards), ...outcomes('false', guards)].sort(),
        new Set([...outcomes('true', this.answers.true), ...outcomes('false', this.answers.false)]),
        String,
      ),
    };
  }
}
