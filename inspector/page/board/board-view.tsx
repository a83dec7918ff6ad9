import { useEffect, useMemo, useRef } from 'react';
import type { Piece } from '../../../model/scene.js';
import type { Hex } from '../../../pathing/hex.js';
import type { Heat } from '../balance/use-balance.js';
import { hexOfEvent, hexOfPiece, pathOf } from '../play/answers.js';
import { useWords } from '../words/words.js';
import { boxOf, centreOf, extentOf, outline, placedAt, placesIn, RADIUS } from './geometry.js';
import { useGestures } from './gestures.js';
import { Ground } from './ground.js';
import { Arrow, DamageBadges, happeningsAt } from './happenings.js';
import { MARK_SIGN, Markers, Stacks } from './markers.js';
import { nameOf } from './roster.js';
import type { Table } from './table.js';
import { Token } from './token.js';
import type { Verdict } from './verdict.js';

const LIT = outline(RADIUS - 2.5);
const WHOLE = outline(RADIUS - 0.5);
/** A tiny map is not blown up past this. */
const MOST_SCALE = 2;

interface BoardViewProps {
  readonly table: Table;
  readonly verdict?: Verdict;
  readonly showsDistances: boolean;
  readonly heat?: Heat;
  readonly zoom: number;
  onPoint(hex: Hex): void;
}

function litHexes({ preview, answers, brush }: Table): Hex[] {
  if (brush !== undefined) return [];
  if (!preview) return [...answers.keys()];
  return [
    ...new Set([...preview.moves.map(({ to }) => to), ...(preview.mayStay ? [preview.mover.from] : [])]),
  ];
}

/** Figures on hexes. One that a piece would hide moves to the side. */
function Figures({ table, figures }: { table: Table; figures: readonly (readonly [Hex, string])[] }) {
  const taken = new Set(table.scene.pieces.map(({ at }) => at));
  return figures.map(([hex, figure]) => (
    <text
      key={hex}
      data-figure={hex}
      className={taken.has(hex) ? 'overlay aside' : 'overlay'}
      transform={placedAt(hex)}
      x={taken.has(hex) ? -19 : 0}
      y={taken.has(hex) ? 10 : 6}
    >
      {figure}
    </text>
  ));
}

function HeatMap({ table, heat }: { table: Table; heat: Heat }) {
  const { number } = useWords();
  const most = Math.max(...heat.values.values());
  const figure = (value: number): string =>
    number(value, { maximumFractionDigits: value < 0.1 ? 2 : value < 10 ? 1 : 0 });
  return (
    <>
      {[...heat.values].map(([hex, value]) => (
        <polygon
          key={hex}
          className="heat"
          points={WHOLE}
          transform={placedAt(hex)}
          fillOpacity={0.08 + (0.62 * value) / most}
        />
      ))}
      <Figures table={table} figures={[...heat.values].map(([hex, value]) => [hex, figure(value)])} />
    </>
  );
}

export function BoardView({ table, verdict, showsDistances, heat, zoom, onPoint }: BoardViewProps) {
  const words = useWords();
  const { board, scene, work, at, frame, asking, subject, distances, route, considered, preview } = table;
  const isPainting = table.brush !== undefined;
  const extent = useMemo(() => extentOf(board.hexes, isPainting), [board, isPainting]);
  const places = useMemo(() => (isPainting ? placesIn(extent) : board.hexes), [board, extent, isPainting]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another choice puts another frame at the same index
  const { arrows, damage } = useMemo(() => happeningsAt(work.timeline, at), [work.timeline, at, frame]);
  const { carried, pointer, onKeyDown } = useGestures(table, extent, verdict?.hex, onPoint);
  const box = boxOf(extent);
  const cursor = useRef<SVGPolygonElement>(null);
  const pointed = (considered && asking && hexOfEvent(scene, asking.question, considered)) ?? verdict?.hex;
  useEffect(() => {
    if (pointed && zoom > 1 && cursor.current?.closest(':focus-visible'))
      cursor.current.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [pointed, zoom]);

  const planned = route ?? (considered ? pathOf(considered) : verdict?.path);
  const start = preview?.mover.from ?? hexOfPiece(scene, asking?.question.unit);
  const standsOn = (piece: Piece): Hex | null =>
    piece.id === carried?.id ? (pointed ?? piece.at) : piece.at;
  const pieces = scene.pieces.toSorted((a, b) => Number(b.side === null) - Number(a.side === null));
  const size = {
    width: `${zoom * 100}%`,
    height: `${zoom * 100}%`,
    maxWidth: box[2] * MOST_SCALE * zoom,
    maxHeight: box[3] * MOST_SCALE * zoom,
  };

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the arrow keys itself
    <div
      className={`board${isPainting ? ' painting' : ''}${zoom > 1 ? ' zoomed' : ''}`}
      role="application"
      aria-label={words.t('board.keys')}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <svg viewBox={box.join(' ')} style={size} aria-hidden="true" {...pointer}>
        <Ground board={board} kind={scene.ground} places={places} />
        <g className="over">
          {heat ? (
            <HeatMap table={table} heat={heat} />
          ) : (
            <>
              {litHexes(table).map((hex) => (
                <polygon
                  key={hex}
                  data-legal={hex}
                  className={table.question && !preview ? 'lit' : 'lit preview'}
                  points={LIT}
                  transform={placedAt(hex)}
                />
              ))}
              <Markers scene={scene} />
              {arrows.map((arrow) => (
                <Arrow key={`${arrow.kind} ${arrow.hexes}`} {...arrow} />
              ))}
              {pieces.map((piece) => {
                const hex = standsOn(piece);
                const [x, y] = hex ? centreOf(hex) : [];
                const classes = `piece${piece.id === carried?.id ? ' carried' : ''}${piece.id === table.selected ? ' selected' : ''}`;
                return (
                  hex && (
                    <g
                      key={piece.id}
                      data-piece={piece.id}
                      data-at={piece.at}
                      className={classes}
                      style={{ transform: `translate(${x}px, ${y}px)` }}
                    >
                      <Token scene={scene} piece={piece} name={nameOf(words, piece)} />
                    </g>
                  )
                );
              })}
              <Stacks scene={scene} />
              {subject?.mark && (
                <path
                  className="marker mark"
                  d={MARK_SIGN}
                  transform={`${placedAt(subject.mark)} translate(17 -9)`}
                />
              )}
              {showsDistances && distances && (
                <Figures
                  table={table}
                  figures={board.hexes.map((hex) => [hex, String(distances.get(hex) ?? '∞')])}
                />
              )}
              {planned && start && !carried && <Arrow kind="planned" hexes={[start, ...planned]} />}
              <DamageBadges damage={damage} />
            </>
          )}
          {pointed && (
            <polygon
              ref={cursor}
              className={`cursor ${verdict?.refusal && !considered && !carried ? 'refused' : ''}`}
              points={WHOLE}
              transform={placedAt(pointed)}
            />
          )}
        </g>
      </svg>
    </div>
  );
}
