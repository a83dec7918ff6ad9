import { oneLine } from './document.js';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text for HTML, between tags or in an attribute's double quotes. */
export function escaped(text: string): string {
  return oneLine(text).replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark);
}
