import { type CatalogueEntry, catalogue } from '../play/catalogue.js';
import type { RuleSet } from '../play/rule-set.js';
import { movementRules } from '../texts/en/movement-rules.js';
import { tableRules } from '../texts/en/table-rules.js';

const KEY =
  'A rule is `published`, or `assumed` where a part of it is our own reading; [Sources](../README.md#sources) says what that rests on. ★ marks the core rules, each of which has a property that [`verify`](verification.md) checks.';

function page(title: string, intro: string, entries: readonly CatalogueEntry[]): string {
  const rows = entries.map(({ id, text, assumed, core }) => {
    const standing = assumed === undefined ? '`published`' : `\`assumed\`: ${assumed}`;
    return `| \`${id}\`${core ? ' ★' : ''} | ${text} | ${standing} |`;
  });
  return [
    '<!-- Made from the rule catalogue by `npm run docs`. -->',
    `# ${title}`,
    `${intro} ${KEY}`,
    ['| Rule | As played | Standing |', '|---|---|---|', ...rows, ''].join('\n'),
  ].join('\n\n');
}

/** The manual's pages of rules, by their file names. */
export function rulesPages(ruleSets: readonly RuleSet[]): Record<string, string> {
  const everything = ruleSets.flatMap((ruleSet) => catalogue(ruleSet));
  const among = (rules: object): CatalogueEntry[] =>
    Object.keys(rules).flatMap((id) => everything.find((entry) => entry.id === id) ?? []);
  const own = ruleSets.map(({ id, rules }) => [
    `docs/${id}-rules.md`,
    `${page(
      `The ${id} rules, as played`,
      `Units move by the [shared rules](shared-rules.md), and the [scenario](${id}-scenarios.md) sets the options.`,
      among(rules),
    )}\n## The chart\n\n![The ${id} statechart](${id}-chart.svg)\n`,
  ]);
  return {
    ...Object.fromEntries(own),
    'docs/shared-rules.md': page(
      'Rules that every rule set shares',
      'The `move` rules say where a unit may go, and the `table` rules say how decisions are taken.',
      among({ ...movementRules, ...tableRules }),
    ),
  };
}
