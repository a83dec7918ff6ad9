import type { ELK, ElkNode, ElkPort, LayoutOptions } from 'elkjs/lib/elk-api.js';
import { must } from '../../model/json.js';
import type { Point, Rect, Size } from './sizes.js';

/** A box, or a point on the border of the enclosing state where arrows come in or go out. */
export interface LayoutNode extends Size {
  readonly id: string;
  readonly border?: 'top' | 'bottom';
  /** An unfolded state has been laid out already, so its arrows meet it at fixed points. */
  readonly crossings?: Readonly<Record<string, Point>>;
}

export interface EdgeEnd {
  readonly node: string;
  readonly crossing?: string;
}

export interface LayoutEdge {
  readonly from: EdgeEnd;
  readonly to: EdgeEnd;
  readonly label?: Size;
  /** From a phase to what follows it. These are kept in one column, and other ways out leave by the side. */
  readonly isMainWay?: boolean;
}

export interface Arrangement extends Size {
  readonly nodes: ReadonlyMap<string, Point>;
  /** In the order of the edges. */
  readonly routes: readonly { readonly points: readonly Point[]; readonly label?: Rect }[];
}

const OPTIONS: LayoutOptions = {
  algorithm: 'layered',
  'elk.direction': 'DOWN',
  'elk.padding': '[top=0,left=0,bottom=0,right=0]',
  'elk.separateConnectedComponents': 'false',
  'elk.spacing.nodeNode': '12',
  'elk.spacing.edgeNode': '12',
  'elk.spacing.edgeEdge': '9',
  'elk.spacing.edgeLabel': '0',
  'elk.layered.spacing.nodeNodeBetweenLayers': '13',
  'elk.layered.spacing.edgeNodeBetweenLayers': '10',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '7',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.thoroughness': '20',
};

let engine: Promise<ELK> | undefined;

/** It is large, so it is only loaded when there is something to draw. */
function loadEngine(): Promise<ELK> {
  engine ??= import('elkjs/lib/elk.bundled.js').then((elkjs) => new elkjs.default.default());
  return engine;
}

/** The edges that lead back to a state on the way down from the top. Without them there is no cycle. */
function backEdges(nodes: readonly LayoutNode[], edges: readonly LayoutEdge[]): Set<LayoutEdge> {
  const back = new Set<LayoutEdge>();
  const seen = new Set<string>();
  const visit = (id: string, way: readonly string[]): void => {
    if (seen.has(id)) return;
    seen.add(id);
    for (const edge of edges.filter(({ from }) => from.node === id)) {
      if (way.includes(edge.to.node)) back.add(edge);
      else visit(edge.to.node, [...way, id]);
    }
  };
  for (const { id } of nodes) visit(id, []);
  return back;
}

/** A plain state that only answers the one above it goes straight back up. A longer loop goes round by the side. */
function sidesOf(
  edge: LayoutEdge,
  edges: readonly LayoutEdge[],
  isBack: boolean,
): [leaves: string, arrives: string] {
  const isAside =
    !edge.isMainWay && edges.some(({ from, isMainWay }) => isMainWay && from.node === edge.from.node);
  if (!isBack) return [isAside ? 'EAST' : 'SOUTH', 'NORTH'];
  const isAnswer = edges.some(({ from, to }) => from.node === edge.to.node && to.node === edge.from.node);
  return isAnswer && !edge.from.crossing ? ['NORTH', 'SOUTH'] : ['WEST', 'WEST'];
}

function toElk(
  nodes: readonly LayoutNode[],
  edges: readonly LayoutEdge[],
  back: ReadonlySet<LayoutEdge>,
): ElkNode {
  const ports = new Map<string, Map<string, ElkPort>>(nodes.map(({ id }) => [id, new Map()]));
  const portAt = ({ node, crossing }: EdgeEnd, name: string, side: string): string => {
    const { crossings, border } = must(
      nodes.find(({ id }) => id === node),
      'a node at each end of an edge',
    );
    const at = crossing === undefined ? undefined : crossings?.[crossing];
    const id = `${node}/${border ? '' : (crossing ?? name)}`;
    const fixedSide = at && (at.y === 0 ? 'NORTH' : 'SOUTH');
    ports.get(node)?.set(id, { id, ...at, layoutOptions: { 'elk.port.side': fixedSide ?? side } });
    return id;
  };
  // Arrows into one state join up. Arrows out of one stay apart, or two could not be told from each other.
  const elkEdges = edges.map((edge, i) => {
    const isBack = back.has(edge);
    const [leaves, arrives] = sidesOf(edge, edges, isBack);
    const from = portAt(edge.from, `out${i}`, leaves);
    const to = portAt(edge.to, arrives, arrives);
    // A label stays by the state that it leaves, which for a reversed edge is the head.
    const placing = {
      'elk.edgeLabels.inline': 'true',
      'elk.layered.edgeLabels.centerLabelPlacementStrategy': isBack ? 'HEAD_LAYER' : 'TAIL_LAYER',
    };
    return {
      id: `edge${i}`,
      sources: [isBack ? to : from],
      targets: [isBack ? from : to],
      labels: edge.label ? [{ ...edge.label, text: 'label', layoutOptions: placing }] : [],
      layoutOptions: { 'elk.layered.priority.straightness': isBack ? '0' : edge.isMainWay ? '30' : '5' },
    };
  });
  const children = nodes.map(({ id, width, height, crossings, border }) => ({
    id,
    width,
    height,
    ports: [...(ports.get(id)?.values() ?? [])],
    layoutOptions: {
      'elk.portConstraints': crossings ? 'FIXED_POS' : 'FIXED_SIDE',
      ...(border && {
        'elk.layered.layering.layerConstraint': border === 'top' ? 'FIRST_SEPARATE' : 'LAST_SEPARATE',
      }),
    },
  }));
  return { id: 'arrangement', layoutOptions: OPTIONS, children, edges: elkEdges };
}

/** Lays out the children of one state, top to bottom from the first node. */
export async function arrange(
  nodes: readonly LayoutNode[],
  edges: readonly LayoutEdge[],
): Promise<Arrangement> {
  const back = backEdges(nodes, edges);
  const laid: ElkNode = await (await loadEngine()).layout(toElk(nodes, edges, back));
  const routes = edges.map((edge, i) => {
    const routed = laid.edges?.find(({ id }) => id === `edge${i}`);
    const { startPoint, bendPoints = [], endPoint } = must(routed?.sections?.[0], 'a route for each edge');
    const points = [startPoint, ...bendPoints, endPoint];
    const { x = 0, y = 0 } = routed?.labels?.[0] ?? {};
    return {
      points: back.has(edge) ? points.reverse() : points,
      label: edge.label && { ...edge.label, x, y },
    };
  });
  return {
    width: laid.width ?? 0,
    height: laid.height ?? 0,
    nodes: new Map(laid.children?.map(({ id, x = 0, y = 0 }) => [id, { x, y }])),
    routes,
  };
}
