import type { z } from 'zod';
import type { Desk } from './desk.js';
import { type Kept, keptShape } from './saved.js';

// Pages on one disk share their storage, so each keeps its work under its own path.
const workKey = (): string => `battlechart.v1.work:${location.pathname}`;

const UNDO_KEPT = 10;
const PAUSE_MS = 400;

/** A tab's own copy comes first, so that two tabs do not swap games at a reload. */
export function readStored<T>(key: string, shape: z.ZodType<T>): T | undefined {
  try {
    return shape.parse(JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? ''));
  } catch {
    return undefined;
  }
}

/** False if the browser has no room, or keeps nothing for this page. */
export function store(key: string, value: unknown): boolean {
  try {
    const text = JSON.stringify(value);
    sessionStorage.setItem(key, text);
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function keptWork(): Kept | undefined {
  return readStored(workKey(), keptShape);
}

/** Keeps the desk's work in the browser from now on. */
export function keep(desk: Desk): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let hasWarned = false;
  const write = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    const kept = { source: desk.source, work: desk.saved() };
    const pasts = [desk.getState().past.slice(-UNDO_KEPT), []];
    if (pasts.some((past) => store(workKey(), { ...kept, past })) || hasWarned) return;
    hasWarned = true;
    desk.tell({ tone: 'bad', key: 'notice.not-kept' });
  };
  desk.subscribe(() => {
    timer ??= setTimeout(write, PAUSE_MS);
  });
  addEventListener('pagehide', write);
}
