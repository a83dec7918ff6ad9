import { must } from '../../model/json.js';
import { most } from '../../model/lists.js';
import type { Arrow, Box, Figure } from './figure.js';
import { type ChartState, isWithin } from './graph.js';
import { type End, type Level, type Link, layOutLevel, type Node } from './level.js';
import { headSize, labelSize, type Point, type Rect, type Size } from './sizes.js';

// Each unfolded state is laid out by itself, from the inside out, so it looks the same whatever else is folded.
// An arrow that crosses its border is cut there, at a gate, and arrows bound for one state share a gate.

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

/** One box and all within it. Its arrows are the parts that lie inside. */
interface Part extends Layout {
  readonly gates?: Readonly<Record<string, Point>>;
}

/** Levels that were laid out before, by all that went into them. */
export type LevelCache = Map<string, Promise<Level>>;

const MARGIN = 10;
const START = 'start';
const OWN_EXIT = 'exit';
const gateIn = ({ id }: ChartState): string => `in${id}`;
const gateOut = ({ id }: ChartState): string => `out${id}`;

function shift<T extends Point>(point: T, by: Point): T {
  return { ...point, x: point.x + by.x, y: point.y + by.y };
}

function shiftArrow({ arrow, points, label }: PlacedArrow, by: Point): PlacedArrow {
  return { arrow, points: points.map((point) => shift(point, by)), label: label && shift(label, by) };
}

function arrivalAt({ state, children }: Box, to: ChartState): End {
  const gate = state === to ? START : gateIn(to);
  return { node: String(state.id), gate: children.length > 0 ? gate : undefined };
}

/** The stretch of an arrow that runs between the children of this box. */
function linkOf({ children }: Box, { from, to, label }: Arrow): Link | undefined {
  const source = children.find(({ state }) => isWithin(from, state));
  const target = children.find(({ state }) => isWithin(to, state));
  if (source === target && target?.state !== to) return undefined;
  const isOwn = source?.state === from;
  const gate = isOwn ? OWN_EXIT : gateOut(to);
  return {
    from: source
      ? { node: String(source.state.id), gate: source.children.length > 0 ? gate : undefined }
      : { node: gateIn(to) },
    to: target ? arrivalAt(target, to) : { node: gateOut(to) },
    isSpine: source?.state.isPhase && target && target === children[children.indexOf(source) + 1],
    label: isOwn && label.length > 0 ? labelSize(label) : undefined,
  };
}

async function layOutBox(box: Box, arrows: readonly Arrow[], cache: LevelCache, least = 0): Promise<Part> {
  const head = { ...headSize(box), width: Math.max(least, headSize(box).width) };
  if (box.children.length === 0) return { ...head, boxes: [{ box, x: 0, y: 0, ...head }], arrows: [] };

  const parts = new Map<string, Part>();
  const phaseWidth = most(box.children.map((child) => (child.state.isPhase ? headSize(child).width : 0)));
  for (const child of box.children) {
    parts.set(
      String(child.state.id),
      await layOutBox(child, arrows, cache, child.state.isPhase ? phaseWidth : 0),
    );
  }
  const first = box.children.find(({ state }) => state.isInitial) ?? must(box.children[0], 'a child');
  const links: Link[] = [{ from: { node: START }, to: arrivalAt(first, first.state) }];
  const stretches = arrows.flatMap((arrow) => {
    const link = linkOf(box, arrow);
    if (!link) return [];
    const shared = links.findIndex((other) => JSON.stringify(other) === JSON.stringify(link));
    return { arrow, link, index: shared >= 0 && !link.label ? shared : links.push(link) - 1 };
  });
  const borderNodes = (end: 'from' | 'to', border: Node['border']): Node[] =>
    [...new Set(links.map((link) => link[end].node))]
      .filter((id) => !parts.has(id))
      .map((id) => ({ id, width: 0, height: 0, border }));
  const [tops, bottoms] = [borderNodes('from', 'top'), borderNodes('to', 'bottom')];
  const inner = [...parts].map(([id, { width, height, gates }]) => ({ id, width, height, gates }));
  const nodes = [...tops, ...inner, ...bottoms];
  const key = JSON.stringify([nodes, links]);
  const pending = cache.get(key) ?? layOutLevel(nodes, links);
  cache.set(key, pending);
  const level = await pending;

  const width = Math.ceil(Math.max(level.width + (box.state.parent ? 2 * MARGIN : 0), head.width));
  // A phase is entered and left by its middle, or a column of wide phases would drift sideways.
  const onward = bottoms.length === 1 && stretches.find(({ link }) => link.to.node === bottoms[0]?.id);
  const isCentred = box.state.isPhase && onward && onward.arrow.to.id > box.state.id;
  const height = Math.ceil(head.height + level.height + (bottoms.length === 0 || isCentred ? MARGIN : 0));
  const origin = { x: (width - level.width) / 2, y: head.height };
  const placeOf = (id: string): Point => shift(must(level.nodes.get(id), 'a place for each node'), origin);
  const routeOf = (index: number) => must(level.routes[index], 'a route for each link');

  const within = new Map(
    [...parts].map(([id, part]) => [id, part.arrows.map((arrow) => shiftArrow(arrow, placeOf(id)))]),
  );
  const joined = stretches.map(({ arrow, link, index }): PlacedArrow => {
    const partAt = ({ node, gate }: End): PlacedArrow | undefined =>
      gate === START ? undefined : within.get(node)?.find((inside) => inside.arrow === arrow);
    const [before, after] = [partAt(link.from), partAt(link.to)];
    const here = shiftArrow({ arrow, ...routeOf(index) }, origin);
    const bend = isCentred && !parts.has(link.to.node) ? [{ x: width / 2, y: placeOf(link.to.node).y }] : [];
    const points = [...(before?.points ?? []), ...here.points, ...bend, ...(after?.points ?? [])];
    return { arrow, points, label: before?.label ?? here.label };
  });
  const whole = [...within.values()].flat().filter(({ arrow }) => !joined.some((one) => one.arrow === arrow));
  const start = routeOf(0).points.map((point) => shift(point, origin));
  const boxes = [...parts].flatMap(([id, part]) =>
    part.boxes.map((placed) => ({
      ...shift(placed, placeOf(id)),
      start: placed.start?.map((point) => shift(point, placeOf(id))),
    })),
  );
  const gates = Object.fromEntries([
    ...tops.map(({ id }) => [id, { x: id === START ? width / 2 : placeOf(id).x, y: 0 }]),
    ...bottoms.map(({ id }) => [id, { x: isCentred ? width / 2 : placeOf(id).x, y: height }]),
    [OWN_EXIT, { x: MARGIN / 2, y: height }],
  ]);
  return {
    width,
    height,
    gates,
    boxes: [{ box, x: 0, y: 0, width, height, start }, ...boxes],
    arrows: [...whole, ...joined],
  };
}

export function layOut({ root, arrows }: Figure, cache: LevelCache = new Map()): Promise<Layout> {
  return layOutBox(root, arrows, cache);
}
