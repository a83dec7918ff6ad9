import type { Piece } from '../../../model/scene.js';
import type { Hex } from '../../../pathing/hex.js';
import { classes } from '../frame/classes.js';
import { useWords } from '../words/words.js';
import { centreOf } from './geometry.js';
import type { Tabletop } from './table.js';
import { Token } from './token.js';

interface PiecesProps {
  readonly table: Tabletop;
  readonly carried?: Piece;
  /** Where the carried one is held. */
  readonly over?: Hex;
}

/** The pieces on the map. Where two share a hex, the one that has a side is on top, and is named. */
export function Pieces({ table: { scene, selected }, carried, over }: PiecesProps) {
  const words = useWords();
  const placed = scene.pieces
    .toSorted((a, b) => Number(b.side === null) - Number(a.side === null))
    .flatMap((piece) => {
      const hex = piece.id === carried?.id ? (over ?? piece.at) : piece.at;
      return hex === null ? [] : [{ piece, hex }];
    });
  const onTop = new Map(placed.map(({ piece, hex }) => [hex, piece]));
  return placed.map(({ piece, hex }) => (
    <g
      key={piece.id}
      data-piece={piece.id}
      data-at={piece.at}
      className={classes('piece', { carried: piece.id === carried?.id, selected: piece.id === selected })}
      style={{ transform: `translate(${centreOf(hex).join('px, ')}px)` }}
    >
      <Token scene={scene} piece={piece} name={onTop.get(hex) === piece ? words.piece(piece, 'short') : ''} />
    </g>
  ));
}
