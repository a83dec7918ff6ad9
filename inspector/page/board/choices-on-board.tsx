import type { Hex } from '../../../pathing/hex.js';
import { hexOfChoice, pathOf } from '../play/asking.js';
import { outline, placedAt, RADIUS } from './geometry.js';
import { Arrow } from './happenings.js';
import type { Tabletop } from './table.js';

const LIT = outline(RADIUS - 2);

function litHexes({ preview, asking }: Tabletop): Hex[] {
  if (!preview) return [...(asking?.onHex.keys() ?? [])];
  return [
    ...new Set([...preview.moves.map(({ to }) => to), ...(preview.mayStay ? [preview.mover.from] : [])]),
  ];
}

export function LitHexes({ table }: { table: Tabletop }) {
  return litHexes(table).map((hex) => (
    <polygon
      key={hex}
      data-legal={hex}
      className={table.question && !table.preview ? 'lit' : 'lit preview'}
      points={LIT}
      transform={placedAt(hex)}
    />
  ));
}

/** Back in the past, the choice that was taken here. */
export function TakenBefore({ table: { taken, asking, preview, route } }: { table: Tabletop }) {
  if (!taken || !asking || preview || route) return null;
  const path = pathOf(taken);
  const hex = path?.at(-1) ?? hexOfChoice(asking, taken);
  const from = asking.reach?.mover.from;
  return (
    hex && (
      <>
        {path && from && <Arrow kind="taken" hexes={[from, ...path]} />}
        <g className="taken-before" data-taken={hex} transform={`${placedAt(hex)} translate(15 -11)`}>
          <circle r={7} />
          <path d="M-3.5 0-1 2.5l4.5-5" />
        </g>
      </>
    )
  );
}
