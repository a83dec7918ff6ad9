// What a position is worth, from what is known of those after it.
import type { Branch, Node } from './graph.js';
import { T } from './tune.js';

/** The mean worth of the choices tried, each counted by how sure it is. */
export function usualWorth({ branches }: Node, side: number, noise: number): number {
  let [sum, weights] = [0, 0];
  for (let place = 0; place < branches.length; place++) {
    const node = branches[place]?.node;
    if (!node) continue;
    const weight = 1 / (T.spread + node.doubt);
    sum += weight * ((node.worth[side] ?? 0) + (place === 0 ? 0 : T.trust * noise));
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
  const expected = usual - (place === 0 ? 0 : T.trust * noise);
  if (!node) return expected;
  return (T.spread * (node.worth[side] ?? 0) + node.doubt * expected) / (T.spread + node.doubt);
}

export function bestBranch(
  from: Node,
  side: number,
  noise: number,
): { branch: Branch | undefined; worth: number } {
  const usual = usualWorth(from, side, noise);
  const best: { branch: Branch | undefined; worth: number } = { branch: undefined, worth: -Infinity };
  from.branches.forEach((branch, place) => {
    if (!branch.node) return;
    const worth = likelyWorth(branch.node, place, side, usual, noise);
    if (worth > best.worth + 1e-9) Object.assign(best, { branch, worth });
  });
  return best;
}

function reviseDie(from: Node): void {
  let [known, all, doubt] = [0, 0, 0];
  from.worth.fill(0);
  for (const { node, weight } of from.branches) {
    all += weight;
    if (!node) continue;
    known += weight;
    doubt += weight * weight * node.doubt;
    for (let side = 0; side < from.worth.length; side++)
      from.worth[side] = (from.worth[side] ?? 0) + weight * (node.worth[side] ?? 0);
  }
  for (let side = 0; side < from.worth.length; side++) from.worth[side] = (from.worth[side] ?? 0) / known;
  doubt /= known * known;
  from.doubt = doubt + T.gap * (1 - known / all) * (1 - doubt);
}

function reviseChoice(from: Node, side: number, noise: number): void {
  const { branch, worth } = bestBranch(from, side, noise);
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
