import type { AnyStateNode } from 'xstate';
import { claimsOf } from '../../model/claims.js';
import type { Choice } from '../../model/decision.js';
import type { Game, Scenario } from '../../model/game.js';
import type { RuleSet } from '../../play/rule-set.js';
import { verdictOf } from '../../play/verdict.js';
import { ruleSetFor } from '../../scenario/format.js';
import { type DeadRule, deadRulesOf } from '../dead-rules/dead-rules.js';
import { watchRules } from '../dead-rules/watch.js';
import { DEFAULT_MAX_STATES } from '../defaults.js';
import type { Invariant, Property, Verifiable } from '../property.js';
import { asCheck } from '../running/judge.js';
import { checksOf, stockInvariantsOf } from '../stock.js';
import { bestPlay } from './best-play.js';
import { backwards, chancesOf, traps } from './chances.js';
import { type Graph, type Node, type Pausing, walk, withoutPause } from './graph.js';
import { conjecturesOf, createProver, type Proof } from './proofs.js';
import { type WayFinder, wayFinder } from './shortest.js';
import { createStepper } from './stepper.js';
import { unlistedFinder } from './unlisted.js';

export interface SearchOptions<G extends Game = Game> {
  /** Your own. The invariants among them are judged, beside those of the rule set and the scenario's claims. */
  readonly properties?: readonly (Property<G> | Invariant<G>)[];
  /** Default 1,000,000. */
  readonly maxStates?: number;
  /** Called now and then with the number of states so far. True cuts the search short. */
  stop?(states: number): boolean;
}

export interface SearchResult {
  /** There is no dead end, nothing is broken, and no `possible` is ruled out. It proves nothing unless `complete`. */
  readonly ok: boolean;
  /** If not, the rest tells only of the part that was walked. */
  readonly complete: boolean;
  /** `routes`: there were too many. `unlisted`: a decision may accept events that it does not give. */
  readonly cutBy?: 'states' | 'stop' | 'routes' | 'unlisted';
  /** The scenario's claims, and then the invariants. */
  readonly properties: readonly Proof[];
  /** The names of the properties that look at whole games, which only sampling judges. */
  readonly onlySampled: readonly string[];
  /** Different states in which the game waits for a decision or a die, or has ended. */
  readonly states: number;
  /** The routes that were taken beside the listed ones. */
  readonly routes: number;
  /** States that crash, offer no choice, or lead to no ending. */
  readonly deadEnds: number;
  /** The shortest way found to a dead end for each cause: send these events to a game with manual dice. */
  readonly faults: readonly { readonly cause: string; readonly events: readonly Choice[] }[];
  /** The paths of the chart's states that cannot be entered. Empty if the search is not complete. */
  readonly unreached: readonly string[];
  /** The scenario's own rules that can never apply. Empty if the search is not complete, or a game broke down. */
  readonly deadRules: readonly DeadRule[];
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
/** How many positions may wait, so that early states come first. Each takes some ten kilobytes. */
const BREADTH = { usual: 500, withClaims: 20_000 };
const TRAPPED = 'no choices and no dice lead from here to an end';

/** The steps of resolving an effect are left out: few scenarios need each of them at each timing. */
function statesUnder({ states, tags }: AnyStateNode): AnyStateNode[] {
  return tags.includes('resolving')
    ? []
    : Object.values<AnyStateNode>(states).flatMap((child) => [child, ...statesUnder(child)]);
}

function outcomesOf(
  ruleSet: RuleSet,
  { endings, cutBy }: Graph,
  sides: readonly string[],
  order?: readonly Node[],
) {
  const best = order && cutBy !== 'routes' && bestPlay(ruleSet, order, endings);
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

function faultsOf(wayTo: WayFinder, deadEnds: readonly Node[]): SearchResult['faults'] {
  const causes = new Map(deadEnds.map((node) => [node, node.fault ?? TRAPPED]));
  return [...new Set(causes.values())]
    .slice(0, MOST_FAULTS_SHOWN)
    .map((cause) => ({ cause, events: wayTo((node) => causes.get(node) === cause)?.events ?? [] }));
}

const isInvariant = (property: Property | Invariant): property is Invariant => !('check' in property);

/**
 * Walks every choice, every route that could turn out differently and every face of every die, merging equal
 * states, and judges the scenario's claims and the invariants in each.
 */
export function searchExhaustively<S extends Scenario, G extends Game<S>>(
  given: Verifiable<S, G>,
  scenario: Scenario,
  options: SearchOptions<G> = {},
): SearchResult {
  return withoutPause(searching(given, scenario, options));
}

export function* searching<S extends Scenario, G extends Game<S>>(
  given: Verifiable<S, G>,
  scenario: Scenario,
  options: SearchOptions<G>,
): Pausing<SearchResult> {
  const ruleSet = ruleSetFor(given, scenario);
  const { maxStates = DEFAULT_MAX_STATES, stop, properties: more = [] } = options;
  if (!(maxStates >= 1)) throw new RangeError('maxStates must be 1 or more');
  const sampled = [...checksOf(given), ...more.map(asCheck)];
  const own = [...(given.properties ?? []), ...more].filter(isInvariant);
  const conjectures = conjecturesOf(ruleSet, scenario, stockInvariantsOf(given), own);
  const prover = createProver(ruleSet, scenario, conjectures);
  const watch = watchRules(ruleSet, scenario);
  const stepper = createStepper(ruleSet, scenario, watch.engine);
  const graph = yield* walk(stepper, {
    maxStates,
    stop,
    see: prover.see,
    breadth: own.length + claimsOf(scenario).length > 0 ? BREADTH.withClaims : BREADTH.usual,
    unlistedAt: unlistedFinder(ruleSet, maxStates, conjectures.length > 0),
  });
  const { nodes, routes, cutBy } = graph;
  const order = cutBy === 'states' || cutBy === 'stop' ? undefined : backwards(graph);
  const broken = nodes.filter(({ fault }) => fault !== undefined);
  const deadEnds = [...broken, ...traps(order ?? [])];
  // Nobody knows how a game that broke down would have gone on.
  const isProof = !cutBy && broken.length === 0;
  const sides = [...new Set(nodes.map(({ by }) => by))].filter((side) => side !== undefined).sort();
  const wayTo = wayFinder(stepper, graph);
  const properties = prover.proofs(wayTo, isProof);
  return {
    ok: deadEnds.length === 0 && properties.every(({ ok }) => ok),
    complete: !cutBy,
    ...(cutBy && { cutBy }),
    properties,
    onlySampled: sampled.map(({ name }) => name).filter((name) => own.every((one) => one.name !== name)),
    states: nodes.length,
    routes,
    deadEnds: deadEnds.length,
    faults: faultsOf(wayTo, deadEnds),
    unreached: statesUnder(ruleSet.machine.root)
      .map(({ path }) => path.join('.'))
      .filter((path) => !cutBy && ![...stepper.reached].some((inner) => `${inner}.`.startsWith(`${path}.`))),
    deadRules: isProof ? deadRulesOf(ruleSet, scenario, watch.progress()) : [],
    sides,
    outcomes: outcomesOf(ruleSet, graph, sides, order),
  };
}
