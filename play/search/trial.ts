// One imagined game.
import type { Lots } from './dice.js';
import { likelyWorth, revise, usualWorth } from './estimate.js';
import type { Branch, Graph, Node } from './graph.js';
import { T } from './tune.js';

/** The choice that is most worth another look: one that has done well, or has had too few looks to tell. */
export function promisingBranch(from: Node, side: number, noise: number): Branch | undefined {
  const usual = usualWorth(from, side, noise);
  const curiosity = (T.curious * noise * Math.sqrt(from.visits)) / 3;
  let best: Branch | undefined;
  let highest = -Infinity;
  for (let place = 0; place < from.branches.length; place++) {
    const branch = from.branches[place];
    if (!branch) break;
    const { node, weight, visits } = branch;
    const promise =
      likelyWorth(node, place, side, usual, noise) +
      (node?.isSolved ? 0 : (curiosity * weight) / (1 + visits));
    if (promise > highest) [best, highest] = [branch, promise];
    // The rest have not been tried either, and deserve less.
    if (!node) break;
  }
  return best;
}

const need = ({ node, weight }: Branch): number =>
  !node ? weight : node.isSolved ? 0 : weight * (T.sure + (1 - T.sure) * Math.sqrt(node.doubt));

function rolledBranch({ branches }: Node, lot: number): Branch | undefined {
  let left = lot * branches.reduce((sum, branch) => sum + need(branch), 0);
  return branches.find((branch) => {
    left -= need(branch);
    return left < 0;
  });
}

export function playTrial(
  graph: Graph,
  root: Node,
  first: Branch,
  lots: Lots,
  noise: number,
  limit: number,
): Node {
  const trial = ++graph.trials;
  const path: Node[] = [];
  let node = root;
  for (let branch: Branch | undefined = first; branch; ) {
    path.push(node);
    node.trial = trial;
    node.visits += 1;
    branch.visits += 1;
    graph.work += 0.02;
    const isNew: boolean = !branch.node;
    branch.node ??= graph.follow(node, branch);
    node = branch.node;
    if (node.isSolved || node.trial === trial || (isNew && node.visits > 0)) break;
    if (graph.work > limit) {
      if (node.visits === 0) node.worth.splice(0, Infinity, ...graph.outlookAt(node.position));
      break;
    }
    branch =
      node.side === undefined
        ? rolledBranch(node, lots(node.position.game.round, node.roller))
        : promisingBranch(node, node.side, noise);
    if (!branch) path.push(node);
  }
  for (const passed of path.reverse()) revise(passed, noise);
  return node;
}
