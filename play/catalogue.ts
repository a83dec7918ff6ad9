import { guardParts } from '../machines/config.js';
import { type Rules, standingOf } from '../model/catalogue.js';
import { own } from '../model/json.js';
import { movementRules } from '../model/movement/rules.js';
import { findPhrase } from '../model/phrasebook.js';
import { tableRules } from '../model/table/rules.js';
import { inWords } from '../model/template.js';
import type { RuleSet } from './rule-set.js';
import { sharedTexts } from './texts/index.js';

// A rule set's `texts` are keyed:
// - `state.<key>`, `guard.<name>`, `action.<name>`, `event.<type>`, `option.<name>` and `word.<keyword>` for labels;
// - `title.<id>` for the short name of a rule;
// - `rule.<id>`, `assumed.<id>` and `description.<state's path>` for translations of the rules and the chart.

export interface CatalogueEntry {
  readonly id: string;
  /** A short name, such as "Fatigue damage". */
  readonly title: string;
  readonly text: string;
  readonly standing: 'published' | 'assumed';
  /** The part that is assumed. */
  readonly assumed?: string;
  readonly core: boolean;
}

function textIn(ruleSet: RuleSet, language: string, key: string): string | undefined {
  const [its, shared] = [ruleSet.texts ?? { en: {} }, sharedTexts].map((texts) =>
    own(own(texts, language) ?? {}, key),
  );
  return its ?? shared;
}

export function allRules(ruleSet: RuleSet): Rules {
  return { ...ruleSet.rules, ...movementRules, ...tableRules };
}

/** Every rule that a game of this rule set can cite. */
export function catalogue(ruleSet: RuleSet, language = 'en'): CatalogueEntry[] {
  return Object.entries(allRules(ruleSet)).map(([id, rule]) => ({
    id,
    title: label(ruleSet, 'rule', id, language),
    text: textIn(ruleSet, language, `rule.${id}`) ?? rule.text,
    standing: standingOf(rule),
    ...(rule.assumed !== undefined && {
      assumed: textIn(ruleSet, language, `assumed.${id}`) ?? rule.assumed,
    }),
    core: rule.core ?? false,
  }));
}

export type LabelKind = 'state' | 'guard' | 'action' | 'event' | 'option' | 'word' | 'rule';

/** A skill or talent with its value, such as `enfeeble 1`. */
const VALUED = /^(.+) (\d+)$/;

function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * A name from the chart, the catalogue or the board, in a player's words.
 * Without a label of its own, `isFatigueRound` reads `is fatigue round`. Only states and rules get a capital.
 */
export function label(ruleSet: RuleSet, kind: LabelKind, name: string, language = 'en'): string {
  const text = (key: string) => textIn(ruleSet, language, key) ?? textIn(ruleSet, 'en', key);
  const plain = (part: string) => text(`${kind}.${part}`) ?? inWords(part);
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
          .join(` ${text('and') ?? 'and'} `)
      );
    case 'word': {
      const [, keyword = name, value] = VALUED.exec(name) ?? [];
      const key = `word.${keyword}`;
      const word =
        textIn(ruleSet, language, key) ?? findPhrase(ruleSet.id, [key], language) ?? plain(keyword);
      return value === undefined ? word : `${word} ${value}`;
    }
    default:
      return plain(name);
  }
}

/** What happens in a state of the rule set's machine. `node` is XState's own state node. */
export function stateDescription(
  ruleSet: RuleSet,
  node: { readonly path: readonly string[]; readonly description?: string },
  language = 'en',
): string {
  return textIn(ruleSet, language, ['description', ...node.path].join('.')) ?? node.description ?? '';
}
