import { Document, isMap, isScalar, isSeq, visit } from 'yaml';
import { statusRule } from '../model/battle/statuses.js';
import type { Definitions, SkillDefinition, StatusDefinition } from '../model/house-rules.js';
import { must } from '../model/json.js';
import { catalogue } from '../play/catalogue.js';
import type { RuleSet } from '../play/rule-set.js';
import { sayDefinition } from '../play/sentences/definitions.js';
import { Grammar } from '../play/sentences/grammar.js';
import { battle } from '../rulesets/battle/index.js';
import { onslaught } from '../rulesets/onslaught/index.js';

type Definition = SkillDefinition & StatusDefinition;

/** As a scenario would have it, without the keys by which the stock rules are cited. */
function asYaml(key: string, name: string, { abilities, ...rest }: Definition): string {
  const written = abilities?.map(({ rule: _rule, reason: _reason, name: _name, ...ability }) => ability);
  const document = new Document(
    { [key]: { [name]: { ...rest, abilities: written } } },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Collection(_, node, path) {
      const isSmall = isMap(node)
        ? path.length > 5 && JSON.stringify(node).length < 80
        : isSeq(node) && node.items.every(isScalar);
      node.flow = isSmall;
    },
  });
  return document.toString({ lineWidth: 0 });
}

function page(ruleSet: RuleSet, noun: string, ruleOfStatus: (name: string) => string): string {
  const { id } = ruleSet;
  const { skills, statuses } = must(ruleSet.sentences, 'the stock definitions');
  const rules = catalogue(ruleSet);
  const grammar = new Grammar(ruleSet, 'en');
  const sections = (
    key: string,
    definitions: Definitions<Definition>,
    ruleOf: (name: string) => string,
  ): string[] =>
    Object.entries(definitions)
      .toSorted(([a], [b]) => a.localeCompare(b, 'en'))
      .flatMap(([name, definition]) => {
        const rule = rules.find((entry) => entry.id === ruleOf(name));
        return [
          `### ${name}${definition.takes ? ` ${definition.takes === 'unit' ? 'ID' : 'N'}` : ''}`,
          rule?.text ?? sayDefinition(grammar, definition),
          ...(rule?.assumed === undefined ? [] : [`Assumed: ${rule.assumed}`]),
          `\`\`\`yaml\n${asYaml(key, name, definition)}\`\`\``,
        ];
      });
  return `${[
    '<!-- Made from the stock definitions by `npm run docs`. -->',
    `# The stock ${noun}s and statuses`,
    `Every stock ${noun} and status is written in the same language as those of your own. To change one, paste its definition into your [scenario](${id}-scenarios.md) and edit it. Under the same name it takes the place of the stock one, and under a new name it is added. The journal then cites it as a house rule.`,
    `\`N\` stands for the number, and \`ID\` for the unit, that follows the name of a ${noun} where a unit has it. \`only\` lists the kinds of unit that may have it.`,
    `## ${noun.charAt(0).toUpperCase()}${noun.slice(1)}s`,
    ...sections(`${noun}s`, skills, (name) => `${id}.${noun}.${name}`),
    '## Statuses',
    ...sections('statuses', statuses, ruleOfStatus),
  ].join('\n\n')}\n`;
}

/** The manual's pages of stock definitions, by their file names. */
export function stockPages(): Record<string, string> {
  return {
    'docs/stock-skills.md': page(battle, 'skill', statusRule),
    'docs/stock-talents.md': page(onslaught, 'talent', (name) => `onslaught.status.${name}`),
  };
}
