import { isList, isObject, own, type Values } from '../model/json.js';

export interface Phrase {
  readonly text: string;
  /** The language that it is written in, which is English where the one asked for lacks it. */
  readonly language: string;
}

/** Shows a value, given what follows the colon of its placeholder. */
export type ShowWord = (text: string, style: string) => string;

const PLACEHOLDER = /\{(\w+)(?:([#:])([^}]*))?\}/g;
const OPTIONAL = /\[([^\]]*\{\w[^\]]*)\]/g;

const PLURAL_ORDER = ['zero', 'one', 'two', 'few', 'many'] as const;

/** A designer may keep phrases under a name that is no language's code. */
const LANGUAGE_CODE = /^[a-z]{2,3}(?=$|[-_])(-[a-z]{2}$)?/i;

export function pluralRules(language: string): Intl.PluralRules {
  return new Intl.PluralRules([LANGUAGE_CODE.exec(language)?.[0] ?? 'en', 'en']);
}

/** Two forms are for one and for the rest. More follow the language's own categories, and the last is for the rest. */
export function counted(count: number, forms: readonly string[], language: string): string {
  const rules = pluralRules(language);
  const used = forms.length > 2 ? rules.resolvedOptions().pluralCategories : ['one'];
  const order: readonly string[] = PLURAL_ORDER.filter((category) => used.includes(category));
  return `${count} ${forms[order.indexOf(rules.select(count))] ?? forms.at(-1)}`;
}

function isAbsent(value: unknown): boolean {
  return value === undefined || value === false || value === '' || (isList(value) && value.length === 0);
}

function withoutAbsentParts(phrase: string, values: Values): string {
  return phrase.replace(OPTIONAL, (_, part: string) =>
    [...part.matchAll(PLACEHOLDER)].some(([, name = '']) => isAbsent(own(values, name))) ? '' : part,
  );
}

/** The placeholders that `fill` would print as `?`, or leave in their braces. */
export function unfilled(phrase: string, values: Values): string[] {
  const rest = withoutAbsentParts(phrase, values).replace(PLACEHOLDER, (whole, name: string, _, style) =>
    style === 'if' || own(values, name) !== undefined ? '' : whole,
  );
  return rest.match(/\{[^}]*\}?/g) ?? [];
}

/**
 * Fills a phrase.
 * - `{unit}` is a value, or a list joined with commas; null is ∞.
 * - `{steps#step,steps}` is a number with its noun. Forms after a `|` are for figures that are `inPoints`.
 * - `{status:word}` is a keyword, in the language's own word for it.
 * - `{path:route}` is a list joined with arrows.
 * - `{removed}`, a list of `{ id, reason }`, is each id with the word for its reason.
 * - `{true:if}` prints nothing, and is only there to keep or drop its brackets.
 * - `[ by {other}]` is dropped when a value in it is absent, false or an empty list. Brackets with no value in them stay.
 */
export function fill(phrase: string, values: Values, language: string, word: ShowWord): string {
  const show = (value: unknown, style: string): string => {
    if (isList(value)) return value.map((item) => show(item, style)).join(style === 'route' ? ' → ' : ', ');
    if (value === null) return '∞';
    // A figure is not the unit whose id is that figure.
    if (typeof value === 'number') return String(value);
    if (isObject(value)) return `${show(value.id, '')} (${word(String(value.reason), 'word')})`;
    return word(String(value), style);
  };
  return withoutAbsentParts(phrase, values).replace(
    PLACEHOLDER,
    (_, name: string, mark: string | undefined, style = '') => {
      const value = own(values, name);
      if (style === 'if') return '';
      if (mark === '#' && typeof value === 'number') {
        const [usual = '', inPoints = usual] = style.split('|');
        return counted(value, (values.inPoints ? inPoints : usual).split(','), language);
      }
      return show(value ?? (value === null ? null : '?'), style);
    },
  );
}

/** `startOfRound` and `start-of-round` both read `start of round`. */
export function inWords(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[-_.]/g, ' ')
    .toLowerCase();
}
