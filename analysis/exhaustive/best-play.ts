import type { Scenario } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { RuleSet } from '../../play/rule-set.js';
import { verdictOf } from '../../play/verdict.js';
import { ruleSetFor } from '../../scenario/format.js';
import { DEFAULT_MAX_STATES } from '../defaults.js';
import { type Aims, backwards, type Chances, chancesOf } from './chances.js';
import { type Ending, type Node, walk, withoutPause } from './graph.js';
import { createStepper, type Stepper } from './stepper.js';
import { unlistedFinder } from './unlisted.js';

/** The chances when each side plays first to win, and then not to lose. */
export function bestPlay(
  ruleSet: RuleSet,
  order: readonly Node[],
  endings: readonly Ending[],
): Chances | undefined {
  const known = new Map<string, Aims>();
  return chancesOf(order, endings, (side) => {
    const aims = known.get(side) ?? [
      endings.map((ending) => Number(verdictOf(ruleSet, ending, side) === 'won')),
      endings.map((ending) => -Number(verdictOf(ruleSet, ending, side) === 'lost')),
      // A side with nothing to gain does not go round in circles.
      endings.map(() => 1),
    ];
    known.set(side, aims);
    return aims;
  });
}

export interface Solved {
  readonly stepper: Stepper;
  /** The state of `stepper.start`. A state's `next[i]` is where its question's listed event `i` leads. */
  readonly start: Node;
  readonly states: number;
  /** The side's chance of a win from this state, under best play. */
  winChance(from: Node, side: string): number;
}

/** Best play from every state of a small scenario, against which a bot can be measured. */
export function solve(given: RuleSet, scenario: Scenario, maxStates = DEFAULT_MAX_STATES): Solved {
  const ruleSet = ruleSetFor(given, scenario);
  const stepper = createStepper(ruleSet, scenario);
  const unlistedAt = unlistedFinder(ruleSet, maxStates, false);
  const graph = withoutPause(walk(stepper, { maxStates, unlistedAt }));
  const { nodes, endings, cutBy } = graph;
  if (cutBy) throw new RangeError(`The search of this scenario was cut short by its bound on ${cutBy}`);
  const chance = must(bestPlay(ruleSet, backwards(graph), endings), 'chances that settle');
  return {
    stepper,
    start: must(nodes[0], 'a first state'),
    states: nodes.length,
    winChance: (from, side) =>
      endings.reduce(
        (sum, ending, i) => sum + (verdictOf(ruleSet, ending, side) === 'won' ? chance(from, i) : 0),
        0,
      ),
  };
}
