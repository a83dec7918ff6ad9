import { mergeTranslations, type Texts } from '../model/catalogue.js';
import { isObject } from '../model/json.js';
import { keyed } from '../texts/keyed.js';
import { type HasTexts, LANGUAGE_NAME, TOPICS, type Topic } from './topics.js';

/** A language of one's own. Each topic has its phrases by key; English stands in for any that is left out. */
export interface Language extends Partial<Readonly<Record<Topic, Texts>>> {
  /** Such as `fr` or `pt-BR`. It picks the plural rules. */
  readonly code: string;
  /** As its own speakers write it. */
  readonly name: string;
}

function whyNotLanguage({ code, name, ...topics }: Language): string | undefined {
  const isCode = typeof code === 'string' && /^[a-z]{2,3}(-[A-Z]{2})?$/.test(code);
  if (!isCode || Intl.PluralRules.supportedLocalesOf(code).length === 0)
    return `needs a "code" whose plural rules are known, such as "fr" or "pt-BR", but has ${JSON.stringify(code)}`;
  if (typeof name !== 'string') return 'needs a "name"';
  for (const [topic, texts] of Object.entries(topics)) {
    if (!TOPICS.some((one) => one === topic))
      return `has no topic "${topic}"; expected one of: ${TOPICS.join(', ')}`;
    if (!isObject(texts) || Object.values(texts).some((text) => typeof text !== 'string'))
      return `needs a text under each key of "${topic}"`;
  }
  return undefined;
}

/** A copy of the rule set that speaks this language too. No other rule set changes. */
export function withLanguage<R extends HasTexts & { readonly machine: object }>(
  ruleSet: R,
  language: Language,
): R {
  const fault = whyNotLanguage(language);
  if (fault) throw new TypeError(`A language ${fault}`);
  const { code, name, labels, ...topics } = language;
  const added = { ...labels, ...keyed(topics), [LANGUAGE_NAME]: name };
  return { ...ruleSet, texts: mergeTranslations(ruleSet.texts ?? { en: {} }, { en: {}, [code]: added }) };
}
