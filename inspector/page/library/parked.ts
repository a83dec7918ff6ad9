// A closing tab cannot wait for the database. It parks what is unwritten where a write takes no waiting.
import { type Kept, keptShape, stampOf } from './kept.js';
import { itemsUnder, parsed, setItem } from './web-storage.js';

const PREFIX = 'battlechart.v2.parked:';

export function park(kept: Kept): boolean {
  return [kept, { ...kept, past: [], future: [] }].some((one) => setItem(PREFIX + stampOf(kept), one));
}

export function unpark(kept: Kept): void {
  setItem(PREFIX + stampOf(kept), undefined);
}

/** Of every tab, the oldest first. */
export function allParked(): Kept[] {
  return [...itemsUnder(PREFIX).values()]
    .flatMap((text) => parsed(text, keptShape) ?? [])
    .sort((a, b) => a.changed - b.changed);
}
