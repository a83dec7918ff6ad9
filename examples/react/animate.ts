import type { Entry, Session } from 'battlechart';
import { useEffect, useLayoutEffect, useState } from 'react';
import { centre } from '../shared/hexes.js';

const STEP_MS = 180;

export function translate(hex: string): string {
  const { x, y } = centre(hex);
  return `translate(${x}px, ${y}px)`;
}

/** Plays journal entries one after another: pieces walk their routes, and flinch when they are hurt. */
function animate(entries: readonly Entry[], pieceOf: (id: string) => Element | undefined): Animation[] {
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

/** Animates each new decision. Undo and redo write no entries, so they just jump. Returns where to keep the pieces' elements. */
export function useAnimations(session: Session): Map<string, Element | null> {
  const [elements] = useState(() => new Map<string, Element | null>());
  const [unshown] = useState<Entry[]>([]);
  useEffect(() => session.on('*', (entry) => unshown.push(entry)).unsubscribe, [session, unshown]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs once for each snapshot
  useLayoutEffect(() => {
    const entries = unshown.splice(0);
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const animations = animate(entries, (id) => elements.get(id) ?? undefined);
    return () => {
      for (const animation of animations) animation.cancel();
    };
  }, [session.getSnapshot()]);
  return elements;
}
