import { most } from '../../model/lists.js';
import type { Box, TextLine } from './diagram.js';
import { LINE_HEIGHT, widthOf } from './measure.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Rect = Point & Size;

export const BOX_PADDING = { x: 9, y: 5 };
export const LABEL_PADDING = { x: 5, y: 1 };
export const BADGE_WIDTH = 15;
export const NOTE_GAP = 3;

function linesWidth(lines: readonly TextLine[]): number {
  return Math.max(
    0,
    most(lines.map(({ text, indent, style }) => indent + widthOf(text, style === 'action'))),
  );
}

export function labelSize(lines: readonly TextLine[]): Size {
  return {
    width: linesWidth(lines) + 2 * LABEL_PADDING.x,
    height: lines.length * LINE_HEIGHT + 2 * LABEL_PADDING.y,
  };
}

/** The whole of a plain box, or the heading of an unfolded one. */
export function headSize({ title, badges, notes }: Box): Size {
  const titleWidth =
    Math.max(0, most(title.map((line) => widthOf(line, true)))) + badges.length * BADGE_WIDTH;
  const width = Math.max(titleWidth, linesWidth(notes)) + 2 * BOX_PADDING.x;
  return {
    // An even width puts the middle on a whole pixel.
    width: width + (width % 2),
    height: (title.length + notes.length) * LINE_HEIGHT + 2 * BOX_PADDING.y + (notes.length ? NOTE_GAP : 0),
  };
}
