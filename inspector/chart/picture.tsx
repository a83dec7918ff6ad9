import { createElement, type ReactElement, type ReactNode } from 'react';
import { type ChartState, type ChartTransition, isWithin } from '../../play/chart/graph.js';
import { badgeOf } from './diagram.js';
import { drawArrow, drawBackground, drawBox, drawLabel } from './draw.js';
import type { Layout, PlacedArrow, PlacedBox } from './layout.js';
import { FONT, FONT_SIZE, LINE_HEIGHT, widthOf } from './measure.js';
import type { Paint } from './palette.js';
import type { PreparedChart } from './prepared-chart.js';
import { type Shape, shape } from './shape.js';
import { headSize } from './sizes.js';

/** A state, or the transitions of one arrow. */
export type ChartSelection = ChartState | readonly ChartTransition[];

interface PictureProps {
  readonly chart: PreparedChart;
  readonly layout: Layout;
  readonly scale: number;
  /** The start of each state's element id. */
  readonly name: string;
  readonly active: readonly ChartState[];
  readonly here: ChartState;
  readonly taken: readonly ChartTransition[];
  readonly cursor: ChartState;
  readonly selection: ChartSelection | undefined;
}

const paint: Paint = (colour) => `var(--${colour})`;
const FOLD_BUTTON = 24;

function toNode(item: Shape | string): ReactNode {
  return typeof item === 'string'
    ? item
    : createElement(item.tag, item.attributes, ...item.children.map(toNode));
}

const group = (shapes: readonly Shape[]): ReactElement => createElement('g', {}, ...shapes.map(toNode));

/** The ring that shows focus and selection, and the corner that folds. */
function drawHandles({ box, x, y, width }: PlacedBox): Shape[] {
  const ring = { x: x - 2, y: y - 2, width: width + 4, height: headSize(box).height + 4, rx: 9 };
  const corner = { x: x + width - FOLD_BUTTON, y, width: FOLD_BUTTON, height: FOLD_BUTTON, rx: 7 };
  const canFold = box.state.parent && box.state.children.length > 0;
  return [
    shape('rect', { className: 'chart-ring', ...ring }),
    ...(canFold ? [shape('rect', { className: 'chart-fold', 'data-fold': '', ...corner })] : []),
  ];
}

/** A line is too thin to click. */
function drawReach({ points }: PlacedArrow): Shape {
  return shape('polyline', {
    className: 'chart-reach',
    points: points.map(({ x, y }) => `${x},${y}`).join(' '),
  });
}

interface Drawing {
  readonly boxes: readonly { placed: PlacedBox; background: ReactElement; face: ReactElement }[];
  readonly arrows: readonly { placed: PlacedArrow; index: number; line: ReactElement; label: ReactElement }[];
}

/** All that a step of the game leaves as it is. */
const drawings = new WeakMap<Layout, Drawing>();

function draw({ boxes, arrows }: Layout): Drawing {
  return {
    boxes: boxes.map((placed) => ({
      placed,
      background: group(drawBackground(placed, paint)),
      face: group([...drawBox(placed, paint), ...drawHandles(placed)]),
    })),
    arrows: arrows.map((placed, index) => ({
      placed,
      index,
      line: group([drawReach(placed), ...drawArrow(placed, paint)]),
      label: group(drawLabel(placed, paint)),
    })),
  };
}

function classes(base: string, flags: Readonly<Record<string, boolean>>): string {
  return [base, ...Object.keys(flags).filter((flag) => flags[flag])].join(' ');
}

/** Names the step at which a folded resolving state stands. It lies over the border, and takes no room. */
function StepTag({ over, step }: { readonly over: PlacedBox; readonly step: string }): ReactNode {
  const width = widthOf(step) + 10;
  const [x, y] = [over.x + 9, over.y - LINE_HEIGHT + 4];
  return (
    <g className="chart-step">
      <rect {...{ x, y, width }} height={LINE_HEIGHT} rx={LINE_HEIGHT / 2} />
      <text x={x + width / 2} y={y + 11} textAnchor="middle">
        {step}
      </text>
    </g>
  );
}

