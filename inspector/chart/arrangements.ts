import { must } from '../../model/json.js';
import { type Arrangement, arrange, type LayoutEdge, type LayoutNode } from './elk.js';

/** Arrangements that were laid out before, by all that went into them. */
export type ArrangementCache = Map<string, Promise<Arrangement>>;

/** A long sitting of edits brings new ones without end. */
const MOST_KEPT = 2000;

/** States are numbered afresh in order of mention, so that a phase keeps its key when the flow round it changes. */
function keyOf(nodes: readonly LayoutNode[], edges: readonly LayoutEdge[]): string {
  const numbers = new Map<string, number>();
  const listed = nodes.map(({ crossings, ...node }) => [node, crossings && Object.entries(crossings)]);
  return JSON.stringify([listed, edges]).replace(/"(in|out|)(\d+)"/g, (_, way: string, id: string) => {
    if (!numbers.has(id)) numbers.set(id, numbers.size);
    return `"${way}${numbers.get(id)}"`;
  });
}

export async function arrangeOnce(
  nodes: readonly LayoutNode[],
  edges: readonly LayoutEdge[],
  cache: ArrangementCache,
): Promise<Arrangement> {
  const key = keyOf(nodes, edges);
  const byPlace = (made: Arrangement): Arrangement => ({
    ...made,
    nodes: new Map(nodes.map(({ id }, place) => [String(place), must(made.nodes.get(id), 'a node')])),
  });
  const pending = cache.get(key) ?? arrange(nodes, edges).then(byPlace);
  if (cache.size >= MOST_KEPT) cache.clear();
  cache.set(key, pending);
  const kept = await pending;
  return {
    ...kept,
    nodes: new Map(nodes.map(({ id }, place) => [id, must(kept.nodes.get(String(place)), 'a node')])),
  };
}
