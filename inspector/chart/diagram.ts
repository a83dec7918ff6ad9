import {
  type ChartState,
  type ChartTransition,
  type Graph,
  isGroup,
  isWithin,
  pathFromRoot,
} from '../../play/chart/graph.js';
import { branchesOf, ownGuards, type Wording } from '../../play/chart/wording.js';
import { wrap } from './measure.js';

export type Badge = 'asks' | 'resolving' | 'loop' | 'jump' | 'folded' | 'unfolded';

export interface TextLine {
  readonly text: string;
  readonly style: 'guard' | 'event' | 'action';
  /** Room is kept before it for a badge, or for its place in the order of branches. */
  readonly indent: number;
  readonly badge?: Badge;
  readonly order?: number;
}

export interface Box {
  readonly state: ChartState;
  readonly title: readonly string[];
  readonly badges: readonly Badge[];
  readonly notes: readonly TextLine[];
  /** None if it is folded. */
  readonly children: readonly Box[];
}

export interface Arrow {
  readonly from: ChartState;
  readonly to: ChartState;
  readonly transitions: readonly ChartTransition[];
  readonly label: readonly TextLine[];
}

/** What is drawn of a chart, before it has places. */
export interface Diagram {
  readonly root: Box;
  readonly arrows: readonly Arrow[];
}

export interface DiagramOptions {
  isUnfolded(state: ChartState): boolean;
  /** Badges stand in for the lines within a box. */
  readonly isBrief: boolean;
}

export const INDENT = 16;
const WRAP = { brief: { title: 124, label: 112 }, full: { title: 170, label: 140 } };
const NOTE_WRAP = 150;
/** So many arrows to one state for one reason, such as a unit's defeat, would bury the main way. */
const CROWD = 3;

function isJump({ transitions }: Graph, transition: ChartTransition): boolean {
  const { source, target } = transition;
  const reason = ownGuards(transition).join();
  const isAlike = (other: ChartTransition): boolean =>
    other.target === target && ownGuards(other).join() === reason;
  return (
    reason !== '' &&
    target?.parent !== source.parent &&
    transitions.filter(isAlike).length >= CROWD &&
    source.transitions.some((other) => other.target && other.target !== source && !isAlike(other))
  );
}

/** An ending that can come at any time has an arrow only from the outermost state that leads to it. */
function isEarlyEnding({ root, transitions }: Graph, { source, target }: ChartTransition): boolean {
  const ways = transitions.filter((other) => other.target === target);
  return (
    target?.isFinal === true &&
    ways.some((other) => other.source === root) &&
    ways.some((other) => other.source !== root && other.source.path.length < source.path.length)
  );
}

/** The badge of a transition that is told within its state's box, and has no arrow. */
export function badgeOf(graph: Graph, transition: ChartTransition): Badge | undefined {
  const { source, target } = transition;
  if (!target || target === source) return 'loop';
  if (!target.parent || isWithin(target, source)) return 'jump';
  return isJump(graph, transition) || isEarlyEnding(graph, transition) ? 'jump' : undefined;
}

