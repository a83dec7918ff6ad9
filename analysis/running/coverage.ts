import {
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
  isMachineSnapshot,
} from 'xstate';
import { guardParts } from '../../machines/outline.js';
import { activeNodes, transitionsOf, withWatchedGuards } from '../../machines/xstate/internals.js';
import type { RuleSet } from '../../play/rule-set.js';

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

/** What games have come to, by name. `true` and `false` have the guards that gave that answer. */
export type Seen = Readonly<Record<'states' | 'transitions' | 'true' | 'false', readonly string[]>>;

export function addSeen(a: Seen, b: Seen): Seen {
  const both = (key: keyof Seen): string[] => [...new Set([...a[key], ...b[key]])].sort();
  return {
    states: both('states'),
    transitions: both('transitions'),
    true: both('true'),
    false: both('false'),
  };
}

const withDescendants = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(withDescendants),
];

/** What every phase of a designer's own goes by, where the charts of many scenarios are counted together. */
export const OWN_PHASE = 'own-phase';

/** How states and guards are named, and so which of them count as one. */
interface Naming {
  key(node: AnyStateNode): string;
  guard(name: string): string;
  target(source: AnyStateNode, target: AnyStateNode): string;
}

const AS_WRITTEN: Naming = { key: ({ key }) => key, guard: (name) => name, target: (_, { key }) => key };

const isPhase = (node: AnyStateNode): boolean => node.tags.includes('phase');
const unnumbered = (name: string): string => name.replace(/-\d+$/, '');

/** A repeat counts as the first, and all own phases as one, as do all own endings. */
function alike(stock: AnyStateMachine): Naming {
  const key = (node: AnyStateNode): string => {
    if (!isPhase(node)) return node.key;
    return node.id.startsWith('own-') ? OWN_PHASE : unnumbered(node.key);
  };
  const stockPhases = new Set(withDescendants(stock.root).filter(isPhase).map(key));
  const isAdded = (node: AnyStateNode | undefined): boolean =>
    node !== undefined && (isPhase(node) ? !stockPhases.has(key(node)) : isAdded(node.parent));
  return {
    key,
    guard: (name) => (/^(ending \d+: |ownEnding)/.test(name) ? 'ownEnding' : unnumbered(name)),
    target: (source, target) => (isPhase(target) && isAdded(source) ? 'next phase' : key(target)),
  };
}

function guardOf({ guard }: AnyTransitionDefinition): string | undefined {
  if (typeof guard === 'object') return guard.type;
  return typeof guard === 'string' ? guard : undefined;
}

function reach(all: readonly string[], seen: ReadonlySet<string>): Covered {
  const names = [...new Set(all)];
  return { reached: names.filter((one) => seen.has(one)), missed: names.filter((one) => !seen.has(one)) };
}

/** What runs reach of a chart. It counts by name, so they may be runs of other machines that share its parts. */
export class Coverage {
  private readonly naming: Naming;
  private readonly nodes: readonly AnyStateNode[];
  private readonly added: readonly AnyStateNode[];
  /** The stock phase that a state belongs to, by its key. An enemy's turn is the same in the phase `turns`. */
  private readonly homes: ReadonlyMap<string, AnyStateNode>;
  private readonly copies = new WeakMap<AnyStateMachine, AnyStateMachine>();
  private known = new WeakSet<AnyTransitionDefinition>();
  private readonly states = new Set<string>();
  private readonly taken = new Set<string>();
  private readonly answers = { true: new Set<string>(), false: new Set<string>() };

  /** `widest` has the phases that a flow can add to the machine's, which are then reported too. */
  constructor(machine: AnyStateMachine, widest?: AnyStateMachine) {
    this.naming = widest ? alike(machine) : AS_WRITTEN;
    this.nodes = withDescendants(machine.root);
    const keys = new Set(this.nodes.map(({ key }) => key));
    const parts = widest ? this.nodes.filter(isPhase).flatMap(({ states }) => Object.values(states)) : [];
    const only = parts.filter(({ key }) => parts.filter((part) => part.key === key).length === 1);
    this.homes = new Map(only.flatMap(({ key, parent }) => (parent ? [[key, parent]] : [])));
    const paths = new Set(this.nodes.map((node) => this.pathOf(node)));
    this.added = (widest ? withDescendants(widest.root) : [])
      .filter((node) => isPhase(node) && !keys.has(node.key))
      .flatMap(withDescendants)
      .filter((node) => !paths.has(this.pathOf(node)));
  }

  /** The rule set with a copy of its machine, whose guards report their answers. */
  watched(ruleSet: RuleSet): RuleSet {
    const machine =
      this.copies.get(ruleSet.machine) ??
      withWatchedGuards(ruleSet.machine, (name, holds) => this.answers[holds ? 'true' : 'false'].add(name));
    this.copies.set(ruleSet.machine, machine);
    return { ...ruleSet, machine };
  }

  saw(transitions: readonly AnyTransitionDefinition[], snapshot: unknown): void {
    // The first microstep has no transition. Any other leads to the same states each time.
    if (transitions.length > 0 && transitions.every((transition) => this.known.has(transition))) return;
    for (const transition of transitions) {
      this.known.add(transition);
      this.taken.add(this.nameOf(transition));
    }
    const entered = isMachineSnapshot(snapshot) ? activeNodes(snapshot) : [];
    for (const node of [...entered, ...transitions.map(({ source }) => source)])
      this.states.add(this.pathOf(node));
  }

  seen(): Seen {
    const { states, taken, answers } = this;
    return {
      states: [...states],
      transitions: [...taken],
      true: [...answers.true],
      false: [...answers.false],
    };
  }

  forget(): void {
    for (const names of [this.states, this.taken, this.answers.true, this.answers.false]) names.clear();
    this.known = new WeakSet();
  }

  report(seen: Seen = this.seen()): CoverageReport {
    const nodes = [...this.nodes, ...this.added];
    const transitions = nodes.flatMap(transitionsOf);
    const guards = transitions.flatMap((transition) => guardParts(guardOf(transition) ?? '')).filter(Boolean);
    const outcomes = (answer: 'true' | 'false', names: Iterable<string>): string[] =>
      [...names].map((name) => `${this.naming.guard(name)}: ${answer}`);
    return {
      states: reach(
        nodes.slice(1).map((node) => this.pathOf(node)),
        new Set(seen.states),
      ),
      transitions: reach(
        transitions.map((transition) => this.nameOf(transition)),
        new Set(seen.transitions),
      ),
      guardOutcomes: reach(
        [...outcomes('true', guards), ...outcomes('false', guards)].sort(),
        new Set([...outcomes('true', seen.true), ...outcomes('false', seen.false)]),
      ),
    };
  }

  /** The steps of resolving an effect are the same in every state that has them, so each counts once. */
  private pathOf(node: AnyStateNode): string {
    const parent = (node.parent?.key.startsWith('turns') && this.homes.get(node.key)) || node.parent;
    if (!parent) return node.id;
    if (parent.tags.includes('resolving')) return `effect.${node.key}`;
    return `${parent.parent ? `${this.pathOf(parent)}.` : ''}${this.naming.key(node)}`;
  }

  private nameOf(transition: AnyTransitionDefinition): string {
    const { source, eventType, target } = transition;
    const cause = eventType || `[${this.naming.guard(guardOf(transition) ?? 'otherwise')}]`;
    const ends = target?.map((node) => this.naming.target(source, node)).join(', ');
    return `${this.pathOf(source)}: ${cause} → ${ends ?? 'itself'}`;
  }
}
