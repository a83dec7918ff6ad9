// Ways of reading a played game that the properties of several rule sets share.

import type { Choice } from '../model/decision.js';
import type { Game } from '../model/game.js';
import type { GameSnapshot } from '../play/choices.js';
import { momentsOf } from './journal-reader.js';
import type { Played, Spot } from './property.js';

/** Works something out once for each game, however many properties ask. */
export function oncePerGame<P extends object, T>(find: (game: P) => T): (game: P) => T {
  const known = new WeakMap<P, T>();
  return (game) => {
    const found = known.get(game) ?? find(game);
    known.set(game, found);
    return found;
  };
}

/** How many of these spots, which are in order, come before a line. It halves, since a journal may be long. */
function countBefore(spots: readonly Spot[], line: number): number {
  let [low, high] = [0, spots.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spots[middle]?.line ?? line) < line) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first of these spots, which are in order, that is on this line or later. */
export function firstFrom<T extends Spot>(spots: readonly T[], line: number): T | undefined {
  return spots[countBefore(spots, line)];
}

/** Those of these spots, which are in order, that are later than one line and no later than another. */
export function between<T extends Spot>(spots: readonly T[], after: number, upTo: number): T[] {
  return spots.slice(countBefore(spots, after + 1), countBefore(spots, upTo + 1));
}

/** A decision, whether it was waited for or had only one answer. */
export interface Asked<G extends Game> extends Spot {
  readonly kind: string;
  readonly unit?: string;
  readonly events: readonly Choice[];
  readonly event: Choice;
  readonly state: G;
  /** Absent if it took itself. */
  readonly snapshot?: GameSnapshot<G>;
}

/** In the order in which they were taken. */
export function everythingAsked<G extends Game>(game: Played<G>): Asked<G>[] {
  const waited = game.decisions.map(({ question: { kind, unit, events }, event, snapshot, step, line }) => ({
    kind,
    unit,
    events,
    event,
    snapshot,
    state: snapshot.context,
    step,
    line,
  }));
  const automatic = momentsOf(game, 'decided').map(
    ({ entry: { question, unit, event }, after, step, line }) => ({
      kind: question,
      unit,
      events: [event],
      event,
      state: after,
      step,
      line,
    }),
  );
  return [...waited, ...automatic].sort((a, b) => a.line - b.line || a.step - b.step);
}

export const idsOf = (things: readonly { readonly id: string }[]): string[] => things.map(({ id }) => id);

/** Equal but for their order. */
export function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && JSON.stringify(a.toSorted()) === JSON.stringify(b.toSorted());
}

export const listOf = (items: readonly unknown[]): string => items.join(', ') || 'none';
