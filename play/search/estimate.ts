// What a position is worth, from what is known of those after it.
import type { Branch, Node } from './graph.js';

// `noise` is the standard deviation of one game's worth. These three are measured in it, or in its square.

/** The variance that is expected between the true worths of rival choices. */
const SPREAD = 0.17;
/** By how much `greedy`'s choice is expected to be better than a rival. */
const TRUST = 0.25;
/** The doubt that a die adds while none of its other faces has been tried. */
const UNTRIED_FACES = 0.3;

/** Below this, two worths differ only by rounding, and the choice that is ranked higher is kept. */
const EPSILON = 1e-9;

const handicap = (place: number, noise: number): number => (place === 0 ? 0 : TRUST * noise);

/** The mean worth of the choices that have been tried, each counted by how sure it is. */
export function usualWorth({ branches }: Node, side: number, noise: number): number {
  let [sum, weights] = [0, 0];
  for (let place = 0; place < branches.length; place++) {
    const node = branches[place]?.node;
    if (!node) continue;
    const weight = 1 / (SPREAD + node.doubt);
    sum += weight * ((node.worth[side] ?? 0) + handicap(place, noise));
    weights += weight;
  }
  return sum / (weights || 1);
}

/** A choice that has done well in few games has most likely been lucky, so it is drawn back towards the usual. */
export function likelyWorth(
  node: Node | undefined,
  place: number,
  side: number,
  usual: number,
  noise: number,
): number {
  const expected = usual - handicap(place, noise);
  return node ? (SPREAD * (node.worth[side] ?? 0) + node.doubt * expected) / (SPREAD + node.doubt) : expected;
}

/** Of the choices that have been tried. */
export function bestBranch(from: Node, side: number, noise: number): [Branch | undefined, worth: number] {
  const usual = usualWorth(from, side, noise);
  let best: Branch | undefined;
  let highest = -Infinity;
  for (let place = 0; place < from.branches.length; place++) {
    const branch = from.branches[place];
    if (!branch?.node) continue;
    const worth = likelyWorth(branch.node, place, side, usual, noise);
    if (worth <= highest + EPSILON) continue;
    best = branch;
    highest = worth;
  }
  return [best, highest];
}

/** The faces that have been tried count by their odds, however often each has come up. */
function reviseDie(from: Node): void {
  const { worth, branches } = from;
  let [known, all, doubt] = [0, 0, 0];
  for (const { node, weight } of branches) {
    all += weight;
    if (node) known += weight;
  }
  worth.fill(0);
  for (const { node, weight } of branches) {
    if (!node) continue;
    const chance = weight / known;
    doubt += chance * chance * node.doubt;
    for (let side = 0; side < worth.length; side++)
      worth[side] = (worth[side] ?? 0) + chance * (node.worth[side] ?? 0);
  }
  from.doubt = doubt + UNTRIED_FACES * (1 - known / all) * (1 - doubt);
}

function reviseChoice(from: Node, side: number, noise: number): void {
  const [branch, worth] = bestBranch(from, side, noise);
  if (!branch?.node) return;
  for (let other = 0; other < from.worth.length; other++)
    from.worth[other] = other === side ? worth : (branch.node.worth[other] ?? 0);
  from.doubt = branch.node.doubt;
}

export function revise(from: Node, noise: number): void {
  if (from.side === undefined) reviseDie(from);
  else reviseChoice(from, from.side, noise);
  from.isSolved = from.branches.every(({ node }) => node?.isSolved);
}
