import type { Kit } from '../model/ability.js';
import type { Rules, Translations } from '../model/catalogue.js';

/** What a designer adds in code to one of our rule sets. */
export interface Extension<G> extends Partial<Kit<G>> {
  /** Catalogue entries for the rule ids that the additions cite. */
  readonly rules?: Rules;
  /** Words for the journal entries that they write. */
  readonly phrases?: Translations;
}

export function joinExtensions<G>(first: Extension<G>, second: Extension<G>): Extension<G> {
  return {
    effects: { ...first.effects, ...second.effects },
    skills: { ...first.skills, ...second.skills },
    rules: { ...first.rules, ...second.rules },
    phrases: second.phrases,
  };
}
