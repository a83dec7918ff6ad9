import type { Texts } from '../model/catalogue.js';

/** `{ guard: { isOver: 'over' } }` gives `{ 'guard.isOver': 'over' }`, as play/catalogue.ts looks texts up. */
export function keyed(kinds: Readonly<Record<string, Texts>>): Texts {
  return Object.fromEntries(
    Object.entries(kinds).flatMap(([kind, texts]) =>
      Object.entries(texts).map(([name, text]) => [`${kind}.${name}`, text]),
    ),
  );
}

export type TranslatedRules = Readonly<
  Record<string, { readonly title: string; readonly text: string; readonly assumed?: string }>
>;

export function keyedRules(rules: TranslatedRules): Texts {
  return Object.fromEntries(
    Object.entries(rules).flatMap(([id, { title, text, assumed }]) => [
      [`title.${id}`, title],
      [`rule.${id}`, text],
      ...(assumed === undefined ? [] : [[`assumed.${id}`, assumed]]),
    ]),
  );
}
