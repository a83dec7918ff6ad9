import { must } from '../../model/json.js';
import { most } from '../../model/lists.js';
import { type ChartState, isWithin } from '../../play/chart/graph.js';
import { type ArrangementCache, arrangeOnce } from './arrangements.js';
import type { Arrow, Box, Diagram } from './diagram.js';
import type { EdgeEnd, LayoutEdge, LayoutNode } from './elk.js';
import { headSize, labelSize, type Point, type Rect, type Size } from './sizes.js';

// Each unfolded state is laid out by itself, from the inside out, so it looks the same whatever else is folded.
// An arrow that crosses its border is cut there, at a crossing, and arrows bound for one state share a crossing.

export interface PlacedBox extends Rect {
  readonly box: Box;
  /** The arrow to its first state. */
  readonly start?: readonly Point[];
}

export interface PlacedArrow {
  readonly arrow: Arrow;
  readonly points: readonly Point[];
  readonly label?: Rect;
}

export interface Layout extends Size {
  /** Parents come before their children. */
  readonly boxes: readonly PlacedBox[];
  readonly arrows: readonly PlacedArrow[];
}

/** One box and all within it. Its arrows are the stretches that lie inside. */
interface BoxLayout extends Layout {
  readonly crossings?: Readonly<Record<string, Point>>;
}

const MARGIN = 10;
const START = 'start';
const OWN_EXIT = 'exit';
const crossingIn = ({ id }: ChartState): string => `in${id}`;
const crossingOut = ({ id }: ChartState): string => `out${id}`;

function shift<T extends Point>(point: T, by: Point): T {
  return { ...point, x: point.x + by.x, y: point.y + by.y };
}

function shiftArrow({ arrow, points, label }: PlacedArrow, by: Point): PlacedArrow {
  return { arrow, points: points.map((point) => shift(point, by)), label: label && shift(label, by) };
}

function arrivalAt({ state, children }: Box, to: ChartState): EdgeEnd {
  const crossing = state === to ? START : crossingIn(to);
  return { node: String(state.id), crossing: children.length > 0 ? crossing : undefined };
}

/** The stretch of an arrow that runs between the children of this box. */
function edgeOf({ children }: Box, { from, to, label }: Arrow): LayoutEdge | undefined {
  const source = children.find(({ state }) => isWithin(from, state));
  const target = children.find(({ state }) => isWithin(to, state));
  if (source === target && target?.state !== to) return undefined;
  const isOwn = source?.state === from;
  const crossing = isOwn ? OWN_EXIT : crossingOut(to);
  return {
    from: source
      ? { node: String(source.state.id), crossing: source.children.length > 0 ? crossing : undefined }
      : { node: crossingIn(to) },
    to: target ? arrivalAt(target, to) : { node: crossingOut(to) },
    isMainWay: source?.state.isPhase && target && target === children[children.indexOf(source) + 1],
    label: isOwn && label.length > 0 ? labelSize(label) : undefined,
  };
}

