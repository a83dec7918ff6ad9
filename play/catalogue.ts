import { type Rules, standingOf, type Translations } from '../model/catalogue.js';
import { own } from '../model/json.js';
import { movementRules } from '../model/movement/rules.js';
import { tableRules } from '../model/table/rules.js';
import { inWords } from '../model/template.js';
import type { RuleSet } from './rule-set.js';

// A rule set's `texts` are keyed `rule.<id>` and `assumed.<id>` for its rules in other languages,
// and `state.<key>`, `guard.<name>`, `action.<name>`, `event.<type>` and `option.<name>` for labels.

export interface CatalogueEntry {
  readonly id: string;
  readonly text: string;
  readonly standing: 'published' | 'assumed';
  /** The part that is assumed. */
  readonly assumed?: string;
  readonly core: boolean;
}

function textIn(texts: Translations | undefined, language: string, key: string): string | undefined {
  return own(own(texts ?? {}, language) ?? {}, key);
}

export function allRules(ruleSet: RuleSet): Rules {
  return { ...ruleSet.rules, ...movementRules, ...tableRules };
}

/** Every rule that a game of this rule set can cite. */
export function catalogue(ruleSet: RuleSet, language = 'en'): CatalogueEntry[] {
  return Object.entries(allRules(ruleSet)).map(([id, rule]) => ({
    id,
    text: textIn(ruleSet.texts, language, `rule.${id}`) ?? rule.text,
    standing: standingOf(rule),
    ...(rule.assumed !== undefined && {
      assumed: textIn(ruleSet.texts, language, `assumed.${id}`) ?? rule.assumed,
    }),
    core: rule.core ?? false,
  }));
}

export type LabelKind = 'state' | 'guard' | 'action' | 'event' | 'option';

/** A name from the chart, in a player's words. Without a label of its own, `isFatigueRound` reads `is fatigue round`. */
export function label(ruleSet: RuleSet, kind: LabelKind, name: string, language = 'en'): string {
  const key = `${kind}.${name}`;
  const words = textIn(ruleSet.texts, language, key) ?? textIn(ruleSet.texts, 'en', key) ?? inWords(name);
  return kind === 'state' ? words.charAt(0).toUpperCase() + words.slice(1) : words;
}
