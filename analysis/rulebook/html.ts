import type { Block, RulebookDocument, RuleEntry } from './document.js';
import { mapPicture } from './map-picture.js';
import { escaped } from './markup.js';
import { STYLE } from './style.js';

export interface RulebookHtmlOptions {
  /** The picture of the flow, from `chartSvg`. It is put into the page as it is. Without it the phases are only listed. */
  readonly chart?: string;
}

const tagged = (tag: string, text: string): string => `<${tag}>${escaped(text)}</${tag}>`;

function entry({ title, text, quote, note, house }: RuleEntry, houseMark: string): string {
  const name = house
    ? `${tagged('b', title)} <span class="house">${escaped(houseMark)}</span>`
    : tagged('b', /[.?!…]$/.test(title) ? title : `${title}.`);
  const parts = [name, quote && tagged('q', quote), escaped(text), note && tagged('i', note)];
  return `<li>${parts.filter(Boolean).join(' ')}</li>`;
}

/** A word longer than this may be broken, or it would push the table off the paper. */
const LONG_WORD = /\S{20}/;

const cell = (text: string): string =>
  LONG_WORD.test(text) ? `<td class="long">${escaped(text)}</td>` : tagged('td', text);

const lines = (tag: string, items: readonly string[]): string => `<${tag}>\n${items.join('\n')}\n</${tag}>`;

function block(one: Block, houseMark: string, { chart }: RulebookHtmlOptions): string {
  switch (one.type) {
    case 'heading':
      return tagged('h3', one.text);
    case 'text':
      return tagged('p', one.text);
    case 'rules':
      return lines(
        one.numbered ? 'ol' : 'ul',
        one.entries.map((rule) => entry(rule, houseMark)),
      );
    case 'table':
      return lines('table', [
        `<thead><tr>${one.head.map((text) => tagged('th', text)).join('')}</tr></thead>`,
        lines(
          'tbody',
          one.rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`),
        ),
      ]);
    case 'map':
      return `<figure class="map">${mapPicture(one.hexes)}</figure>`;
    case 'chart':
      return chart === undefined ? '' : `<figure class="chart">${chart}</figure>`;
    case 'rulings':
      return lines(
        'ul',
        one.entries.map(
          ({ question, quote, answer, holds }) =>
            `<li${holds ? '' : ' class="overruled"'}>${tagged('b', question)}<br>${quote ? `${tagged('q', quote)} ` : ''}${escaped(answer)}</li>`,
        ),
      );
  }
}

/** A rulebook as one HTML page that is made for printing. It has no script, and asks the network for nothing. */
export function rulebookHtml(book: RulebookDocument, options: RulebookHtmlOptions = {}): string {
  const sections = book.sections.map(({ id, title, blocks }) => {
    const body = lines(
      'div',
      blocks.map((one) => block(one, book.houseMark, options)),
    );
    return `<section id="${escaped(id)}">\n${tagged('h2', title)}\n${body}\n</section>`;
  });
  return `<!doctype html>
<html lang="${escaped(book.language)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
${tagged('title', book.title)}
<style>${STYLE}</style>
</head>
<body>
${lines('header', [tagged('h1', book.title), tagged('p', book.preface.join(' '))])}
${sections.join('\n')}
</body>
</html>
`;
}
