import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { beforeAll, describe, expect, it } from 'vitest';
import { catalogue, label } from '../../play/catalogue.js';
import { findPhrase } from '../../play/tell.js';
import { STOCK_RULE_SETS } from '../../rulesets/stock.js';
import { SHARED_TEXTS, TABLE_PHRASES } from '../../texts/index.js';
import { movementEn, movementRu } from '../pathing/phrases.js';
import { wantedKeys } from './wanted.js';

const RUSSIAN = /[а-яё]/i;
/** Longer than this, a label crowds a drawn chart. */
const LONGEST = { state: 22, guard: 26, event: 24 };

const keysOf = ({ en, ru }) => [...Object.keys(en), ...Object.keys(ru)];
const found = (pattern, text = '') => [...new Set(text.match(pattern))].sort();

const wanted = new Map();
beforeAll(() => {
  for (const ruleSet of STOCK_RULE_SETS) wanted.set(ruleSet, wantedKeys(ruleSet));
});

describe.each(STOCK_RULE_SETS)('the texts of $id', (ruleSet) => {
  const { texts, id, machine } = ruleSet;
  const russian = { ...SHARED_TEXTS.ru, ...texts.ru };
  const phrase = (key) => (key.startsWith('word.') ? findPhrase(ruleSet, [key], 'ru')?.text : undefined);

  it('have Russian for all of the chart, the catalogue, the scenario format and the board', () => {
    expect(
      [...wanted.get(ruleSet)].filter((key) => !RUSSIAN.test(russian[key] ?? phrase(key) ?? '')),
    ).toEqual([]);
  });

  it('hold nothing that is never shown', () => {
    // The played samples need not reach every keyword that a scene can hold.
    const scene = readFileSync(new URL(`../../rulesets/${id}/scene.ts`, import.meta.url), 'utf8');
    const isShown = (key) => wanted.get(ruleSet).has(key) || scene.includes(`'${key.replace('word.', '')}'`);
    expect(keysOf(texts).filter((key) => !isShown(key) && !(key in SHARED_TEXTS.ru))).toEqual([]);
  });

  it('use the journal’s word for a keyword that the journal has', () => {
    const journal = machine.rulebook.phrases.ru;
    const words = Object.keys(journal).filter((key) => key.startsWith('word.'));
    expect(words.filter((key) => label(ruleSet, 'word', key.slice(5), 'ru') !== journal[key])).toEqual([]);
  });

  it('keep every figure and option name of a rule in its translation', () => {
    const facts = (language) =>
      catalogue(ruleSet, language).map(({ id, text, assumed }) => [
        id,
        ...[text, assumed].map((part) => found(/\d+|`[^`]+`|\b[a-z]+[A-Z]\w+/g, part)),
      ]);
    expect(facts('ru')).toEqual(facts('en'));
  });

  it.each(['en', 'ru'])(
    'give each rule a title of its own, and the chart short labels, in %s',
    (language) => {
      const titles = catalogue(ruleSet, language).map(({ title }) => title);
      expect(titles.filter((title, i) => titles.indexOf(title) !== i)).toEqual([]);
      const tooLong = [...wanted.get(ruleSet)].flatMap((key) => {
        const [, kind, name] = /^(state|guard|event)\.(.+)/.exec(key) ?? [];
        const words = kind && label(ruleSet, kind, name, language);
        return words?.length > LONGEST[kind] ? [words] : [];
      });
      expect(tooLong).toEqual([]);
    },
  );
});

describe('the shared texts', () => {
  it('hold nothing that is never shown', () => {
    expect(keysOf(SHARED_TEXTS).filter((key) => ![...wanted.values()].some((keys) => keys.has(key)))).toEqual(
      [],
    );
  });
});

describe.each([
  ['table', TABLE_PHRASES],
  ['movement', { en: movementEn, ru: movementRu }],
  ...STOCK_RULE_SETS.map(({ id, machine }) => [id, machine.rulebook.phrases]),
])('the %s phrasebook', (_, { en, ru }) => {
  it('has the same placeholders in Russian as in English, and three forms for each counted noun', () => {
    // Either language may count a noun where the other prints the bare number.
    const placeholders = (book) =>
      Object.keys(en).map((key) => [key, key in book, found(/\{\w+(:\w+)?/g, book[key])]);
    expect(placeholders(ru)).toEqual(placeholders(en));
    const nouns = found(/(?<=\{\w+#)[^}]*/g, Object.values(ru).join()).flatMap((forms) => forms.split('|'));
    expect(nouns.filter((forms) => forms.split(',').length !== 3)).toEqual([]);
  });
});

it('an app that only runs the machines and describes their journals bundles none of these texts', async () => {
  const machines = STOCK_RULE_SETS.map(({ id }) => `${id}Machine`);
  const { metafile } = await build({
    stdin: {
      contents: `export { ${machines}, choices, describe } from './index.js';`,
      resolveDir: fileURLToPath(new URL('../../', import.meta.url)),
    },
    bundle: true,
    packages: 'external',
    format: 'esm',
    write: false,
    metafile: true,
  });
  const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  expect(bundled).toContain('play/describe.ts');
  expect(bundled.filter((file) => /^texts\/\w+\/(?!index|\w+-phrases)/.test(file))).toEqual([]);
});

it('an app that only runs a battle bundles no phrases but the battle’s and the shared ones', async () => {
  const { outputFiles } = await build({
    stdin: {
      contents: "export { battleMachine, choices, whyNot, describe } from './index.js';",
      resolveDir: fileURLToPath(new URL('../../', import.meta.url)),
    },
    bundle: true,
    packages: 'external',
    format: 'esm',
    write: false,
  });
  expect(found(/(?<=^var )[a-z]\w+Phrases(?= =)/gm, outputFiles[0].text)).toEqual([
    'battlePhrases',
    'plainMovementPhrases',
    'tablePhrases',
  ]);
});
