import type { Entry } from 'battlechart';
import { parseHex } from 'battlechart/pathing';

const STEP_MS = 180;

export function centre(hex: string): { x: number; y: number } {
  const { column, row } = parseHex(hex) ?? { column: 0, row: 0 };
  return { x: 26 + column * 52 + (row % 2) * 26, y: 30 + row * 45 };
}

export function translate(hex: string): string {
  const { x, y } = centre(hex);
  return `translate(${x}px, ${y}px)`;
}

/** Plays journal entries one after another: pieces walk their routes, and flinch when they are hurt. */
export function animate(
  entries: readonly Entry[],
  pieceOf: (id: string) => Element | undefined,
): Animation[] {
  const animations: Animation[] = [];
  const hasMoved = new Set<string>();
  let delay = 0;
  for (const { type, unit = '', from, path = [] } of entries) {
    const piece = pieceOf(unit);
    if (piece && type === 'moved') {
      const frames = [String(from), ...path].map((hex) => ({ transform: translate(hex) }));
      const duration = path.length * STEP_MS;
      // Until its first move, a piece is held where it started.
      animations.push(
        piece.animate(frames, { delay, duration, fill: hasMoved.has(unit) ? 'none' : 'backwards' }),
      );
      hasMoved.add(unit);
      delay += duration;
    } else if (piece && type === 'damaged') {
      animations.push(piece.animate({ opacity: [1, 0.2, 1] }, { delay, duration: STEP_MS }));
      delay += STEP_MS;
    }
  }
  return animations;
}
