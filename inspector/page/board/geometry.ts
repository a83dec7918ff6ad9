import { must } from '../../../model/json.js';
import { LIMITS } from '../../../model/limits.js';
import { most } from '../../../model/lists.js';
import { type Hex, hexName, parseHex } from '../../../pathing/hex.js';

export type Point = readonly [x: number, y: number];

/** From a hex's centre to a corner. */
export const RADIUS = 30;
const WIDTH = RADIUS * Math.sqrt(3);
const ROW = RADIUS * 1.5;
const MARGIN = 3;

export function centreOf(hex: Hex): Point {
  const { column, row } = must(parseHex(hex), 'a hex');
  return [(column + (row % 2) / 2) * WIDTH, row * ROW];
}

export function placedAt(hex: Hex): string {
  return `translate(${centreOf(hex).join(' ')})`;
}

/** Corner 0 is the top; they go round clockwise. */
export function corner(index: number, radius = RADIUS): Point {
  const angle = (index * Math.PI) / 3;
  return [Math.sin(angle) * radius, -Math.cos(angle) * radius];
}

export function outline(radius = RADIUS): string {
  return [0, 1, 2, 3, 4, 5].map((index) => corner(index, radius).map((part) => part.toFixed(2))).join(' ');
}

/** The place across the side that runs from this corner to the next, on the map or not. */
export function across(hex: Hex, side: number): Hex {
  const { column, row } = must(parseHex(hex), 'a hex');
  const right = row % 2;
  const steps: Point[] = [
    [right, -1],
    [1, 0],
    [right, 1],
    [right - 1, 1],
    [-1, 0],
    [right - 1, -1],
  ];
  const [sideways, down] = must(steps[side], 'a side of a hex');
  return hexName(column + sideways, row + down);
}

export interface Extent {
  readonly columns: number;
  readonly rows: number;
}

/** With `spare`, there is room to paint one more row and column. */
export function extentOf(hexes: readonly Hex[], spare: boolean): Extent {
  const places = hexes.flatMap((hex) => parseHex(hex) ?? []);
  const span = (all: number[]): number => Math.min(most(all) + (spare ? 2 : 1), LIMITS.mapSide);
  return { columns: span(places.map(({ column }) => column)), rows: span(places.map(({ row }) => row)) };
}

export function placesIn({ columns, rows }: Extent): Hex[] {
  return Array.from({ length: columns * rows }, (_, i) => hexName(i % columns, Math.floor(i / columns)));
}

export function boxOf({ columns, rows }: Extent): [x: number, y: number, width: number, height: number] {
  const width = (columns + (rows > 1 ? 0.5 : 0)) * WIDTH;
  return [
    -WIDTH / 2 - MARGIN,
    -RADIUS - MARGIN,
    width + 2 * MARGIN,
    (rows - 1) * ROW + 2 * (RADIUS + MARGIN),
  ];
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where an arrow key leads. It crosses gaps, so that every hex can be reached, and stops at the edge. */
export function hexByKey(from: Hex, key: string, { columns, rows }: Extent): Hex | undefined {
  const [sideways, down] = ARROWS[key] ?? [];
  if (sideways === undefined || down === undefined) return undefined;
  const { column, row } = must(parseHex(from), 'a hex');
  const within = (value: number, count: number): number => Math.max(0, Math.min(value, count - 1));
  return hexName(within(column + sideways, columns), within(row + down, rows));
}
