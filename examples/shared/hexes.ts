import { parseHex } from 'battlechart/pathing';

/** In the units of a board whose hexes are 52 wide. */
export function centre(hex: string): { x: number; y: number } {
  const { column, row } = parseHex(hex) ?? { column: 0, row: 0 };
  return { x: 26 + column * 52 + (row % 2) * 26, y: 30 + row * 45 };
}

export function sizeOf(hexes: readonly string[]): { width: number; height: number } {
  return {
    width: hexes.reduce((x, hex) => Math.max(x, centre(hex).x), 0) + 26,
    height: hexes.reduce((y, hex) => Math.max(y, centre(hex).y), 0) + 30,
  };
}
