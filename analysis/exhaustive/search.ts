import type { AnyStateNode } from 'xstate';
import type { Choice } from '../../model/decision.js';
import type { Scenario } from '../../model/game.js';
import type { RuleSet } from '../../play/rule-set.js';
import { ruleSetFor } from '../../scenario/format.js';
import { DEFAULT_MAX_STATES } from '../defaults.js';
import { bestPlay, verdictOf } from './best-play.js';
import { backwards, chancesOf, traps } from './chances.js';
import { eventsTo, type Graph, type Node, walk } from './graph.js';
import { createStepper, type Stepper } from './stepper.js';

export interface SearchOptions {
  /** Default 1,000,000. */
  readonly maxStates?: number;
  /** Called now and then with the number of states so far. True cuts the search short. */
  stop?(states: number): boolean;
}

export interface SearchResult {
  /** If not, the rest tells only of the part that was walked, and there are no chances. */
  readonly complete: boolean;
  readonly cutBy?: 'states' | 'stop';
  /** Different states in which the game waits for a decision or a die, or has ended. */
  readonly states: number;
  /** States that crash, offer no choice, or lead to no ending. */
  readonly deadEnds: number;
  /** The way to one dead end for each cause: send these events to a game with manual dice. */
  readonly faults: readonly { readonly cause: string; readonly events: readonly Choice[] }[];
  /** The paths of the chart's states that cannot be entered. Empty if the search is not complete. */
  readonly unreached: readonly string[];
  /** The sides that ever have a choice. */
  readonly sides: readonly string[];
  /** The outcomes that can occur, one for each winner. */
  readonly outcomes: readonly {
    readonly outcome: string;
    readonly winner?: string;
    readonly wonBy: readonly string[];
    readonly lostBy: readonly string[];
    /** Its chance when each side, seeing everything but the dice to come, plays first to win and then not to lose. */
    readonly bestPlay?: number;
    /** Its chance under the `random` bot. */
    readonly random?: number;
  }[];
}

const MOST_FAULTS_SHOWN = 10;
const TRAPPED = 'no choices and no dice lead from here to an end';

/** The steps of resolving an effect are left out: few scenarios need each of them at each timing. */
function statesUnder({ states, tags }: AnyStateNode): AnyStateNode[] {
  return tags.includes('resolving')
    ? []
    : Object.values<AnyStateNode>(states).flatMap((child) => [child, ...statesUnder(child)]);
}

function outcomesOf(ruleSet: RuleSet, { endings }: Graph, sides: readonly string[], order?: readonly Node[]) {
  const best = order && bestPlay(ruleSet, order, endings);
  const random = order && chancesOf(order, endings, () => undefined);
  const start = order?.at(-1);
  const rank = ({ outcome }: { outcome: string }): number => ruleSet.outcomes.indexOf(outcome);
  return endings
    .map((ending, i) => ({
      outcome: ending.outcome,
      ...(ending.winner !== undefined && { winner: ending.winner }),
      wonBy: sides.filter((side) => verdictOf(ruleSet, ending, side) === 'won'),
      lostBy: sides.filter((side) => verdictOf(ruleSet, ending, side) === 'lost'),
      ...(best && start && { bestPlay: best(start, i) }),
      ...(random && start && { random: random(start, i) }),
    }))
    .sort((a, b) => rank(a) - rank(b) || (String(a.winner) < String(b.winner) ? -1 : 1));
}

function faultsOf(stepper: Stepper, deadEnds: readonly Node[]): SearchResult['faults'] {
  const latestFirst = deadEnds.toSorted((a, b) => b.index - a.index);
  const earliest = new Map(latestFirst.map((node) => [node.fault ?? TRAPPED, node]));
  return [...earliest]
    .slice(-MOST_FAULTS_SHOWN)
    .map(([cause, node]) => ({ cause, events: eventsTo(stepper, node) }));
}

/**
 * Walks every listed choice and every face of every die, merging equal states.
 * Of the routes to a hex, only those that `choices` lists are walked.
 */
export function searchExhaustively(
  given: RuleSet,
  scenario: Scenario,
  options: SearchOptions = {},
): SearchResult {
  const ruleSet = ruleSetFor(given, scenario);
  const { maxStates = DEFAULT_MAX_STATES, stop } = options;
  if (!(maxStates >= 1)) throw new RangeError('maxStates must be 1 or more');
  const stepper = createStepper(ruleSet, scenario);
  const graph = walk(stepper, maxStates, stop);
  const { nodes, cutBy } = graph;
  const order = cutBy ? undefined : backwards(graph);
  const deadEnds = [...nodes.filter(({ fault }) => fault !== undefined), ...traps(order ?? [])];
  const sides = [...new Set(nodes.map(({ by }) => by))].filter((side) => side !== undefined).sort();
  return {
    complete: !cutBy,
    ...(cutBy && { cutBy }),
    states: nodes.length,
    deadEnds: deadEnds.length,
    faults: faultsOf(stepper, deadEnds),
    unreached: statesUnder(ruleSet.machine.root)
      .map(({ path }) => path.join('.'))
      .filter((path) => !cutBy && ![...stepper.reached].some((inner) => `${inner}.`.startsWith(`${path}.`))),
    sides,
    outcomes: outcomesOf(ruleSet, graph, sides, order),
  };
}
