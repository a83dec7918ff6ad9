import type { Scene, Session } from 'battlechart';
import { createBoard, groundAt } from 'battlechart/pathing';
import { type ReactElement, useMemo } from 'react';
import { sizeOf } from '../shared/hexes.js';
import { shortName } from '../shared/words.js';
import { translate, useAnimations } from './animate.js';

const HEXAGON = '0,-29 25,-14.5 25,14.5 0,29 -25,14.5 -25,-14.5';
const TERRAINS: Record<string, string> = { '.': 'path', p: 'plains', f: 'forest', m: 'mountain', w: 'water' };
const BUILDINGS = ['gate', 'spire', 'landmark'];

interface Props {
  readonly session: Session;
  readonly scene: Scene;
  readonly acting?: string;
  readonly lit: ReadonlyMap<string, unknown>;
  onTap(hex: string): void;
}

export function Board({ session, scene, acting, lit, onTap }: Props): ReactElement {
  const { map } = session.getSnapshot().context.scenario;
  const board = useMemo(() => createBoard(map), [map]);
  const grounds = [...new Set(board.hexes.map((hex) => groundAt(board, hex)))];
  const { width, height } = sizeOf(board.hexes);
  const elements = useAnimations(session);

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
            <text y={5}>{hex}</text>
          </g>
        ))}
        {scene.pieces.map(
          (piece) =>
            piece.at !== null && (
              <g
                key={piece.id}
                ref={(element) => void elements.set(piece.id, element)}
                className={`piece side-${scene.sides.indexOf(piece.side ?? '')} ${piece.id === acting ? 'acting' : ''}`}
                style={{ transform: translate(piece.at) }}
              >
                <rect x={-25} y={-16} width={50} height={32} rx={BUILDINGS.includes(piece.kind) ? 1 : 9} />
                <text y={-2}>{shortName(piece)}</text>
                <text y={12} className="hp">
                  {piece.hp}
                </text>
              </g>
            ),
        )}
      </svg>
      <p className="grounds">
        {grounds.map((ground, index) => (
          <span key={ground} className={`ground-${index % 5}`}>
            {scene.ground === 'terrain' ? (TERRAINS[ground ?? ''] ?? ground) : ground}
          </span>
        ))}
      </p>
    </>
  );
}
