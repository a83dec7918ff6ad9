import { openEdition } from '../../analysis/rulebook/open-edition.js';
import type { Scenario } from '../../model/game.js';
import { type CatalogueEntry, catalogue } from '../../play/catalogue.js';
import type { RuleSet } from '../../play/rule-set.js';

/** The catalogue marks a key of the file with backticks, which mean nothing outside a manual. */
const unquoted = (text: string): string => text.replace(/`([^`]*)`/g, '“$1”');

/**
 * Looks up rules as one scenario plays them, in the words of its rulebook: with the readings that its options
 * choose, and without the pieces of another game.
 */
export function playedRules(
  ruleSet: RuleSet,
  scenario: Scenario | undefined,
  language: string,
): (id: string) => CatalogueEntry | undefined {
  const entries = new Map(catalogue(ruleSet, language).map((entry) => [entry.id, entry]));
  const edition = scenario && openEdition(ruleSet, scenario, language).edition;
  return (id) => {
    const entry = entries.get(id);
    if (!entry || entry.house) return entry;
    const text = edition?.read('rule', id) || entry.text;
    const assumed = edition?.read('assumed', id) ?? entry.assumed;
    return { ...entry, text: unquoted(text), assumed: assumed && unquoted(assumed) };
  };
}
