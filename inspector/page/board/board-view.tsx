import { useEffect, useMemo, useRef } from 'react';
import type { Piece } from '../../../model/scene.js';
import type { Hex } from '../../../pathing/hex.js';
import { classes } from '../frame/classes.js';
import { hexOfChoice, pathOf } from '../play/asking.js';
import { useWords } from '../words/words.js';
import { boxOf, centreOf, extentOf, outline, placedAt, placesIn, RADIUS } from './geometry.js';
import { type Pointing, useGestures } from './gestures.js';
import { Ground, Names, TileNames } from './ground.js';
import { Arrow, DamageBadges, happeningsAt } from './happenings.js';
import { MARK_SIGN, Markers, Stacks } from './markers.js';
import { Figures, HeatMap } from './overlays.js';
import type { Tabletop } from './table.js';
import { Token } from './token.js';
import type { BoardTool, Heat } from './tool.js';
import type { HexExplanation } from './verdict.js';

const LIT = outline(RADIUS - 2);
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

function litHexes({ preview, asking }: Tabletop): Hex[] {
  if (!preview) return [...(asking?.onHex.keys() ?? [])];
  return [
    ...new Set([...preview.moves.map(({ to }) => to), ...(preview.mayStay ? [preview.mover.from] : [])]),
  ];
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
  const words = useWords();
  const { board, scene, work, at, frame, asking, subject, distances, route, considered, preview } = table;
  const isPainting = tool.paint !== undefined;
  const extent = useMemo(() => extentOf(board.hexes, isPainting), [board, isPainting]);
  const places = useMemo(() => (isPainting ? placesIn(extent) : board.hexes), [board, extent, isPainting]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another choice puts another frame at the same index
  const { arrows, damage } = useMemo(() => happeningsAt(work.timeline, at), [work.timeline, at, frame]);
  const { carried, pointer, onKeyDown } = useGestures(table, tool, extent, cursorHex, onPoint);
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
  const standsOn = (piece: Piece): Hex | null =>
    piece.id === carried?.id ? (pointed ?? piece.at) : piece.at;
  const pieces = scene.pieces.toSorted((a, b) => Number(b.side === null) - Number(a.side === null));
  const onTop = new Map(pieces.map((piece) => [standsOn(piece), piece]));
  const isOffered =
    route !== undefined ||
    (table.question !== undefined && !preview && asking?.onHex.has(verdict?.hex ?? '') === true);
  const width = `calc(${zoom} * min(100cqw, 100cqh * ${box[2] / box[3]}, ${box[2] * MOST_SCALE}px))`;

  return (
    <div
      ref={viewport}
      className={classes('board', { painting: isPainting, zoomed: zoom > 1, offering: isOffered })}
      role="application"
      aria-label={words.t('board.keys')}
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
              {(isPainting ? [] : litHexes(table)).map((hex) => (
                <polygon
                  key={hex}
                  data-legal={hex}
                  className={table.question && !preview ? 'lit' : 'lit preview'}
                  points={LIT}
                  transform={placedAt(hex)}
                />
              ))}
              <Names places={places} />
              {scene.ground === 'tiles' && <TileNames board={board} scene={scene} />}
              <Markers scene={scene} />
              {arrows.map((arrow) => (
                <Arrow key={`${arrow.kind} ${arrow.hexes}`} {...arrow} />
              ))}
              {pieces.map((piece) => {
                const hex = standsOn(piece);
                const [x, y] = hex ? centreOf(hex) : [];
                return (
                  hex && (
                    <g
                      key={piece.id}
                      data-piece={piece.id}
                      data-at={piece.at}
                      className={classes('piece', {
                        carried: piece.id === carried?.id,
                        selected: piece.id === table.selected,
                      })}
                      style={{ transform: `translate(${x}px, ${y}px)` }}
                    >
                      <Token
                        scene={scene}
                        piece={piece}
                        name={onTop.get(hex) === piece ? words.piece(piece, 'short') : ''}
                      />
                    </g>
                  )
                );
              })}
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
                  pieces={pieces}
                  figures={board.hexes.map((hex) => [hex, String(distances.get(hex) ?? '∞')])}
                />
              )}
              {planned && start && !carried && <Arrow kind="planned" hexes={[start, ...planned]} />}
              <DamageBadges damage={damage} />
            </>
          )}
          {pointed && (
            <polygon
              className={classes('cursor', {
                idle: !verdict && !considered,
                refused: verdict?.refusal !== undefined && !considered && !carried,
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
