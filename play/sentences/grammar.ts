// Puts phrases together, each in the form that its place asks for. texts/en/sentences.ts shows how they are written.

import { inLanguage, type Translations, textIn } from '../../model/catalogue.js';
import { own } from '../../model/json.js';
import { nameIn } from '../../model/names.js';
import { SENTENCE_WORDS } from '../../texts/index.js';
import { counted } from '../../texts/template.js';
import { label } from '../catalogue.js';
import type { RuleSet } from '../rule-set.js';
import { nameOf } from '../tell.js';
import { addedText } from '../topics.js';

export interface Noun {
  readonly isPlural?: boolean;
  readonly isPronoun?: boolean;
  /** In a grammatical case. Without one, as a subject. */
  say(form?: string): string;
}

export type Parts = Readonly<Record<string, Noun | string | number | undefined>>;

const SLOT = /\{(\w+)(?:([:?#])([^}]*))?\}/g;

export const fixed = (text: string): Noun => ({ say: () => text });

/** A phrase that one of the book's languages does without is only a shorter way to say what the others can. */
export function neededIn(book: Translations): string[] {
  return Object.keys(book.en).filter((key) =>
    Object.values(book).every((texts) => texts?.[key] !== undefined),
  );
}

export class Grammar {
  readonly ruleSet: RuleSet;
  private readonly language: string;
  private readonly readersLanguage: string;
  private readonly books: readonly Translations[];
  private readonly forms: readonly string[];

  constructor(ruleSet: RuleSet, language: string) {
    this.ruleSet = ruleSet;
    // Half a sentence in English would be worse than all of it.
    this.books = [ruleSet.sentences?.words ?? { en: {} }, SENTENCE_WORDS];
    this.language = inLanguage(SENTENCE_WORDS, language) || this.hasAllOf(language) ? language : 'en';
    this.readersLanguage = language;
    this.forms = (this.find('forms') ?? '').split('|');
  }

  private hasAllOf(language: string): boolean {
    const has = (key: string): boolean => addedText(this.ruleSet, 'sentences', language, key) !== undefined;
    return this.books.every((book) => neededIn(book).every(has));
  }

  private find(key: string): string | undefined {
    return (
      addedText(this.ruleSet, 'sentences', this.language, key) ??
      this.books.map((book) => textIn(book, this.language, key)).find((text) => text !== undefined)
    );
  }

  /** The first of these keys that has a phrase. */
  first(...keys: readonly string[]): string | undefined {
    return keys.find((key) => this.find(key) !== undefined);
  }

  private fill(phrase: string, parts: Parts, form?: string): string {
    return phrase.replace(SLOT, (_, name: string, mark: string | undefined, style = '') => {
      const part = own(parts, name) ?? '';
      const text = typeof part === 'object' ? part.say(mark === ':' ? style : form) : String(part);
      if (mark === '?') return style.split('/')[typeof part === 'object' && part.isPlural ? 1 : 0];
      if (mark !== '#') return text;
      const nouns = style.split(',');
      return typeof part === 'number' ? counted(part, nouns, this.language) : `${text} ${nouns.at(-1)}`;
    });
  }

  noun(key: string, parts: Parts = {}, traits: Omit<Noun, 'say'> = {}): Noun {
    const forms = (this.find(key) ?? '').split('|');
    return {
      ...traits,
      say: (form) => this.fill(forms[this.forms.indexOf(form ?? '')] || (forms[0] ?? ''), parts, form),
    };
  }

  /** A clause, or its denial. */
  text(key: string, parts: Parts = {}, holds = true): string {
    const [yes = '', no] = (this.find(key) ?? '').split(' // ');
    if (holds || no !== undefined) return this.fill(holds ? yes : (no ?? ''), parts);
    return this.text('untrue', { clause: this.fill(yes, parts) });
  }

  /** Something that belongs to a unit. */
  owned(unit: Noun, thing: Noun): Noun {
    return this.noun(unit.isPronoun ? 'own.pronoun' : 'own', { unit, thing }, { isPlural: thing.isPlural });
  }

  /** A name or a text of the scenario's own, as its `names` have it. */
  own(written: string): string {
    return nameIn(this.ruleSet, written, this.readersLanguage);
  }

  quoted(text: string): string {
    return this.text('quoted', { text: this.own(text) });
  }

  /** A unit, by its id. */
  unit(id: string): string {
    return this.text('quoted', { text: nameOf(this.ruleSet, id, this.readersLanguage) });
  }

  /** A skill, a status or the like. One that the rule set has no word for stays as it was typed. */
  keyword(word: string): string {
    const { ruleSet, language } = this;
    const isStock = [ruleSet.sentences?.skills, ruleSet.sentences?.statuses].some((table) =>
      own(table ?? {}, word),
    );
    const key = this.first(`word.${word.toLowerCase()}`);
    return this.quoted(key ? this.text(key) : isStock ? label(ruleSet, 'word', word, language) : word);
  }

  list(key: string, items: readonly string[]): string {
    const last = items.at(-1) ?? '';
    return items.length < 2 ? last : this.text(key, { left: items.slice(0, -1).join(', '), right: last });
  }

  /** "their HP is 1" as "whose HP is 1", in a language that can do so. */
  relative(clause: string): string | undefined {
    const pronouns = this.find('relative')?.split('|');
    const forms = (this.find('member') ?? '').split('|');
    const index = forms.findIndex((form) => clause.startsWith(`${form} `));
    return pronouns?.[index]?.concat(clause.slice(forms[index]?.length));
  }
}

export function asSentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}
