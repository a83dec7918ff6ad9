import { must } from '../../model/json.js';
import { most } from '../../model/lists.js';
import { parseHex } from '../../pathing/hex.js';
import { type Block, type MapHex, oneLine, type RulebookDocument, type RuleEntry } from './document.js';

const ENTITIES: Readonly<Record<string, string>> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

/** Markup wherever it stands, and what would make an address a link. */
const MARKUP = /[\\`*[\]|~$#{}]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\/\/)|(?<=www)\.|(?<=\S)@/giu;
/** A list, or the underline of a heading. */
const OPENING = /^[-+=]|(?<=^\d+)[.)]/;

function text(written: string): string {
  return oneLine(written)
    .replace(MARKUP, '\\$&')
    .replace(OPENING, '\\$&')
    .replace(/[<>&]/g, (mark) => ENTITIES[mark] ?? mark);
}

function entry({ title, text: rule, quote, note, house }: RuleEntry, houseMark: string): string {
  const name = `**${text(title)}**${house ? ` (${text(houseMark)})` : ''}:`;
  return [name, quote && `“${text(quote)}”`, text(rule), note && `*${text(note)}*`].filter(Boolean).join(' ');
}

/** Each line begins with a hex's name or with spaces before one, so no word of the map can close the fence. */
function map(hexes: readonly MapHex[]): string {
  const cells = hexes.map(({ hex, ground }) => ({
    ...must(parseHex(hex), 'a hex'),
    name: `${hex} ${oneLine(ground)}`,
  }));
  const half = Math.ceil(most(cells.map(({ name }) => name.length)) / 2) + 1;
  const lines: string[] = [];
  for (const { column, row, name } of cells)
    lines[row] = (lines[row] ?? '').padEnd((2 * column + (row % 2)) * half) + name;
  return ['```text', Array.from(lines, (line) => line ?? '').join('\n'), '```'].join('\n');
}

const tableRow = (cells: readonly string[]): string => `| ${cells.map(text).join(' | ')} |`;

function block(one: Block, houseMark: string): string {
  switch (one.type) {
    case 'heading':
      return `### ${text(one.text)}`;
    case 'text':
      return text(one.text);
    case 'rules':
      return one.entries
        .map((rule, index) => `${one.numbered ? `${index + 1}.` : '-'} ${entry(rule, houseMark)}`)
        .join('\n');
    case 'table':
      return [tableRow(one.head), `|${'---|'.repeat(one.head.length)}`, ...one.rows.map(tableRow)].join('\n');
    case 'map':
      return map(one.hexes);
    case 'chart':
      return `\`\`\`mermaid\n${one.mermaid}\`\`\``;
    case 'rulings':
      return one.entries
        .map(
          ({ question, quote, answer }) =>
            `- **${text(question)}** ${quote ? `“${text(quote)}” ` : ''}${text(answer)}`,
        )
        .join('\n');
  }
}

/** A rulebook as Markdown with tables, and with its chart in Mermaid. */
export function rulebookMarkdown({ title, preface, houseMark, sections }: RulebookDocument): string {
  const body = sections.flatMap((section) => [
    `## ${text(section.title)}`,
    ...section.blocks.map((one) => block(one, houseMark)),
  ]);
  return `${[`# ${text(title)}`, text(preface.join(' ')), ...body].join('\n\n')}\n`;
}
