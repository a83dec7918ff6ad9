import type { Badge } from './diagram.js';
import { rounded, type Shape, shape } from './shape.js';
import type { Point } from './sizes.js';

/** Strokes on a square of 12, round its middle. LayoutResult, since a font may lack any sign but letters. */
export const BADGE_PATHS: Readonly<Record<Badge, string>> = {
  asks: 'M-2.2-2.6a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0M-4.3 4.8a4.3 3.6 0 0 1 8.6 0',
  resolving: 'M1.2-5.2L-3.6 1H-.2L-1.2 5.2L3.6-1H.2Z',
  loop: 'M3.9 1.4A4.1 4.1 0 1 1 3.2-2.6M3.9-5V-1.9H.8',
  jump: 'M-4.3 4.3V2A3.4 3.4 0 0 1-.9-1.4H4.2M1.4-4.2L4.2-1.4L1.4 1.4',
  folded: 'M-3.8 0H3.8M0-3.8V3.8',
  unfolded: 'M-3.8 0H3.8',
};

export function drawBadge(badge: Badge, { x, y }: Point, colour: string): Shape {
  return shape('path', {
    className: `chart-mark chart-mark-${badge}`,
    d: BADGE_PATHS[badge],
    transform: `translate(${rounded(x)} ${rounded(y)})`,
    fill: 'none',
    stroke: colour,
    strokeWidth: 1.3,
    strokeLinecap: 'round',
    strokeLinejoin: 'round',
  });
}