async function layOutBox(
  box: Box,
  arrows: readonly Arrow[],
  cache: ArrangementCache,
  least = 0,
): Promise<BoxLayout> {
  const head = { ...headSize(box), width: Math.max(least, headSize(box).width) };
  if (box.children.length === 0) return { ...head, boxes: [{ box, x: 0, y: 0, ...head }], arrows: [] };

  const childLayouts = new Map<string, BoxLayout>();
  const phaseWidth = most(box.children.map((child) => (child.state.isPhase ? headSize(child).width : 0)));
  for (const child of box.children) {
    childLayouts.set(
      String(child.state.id),
      await layOutBox(child, arrows, cache, child.state.isPhase ? phaseWidth : 0),
    );
  }
  const first = box.children.find(({ state }) => state.isInitial) ?? must(box.children[0], 'a child');
  const edges: LayoutEdge[] = [{ from: { node: START }, to: arrivalAt(first, first.state) }];
  const stretches = arrows.flatMap((arrow) => {
    const edge = edgeOf(box, arrow);
    if (!edge) return [];
    const shared = edges.findIndex((other) => JSON.stringify(other) === JSON.stringify(edge));
    return { arrow, edge, index: shared >= 0 && !edge.label ? shared : edges.push(edge) - 1 };
  });
  const borderNodes = (end: 'from' | 'to', border: LayoutNode['border']): LayoutNode[] =>
    [...new Set(edges.map((edge) => edge[end].node))]
      .filter((id) => !childLayouts.has(id))
      .map((id) => ({ id, width: 0, height: 0, border }));
  const [tops, bottoms] = [borderNodes('from', 'top'), borderNodes('to', 'bottom')];
  const inner = [...childLayouts].map(([id, { width, height, crossings }]) => ({
    id,
    width,
    height,
    crossings,
  }));
  const nodes = [...tops, ...inner, ...bottoms];
  const arrangement = await arrangeOnce(nodes, edges, cache);

  const width = Math.ceil(Math.max(arrangement.width + (box.state.parent ? 2 * MARGIN : 0), head.width));
  // A phase is entered and left by its middle, or a column of wide phases would drift sideways.
  const onward = bottoms.length === 1 && stretches.find(({ edge }) => edge.to.node === bottoms[0]?.id);
  const isCentred = box.state.isPhase && onward && onward.arrow.to.id > box.state.id;
  const height = Math.ceil(
    head.height + arrangement.height + (bottoms.length === 0 || isCentred ? MARGIN : 0),
  );
  const origin = { x: (width - arrangement.width) / 2, y: head.height };
  const placeOf = (id: string): Point =>
    shift(must(arrangement.nodes.get(id), 'a place for each node'), origin);
  const routeOf = (index: number) => must(arrangement.routes[index], 'a route for each edge');

  const within = new Map(
    [...childLayouts].map(([id, childLayout]) => [
      id,
      childLayout.arrows.map((arrow) => shiftArrow(arrow, placeOf(id))),
    ]),
  );
  const joined = stretches.map(({ arrow, edge, index }): PlacedArrow => {
    const stretchAt = ({ node, crossing }: EdgeEnd): PlacedArrow | undefined =>
      crossing === START ? undefined : within.get(node)?.find((inside) => inside.arrow === arrow);
    const [before, after] = [stretchAt(edge.from), stretchAt(edge.to)];
    const here = shiftArrow({ arrow, ...routeOf(index) }, origin);
    const bend =
      isCentred && !childLayouts.has(edge.to.node) ? [{ x: width / 2, y: placeOf(edge.to.node).y }] : [];
    const points = [...(before?.points ?? []), ...here.points, ...bend, ...(after?.points ?? [])];
    return { arrow, points, label: before?.label ?? here.label };
  });
  const whole = [...within.values()].flat().filter(({ arrow }) => !joined.some((one) => one.arrow === arrow));
  const start = routeOf(0).points.map((point) => shift(point, origin));
  const boxes = [...childLayouts].flatMap(([id, childLayout]) =>
    childLayout.boxes.map((placed) => ({
      ...shift(placed, placeOf(id)),
      start: placed.start?.map((point) => shift(point, placeOf(id))),
    })),
  );
  const crossings = Object.fromEntries([
    ...tops.map(({ id }) => [id, { x: id === START ? width / 2 : placeOf(id).x, y: 0 }]),
    ...bottoms.map(({ id }) => [id, { x: isCentred ? width / 2 : placeOf(id).x, y: height }]),
    [OWN_EXIT, { x: MARGIN / 2, y: height }],
  ]);
  return {
    width,
    height,
    crossings,
    boxes: [{ box, x: 0, y: 0, width, height, start }, ...boxes],
    arrows: [...whole, ...joined],
  };
}

export function layOut({ root, arrows }: Diagram, cache: ArrangementCache = new Map()): Promise<Layout> {
  return layOutBox(root, arrows, cache);
}
