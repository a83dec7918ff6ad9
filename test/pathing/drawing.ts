import { createBoard, groundAt, type Hex, type Mover, type Position } from '../../pathing/index.js';

export interface Drawn extends Position {
  readonly mark: Hex;
  readonly gate: Hex;
  readonly prey: readonly { readonly at: Hex; readonly rank: number }[];
}

/**
 * A position from a map on which a hex's word may carry signs; a word of signs alone is on path.
 *
 *   @ the mover     * its mark      # an obstacle     O a rift      G its gate (with @, it is stacked)
 *   U a unit        D a displaceable unit             H its own, displaceable hero
 *   1 to 9 prey of that rank                          ~ beside another sign: the hex is passable
 */
export function draw(picture: string, move: number): Drawn {
  const signs = createBoard(picture);
  const where = (sign: RegExp): Hex[] => signs.hexes.filter((hex) => sign.test(groundAt(signs, hex) ?? ''));
  const [from = ''] = where(/@/);
  const [gate = ''] = where(/G/);
  const [mark = ''] = where(/\*/);
  return {
    board: createBoard(picture.replace(/\S+/g, (word) => word.replace(/[@*#OGUDH1-9~]/g, '') || '.')),
    from,
    move,
    mark,
    gate,
    stacked: from === gate,
    obstacles: where(/[#G]/),
    ...(picture.includes('~') && { passable: where(/~/) }),
    rifts: where(/O/),
    units: [
      ...where(/[U1-9]/).map((at) => ({ at })),
      ...where(/D/).map((at) => ({ at, displaceable: true })),
      ...where(/H/).map((at) => ({ at, displaceable: true, ownHero: true })),
    ],
    prey: where(/\d/).map((at) => ({ at, rank: Number(groundAt(signs, at)?.replace(/\D/g, '')) })),
  };
}

export function mover<Kind extends Mover['kind']>(
  kind: Kind,
  move: number,
  picture: string,
): Drawn & { readonly kind: Kind; readonly range: number; readonly displaces: true } {
  return { ...draw(picture, move), kind, range: 1, displaces: true };
}
