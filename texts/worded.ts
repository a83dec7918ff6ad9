import type { Part } from '../formulas/wording.js';
import { fill, type Phrase, type ShowWord } from './template.js';

/** A message, with the messages inside it, in the words that `phraseFor` has. */
export function worded(
  part: Part,
  phraseFor: (key: string) => Phrase,
  show: ShowWord = (word) => word,
): string {
  if (typeof part === 'string') return part;
  const inner = (one: Part): string => worded(one, phraseFor, show);
  const values = Object.entries(part.values ?? {}).map(([name, value]) => {
    if (typeof value !== 'object') return [name, value];
    return [name, 'key' in value ? inner(value) : value.map(inner)];
  });
  const { text, language } = phraseFor(part.key);
  return fill(text, Object.fromEntries(values), language, show);
}

export function englishFrom(texts: Readonly<Record<string, string>>): (part: Part) => string {
  return (part) => worded(part, (key) => ({ text: texts[key] ?? key, language: 'en' }));
}
