import {
  type KeyboardEvent,
  type MouseEvent,
  memo,
  type ReactNode,
  useId,
  useLayoutEffect,
  useMemo,
  useState,
} from 'react';
import type { AnyMachineSnapshot, AnyTransitionDefinition } from 'xstate';
import { own } from '../../model/json.js';
import { type ChartState, findTransition, isWithin } from '../../play/chart/graph.js';
import type { RuleSet } from '../../play/rule-set.js';
import { activeStates, currentState } from './activity.js';
import { Details } from './details.js';
import { Footer, ZOOM_STEP } from './footer.js';
import type { Layout } from './layout.js';
import { type ChartSelection, Picture } from './picture.js';
import { preparedChart } from './prepared-chart.js';
import { headSize, type Rect } from './sizes.js';
import { useFolding } from './use-folding.js';
import { useLayout } from './use-layout.js';
import { useViewport } from './use-viewport.js';

interface ChartViewProps {
  readonly ruleSet: RuleSet;
  /** A microstep's will do. */
  readonly snapshot: AnyMachineSnapshot;
  /** The transitions of the microstep that led to it. */
  readonly transitions?: readonly AnyTransitionDefinition[];
  readonly language?: string;
}

const PAN_STEP = 60;
/** Enough round a state to see the arrows that meet it. */
const ROOM = 44;

/** What to show of a state, best first: each of the boxes round it, and at the least its own heading. */
function surroundings({ boxes }: Layout, state: ChartState): Rect[] {
  const around = boxes.filter(({ box }) => isWithin(state, box.state));
  const innermost = around.at(-1);
  if (!innermost) return [];
  const { width, height } = headSize(innermost.box);
  const heading = { ...innermost, width, height };
  const roomy = ({ x, y, width, height }: Rect): Rect => ({
    x: x - ROOM,
    y: y - ROOM,
    width: width + 2 * ROOM,
    height: height + 2 * ROOM,
  });
  return [...around.slice(0, -1), roomy(innermost), roomy(heading)];
}

