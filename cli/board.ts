import { most } from '../model/lists.js';
import type { Scene } from '../model/scene.js';
import { groundAt } from '../pathing/board.js';
import { type Hex, hexName, parseHex } from '../pathing/hex.js';
import type { Mobility } from '../play/mobility.js';
import type { Span } from './terminal.js';

const CELL = 6;
const MARGIN = 4;

const short = (text: string, most: number): string => [...text].slice(0, most).join('');

function centred(text: string): string {
  const room = CELL - [...text].length;
  return ' '.repeat(Math.floor(room / 2)) + text + ' '.repeat(Math.ceil(room / 2));
}

/** The board as text, with the unit's legal end hexes in brackets. */
export function drawBoard(
  scene: Scene,
  { mover, moves }: Mobility,
  unit: string,
  refused: ReadonlySet<Hex>,
): Span[][] {
  const { board, from } = mover;
  const places = board.hexes.flatMap((hex) => parseHex(hex) ?? []);
  const columns = Array.from({ length: most(places.map(({ column }) => column)) + 1 }, (_, column) => column);
  const rows = Array.from({ length: most(places.map(({ row }) => row)) + 1 }, (_, row) => row);

  function cell(hex: Hex): Span {
    const ground = groundAt(board, hex);
    const piece = scene.pieces.findLast(({ at }) => at === hex);
    if (ground === undefined) return centred('');
    if (hex === from) return ['bold', centred(`@${short(unit, CELL - 2)}`)];
    if (moves.some(({ to }) => to === hex))
      return ['green', centred(`[${piece ? short(piece.id, CELL - 2) : hex}]`)];
    if (piece) return ['yellow', centred(short(piece.id, CELL - 1))];
    const sign = 'mark' in mover && mover.mark === hex ? '*' : refused.has(hex) ? '×' : '';
    return ['dim', centred(short(ground, CELL - 3) + sign)];
  }

  return [
    [
      ' '.repeat(MARGIN),
      [
        'dim',
        columns
          .map((column) => centred(hexName(column, 0).slice(0, -1)))
          .join('')
          .trimEnd(),
      ],
    ],
    ...rows.map((row): Span[] => [
      ['dim', String(row + 1).padStart(MARGIN - 1)],
      ' '.repeat(row % 2 ? 1 + CELL / 2 : 1),
      ...columns.map((column) => cell(hexName(column, row))),
    ]),
  ];
}
