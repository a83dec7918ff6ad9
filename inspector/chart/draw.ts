import { isGroup, pathFromRoot } from '../../play/chart/graph.js';
import { drawBadge } from './badges.js';
import { INDENT, type TextLine } from './diagram.js';
import type { PlacedArrow, PlacedBox } from './layout.js';
import { LINE_HEIGHT } from './measure.js';
import type { Colour, Paint } from './palette.js';
import { rounded, type Shape, shape } from './shape.js';
import {
  BADGE_WIDTH,
  BOX_PADDING,
  headSize,
  LABEL_PADDING,
  NOTE_GAP,
  type Point,
  type Rect,
} from './sizes.js';

const RADIUS = 7;
const BASELINE = 11;
const TIP = { length: 6.5, half: 3.4 };
const INK: Readonly<Record<TextLine['style'], Colour>> = { guard: 'text', event: 'accent', action: 'muted' };

const at = ({ x, y }: Point): string => `${rounded(x)} ${rounded(y)}`;
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function corners(points: readonly Point[]): Point[] {
  const kept: Point[] = [];
  for (const point of points) {
    const [before, last] = [kept.at(-2), kept.at(-1)];
    if (last && distance(last, point) < 0.6) continue;
    const isInLine =
      before && last && Math.min(Math.abs(before.x - point.x), Math.abs(before.y - point.y)) < 0.6;
    if (isInLine) kept.pop();
    kept.push(point);
  }
  return kept;
}

/** A line with round corners, and its tip. */
function drawLine(route: readonly Point[], colour: string): Shape[] {
  const points = corners(route);
  const [before, tip] = points.slice(-2);
  if (!before || !tip) return [];
  const base = towards(tip, before, TIP.length);
  const d = points.map((point, i) => {
    const [last, next] = [points[i - 1], points[i + 1]];
    if (!last) return `M${at(point)}`;
    if (!next) return `L${at(base)}`;
    const radius = Math.min(5, distance(last, point) / 2, distance(point, next) / 2);
    return `L${at(towards(point, last, radius))}Q${at(point)} ${at(towards(point, next, radius))}`;
  });
  const share = TIP.half / TIP.length;
  const wing = (side: number): string =>
    at({ x: base.x + side * share * (tip.y - base.y), y: base.y - side * share * (tip.x - base.x) });
  return [
    shape('path', { className: 'chart-line', d: d.join(''), fill: 'none', stroke: colour, strokeWidth: 1.2 }),
    shape('path', { className: 'chart-tip', d: `M${at(tip)}L${wing(1)}L${wing(-1)}Z`, fill: colour }),
  ];
}

/** Lines from a corner downwards, or else centred on `middle`. */
export function drawText(lines: readonly TextLine[], corner: Point, paint: Paint, middle?: number): Shape[] {
  return lines.flatMap(({ text, style, indent, badge, order }, i) => {
    const y = corner.y + i * LINE_HEIGHT;
    const number = { x: corner.x + indent - INDENT + 6, y: y + LINE_HEIGHT / 2 };
    const ink = { fill: paint(INK[style]), fontStyle: style === 'action' ? 'italic' : undefined };
    const place = middle === undefined ? { x: corner.x + indent } : { x: middle, textAnchor: 'middle' };
    return [
      ...(badge
        ? [drawBadge(badge, { x: corner.x + 5, y: number.y }, paint(badge === 'asks' ? 'accent' : 'muted'))]
        : []),
      ...(order
        ? [
            shape('circle', { cx: number.x, cy: number.y, r: 6.5, fill: paint('heading') }),
            shape(
              'text',
              { x: number.x, y: y + BASELINE, textAnchor: 'middle', fill: paint('text') },
              `${order}`,
            ),
          ]
        : []),
      shape('text', { ...place, y: y + BASELINE, ...ink }, text),
    ];
  });
}

/** Every other depth is tinted, so that a nest shows without heavy borders. */
function groundOf(depth: number): Colour {
  return depth % 2 === 1 ? 'panel' : 'raised';
}

/** The ground of an unfolded state, which lies under the arrows. */
export function drawBackground({ box, x, y, width, height }: PlacedBox, paint: Paint): Shape[] {
  if (box.children.length === 0 || !box.state.parent) return [];
  const fill = paint(groundOf(pathFromRoot(box.state).length));
  const stroke = paint(box.state.isPhase ? 'phase' : 'border');
  return [shape('rect', { className: 'chart-frame', x, y, width, height, rx: RADIUS, fill, stroke })];
}

