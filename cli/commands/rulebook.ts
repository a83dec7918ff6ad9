import { extname } from 'node:path';
import type { RulebookDocument } from '../../analysis/rulebook/document.js';
import { rulebookHtml } from '../../analysis/rulebook/html.js';
import { rulebookMarkdown } from '../../analysis/rulebook/markdown.js';
import { rulebook } from '../../analysis/rulebook/rulebook.js';
import type { RuleSet } from '../../play/rule-set.js';
import { quote } from '../../scenario/words.js';
import { refuseToReplace, writeText } from '../files.js';
import { loadScenario } from '../load.js';
import type { RulesOption, VariantOptions } from '../options.js';
import { loadRuleSets } from '../rule-sets.js';
import { asText, Failure, print, type Terminal } from '../terminal.js';

export interface RulebookCommandOptions extends RulesOption, VariantOptions {
  readonly out?: string;
  readonly json?: boolean;
  readonly lang: string;
}

type Form = 'markdown' | 'html' | 'json';

const FORMS: ReadonlyMap<string, Form> = new Map([
  ['.html', 'html'],
  ['.htm', 'html'],
  ['.md', 'markdown'],
  ['.markdown', 'markdown'],
  ['.txt', 'markdown'],
  ['.json', 'json'],
]);

function formOf({ out, json }: RulebookCommandOptions): Form {
  if (out === undefined) return json ? 'json' : 'markdown';
  const ending = extname(out).toLowerCase();
  const form = FORMS.get(ending) ?? (ending === '' ? (json ? 'json' : 'html') : undefined);
  if (form === undefined) {
    const advice = ending === '.pdf' ? '; for a PDF, print the .html file from a browser' : '';
    throw new Failure(
      `--out ${out}: expected a name that ends in .html, .md or .json, not ${quote(ending)}${advice}`,
    );
  }
  if (json && form !== 'json') throw new Failure(`--json cannot be written to ${out}; name a .json file`);
  return form;
}

async function written(form: Form, book: RulebookDocument, ruleSet: RuleSet): Promise<string> {
  if (form === 'json') return `${asText(JSON.stringify(book))}\n`;
  if (form === 'markdown') return rulebookMarkdown(book);
  const { chartSvg } = await import('../../inspector/chart/svg.js');
  const chart = await chartSvg(ruleSet, { language: book.language, overview: true, forPrint: true });
  return rulebookHtml(book, { chart });
}

export async function printRulebook(
  file: string,
  options: RulebookCommandOptions,
  { out, err }: Terminal,
): Promise<void> {
  const form = formOf(options);
  const { ruleSet, scenario } = await loadScenario(file, await loadRuleSets(options.rules), options);
  if (options.out !== undefined)
    await refuseToReplace(options.out, [file, options.rules, ...(options.with ?? [])]);
  const book = rulebook(ruleSet, scenario, { language: options.lang });
  const rulings = book.sections.flatMap(({ blocks }) =>
    blocks.flatMap((one) => (one.type === 'rulings' ? one.entries : [])),
  );
  print(
    err,
    rulings
      .filter(({ holds }) => !holds)
      .map(({ question }) => `${file}: warning: this ruling does not hold, and is printed so: ${question}`),
  );
  const text = await written(form, book, ruleSet);
  if (options.out === undefined) out.write(text);
  else {
    await writeText(options.out, text);
    print(err, [`Wrote ${options.out}`]);
  }
}