export function diagramOf(graph: Graph, words: Wording, { isUnfolded, isBrief }: DiagramOptions): Diagram {
  const widths = isBrief ? WRAP.brief : WRAP.full;
  const isOpen = (state: ChartState): boolean => !state.parent || isUnfolded(state);
  const shown = (state: ChartState): ChartState =>
    pathFromRoot(state).find((outer) => !isOpen(outer)) ?? state;

  const lines = (text: string, width: number, first: Omit<TextLine, 'text'>): TextLine[] =>
    wrap(text, width).map((part, i) =>
      i === 0 ? { ...first, text: part } : { style: first.style, indent: first.indent, text: part },
    );

  const tell = (
    transition: ChartTransition,
    width: number,
    bundle: readonly ChartTransition[],
  ): TextLine[] => {
    const { source, target, event, actions } = transition;
    // Under a condition, a choice could be read as the rest of its sentence.
    const isAmongGuards = event !== undefined && bundle.some((other) => !other.event);
    const badge = isAmongGuards ? 'asks' : badgeOf(graph, transition);
    const guards = ownGuards(transition);
    const branches = branchesOf(source);
    // One "if" and its "otherwise" need no numbers.
    const isOrdered = guards.length > 0 && branches.filter((one) => ownGuards(one).length > 0).length > 1;
    const order = isOrdered ? branches.indexOf(transition) + 1 : undefined;
    const indent = (badge ? INDENT : 0) + (order ? INDENT : 0);
    const isOnlyArrow = !badge && branches.every((one) => one === transition || badgeOf(graph, one));
    const trigger = isOnlyArrow && !event && guards.length === 0 ? '' : words.trigger(transition, guards);
    // A loop, or one of two branches to the same state, would mean nothing without what it does.
    const hasTwin = bundle.some((other) => !other.event && other.actions.join() !== actions.join());
    const done = !isBrief && !event && (badge === 'loop' || hasTwin) ? words.actions(actions) : '';
    const isAlternative = bundle.indexOf(transition) > 0 && (event ? !isAmongGuards : guards.length > 0);
    const text = [
      source.parent ? '' : `${words.texts.anyTime}:`,
      isAlternative ? words.texts.or : '',
      trigger,
      badge === 'jump' && target ? `→\u00a0${words.state(target).replaceAll(' ', '\u00a0')}` : '',
    ].join(' ');
    return [
      ...lines(text, width, { style: event ? 'event' : 'guard', indent, badge, order }),
      ...lines(done, width, { style: 'action', indent }),
    ];
  };

  const boxOf = (state: ChartState): Box => {
    const children = isOpen(state) ? state.children.map(boxOf) : [];
    const within = state.transitions.flatMap((transition) => {
      const badge = badgeOf(graph, transition);
      return badge ? { transition, badge } : [];
    });
    const width = children.length > 0 ? 3 * NOTE_WRAP : NOTE_WRAP;
    const notes = within.flatMap(({ transition }) => tell(transition, width, []));
    const badges: Badge[] = state.isResolving ? ['resolving'] : state.asks ? ['asks'] : [];
    if (isBrief) for (const badge of new Set(within.map(({ badge }) => badge))) badges.push(badge);
    const title =
      isGroup(state) || children.length > 0
        ? [words.state(state)]
        : wrap(words.state(state), widths.title - (badges.length > 1 ? 3 : 1) * INDENT);
    // In a picture, where nothing can be unfolded, the badge of a resolving state says enough.
    if (state.parent && state.children.length > 0 && (isBrief || isGroup(state))) {
      if (children.length === 0) badges.push('folded');
      else if (isBrief) badges.push('unfolded');
    }
    return { state, title, badges, notes: isBrief ? [] : notes, children };
  };

  const bundles = new Map<string, { from: ChartState; to: ChartState; transitions: ChartTransition[] }>();
  for (const transition of graph.transitions) {
    if (!transition.target || badgeOf(graph, transition)) continue;
    const [from, to] = [shown(transition.source), shown(transition.target)];
    if (from === to) continue;
    const bundle = bundles.get(`${from.id}>${to.id}`) ?? { from, to, transitions: [] };
    bundle.transitions.push(transition);
    bundles.set(`${from.id}>${to.id}`, bundle);
  }

  /** Out of a folded state, a label only has to tell the other ways from the main one. */
  const summary = (from: ChartState, to: ChartState, transitions: readonly ChartTransition[]): TextLine[] => {
    const isOnlyWay = [...bundles.values()].filter((bundle) => bundle.from === from).length === 1;
    const siblings = from.parent?.children ?? [];
    const isMainWay = isOnlyWay || to === siblings[siblings.indexOf(from) + 1];
    if (isMainWay || transitions.some((one) => !one.event && ownGuards(one).length === 0)) return [];
    const triggers = new Map(transitions.map((one) => [words.trigger(one, ownGuards(one)), one.event]));
    return [...triggers].flatMap(([text, event], i) =>
      lines(i > 0 ? `${words.texts.or} ${text}` : text, widths.label, {
        style: event ? 'event' : 'guard',
        indent: 0,
      }),
    );
  };

  const arrows = [...bundles.values()].map(({ from, to, transitions }) => ({
    from,
    to,
    transitions,
    label: transitions.every(({ source }) => source === from)
      ? transitions.flatMap((transition) => tell(transition, widths.label, transitions))
      : summary(from, to, transitions),
  }));
  return { root: boxOf(graph.root), arrows };
}
