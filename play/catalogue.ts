import { guardParts } from '../machines/outline.js';
import { type Rules, standingOf, textIn } from '../model/catalogue.js';
import { givenName, nameIn } from '../model/names.js';
import { movementRules } from '../texts/en/movement-rules.js';
import { tableRules } from '../texts/en/table-rules.js';
import { SHARED_TEXTS } from '../texts/index.js';
import { inWords } from '../texts/template.js';
import type { RuleSet } from './rule-set.js';
import { findPhrase, isOwnName } from './tell.js';

// A rule set's `texts` are keyed:
// - `state.<key>`, `guard.<name>`, `action.<name>`, `event.<type>`, `option.<name>` and `word.<keyword>` for labels;
// - `title.<id>` for the short name of a rule;
// - `rule.<id>` and `assumed.<id>` for the rules in other languages, and `description.<English text>` for the states'.
// `word.rally *` labels a keyword that is followed by a name, as in `rally wolf`.

export interface CatalogueEntry {
  readonly id: string;
  /** A short name, such as "Fatigue damage". */
  readonly title: string;
  readonly text: string;
  readonly standing: 'published' | 'assumed';
  /** The part that is assumed. */
  readonly assumed?: string;
  readonly core: boolean;
  /** A house rule, an ending, a phase, a skill or a status of the scenario's own. */
  readonly house?: true;
}

function textOf(ruleSet: RuleSet, language: string, key: string): string | undefined {
  return (ruleSet.texts && textIn(ruleSet.texts, language, key)) ?? textIn(SHARED_TEXTS, language, key);
}

export function allRules(ruleSet: RuleSet): Rules {
  return { ...ruleSet.rules, ...movementRules, ...tableRules };
}

/** Every rule that a game of this rule set can cite. */
export function catalogue(ruleSet: RuleSet, language = 'en'): CatalogueEntry[] {
  return Object.entries(allRules(ruleSet)).map(([id, rule]) => ({
    id,
    title: label(ruleSet, 'rule', id, language),
    text: textOf(ruleSet, language, `rule.${id}`) ?? rule.text,
    standing: standingOf(rule),
    ...(rule.assumed !== undefined && {
      assumed: textOf(ruleSet, language, `assumed.${id}`) ?? rule.assumed,
    }),
    core: rule.core ?? false,
    ...(rule.house && { house: true }),
  }));
}

export type LabelKind = 'state' | 'guard' | 'action' | 'event' | 'option' | 'word' | 'rule';

/** Anything else is a name of the scenario's own, which stays as it was typed. */
const KEYWORD = /^[a-z][a-zA-Z\d-]*$/;

function textOrEnglish(ruleSet: RuleSet, language: string, key: string): string | undefined {
  return textOf(ruleSet, language, key) ?? textOf(ruleSet, 'en', key);
}

function wordFor(ruleSet: RuleSet, keyword: string, language: string): string {
  if (isOwnName(ruleSet, keyword)) return nameIn(ruleSet, keyword, language);
  const key = `word.${keyword}`;
  const known =
    textOf(ruleSet, language, key) ??
    findPhrase(ruleSet, [key], language)?.text ??
    textOf(ruleSet, 'en', key) ??
    givenName(ruleSet.names, keyword, language);
  if (known !== undefined) return known;
  const [, head = '', value] = /^(\S+) (.+)$/.exec(keyword) ?? [];
  if (value === undefined) return KEYWORD.test(keyword) ? inWords(keyword) : keyword;
  const word = /^\d+$/.test(value)
    ? wordFor(ruleSet, head, language)
    : textOrEnglish(ruleSet, language, `word.${head} *`);
  return `${word ?? nameIn(ruleSet, head, language)} ${nameIn(ruleSet, value, language)}`;
}

function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * A name from the chart, the catalogue or the board, in a player's words.
 * Without a label of its own, `isFatigueRound` reads `is fatigue round`. Only states and rules get a capital.
 */
export function label(ruleSet: RuleSet, kind: LabelKind, name: string, language = 'en'): string {
  const text = (key: string) => textOrEnglish(ruleSet, language, key);
  const plain = (part: string): string => {
    // The parts of a phase that comes again in a flow are numbered.
    const [, first, copy] = /^([a-zA-Z]+)-(\d+)$/.exec(part) ?? [];
    return (
      text(`${kind}.${part}`) ?? (first && kind !== 'event' ? `${plain(first)} (${copy})` : inWords(part))
    );
  };
  switch (kind) {
    case 'state':
      return capitalised(plain(name));
    case 'rule': {
      const prefix = `${ruleSet.id}.`;
      return capitalised(
        text(`title.${name}`) ?? inWords(name.startsWith(prefix) ? name.slice(prefix.length) : name),
      );
    }
    case 'guard':
      return (
        text(`guard.${name}`) ??
        guardParts(name)
          .map(plain)
          .join(` ${wordFor(ruleSet, 'and', language)} `)
      );
    case 'word':
      return wordFor(ruleSet, name, language);
    default:
      return plain(name);
  }
}

/** What happens in a state of the rule set's machine, given its state node. */
export function stateDescription(
  ruleSet: RuleSet,
  { description = '' }: { readonly description?: string },
  language = 'en',
): string {
  return textOf(ruleSet, language, `description.${description}`) ?? description;
}
