import { memo } from 'react';
import { own } from '../../../model/json.js';
import type { Scene } from '../../../model/scene.js';
import type { Terrain } from '../../../pathing/board.js';
import { type Board, groundAt, TERRAIN_WORDS } from '../../../pathing/board.js';
import type { Hex } from '../../../pathing/hex.js';
import { GAP } from '../edit/map-text.js';
import { useWords, type Words } from '../words/words.js';
import { across, centreOf, corner, outline, placedAt } from './geometry.js';
import { shortened } from './token.js';

const TINTS = 8;
const OUTLINE = outline();

const tuft = (x: number, y: number): string => `M${x} ${y}v-6m0 6-3.5-4.5m3.5 4.5 3.5-4.5`;
const tree = (x: number, y: number): string => `M${x} ${y}v-3h-5l5-12 5 12h-5`;
const wave = (x: number, y: number): string => `M${x} ${y}q3-4 6 0t6 0 6 0`;

/** Each terrain has a drawing as well as a colour. */
const DRAWINGS: Readonly<Record<Terrain, string>> = {
  path: '',
  plains: tuft(-14, 3) + tuft(14, 3) + tuft(0, 17),
  forest: tree(-14, 10) + tree(14, 10) + tree(0, 19),
  mountain: 'M-20 12l13-22 7 12 6-8 13 18zM-11-3l4 3 3-4',
  water: wave(-20, -4) + wave(2, 3) + wave(-13, 13),
};

/** The map's words, in the order in which they first appear. */
export function groundWords(board: Board): string[] {
  return [...new Set([...board.cells.values()].map(({ ground }) => ground))];
}

export function groundName(
  { t, word, own: named }: Words,
  kind: Scene['ground'],
  ground: string | undefined,
): string {
  if (ground === undefined || ground === GAP) return t('board.gap');
  return kind === 'tiles'
    ? t('board.tile', { name: named(ground) })
    : word(own(TERRAIN_WORDS, ground) ?? ground);
}

interface PatchProps {
  readonly kind: Scene['ground'];
  readonly ground: string;
  readonly tiles: readonly string[];
}

/** Always the same polygon, since a finger's stroke is lost when the element under its start is replaced. */
function Patch({ kind, ground, tiles }: PatchProps) {
  const terrain = ground === GAP || kind === 'tiles' ? undefined : (own(TERRAIN_WORDS, ground) ?? 'path');
  const tint = ground === GAP ? 'gap' : `tint-${Math.max(tiles.indexOf(ground), 0) % TINTS}`;
  return (
    <>
      <polygon className={`patch ${terrain ?? tint}`} points={OUTLINE} />
      {terrain && DRAWINGS[terrain] && <path className={`drawing ${terrain}`} d={DRAWINGS[terrain]} />}
    </>
  );
}

export function Swatch(props: PatchProps) {
  return (
    <svg className="swatch" viewBox="-32 -32 64 64" aria-hidden="true">
      <Patch {...props} />
    </svg>
  );
}

/** The edge of the map, and of each tile. */
function edges(board: Board, kind: Scene['ground']): string {
  const sides = board.hexes.flatMap((hex) => {
    const [x, y] = centreOf(hex);
    const point = (index: number): string =>
      `${(x + corner(index)[0]).toFixed(1)} ${(y + corner(index)[1]).toFixed(1)}`;
    return [0, 1, 2, 3, 4, 5].flatMap((side) => {
      const beyond = groundAt(board, across(hex, side));
      const isEdge =
        beyond === undefined || (kind === 'tiles' && side < 3 && beyond !== groundAt(board, hex));
      return isEdge ? [`M${point(side)}L${point(side + 1)}`] : [];
    });
  });
  return sides.join('');
}

interface GroundProps {
  readonly board: Board;
  readonly kind: Scene['ground'];
  /** The hexes to draw; any that are not on the map are drawn as gaps. */
  readonly places: readonly Hex[];
}

export const Ground = memo(function Ground({ board, kind, places }: GroundProps) {
  const tiles = groundWords(board);
  return (
    <g>
      {places.map((hex) => (
        <g key={hex} data-hex={hex} transform={placedAt(hex)}>
          <Patch kind={kind} ground={groundAt(board, hex) ?? GAP} tiles={tiles} />
        </g>
      ))}
      <path className="edges" d={edges(board, kind)} />
    </g>
  );
});

export const Names = memo(function Names({ places }: Pick<GroundProps, 'places'>) {
  return places.map((hex) => (
    <text key={hex} className="hex-name" y={-17.5} transform={placedAt(hex)}>
      {hex}
    </text>
  ));
});

/** Each tile is named on the first of its hexes that is free, so that its colour is not all that tells it. */
export function TileNames({ board, scene }: { board: Board; scene: Scene }) {
  const words = useWords();
  const taken = new Set(scene.pieces.map(({ at }) => at));
  const places = new Map(
    board.hexes
      .filter((hex) => !taken.has(hex))
      .reverse()
      .map((hex) => [groundAt(board, hex) ?? '', hex]),
  );
  return [...places].map(([tile, hex]) => (
    <text key={tile} className="tile-name" y={20} transform={placedAt(hex)}>
      {shortened(words.own(tile))}
    </text>
  ));
}
