import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { STOCK_RULE_SETS } from '../../rulesets/stock.js';
import { rulesPages } from '../../scripts/rules-pages.js';
import { problemsOfExample } from '../manual/examples.js';
import { codeBlocks, manualPages } from '../support/manual.js';

const read = (file) => readFileSync(file, 'utf8');

test.each(Object.entries(rulesPages(STOCK_RULE_SETS)))(
  '%s is as the catalogue has it (npm run docs)',
  (file, text) => {
    expect(read(file)).toBe(text);
  },
);

// The stock definitions are parts of a scenario, and stock-pages.test.ts pastes each into one.
test.each(
  codeBlocks().filter(({ language, place }) => language === 'yaml' && !place.startsWith('docs/stock-')),
)('the example at $place is valid', ({ code }) => {
  expect(problemsOfExample(code)).toEqual([]);
});

test('every block is of a kind that some test runs, or is output', () => {
  const kinds = ['ts', 'tsx', 'yaml', 'sh', 'text'];
  expect(codeBlocks().filter(({ language }) => !kinds.includes(language))).toEqual([]);
});

test('a shell block holds only commands that are run from the packed package, or scripts that exist', () => {
  const { scripts } = JSON.parse(read('package.json'));
  const lines = codeBlocks()
    .filter(({ language }) => language === 'sh')
    .flatMap(({ code }) => code.trim().split(/\n| && /));
  const isKnown = (line) =>
    /^((parallel )?npx battlechart|npm (ci|install))/.test(line) ||
    /^npm (?:run )?([\w:]+)/.exec(line)?.[1] in scripts;
  expect(lines.filter((line) => !isKnown(line))).toEqual([]);
});

const anchorsOf = (file) =>
  [...read(file).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(manualPages())('the links of %s lead somewhere', (page) => {
  const links = [...read(page).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/g)];
  const broken = links.filter(([, target, anchor]) => {
    const file = target ? join(dirname(page), target) : page;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
