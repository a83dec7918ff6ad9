import { createBoard, type Hex, hexName, type Mover } from '../../pathing/index.js';
import { centreOf, wordAt } from './geometry.js';

/** The same position, mirrored or not and then turned by sixths, with the hex that each hex has become. */
export function turned(
  mover: Mover,
  sixths: number,
  isMirrored: boolean,
): { mover: Mover; to(hex: Hex): Hex } {
  const placed = mover.board.hexes.map((hex) => {
    let { x, y } = centreOf(hex);
    // Centred on A1, so that x and y are both even or both odd.
    [x, y] = [isMirrored ? 2 - x : x - 2, y - 1];
    for (let turn = 0; turn < sixths; turn++) [x, y] = [(x - 3 * y) / 2, (x + y) / 2];
    return { hex, x, y };
  });
  const top = placed.reduce((least, { y }) => Math.min(least, y), 0);
  const leftmost = placed.reduce((least, { x }) => Math.min(least, x), 0);
  const left = (leftmost - top) % 2 === 0 ? leftmost : leftmost - 1;
  const rows: string[][] = [];
  const names = new Map<Hex, Hex>();
  for (const { hex, x, y } of placed) {
    const [column, row] = [(x - left) >> 1, y - top];
    rows[row] ??= [];
    rows[row][column] = wordAt(mover.board, hex);
    names.set(hex, hexName(column, row));
  }
  const map = Array.from(rows, (words = ['-']) => Array.from(words, (word = '-') => word).join(' ')).join(
    '\n',
  );
  const to = (hex: Hex): Hex => names.get(hex) ?? hex;
  const moved = <T extends { readonly at: Hex }>(thing: T): T => ({ ...thing, at: to(thing.at) });
  const image = {
    ...mover,
    board: createBoard(map),
    from: to(mover.from),
    units: mover.units?.map(moved),
    obstacles: mover.obstacles?.map(to),
    passable: mover.passable?.map(to),
    rifts: mover.rifts?.map(to),
    ...('mark' in mover && { mark: to(mover.mark) }),
    ...('gate' in mover && { gate: to(mover.gate) }),
    ...('prey' in mover && { prey: mover.prey.map(moved) }),
    ...('targetsFrom' in mover && { targetsFrom: mover.targetsFrom?.map(to) }),
  };
  return { mover: image, to };
}
