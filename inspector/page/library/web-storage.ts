// The browser's small stores, which answer at once. Any use of them throws where they are blocked or full.
import type * as z from 'zod';

type Area = 'localStorage' | 'sessionStorage';

export function parsed<T>(text: string | undefined, shape: z.ZodType<T>): T | undefined {
  try {
    return shape.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

export function itemsUnder(prefix: string, area: Area = 'localStorage'): Map<string, string> {
  try {
    const storage = globalThis[area];
    const keys = Object.keys(storage).filter((key) => key.startsWith(prefix));
    return new Map(keys.map((key) => [key, storage.getItem(key) ?? '']));
  } catch {
    return new Map();
  }
}

/** Without a value, the item is removed. False if the browser refuses. */
export function setItem(key: string, value: unknown, area: Area = 'localStorage'): boolean {
  try {
    if (value === undefined) globalThis[area].removeItem(key);
    else globalThis[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** A tab's own copy comes first, so that two tabs do not swap at a reload. */
export function recall<T>(key: string, shape: z.ZodType<T>): T | undefined {
  return parsed(itemsUnder(key, 'sessionStorage').get(key) ?? itemsUnder(key).get(key), shape);
}

export function remember(key: string, value: unknown): void {
  setItem(key, value, 'sessionStorage');
  setItem(key, value);
}
