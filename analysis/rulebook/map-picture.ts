// The map as a picture. Each hex also names its ground, so that it can be printed without colour.
import { must } from '../../model/json.js';
import { most } from '../../model/lists.js';
import { parseHex } from '../../pathing/hex.js';
import type { MapHex } from './document.js';
import { escaped } from './markup.js';

const [WIDTH, HEIGHT, ROW] = [64, 74, 55.5];
const OUTLINE = 'm0-37l32 18.5v37l-32 18.5l-32-18.5v-37z';
const TINTS = ['#fff', '#e3ecf6', '#f6efd9', '#e2f0df', '#f3e1e1', '#e8e8e8', '#ebe3f3', '#dcf0ef'];
/** About as many letters as fit across a hex at the full size. */
const LETTERS = 10;
const LONGEST = 18;

function caption(text: string, x: number, y: number, style: string): string {
  const letters = [...text];
  const shown = letters.length > LONGEST ? `${letters.slice(0, LONGEST - 1).join('')}…` : text;
  const squeezed =
    letters.length > LETTERS ? ` textLength="${WIDTH - 6}" lengthAdjust="spacingAndGlyphs"` : '';
  return `<text x="${x}" y="${y}" class="${style}"${squeezed}>${escaped(shown)}</text>`;
}

export function mapPicture(hexes: readonly MapHex[]): string {
  const grounds = new Map(
    [...new Set(hexes.map(({ ground }) => ground))].map((ground, index) => [ground, index]),
  );
  const placed = hexes.map((one) => {
    const { column, row } = must(parseHex(one.hex), 'a hex');
    return { ...one, x: 1 + (column + (row % 2) / 2 + 0.5) * WIDTH, y: 1 + row * ROW + HEIGHT / 2 };
  });
  const width = most(placed.map(({ x }) => x)) + WIDTH / 2 + 1;
  const height = most(placed.map(({ y }) => y)) + HEIGHT / 2 + 1;
  const drawn = placed.map(({ hex, ground, piece, x, y }) =>
    [
      `<path d="M${x} ${y}${OUTLINE}" fill="${TINTS[(grounds.get(ground) ?? 0) % TINTS.length]}"/>`,
      caption(hex, x, y - 17, 'hex'),
      piece === undefined ? '' : caption(piece, x, y + 1, 'piece'),
      caption(ground, x, y + 17, 'ground'),
    ].join(''),
  );
  return `<svg width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">\n${drawn.join('\n')}\n</svg>`;
}
