import { inLanguage, type Translations, textIn } from '../../model/catalogue.js';
import type { Values } from '../../model/json.js';
import { label } from '../../play/catalogue.js';
import type { HasReadings, Phrasing } from '../../play/readings/parts.js';
import type { RuleSet } from '../../play/rule-set.js';
import { Grammar } from '../../play/sentences/grammar.js';
import { addedText, languagesOf } from '../../play/topics.js';
import { RULEBOOK_WORDS } from '../../texts/index.js';
import { fill } from '../../texts/template.js';

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The words of one rule set's rulebook, in one language. */
export class Words implements Phrasing {
  readonly ruleSet: RuleSet & HasReadings;
  readonly language: string;
  readonly grammar: Grammar;
  private readonly books: readonly Translations[];

  constructor(ruleSet: RuleSet & HasReadings, language: string) {
    this.ruleSet = ruleSet;
    this.language = inLanguage(languagesOf(ruleSet), language) ? language : 'en';
    this.grammar = new Grammar(ruleSet, this.language);
    this.books = [ruleSet.readings?.words ?? { en: {} }, RULEBOOK_WORDS];
  }

  /** Nothing, if there is no such phrase. */
  find(key: string, values: Values = {}): string | undefined {
    const { ruleSet, language } = this;
    const stock = (code: string): string | undefined =>
      this.books.map((book) => textIn(book, code, key)).find((one) => one !== undefined);
    const told = addedText(ruleSet, 'rulebook', language, key) ?? stock(language);
    const phrase = told ?? (inLanguage(RULEBOOK_WORDS, language) ? undefined : stock('en'));
    return phrase && fill(phrase, values, told ? language : 'en', (text) => this.own(text)).trim();
  }

  own(written: string): string {
    return this.grammar.own(written);
  }

  say(key: string, values?: Values): string {
    return this.find(key, values) ?? key;
  }

  word(keyword: string): string {
    return label(this.ruleSet, 'word', keyword, this.language);
  }

  column(key: string): string {
    return capitalised(this.find(`column.${key}`) ?? this.word(key));
  }
}
