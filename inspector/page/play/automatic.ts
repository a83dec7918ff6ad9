import type { Refusal } from '../../../model/decision.js';
import type { Piece, Scene } from '../../../model/scene.js';
import { straightDistance } from '../../../pathing/hex.js';
import { choices } from '../../../play/choices.js';
import type { Timeline } from '../work/timeline.js';
import { type Asking, askingAt } from './asking.js';

const has = (timeline: Timeline, at: number, type: string): boolean =>
  timeline.entriesBetween(at - 1, at).some((entry) => entry.type === type);

/**
 * The choice of a hex or a piece that the rules make by themselves at this frame:
 * the question has one answer, or the next microstep ranks its candidates.
 */
export function automaticAt(timeline: Timeline, at: number): Asking | undefined {
  if (timeline.isRest(at) || !(has(timeline, at, 'decided') || has(timeline, at + 1, 'ranked')))
    return undefined;
  const question = choices(timeline.frame(at).snapshot);
  const asking = question && askingAt(timeline, at, question);
  return asking?.onHex.size ? asking : undefined;
}

/** The automatic choices of this decision, after one frame and up to another. The latest is last. */
export function automaticBetween(
  timeline: Timeline,
  from: number,
  to: number,
  most: number,
): [number, Asking][] {
  const found: [number, Asking][] = [];
  const { step } = timeline.frame(to);
  for (let at = to; at > Math.max(from, 0) && timeline.frame(at).step === step && found.length < most; at--) {
    const asking = automaticAt(timeline, at);
    if (asking) found.unshift([at, asking]);
  }
  return found;
}

/** A unit's choice of a piece is among its opponents; a choice of who acts is among the chosen one's fellows. */
function rivalsOf({ question, onHex }: Asking, { pieces }: Scene): Piece[] {
  const actor = pieces.find(({ id }) => id === question.unit);
  const chosen = pieces.find(({ at }) => at !== null && onHex.has(at));
  if (!chosen) return [];
  return pieces.filter(({ side, kind }) =>
    actor ? side !== actor.side : side === chosen.side && kind === chosen.kind,
  );
}

/** The hexes within the unit's move, or else the pieces, that were not chosen, each with what removed it. */
export function removedCandidates(asking: Asking, scene: Scene): { name: string; refusal: Refusal }[] {
  const { reach, whyNot } = asking;
  const candidates = reach
    ? reach.mover.board.hexes
        .filter((hex) => straightDistance(reach.mover.from, hex) <= reach.mover.move)
        .map((hex) => ({ id: hex, at: hex }))
    : rivalsOf(asking, scene);
  return candidates.flatMap(({ id, at }) => {
    const refusal = at === null ? undefined : whyNot(at);
    // What is simply not listed was never a candidate.
    return refusal && refusal.reason !== 'not-listed' ? [{ name: id, refusal }] : [];
  });
}
