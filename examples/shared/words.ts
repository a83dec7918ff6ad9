// A scene in words. It holds keywords and figures, and leaves their look to the app.
import type { Scene } from 'battlechart';

export type Piece = Scene['pieces'][number];

const inWords = (keyword: string): string => keyword.replace(/[-.]/g, ' ');

/** Short enough for a hex. */
export const shortName = ({ id, kind }: Piece): string => (kind === 'gate' ? kind : id.slice(0, 7));

export function roundOf({ counter }: Scene, round: number): string {
  if (round === 0) return 'Set-up';
  if (!counter) return `Round ${round}`;
  const { value, fatigueFace } = counter;
  return `Round ${round} · ${value === fatigueFace ? 'fatigue' : `counter ${value} of ${fatigueFace - 1}`}`;
}

export function headingOf({ id, at, hp, health }: Piece): string {
  return [inWords(id), at, hp !== undefined && `HP ${hp}/${health}`].filter(Boolean).join(' · ');
}

/** Its rows, such as ready dice, the track or upgrades, and then its figures and skills. */
export function detailsOf({ rows = [], stats, modified, tags = [] }: Piece): string[] {
  const figures = Object.entries({ ...stats, ...modified }).map(([name, value]) => `${name} ${value}`);
  return [
    rows.map(({ name, items }) => `${name}: ${items.join(', ') || 'none'}`).join(' · '),
    [...figures, ...tags].join(', '),
  ]
    .filter(Boolean)
    .map(inWords);
}

/** The pieces that are not defeated, with the one that the players are asked about first. */
export function inPlay({ pieces }: Scene, first: string | undefined): Piece[] {
  return pieces
    .filter(({ tags }) => !tags?.includes('defeated'))
    .toSorted((a, b) => Number(b.id === first) - Number(a.id === first));
}
