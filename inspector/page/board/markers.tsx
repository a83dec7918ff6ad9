import { memo } from 'react';
import type { Scene } from '../../../model/scene.js';
import { placedAt } from './geometry.js';

// Each kind of marker has a sign, and a corner of the hex, of its own.
const ENTRANCE = { path: 'M-4-4 0 0l-4 4M0-4l4 4-4 4', corner: '-19 8' };
const SIGNS = [
  { path: 'M0-5l1.5 3.3 3.5.4-2.6 2.4.7 3.5L0 2.8l-3.1 1.8.7-3.5L-5-1.3l3.5-.4z', corner: '19 8' },
  { path: 'M-3 5V-5l7 3-7 3', corner: '19 -8' },
];

export const MARK_SIGN = 'M0-4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M0-6.5v4m0 5v4M-6.5 0h4m5 0h4';

/** The sign for each name of a marker. */
export function signsOf({ markers = [] }: Scene): Map<string, (typeof SIGNS)[number] | undefined> {
  const names = [...new Set(markers.map(({ name }) => name))];
  const others = names.filter((name) => name !== 'entrance');
  return new Map(
    names.map((name) => [name, name === 'entrance' ? ENTRANCE : SIGNS[others.indexOf(name) % SIGNS.length]]),
  );
}

export const Markers = memo(function Markers({ scene }: { scene: Scene }) {
  const signs = signsOf(scene);
  return scene.markers?.map(({ at, name }) => {
    const sign = signs.get(name);
    return (
      <path
        key={`${at} ${name}`}
        className="marker"
        d={sign?.path}
        transform={`${placedAt(at)} translate(${sign?.corner})`}
      />
    );
  });
});

export function Stacks({ scene }: { scene: Scene }) {
  return scene.stacks?.map(
    ({ side, at, units }) =>
      units.length > 0 && (
        <g key={side} className="stack" transform={`${placedAt(at)} translate(17 6)`}>
          <rect x={-4} y={-7.5} width={11} height={11} rx={2} />
          <rect x={-6} y={-5.5} width={11} height={11} rx={2} />
          <text x={-0.5} y={3}>
            {units.length}
          </text>
        </g>
      ),
  );
}
