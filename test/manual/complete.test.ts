// Every word in which a rule can be written is in the manual, in the table where a reader would look for it.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stockEffects } from '../../actions/battle/effects.js';
import { STOCK_EFFECTS } from '../../actions/onslaught/effects.js';
import { BUILT_IN } from '../../formulas/language.js';
import { FORMULA_LIMITS } from '../../formulas/syntax.js';
import { battleAbilities } from '../../guards/battle/in-force.js';
import { waveAbilities } from '../../guards/onslaught/in-force.js';
import { PASSIVE_EFFECTS } from '../../model/ability.js';
import { RULE_LIMITS } from '../../scenario/rules/dialect.js';

const [RULES, FORMULAS] = ['house-rules', 'formulas'].map((page) => readFileSync(`docs/${page}.md`, 'utf8'));

const quoted = (text) => [...text.matchAll(/`([^`\n]+)`/g)].map(([, word]) => word);
const section = (heading) => RULES.split(/^#+ /m).find((part) => part.startsWith(`${heading}\n`));

/** The rows of the tables in a text, as cells. With `title`, only of the table whose first column has that title. */
const rowsOf = (text, title = '') =>
  text
    .split('\n\n')
    .filter((block) => block.startsWith(`| ${title}`))
    .flatMap((table) => table.split('\n').slice(2))
    .map((row) => row.split('|').slice(1, -1));

const wordsIn = (rows) => rows.flatMap(([first = '']) => quoted(first)).sort();
const missing = (words, listed) => words.filter((word) => !listed.includes(word));

describe.each([
  ['a battle', 'Battle', battleAbilities, stockEffects({})],
  ['an onslaught', 'Onslaught', waveAbilities, STOCK_EFFECTS],
])('the manual, for %s', (game, mark, { language, rules: { words, stats } }, effects) => {
  test('lists just its timings, each with the names that it has', () => {
    const listed = rowsOf(section(`Timings of ${game}`)).flatMap(([when, , names]) =>
      quoted(when).map((timing) => [timing, quoted(names).sort()]),
    );
    const real = [
      ...words.tableTimings.map((timing) => [timing, []]),
      ...Object.entries(words.unitTimings).map(([timing, names]) => [timing, names.toSorted()]),
    ];
    expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(real));
    expect(missing(words.shedTimings, quoted(section('Statuses of your own')))).toEqual([]);
  });

  test('lists just its effects', () => {
    const rows = rowsOf(section('Effects of both rule sets') + section(`Effects of ${game}`));
    expect(wordsIn(rows)).toEqual(Object.keys(effects).sort());
  });

  test.each(PASSIVE_EFFECTS)('lists just what it can %s', (effect) => {
    const rows = rowsOf(RULES, `\`${effect}\``).filter(([, rules]) => ['Both', mark].includes(rules.trim()));
    const real = [...Object.keys(words[effect]), ...(effect === 'modify' ? Object.keys(stats) : [])];
    expect(wordsIn(rows)).toEqual(real.sort());
  });

  test('lists the names, fields and functions of its formulas', () => {
    const listed = wordsIn(rowsOf(FORMULAS)).map((word) => word.replace(/\(.*/, '('));
    const real = [
      ...Object.keys(language.names),
      ...Object.keys(language.fields).map((field) => `.${field}`),
      ...Object.keys({ ...BUILT_IN, ...language.functions }).map((name) => `${name}(`),
    ];
    expect(missing(real, listed)).toEqual([]);
  });
});

test('the manual has the limits of a formula as they are', () => {
  const figures = rowsOf(FORMULAS, 'Limit').flatMap(([, limit]) =>
    limit ? Number(limit.replace(/\D/g, '')) : [],
  );
  expect(figures).toEqual([...Object.values(FORMULA_LIMITS), RULE_LIMITS.steps]);
});