/** The chart as a tree of states. The view that holds it hears the clicks, by `data-state` and `data-arrow`. */
export function Picture({
  chart,
  layout,
  scale,
  name,
  active,
  here,
  taken,
  cursor,
  selection,
}: PictureProps): ReactNode {
  const { words, graph } = chart;
  const drawn = drawings.get(layout) ?? draw(layout);
  drawings.set(layout, drawn);
  const has = ({ arrow }: PlacedArrow, some: ChartSelection | undefined): boolean =>
    Array.isArray(some) && arrow.transitions.some((one) => some.includes(one));
  const arrowClass = (placed: PlacedArrow): string =>
    classes('chart-arrow', { 'is-taken': has(placed, taken), 'is-selected': has(placed, selection) });
  const rank = ({ placed }: { placed: PlacedArrow }): number =>
    Number(has(placed, taken)) + 2 * Number(has(placed, selection));
  // Arrows share stretches, so a marked one is drawn last. Its rank is in its key, or React would move all the rest.
  const lines = drawn.arrows.toSorted((a, b) => rank(a) - rank(b));
  const resolving = layout.boxes.find(({ box }) => box.state === here.parent && box.state.isResolving);

  return (
    <svg
      role="presentation"
      width={layout.width * scale}
      height={layout.height * scale}
      viewBox={`0 0 ${layout.width} ${layout.height}`}
      fontFamily={FONT}
      fontSize={FONT_SIZE}
    >
      {drawn.boxes.map(({ placed: { box }, background }) => (
        <g key={box.state.id} className={active.includes(box.state) ? 'chart-nest is-active' : 'chart-nest'}>
          {background}
        </g>
      ))}
      {lines.map(({ placed, index, line }) => (
        <g key={`${index} ${rank({ placed })}`} className={arrowClass(placed)} data-arrow={index}>
          {line}
        </g>
      ))}
      {drawn.boxes.map(({ placed, face }) => {
        const { state, children } = placed.box;
        const isOpen = children.length > 0;
        const isHere = !isOpen && active.includes(state);
        const badge = taken.flatMap((one) => (one.source === state && badgeOf(graph, one)) || [])[0];
        const within = state.isResolving ? 'resolving' : 'folded';
        const isHidden = (one: ChartTransition): boolean =>
          state.children.length > 0 &&
          isWithin(one.source, state) &&
          isWithin(one.target ?? one.source, state);
        return (
          <g
            key={state.id}
            id={`${name}-${state.id}`}
            role="treeitem"
            aria-label={words.state(state)}
            aria-level={state.path.length + 1}
            aria-expanded={state.children.length > 0 ? isOpen : undefined}
            aria-selected={selection === state}
            aria-current={active.includes(state) ? 'step' : undefined}
            data-state={state.id}
            data-taken={badge ?? (!isOpen && taken.some(isHidden) ? within : undefined)}
            className={classes('chart-state', {
              'is-here': isHere,
              'is-around': isOpen && state.parent !== undefined && active.includes(state),
              'is-phase': state.isPhase,
              'is-cursor': cursor === state,
              'is-selected': selection === state,
            })}
          >
            <title>{words.description(state)}</title>
            {face}
            {/* A token, for those who cannot tell the colour. */}
            {isHere && <circle className="chart-token" cx={placed.x} cy={placed.y + 1} r={6} />}
          </g>
        );
      })}
      {drawn.arrows.map(({ placed, index, label }) => (
        <g key={index} className={arrowClass(placed)} data-arrow={index}>
          {label}
        </g>
      ))}
      {resolving?.box.children.length === 0 && <StepTag over={resolving} step={words.state(here)} />}
    </svg>
  );
}
