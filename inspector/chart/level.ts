import type { ELK, ElkNode, ElkPort, LayoutOptions } from 'elkjs/lib/elk-api.js';
import { must } from '../../model/json.js';
import type { Point, Rect, Size } from './sizes.js';

/** A box, or a point on the border of the enclosing state where arrows come in or go out. */
export interface Node extends Size {
  readonly id: string;
  readonly border?: 'top' | 'bottom';
  /** An unfolded state has been laid out already, so its arrows meet it at fixed points. */
  readonly gates?: Readonly<Record<string, Point>>;
}

export interface End {
  readonly node: string;
  readonly gate?: string;
}

export interface Link {
  readonly from: End;
  readonly to: End;
  readonly label?: Size;
  /** From a phase to what follows it. These are kept in one column, and other ways out leave by the side. */
  readonly isSpine?: boolean;
}

export interface Level extends Size {
  readonly nodes: ReadonlyMap<string, Point>;
  /** In the order of the links. */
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

/** The links that lead back to a state on the way down from the top. Without them there is no cycle. */
function backLinks(nodes: readonly Node[], links: readonly Link[]): Set<Link> {
  const back = new Set<Link>();
  const seen = new Set<string>();
  const visit = (id: string, way: readonly string[]): void => {
    if (seen.has(id)) return;
    seen.add(id);
    for (const link of links.filter(({ from }) => from.node === id)) {
      if (way.includes(link.to.node)) back.add(link);
      else visit(link.to.node, [...way, id]);
    }
  };
  for (const { id } of nodes) visit(id, []);
  return back;
}

/** A plain state that only answers the one above it goes straight back up. A longer loop goes round by the side. */
function sidesOf(link: Link, links: readonly Link[], isBack: boolean): [leaves: string, arrives: string] {
  const isAside = !link.isSpine && links.some(({ from, isSpine }) => isSpine && from.node === link.from.node);
  if (!isBack) return [isAside ? 'EAST' : 'SOUTH', 'NORTH'];
  const isAnswer = links.some(({ from, to }) => from.node === link.to.node && to.node === link.from.node);
  return isAnswer && !link.from.gate ? ['NORTH', 'SOUTH'] : ['WEST', 'WEST'];
}

function toElk(nodes: readonly Node[], links: readonly Link[], back: ReadonlySet<Link>): ElkNode {
  const ports = new Map<string, Map<string, ElkPort>>(nodes.map(({ id }) => [id, new Map()]));
  const portAt = ({ node, gate }: End, name: string, side: string): string => {
    const { gates, border } = must(
      nodes.find(({ id }) => id === node),
      'a node at each end of a link',
    );
    const at = gate === undefined ? undefined : gates?.[gate];
    const id = `${node}/${border ? '' : (gate ?? name)}`;
    const fixedSide = at && (at.y === 0 ? 'NORTH' : 'SOUTH');
    ports.get(node)?.set(id, { id, ...at, layoutOptions: { 'elk.port.side': fixedSide ?? side } });
    return id;
  };
  // Arrows into one state join up. Arrows out of one stay apart, or two could not be told from each other.
  const edges = links.map((link, i) => {
    const isBack = back.has(link);
    const [leaves, arrives] = sidesOf(link, links, isBack);
    const from = portAt(link.from, `out${i}`, leaves);
    const to = portAt(link.to, arrives, arrives);
    // A label stays by the state that it leaves, which for a reversed link is the head.
    const placing = {
      'elk.edgeLabels.inline': 'true',
      'elk.layered.edgeLabels.centerLabelPlacementStrategy': isBack ? 'HEAD_LAYER' : 'TAIL_LAYER',
    };
    return {
      id: `link${i}`,
      sources: [isBack ? to : from],
      targets: [isBack ? from : to],
      labels: link.label ? [{ ...link.label, text: 'label', layoutOptions: placing }] : [],
      layoutOptions: { 'elk.layered.priority.straightness': isBack ? '0' : link.isSpine ? '30' : '5' },
    };
  });
  const children = nodes.map(({ id, width, height, gates, border }) => ({
    id,
    width,
    height,
    ports: [...(ports.get(id)?.values() ?? [])],
    layoutOptions: {
      'elk.portConstraints': gates ? 'FIXED_POS' : 'FIXED_SIDE',
      ...(border && {
        'elk.layered.layering.layerConstraint': border === 'top' ? 'FIRST_SEPARATE' : 'LAST_SEPARATE',
      }),
    },
  }));
  return { id: 'level', layoutOptions: OPTIONS, children, edges };
}

/** Lays out the children of one state, top to bottom from the first node. */
export async function layOutLevel(nodes: readonly Node[], links: readonly Link[]): Promise<Level> {
  const back = backLinks(nodes, links);
  const laid: ElkNode = await (await loadEngine()).layout(toElk(nodes, links, back));
  const routes = links.map((link, i) => {
    const edge = laid.edges?.find(({ id }) => id === `link${i}`);
    const { startPoint, bendPoints = [], endPoint } = must(edge?.sections?.[0], 'a route for each link');
    const points = [startPoint, ...bendPoints, endPoint];
    const { x = 0, y = 0 } = edge?.labels?.[0] ?? {};
    return {
      points: back.has(link) ? points.reverse() : points,
      label: link.label && { ...link.label, x, y },
    };
  });
  return {
    width: laid.width ?? 0,
    height: laid.height ?? 0,
    nodes: new Map(laid.children?.map(({ id, x = 0, y = 0 }) => [id, { x, y }])),
    routes,
  };
}