function Chart({ ruleSet, snapshot, transitions = [], language = 'en' }: ChartViewProps): ReactNode {
  const chart = preparedChart(ruleSet, language);
  const { graph, words } = chart;
  const active = useMemo(() => activeStates(graph.root, snapshot.value), [graph, snapshot.value]);
  const here = currentState(snapshot, active.at(-1) ?? graph.root);
  const taken = transitions.flatMap((one) => findTransition(graph, one) ?? []);
  const folding = useFolding(chart, active);
  const { layout, error } = useLayout(chart, folding.unfolded);
  const viewport = useViewport(layout);
  const name = useId();

  const [selection, setSelection] = useState<ChartSelection>();
  // The state that the user went to holds the view until the game moves on.
  const [visit, setVisit] = useState<{ state: ChartState; during: AnyMachineSnapshot }>();
  const visited = visit?.during === snapshot || !folding.isFollowing ? visit?.state : undefined;
  const shown = layout?.boxes.map(({ box }) => box.state) ?? [];
  const cursor = shown.findLast((state) => isWithin(visited ?? here, state)) ?? graph.root;
  const watched = visited ?? (folding.isFollowing ? here : undefined);
  const { reveal } = viewport;
  useLayoutEffect(() => {
    if (layout && watched) reveal(surroundings(layout, watched).slice(visited ? -2 : 0));
  }, [layout, watched, visited, reveal]);

  const goTo = (state: ChartState | undefined): void => state && setVisit({ state, during: snapshot });
  const select = (next: ChartSelection | undefined): void => {
    setSelection(next);
    // What had the focus in the details is about to go.
    viewport.ref.current?.focus({ preventScroll: true });
    if (!next) return;
    if ('key' in next) folding.uncover(next);
    goTo('key' in next ? next : next[0]?.source);
  };
  const isUnfolded = (state: ChartState): boolean => folding.unfolded.includes(state);
  const toggle = (state: ChartState): void => {
    if (state.parent && state.children.length > 0) folding.set(state, !isUnfolded(state));
    goTo(state);
  };

  const onClick = ({ target }: MouseEvent): void => {
    const item =
      target instanceof SVGElement ? target.closest<SVGElement>('[data-state], [data-arrow]') : null;
    if (!item || !(target instanceof SVGElement)) return;
    const state = graph.states[Number(item.dataset.state)];
    if (state && 'fold' in target.dataset) toggle(state);
    else select(state ?? layout?.arrows[Number(item.dataset.arrow)]?.arrow.transitions);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const moving = {
      ArrowDown: () => goTo(shown[shown.indexOf(cursor) + 1]),
      ArrowUp: () => goTo(shown[shown.indexOf(cursor) - 1]),
      ArrowRight: () => (isUnfolded(cursor) ? goTo(cursor.children[0]) : toggle(cursor)),
      ArrowLeft: () => (isUnfolded(cursor) ? toggle(cursor) : goTo(cursor.parent)),
    };
    const panning = {
      ArrowDown: () => viewport.pan({ x: 0, y: PAN_STEP }),
      ArrowUp: () => viewport.pan({ x: 0, y: -PAN_STEP }),
      ArrowRight: () => viewport.pan({ x: PAN_STEP, y: 0 }),
      ArrowLeft: () => viewport.pan({ x: -PAN_STEP, y: 0 }),
    };
    const keys: Record<string, () => void> = {
      ...(event.shiftKey ? panning : moving),
      Home: () => goTo(shown[0]),
      End: () => goTo(shown.at(-1)),
      Enter: () => select(cursor),
      ' ': () => toggle(cursor),
      '+': () => viewport.zoom(ZOOM_STEP),
      '=': () => viewport.zoom(ZOOM_STEP),
      '-': () => viewport.zoom(1 / ZOOM_STEP),
      '0': viewport.fit,
    };
    const act = own(keys, event.key);
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  };

  const onEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !selection) return;
    event.stopPropagation();
    select(undefined);
  };

  const phases = chart.phasesAround(active);
  const toggleFollowing = (): void => {
    setVisit(undefined);
    folding.toggleFollowing();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape comes up from whatever within has the focus
    <div className="chart-view" lang={language} onKeyDown={onEscape}>
      {phases.length > 0 && (
        <ol className="chart-phases" aria-label={words.texts.phases}>
          {phases.map((phase) => (
            <li key={phase.id}>
              <button
                type="button"
                aria-current={active.includes(phase) ? 'step' : undefined}
                onClick={() => select(phase)}
              >
                {words.state(phase)}
              </button>
            </li>
          ))}
        </ol>
      )}
      {!layout && (
        <p className="chart-waiting" role="status">
          {error === undefined ? words.texts.drawing : `${words.texts.cannotDraw}: ${error}`}
        </p>
      )}
      <div
        ref={viewport.ref}
        className="chart-viewport"
        role="tree"
        tabIndex={0}
        aria-label={words.texts.chart}
        aria-describedby={`${name}-keys`}
        aria-activedescendant={layout && `${name}-${cursor.id}`}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        {layout && (
          <Picture
            {...{ chart, layout, name, active, here, taken, cursor, selection }}
            scale={viewport.scale}
          />
        )}
      </div>
      <p id={`${name}-keys`} hidden>
        {words.texts.keys}
      </p>
      {selection && <Details {...{ words, selection, snapshot, active, taken }} onSelect={select} />}
      <Footer {...{ words, here, viewport }} last={taken.at(-1)} folding={{ ...folding, toggleFollowing }} />
    </div>
  );
}

const serials = new WeakMap<object, number>();
let lastSerial = 0;

/** A rule set's chart, with the active states lit and the last transition marked. It fills its parent. */
export const ChartView = memo(function ChartView(props: ChartViewProps): ReactNode {
  // What is folded and selected belongs to one machine, so another starts afresh.
  const { machine } = props.ruleSet;
  if (!serials.has(machine)) serials.set(machine, ++lastSerial);
  return <Chart key={serials.get(machine)} {...props} />;
});
