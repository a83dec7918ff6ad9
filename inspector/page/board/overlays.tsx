import { most } from '../../../model/lists.js';
import type { Piece } from '../../../model/scene.js';
import type { Hex } from '../../../pathing/hex.js';
import { useWords } from '../words/words.js';
import { outline, placedAt } from './geometry.js';
import type { Heat } from './tool.js';

const OUTLINE = outline();

/** Figures on hexes. One that a piece would hide moves to the side. */
export function Figures({
  figures,
  pieces = [],
}: {
  figures: readonly (readonly [Hex, string])[];
  pieces?: readonly Piece[];
}) {
  const taken = new Set(pieces.map(({ at }) => at));
  return figures.map(([hex, figure]) => (
    <text
      key={hex}
      data-figure={hex}
      className={taken.has(hex) ? 'overlay aside' : 'overlay'}
      transform={placedAt(hex)}
      x={taken.has(hex) ? -19 : 0}
      y={taken.has(hex) ? 10 : 6}
    >
      {figure}
    </text>
  ));
}

export function HeatMap({ heat }: { heat: Heat }) {
  const { number } = useWords();
  const hottest = most(heat.values.values());
  const figure = (value: number): string =>
    number(value, { maximumFractionDigits: value < 0.1 ? 2 : value < 10 ? 1 : 0 });
  return (
    <>
      {[...heat.values].map(([hex, value]) => (
        <polygon
          key={hex}
          className="heat"
          points={OUTLINE}
          transform={placedAt(hex)}
          fillOpacity={0.08 + (0.62 * value) / hottest}
        />
      ))}
      <Figures figures={[...heat.values].map(([hex, value]) => [hex, figure(value)])} />
    </>
  );
}