function drawFace({ box, x, y, width, height }: PlacedBox, paint: Paint): Shape[] {
  const { state, children } = box;
  if (children.length > 0) {
    const [side, r] = [headSize(box).height - RADIUS, RADIUS];
    const d = `M${at({ x, y: y + r })}q0-${r} ${r}-${r}h${width - 2 * r}q${r} 0 ${r} ${r}v${side}h-${width}Z`;
    return [shape('path', { className: 'chart-face', d, fill: paint(state.isPhase ? 'phase' : 'heading') })];
  }
  const isDecision = box.badges.includes('asks');
  const plain: Colour = isGroup(state) ? 'heading' : isDecision ? 'accent-soft' : 'panel';
  const fill = paint(state.isPhase ? 'phase' : plain);
  const stroke = paint(state.isPhase ? 'phase' : isDecision ? 'accent' : 'border-strong');
  const outline = (inset: number): Rect & { rx: number } => ({
    x: x + inset,
    y: y + inset,
    width: width - 2 * inset,
    height: height - 2 * inset,
    rx: (state.isFinal ? 12 : RADIUS) - inset,
  });
  return [
    shape('rect', { className: 'chart-face', ...outline(0), fill, stroke }),
    ...(state.isFinal ? [shape('rect', { ...outline(2.5), fill: 'none', stroke })] : []),
  ];
}

/** A plain state, or the heading of an unfolded one with the arrow to its first state. */
export function drawBox(placed: PlacedBox, paint: Paint): Shape[] {
  const { box, x, y, width, start } = placed;
  const onFace: Paint = (colour) => paint(box.state.isPhase && colour !== 'heading' ? 'on-phase' : colour);
  const corner = { x: x + BOX_PADDING.x, y: y + BOX_PADDING.y };
  const isBare = box.badges.length + box.notes.length + box.children.length === 0;
  const title = box.title.map((line, i) =>
    shape(
      'text',
      {
        className: 'chart-title',
        ...(isBare ? { x: x + width / 2, textAnchor: 'middle' } : { x: corner.x }),
        y: corner.y + i * LINE_HEIGHT + BASELINE,
        fontWeight: 'bold',
        fill: onFace('text'),
      },
      line,
    ),
  );
  const badges = box.badges.map((badge, i) => {
    const fromRight = BOX_PADDING.x + (box.badges.length - 1 - i) * BADGE_WIDTH + 4;
    const middle = { x: x + width - fromRight, y: corner.y + LINE_HEIGHT / 2 };
    return drawBadge(badge, middle, onFace(badge === 'asks' ? 'accent' : 'muted'));
  });
  const notesAt = { x: corner.x, y: corner.y + box.title.length * LINE_HEIGHT + NOTE_GAP };
  return [
    ...drawLine(start ?? [], paint('border-strong')),
    ...drawFace(placed, paint),
    ...title,
    ...badges,
    ...drawText(box.notes, notesAt, onFace),
  ];
}

const isChosen = ({ arrow }: PlacedArrow): boolean => arrow.transitions.every(({ event }) => event);

export function drawArrow(placed: PlacedArrow, paint: Paint): Shape[] {
  return drawLine(placed.points, paint(isChosen(placed) ? 'accent' : 'border-strong'));
}

/** A player's choice is a pill with an outline; a condition is bare text. */
export function drawLabel(placed: PlacedArrow, paint: Paint): Shape[] {
  const { arrow, label } = placed;
  if (!label) return [];
  const look = isChosen(placed)
    ? { fill: paint('panel'), stroke: paint('accent'), strokeWidth: 0.8 }
    : { fill: paint(groundOf(pathFromRoot(arrow.from).length - 1)) };
  const corner = { x: label.x + LABEL_PADDING.x, y: label.y + LABEL_PADDING.y };
  const middle = arrow.label.some(({ indent }) => indent > 0) ? undefined : label.x + label.width / 2;
  return [
    shape('rect', { className: 'chart-plate', ...label, rx: 8, ...look }),
    ...drawText(arrow.label, corner, paint, middle),
  ];
}
