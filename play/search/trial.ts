// One imagined game.
import type { Lots } from './dice.js';
import { likelyWorth, revise, usualWorth } from './estimate.js';
import { type Branch, type Graph, type Node, OWN_SIDE } from './graph.js';

/** How strongly a choice with few trials draws the next, against one that has done well. */
const CURIOSITY = 1.2;
/** After about this many trials the best choice is well known, and more of them go to its rivals. */
const PATIENCE = 200;
/** The share of its odds that a face keeps, however sure its worth is: other choices may lie beyond it. */
const LEAST_NEED = 0.2;
/** The chance that a wandering trial takes any choice at a decision. */
const WANDERING = 0.35;
/** A step that has been taken before, against a new one in a small game. */
const WORK_OF_A_KNOWN_STEP = 0.02;

/** The choice that most deserves another trial: one that has done well, or has had too few to tell. */
export function promisingBranch(from: Node, side: number, noise: number): Branch | undefined {
  const usual = usualWorth(from, side, noise);
  const curiosity = CURIOSITY * noise * Math.sqrt(from.visits) * (1 + from.visits / PATIENCE);
  let best: Branch | undefined;
  let highest = -Infinity;
  for (let place = 0; place < from.branches.length; place++) {
    const branch = from.branches[place];
    if (!branch || branch.node?.isSolved) continue;
    const promise =
      likelyWorth(branch.node, place, side, usual, noise) + (curiosity * branch.weight) / (1 + branch.visits);
    if (promise <= highest) continue;
    best = branch;
    highest = promise;
  }
  return best;
}

function needOf({ node, weight }: Branch): number {
  if (!node) return weight;
  return node.isSolved ? 0 : weight * (LEAST_NEED + (1 - LEAST_NEED) * Math.sqrt(node.doubt));
}

function drawnBranch({ branches }: Node, lot: number): Branch | undefined {
  let left = lot * branches.reduce((sum, branch) => sum + needOf(branch), 0);
  return branches.find((branch) => {
    left -= needOf(branch);
    return left < 0;
  });
}

export interface Trial {
  readonly first: Branch;
  readonly lots: Lots;
  readonly noise: number;
  /** After this much work the position is valued as it stands. */
  readonly allowance: number;
  /** It looks for a plan that `greedy` would never hit on. */
  readonly wanders?: boolean;
}

/** Plays on from the root until it knows the rest, revises all that it has passed, and gives where it stopped. */
export function playTrial(graph: Graph, root: Node, { first, lots, noise, allowance, wanders }: Trial): Node {
  const trial = ++graph.trials;
  const limit = graph.work + allowance;
  const path = [root];
  let hasStrayed = false;

  function branchAt(node: Node): Branch | undefined {
    const { side, position, roller, visits } = node;
    if (side === undefined) return drawnBranch(node, lots(position.game.round, roller));
    // It first strays where a better choice is known already, so that a poor game is held against no other.
    if (wanders && side === OWN_SIDE && (hasStrayed || visits > 1) && lots(0) < WANDERING) {
      hasStrayed = true;
      return drawnBranch(node, lots(0));
    }
    return promisingBranch(node, side, noise);
  }

  let node = root;
  node.trial = trial;
  node.visits += 1;
  for (let branch: Branch | undefined = first; branch; branch = branchAt(node)) {
    const isNewWay = !branch.node;
    branch.visits += 1;
    branch.node ??= graph.follow(node, branch);
    graph.work += WORK_OF_A_KNOWN_STEP;
    node = branch.node;
    if (node.isSolved || node.trial === trial || (isNewWay && node.visits > 0)) break;
    if (graph.work > limit) {
      if (node.visits === 0) node.worth = graph.outlookAt(node.position);
      break;
    }
    path.push(node);
    node.trial = trial;
    node.visits += 1;
  }
  for (const passed of path.reverse()) revise(passed, noise);
  return node;
}
