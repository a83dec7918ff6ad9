import { own } from '../../../model/json.js';
import type { Piece, Scene, Shape } from '../../../model/scene.js';
import { colourOf } from './colours.js';

const ROUND = 'M0-13a13 13 0 1 0 0 26 13 13 0 0 0 0-26';

const SHAPES: Readonly<Record<Shape, string>> = {
  shield: 'M0-14l12 3.5v10C12 7 7 12 0 15-7 12-12 7-12-.5v-10z',
  tower: 'M-11-14h5v3.5h3.5V-14h5v3.5H6V-14h5v8l-2 2 3 17h-24l3-17-2-2z',
  arch: 'M-15 13V-1a15 13 0 0 1 30 0v14z',
  diamond: 'M0-15 16 0 0 15-16 0z',
};

/** A side is told by its emblem as well as by its colour. */
const EMBLEMS = [
  'M0-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  'M0-3.6 3.5 2.6h-7z',
  'M-2.7-2.7h5.4v5.4h-5.4z',
  'M0-3.8 3.8 0 0 3.8-3.8 0z',
];

function emblemOf({ sides }: Scene, side: string | null): string | undefined {
  return side === null ? undefined : EMBLEMS[sides.indexOf(side) % EMBLEMS.length];
}

export function Emblem({ scene, side }: { scene: Scene; side: string | null }) {
  return (
    <svg className={`swatch emblem ${colourOf(scene, side)}`} viewBox="-5 -5 10 10" aria-hidden="true">
      <path
        d={emblemOf(scene, side) ?? SHAPES.diamond}
        transform={side === null ? 'scale(.25)' : undefined}
      />
    </svg>
  );
}

const LONGEST_NAME = 11;

export function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

interface TokenProps {
  readonly scene: Scene;
  readonly piece: Piece;
  readonly name: string;
}

/** A piece, drawn round the origin: its shape, its health as a figure and a bar, and its name. */
export function Token({ scene, piece, name }: TokenProps) {
  const { id, kind, side, hp, health, tags = [], rows } = piece;
  const emblem = emblemOf(scene, side);
  const shape = own(scene.shapes ?? {}, kind);
  const text = shortened(name);
  const isLong = [...text].length > 9;
  // A piece without health is as strong as its pile.
  const figure = tags.includes('face-down') ? '?' : (hp ?? rows?.[0]?.items.length);
  return (
    <g className={`token ${colourOf(scene, side)}`}>
      {id === scene.active && <circle className="halo" r={16} cy={0.5} />}
      <path className="body" d={shape ? SHAPES[shape] : ROUND} />
      <text className="figure" y={health ? 2.5 : 4.5}>
        {figure}
      </text>
      {hp !== undefined && health !== undefined && figure !== '?' && (
        <>
          <path className="health" d="M-6 6.5h12" />
          <path className="health left" d={`M-6 6.5h${12 * Math.min(hp / health, 1)}`} />
        </>
      )}
      {emblem && (
        <g transform="translate(-14 -8)">
          <circle className="badge" r={5.2} />
          <path className="sign" d={emblem} />
        </g>
      )}
      <text className="name" y={20.5} textLength={isLong ? 43 : undefined} lengthAdjust="spacingAndGlyphs">
        {text}
      </text>
    </g>
  );
}
