import { isList, isObject, own, type Values } from '../model/json.js';

const PLACEHOLDER = /\{(\w+)(?:([#:])([^}]*))?\}/g;
const OPTIONAL = /\[([^\]]*)\]/g;

const PLURAL_FORM: Readonly<Record<string, number>> = { one: 0, few: 1, many: 2 };

/** A designer may keep phrases under a name that is no language's code. */
const LANGUAGE_CODE = /^[a-z]{2,3}(?=$|[-_])(-[a-z]{2}$)?/i;

export function counted(count: number, forms: readonly string[], language: string): string {
  const category = new Intl.PluralRules([LANGUAGE_CODE.exec(language)?.[0] ?? 'en', 'en']).select(count);
  return `${count} ${forms[PLURAL_FORM[category] ?? -1] ?? forms.at(-1)}`;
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
 * - `[ by {other}]` is dropped when a value in it is absent, false or an empty list.
 */
export function fill(
  phrase: string,
  values: Values,
  language: string,
  word: (text: string, style: string) => string,
): string {
  const show = (value: unknown, style: string): string => {
    if (isList(value)) return value.map((item) => show(item, style)).join(style === 'route' ? ' → ' : ', ');
    if (value === null) return '∞';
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
