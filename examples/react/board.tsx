import type { Session } from 'battlechart';
import { createBoard, groundAt } from 'battlechart/pathing';
import { type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import { animate, centre, translate } from './animate.js';

const HEXAGON = '0,-29 25,-14.5 25,14.5 0,29 -25,14.5 -25,-14.5';

const nameOf = ({ id, kind }: { id: string; kind: string }): string => (kind === 'gate' ? kind : id);

interface Props {
  readonly session: Session;
  readonly lit: ReadonlyMap<string, unknown>;
  onTap(hex: string): void;
}

export function Board({ session, lit, onTap }: Props): ReactElement {
  const { context } = session.getSnapshot();
  const board = useMemo(() => createBoard(context.scenario.map), [context.scenario]);
  const scene = session.ruleSet.scene(context);
  const grounds = [...new Set(board.hexes.map((hex) => groundAt(board, hex)))];
  const width = board.hexes.reduce((x, hex) => Math.max(x, centre(hex).x), 0) + 26;
  const height = board.hexes.reduce((y, hex) => Math.max(y, centre(hex).y), 0) + 30;

  const pieces = useRef(new Map<string, Element | null>());
  const step = session.steps[session.position - 1];
  useLayoutEffect(() => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const animations = animate(step?.entries ?? [], (id) => pieces.current.get(id) ?? undefined);
    return () => {
      for (const animation of animations) animation.cancel();
    };
  }, [step]);

  return (
    <>
      <svg viewBox={`0 0 ${width} ${height}`} aria-label="Board">
        {board.hexes.map((hex) => (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button
          <g
            key={hex}
            role="button"
            tabIndex={lit.has(hex) ? 0 : -1}
            aria-label={hex}
            className={`hex ground-${grounds.indexOf(groundAt(board, hex)) % 5} ${lit.has(hex) ? 'lit' : ''}`}
            style={{ transform: translate(hex) }}
            onClick={() => onTap(hex)}
            onKeyDown={({ key }) => key === 'Enter' && onTap(hex)}
          >
            <polygon points={HEXAGON} />
            <text y={-17}>{hex}</text>
          </g>
        ))}
        {scene.pieces.map(({ id, kind, at, side, hp }) =>
          at === null ? null : (
            <g
              key={id}
              ref={(element) => void pieces.current.set(id, element)}
              className={`piece side-${scene.sides.indexOf(side ?? '')}`}
              style={{ transform: translate(at) }}
            >
              <rect
                x={-20}
                y={-13}
                width={40}
                height={29}
                rx={['gate', 'spire', 'landmark'].includes(kind) ? 2 : 12}
              />
              <text y={-1}>{nameOf({ id, kind }).slice(0, 8)}</text>
              <text y={11} className="hp">
                {hp}
              </text>
            </g>
          ),
        )}
      </svg>
      <ul className="sides" aria-label="Sides">
        {scene.sides.map((side, i) => (
          <li key={side} className={`side-${i}`}>
            <b>{side}</b>:{' '}
            {scene.pieces
              .flatMap((piece) => (piece.side === side && piece.hp !== 0 ? nameOf(piece) : []))
              .join(', ')}
          </li>
        ))}
      </ul>
    </>
  );
}
