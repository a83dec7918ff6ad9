import { useEffect, useMemo, useRef } from 'react';
import type { Hex } from '../../../pathing/hex.js';
import { classes } from '../frame/classes.js';
import { hexOfChoice, pathOf } from '../play/asking.js';
import { useWords } from '../words/words.js';
import { LitHexes, TakenBefore } from './choices-on-board.js';
import { boxOf, extentOf, outline, placedAt, placesIn, RADIUS } from './geometry.js';
import { type Pointing, useGestures } from './gestures.js';
import { Ground, Names, TileNames } from './ground.js';
import { Arrow, DamageBadges, happeningsAt } from './happenings.js';
import { MARK_SIGN, Markers, Stacks } from './markers.js';
import { Figures, HeatMap } from './overlays.js';
import { Pieces } from './pieces.js';
import type { Tabletop } from './table.js';
import type { BoardTool, Heat } from './tool.js';
import type { HexExplanation } from './verdict.js';

const WHOLE = outline(RADIUS - 0.5);
/** A tiny map is not blown up past this. */
const MOST_SCALE = 2;

interface BoardViewProps {
  readonly table: Tabletop;
  readonly tool: BoardTool;
  /** The hex that was last pointed at. */
  readonly cursorHex?: Hex;
  readonly verdict?: HexExplanation;
  readonly showsDistances: boolean;
  readonly heat?: Heat;
  readonly zoom: number;
  onPoint: Pointing;
}

/** Scrolls an enlarged board, and nothing round it. */
function centreOn(viewport: Element | null, hex: Hex | null | undefined): void {
  const target = viewport?.querySelector(`[data-hex="${hex}"]`)?.getBoundingClientRect();
  if (!viewport || !target) return;
  const { x, y, width, height } = viewport.getBoundingClientRect();
  viewport.scrollBy(target.x - x - (width - target.width) / 2, target.y - y - (height - target.height) / 2);
}

export function BoardView({
  table,
  tool,
  cursorHex,
  verdict,
  showsDistances,
  heat,
  zoom,
  onPoint,
}: BoardViewProps) {
  const { t } = useWords();
  const { board, scene, work, at, frame, asking, subject, distances, route, considered, preview } = table;
  const isPainting = tool.paint !== undefined;
  const whole = useMemo(() => extentOf(board.hexes, isPainting), [board, isPainting]);
  const { carried, extent, pointer, onKeyDown } = useGestures(table, tool, whole, cursorHex, onPoint);
  const places = useMemo(() => (isPainting ? placesIn(extent) : board.hexes), [board, extent, isPainting]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another choice puts another frame at the same index
  const { arrows, damage } = useMemo(() => happeningsAt(work.timeline, at), [work.timeline, at, frame]);
  const box = boxOf(extent);
  const viewport = useRef<HTMLDivElement>(null);
  const pointed = (considered && asking && hexOfChoice(asking, considered)) ?? cursorHex;
  const followed = subject?.at;
  useEffect(() => {
    if (zoom > 1) centreOn(viewport.current, followed);
  }, [followed, zoom]);
  useEffect(() => {
    if (zoom > 1 && viewport.current?.matches(':focus-visible:not(:hover)'))
      centreOn(viewport.current, cursorHex);
  }, [cursorHex, zoom]);

  const planned = route ?? (considered ? pathOf(considered) : verdict?.path);
  const start = (preview ?? asking?.reach)?.mover.from;
  const isRefused = verdict?.refusal !== undefined && !considered && !carried;
  const isOffered =
    route !== undefined ||
    (table.question !== undefined && !preview && asking?.onHex.has(verdict?.hex ?? '') === true);
  const width = `calc(${zoom} * min(100cqw, 100cqh * ${box[2] / box[3]}, ${box[2] * MOST_SCALE}px))`;

  return (
    <div
      ref={viewport}
      className={classes('board', { painting: isPainting, zoomed: zoom > 1, offering: isOffered })}
      role="application"
      aria-label={t('board.keys')}
      data-single-click
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the arrow keys itself
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <svg viewBox={box.join(' ')} style={{ width }} aria-hidden="true" {...pointer}>
        <Ground board={board} kind={scene.ground} places={places} />
        <g className="over">
          {heat ? (
            <>
              <HeatMap heat={heat} />
              <Names places={places} />
            </>
          ) : (
            <>
              {!isPainting && <LitHexes table={table} />}
              <Names places={places} />
              {scene.ground === 'tiles' && <TileNames board={board} scene={scene} />}
              <Markers scene={scene} />
              {arrows.map((arrow) => (
                <Arrow key={`${arrow.kind} ${arrow.hexes}`} {...arrow} />
              ))}
              <Pieces table={table} carried={carried} over={pointed} />
              <Stacks scene={scene} />
              {table.mark && (
                <path
                  className="marker mark"
                  d={MARK_SIGN}
                  transform={`${placedAt(table.mark)} translate(17 -9)`}
                />
              )}
              {showsDistances && distances && (
                <Figures
                  pieces={scene.pieces}
                  figures={board.hexes.map((hex) => [hex, String(distances.get(hex) ?? '∞')])}
                />
              )}
              <TakenBefore table={table} />
              {planned && start && !carried && (
                <Arrow kind={isRefused ? 'refused' : 'planned'} hexes={[start, ...planned]} />
              )}
              <DamageBadges damage={damage} />
            </>
          )}
          {pointed && (
            <polygon
              className={classes('cursor', {
                idle: !verdict && !considered,
                refused: isRefused && pointed === verdict.hex,
              })}
              points={WHOLE}
              transform={placedAt(pointed)}
            />
          )}
        </g>
      </svg>
    </div>
  );
}
