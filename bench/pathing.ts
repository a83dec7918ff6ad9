import { pathToFileURL } from 'node:url';
import { legalRoutes } from '../analysis/movement/brute-force.js';
import { hexName, legalMoves, type Mover, straightDistance } from '../pathing/index.js';
import { draw } from '../test/pathing/drawing.js';

export interface PathingRow {
  readonly measure: string;
  /** Milliseconds for one answer: the median of repeated runs. */
  readonly ms: number;
  readonly bruteForceMs?: number;
  readonly timesFaster?: number;
}

function millisecondsFor(job: () => unknown, runs: number): number {
  const start = performance.now();
  for (let run = 0; run < runs; run++) job();
  return (performance.now() - start) / runs;
}

function median(job: () => unknown, batch: number): number {
  const times = Array.from({ length: 15 }, () => millisecondsFor(job, batch));
  return times.sort((a, b) => a - b)[7] ?? Number.NaN;
}

type Filling = (column: number, row: number) => string;

/** A square map with the mover at its centre and the mark in a corner. */
function square(size: number, filling: Filling): string {
  const signs: Record<string, string> = { [hexName(size >> 1, size >> 1)]: '@', A1: '*#' };
  const sides = Array.from({ length: size }, (_, index) => index);
  return sides
    .map((row) => sides.map((column) => signs[hexName(column, row)] ?? filling(column, row)).join(' '))
    .join('\n');
}

/** Scatters words over the map, the same way on every run. */
function scatter(mix: string, salt: number): Filling {
  const words = mix.split(' ');
  return (column, row) => {
    const noise = Math.abs(Math.sin(column * 12.9898 + row * 78.233 + salt) * 43758.5453);
    return words[Math.floor(noise) % words.length] ?? '.';
  };
}

const open: Filling = () => '.';
const MIXES = [
  '. . . . U D # O f',
  '. . U',
  '. D',
  '. . . . . . . . D O',
  '. . O D',
  '. . . . . . . . . . . . U D O',
];
const CROWDS: Filling[] = [
  ...MIXES.flatMap((mix) => [1, 2].map((salt) => scatter(mix, salt))),
  // No progress: a wall of units just ahead, and open ground behind.
  (column, row) => (column + row / 2 < 15 ? 'U' : scatter('. . . . D', 3)(column, row)),
  // Pockets: a wall with one door in every fourth row and column.
  (column, row) => ((column % 4 === 0) !== (row % 4 === 0) && (column + row) % 4 !== 2 ? '#' : '.'),
  // A walled yard with one rift, and half the map beyond it rifts to jump to.
  (column, row) => {
    const away = straightDistance('K11', hexName(column, row));
    if (away === 3) return 'U';
    return hexName(column, row) === 'L11' ? 'O' : scatter(away < 3 ? '. . D' : 'O O O . . D', 5)(column, row);
  },
  // Corridors with displaceable units in them.
  (column, row) => (row % 2 === 1 && column % 5 !== 0 ? '#' : scatter('. . D', 4)(column, row)),
];

function crowded(): PathingRow {
  const times = CROWDS.flatMap((filling) => {
    const position = { ...draw(square(20, filling), 10), terrain: 'path', range: 1 } as const;
    const kinds = ['minion', 'ai-minion', 'hero', 'ai-hero'] as const;
    return kinds.map((kind) => median(() => legalMoves({ ...position, kind }), 1));
  });
  return {
    measure: `Move 10, crowded 20 × 20: the slowest of ${times.length} positions`,
    ms: Math.max(...times),
  };
}

function againstBruteForce(move: number): PathingRow {
  const mover: Mover = { ...draw(square(20, open), move), kind: 'minion' };
  const ms = median(() => legalMoves(mover), 5);
  const ends = new Set<string>();
  const bruteForceMs = millisecondsFor(() => {
    for (const { to } of legalRoutes(mover)) ends.add(to);
  }, 1);
  const { moves } = legalMoves(mover);
  if (moves.length !== ends.size || !moves.every(({ to }) => ends.has(to))) {
    throw new Error(`The search and brute force disagree at move ${move}`);
  }
  return { measure: `Move ${move}, open 20 × 20`, ms, bruteForceMs, timesFaster: bruteForceMs / ms };
}

function ordinary(kind: Mover['kind'], move: number, size: number): PathingRow {
  const centre = size >> 1;
  const others: Record<string, string> = {
    [hexName(centre - 1, centre)]: 'U',
    [hexName(centre + 1, centre + 1)]: 'D',
    [hexName(centre - 2, centre - 3)]: '1',
  };
  const picture = square(size, (column, row) => others[hexName(column, row)] ?? '.');
  const mover: Mover = { ...draw(picture, move), range: 1, kind };
  return { measure: `Move ${move}, ${kind}, ${size} × ${size}`, ms: median(() => legalMoves(mover), 1000) };
}

export function pathingRows(): PathingRow[] {
  return [
    ordinary('walker', 3, 6),
    ordinary('hunter', 2, 6),
    ordinary('hunter', 2, 100),
    ordinary('ai-minion', 2, 8),
    ordinary('minion', 3, 8),
    ordinary('minion', 3, 100),
    crowded(),
    againstBruteForce(8),
    againstBruteForce(10),
  ];
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) {
  for (const { measure, ms, bruteForceMs, timesFaster } of pathingRows()) {
    const rival = bruteForceMs
      ? `; brute force ${bruteForceMs.toFixed(0)} ms, ${timesFaster?.toFixed(0)} times that`
      : '';
    console.log(`${measure}: ${ms.toPrecision(2)} ms${rival}`);
  }
}
