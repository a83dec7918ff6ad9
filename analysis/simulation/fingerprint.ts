import { isObject } from '../../model/json.js';

function inKeyOrder(_: string, value: unknown): unknown {
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}

/** 64 bits of plain JSON, whatever the order of its keys. It tells a slip, and is no defence against forgery. */
export function fingerprintOf(value: unknown): string {
  const text = JSON.stringify(value, inKeyOrder);
  const halves = [0x01000193, 0x5bd1e995].map((factor) => {
    let hash = text.length;
    for (let i = 0; i < text.length; i++) {
      hash = Math.imul(hash ^ text.charCodeAt(i), factor);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(16).padStart(8, '0');
  });
  return halves.join('');
}
