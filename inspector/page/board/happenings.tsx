import { isOfType } from '../../../model/entries.js';
import type { Entry } from '../../../model/journal.js';
import type { Scene } from '../../../model/scene.js';
import type { Hex } from '../../../pathing/hex.js';
import type { Timeline } from '../work/timeline.js';
import { centreOf, type Point, placedAt } from './geometry.js';

/** An arrow stops this short of a centre, to leave a token clear, and the name under it. */
const CLEARANCE = 15;
const CLEARANCE_BELOW = 25;
const MOST_FRAMES = 80;

function towards([x, y]: Point, [toX, toY]: Point, by: number): Point {
  const share = by / (Math.hypot(toX - x, toY - y) || 1);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** What has happened, or a route: one that is looked at, one that is refused, or the one taken before. */
type ArrowKind = 'moved' | 'attack' | 'planned' | 'refused' | 'taken';

export function Arrow({ hexes, kind }: { hexes: readonly Hex[]; kind: ArrowKind }) {
  const points = hexes.map(centreOf);
  const [first, second] = points;
  const [before, last] = points.slice(-2);
  if (!first || !second || !before || !last) return null;
  const clearance = before[1] > last[1] ? CLEARANCE_BELOW : CLEARANCE;
  const tip = towards(last, before, clearance);
  const line = [
    kind === 'moved' || kind === 'attack' ? first : towards(first, second, CLEARANCE),
    ...points.slice(1, -1),
    towards(last, before, clearance + 6),
  ];
  const angle = (Math.atan2(last[1] - before[1], last[0] - before[0]) * 180) / Math.PI;
  return (
    <g className={`arrow ${kind}`} data-route={hexes.join(' ')}>
      <polyline points={line.join(' ')} />
      {kind === 'moved' && <circle cx={first[0]} cy={first[1]} r={3} />}
      <path d="M0 0l-9-5v10z" transform={`translate(${tip.join(' ')}) rotate(${angle})`} />
    </g>
  );
}

export interface Happenings {
  readonly arrows: readonly { readonly kind: 'moved' | 'attack'; readonly hexes: readonly Hex[] }[];
  readonly damage: ReadonlyMap<Hex, number>;
}

function hexOfPiece({ pieces }: Scene, id: string): Hex | undefined {
  return pieces.find((piece) => piece.id === id)?.at ?? undefined;
}

const opensTurn = ({ type }: Entry): boolean => type === 'turn-started' || type === 'round-started';

/** What to show as just done: at rest, all since the last decision, and on the way there, the turn so far. */
export function happeningsAt(timeline: Timeline, at: number): Happenings {
  const arrows = new Map<string, Happenings['arrows'][number]>();
  const damage = new Map<Hex, number>();
  const sceneAt = (index: number): Scene => timeline.ruleSet.scene(timeline.frame(index).game);
  const { step } = timeline.frame(at);
  for (let i = at; i > Math.max(at - MOST_FRAMES, 0) && timeline.frame(i).step === step; i--) {
    const entries = timeline.entriesBetween(i - 1, i);
    // Where it stood just before, for it may have left the map since.
    const hexOf = (id: string): Hex | undefined => hexOfPiece(sceneAt(i - 1), id);
    const draw = (kind: 'moved' | 'attack', parts: (Hex | undefined)[]): void => {
      const hexes = parts.filter((hex) => hex !== undefined);
      arrows.set(`${kind} ${hexes}`, { kind, hexes });
    };
    for (const entry of entries) {
      // A rule set of one's own may note a move without its path.
      if (isOfType(entry, 'moved')) draw('moved', [entry.from ?? hexOf(entry.unit), entry.path].flat());
      if (isOfType(entry, 'displaced')) draw('moved', [hexOf(entry.unit), entry.to]);
      if (isOfType(entry, 'attacked')) draw('attack', [hexOf(entry.unit), hexOf(entry.target)]);
      if (isOfType(entry, 'damaged') && entry.amount > 0) {
        const hurt = hexOfPiece(sceneAt(at), entry.unit) ?? hexOf(entry.unit);
        if (hurt) damage.set(hurt, (damage.get(hurt) ?? 0) + entry.amount);
      }
    }
    if (!timeline.isRest(at) && entries.some(opensTurn)) break;
  }
  return { arrows: [...arrows.values()], damage };
}

export function DamageBadges({ damage }: Pick<Happenings, 'damage'>) {
  return [...damage].map(([hex, amount]) => (
    <g key={hex} className="damage" transform={`${placedAt(hex)} translate(16 -9)`}>
      <rect x={-9} y={-6} width={18} height={12} rx={6} />
      <text y={3.2}>−{amount}</text>
    </g>
  ));
}
