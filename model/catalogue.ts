/** A rule as this product plays it. */
export interface Rule {
  readonly text: string;
  /** The part that is our own reading. A rule without one is `published`. */
  readonly assumed?: string;
  /** At the heart of the game: it has a name in the chart, an example test and a property. */
  readonly core?: true;
}

export type Rules = Readonly<Record<string, Rule>>;

/** Texts of one language, by key. */
export type Texts = Readonly<Record<string, string>>;

/** English is the fallback for a text that another language lacks. */
export interface Translations {
  readonly en: Texts;
  readonly [language: string]: Texts | undefined;
}

export function standingOf(rule: Rule): 'published' | 'assumed' {
  return rule.assumed === undefined ? 'published' : 'assumed';
}
