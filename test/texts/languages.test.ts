import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { rulebook } from '../../analysis/rulebook/rulebook.js';
import {
  battle,
  catalogue,
  checkLanguage,
  describe,
  describeAbility,
  describeProblem,
  onslaught,
  parseScenario,
  withLanguage,
} from '../../index.js';
import { wordsIn } from '../../inspector/page/words/words.js';
import { booksOf } from '../../play/tell.js';
import * as stock from '../../texts/index.js';
import { counted } from '../../texts/template.js';
import { battlechart, scratch } from '../support/command.js';
import { sampleText } from '../support/table.js';
import { french } from './french.js';

const bataille = withLanguage(battle, french);
const TURN = { type: 'turn-started', rule: 'battle.round.order', unit: 'ash' };
const OFF_MAP = sampleText('tiny-duel.yaml').replace(/at: [A-Z]\d/, 'at: Z9');

test('the copy speaks the language, falls back to English, and leaves the original as it was', () => {
  expect(describe(TURN, 'fr', bataille)).toBe('Au tour de ash.');
  expect(describe(TURN, 'fr-CA', bataille)).toBe('Au tour de ash.');
  expect(describe(TURN, 'ru-RU', bataille)).toBe('Ходит ash.');
  expect(describe({ ...TURN, type: 'defeated' }, 'fr', bataille)).toBe(
    describe({ ...TURN, type: 'defeated' }),
  );
  expect([describe(TURN, 'fr', battle), describe(TURN, 'fr')]).toEqual([describe(TURN), describe(TURN)]);
});

test('extend keeps the language, and adds its own phrases to it', () => {
  const extended = bataille.extend({ phrases: { en: {}, fr: { defeated: '{unit} tombe.' } } }).extend({});
  expect(describe(TURN, 'fr', extended)).toBe('Au tour de ash.');
  expect(describe({ ...TURN, type: 'defeated' }, 'fr', extended)).toBe('ash tombe.');
});

test('it reaches the rule texts, problems, the rulebook and the page, through a scenario with rules of its own', () => {
  const { ruleSet, scenario } = parseScenario(sampleText('drowned-bell.yaml'), [bataille]);
  expect(describe(TURN, 'fr', ruleSet)).toBe('Au tour de ash.');
  const rules = catalogue(ruleSet, 'fr');
  expect(rules.find(({ id }) => id === 'table.correction').text).toBe('La table peut corriger la machine.');
  expect(rules.filter(({ house }) => house)).toEqual(catalogue(ruleSet).filter(({ house }) => house));
  expect(describeProblem(parseScenario(OFF_MAP).problems[0], 'fr', bataille)).toBe('Z9 est hors de la carte');
  const titles = (language) => rulebook(bataille, scenario, { language }).sections.map(({ title }) => title);
  expect(titles('fr')).toEqual(['Mise en place', ...titles('en').slice(1)]);
  const words = wordsIn('fr', withLanguage(battle, { ...french, page: { close: 'Fermer' } }));
  expect([words.t('close'), words.t('bar.undo')]).toEqual(['Fermer', stock.PAGE_TEXTS.en['bar.undo']]);
});

test('an ability is said in the language only once it has every part of a sentence', () => {
  const ability = { name: 'aura', when: 'always', effect: 'modify', modify: 'defence', add: 1 };
  const wanted = checkLanguage(battle, { code: 'fr', name: '' }).filter(({ topic }) => topic === 'sentences');
  const all = Object.fromEntries(
    wanted.map(({ key, english }) => [key, english.replace('Defence', 'Défense')]),
  );
  const said = (sentences) => describeAbility(withLanguage(battle, { ...french, sentences }), ability, 'fr');
  expect(said(all)).toContain('Défense');
  const { quoted: _, ...most } = all;
  expect(said(most)).toBe(describeAbility(battle, ability));
});

test.each([
  ['en', 'step,steps', { 0: 'steps', 1: 'step', 2: 'steps' }],
  ['fr', 'case,cases', { 0: 'case', 1: 'case', 2: 'cases', 1000000: 'cases' }],
  ['ru-RU', 'шаг,шага,шагов', { 1: 'шаг', 3: 'шага', 11: 'шагов', 21: 'шаг' }],
  ['pl', 'krok,kroki,kroków', { 1: 'krok', 22: 'kroki', 21: 'kroków' }],
  ['sl', 'korak,koraka,koraki,korakov', { 1: 'korak', 2: 'koraka', 3: 'koraki', 5: 'korakov' }],
  ['ar', 'z,o,t,f,m,x', { 0: 'z', 1: 'o', 2: 't', 3: 'f', 11: 'm', 100: 'x' }],
  ['ja', '歩', { 1: '歩', 2: '歩' }],
])('%s counts by its own rules', (language, forms, wanted) => {
  for (const [count, form] of Object.entries(wanted))
    expect(counted(Number(count), forms.split(','), language)).toBe(`${count} ${form}`);
});

test('the check lists missing and unknown keys, wrong placeholders, and plurals with the wrong number of forms', () => {
  const problems = {
    'hex.off-map': '{heks} poza mapą',
    'id.twice': '{id dwa razy',
    'over.units': '{count#jednostka,jednostki} ponad {limit}',
    'over.keys': '{count#klucz,klucze,kluczy} ponad {limit}',
    'hex.of-map': '',
  };
  const faults = checkLanguage(battle, { code: 'pl', name: 'Polski', problems });
  const wrong = faults.filter(({ kind }) => kind !== 'missing');
  expect(wrong.map(({ key, kind, placeholder }) => [key, kind, placeholder])).toEqual([
    ['id.twice', 'placeholder', '{id'],
    ['hex.off-map', 'placeholder', '{heks}'],
    ['hex.off-map', 'placeholder', '{hex}'],
    ['over.units', 'plural', '{count#jednostka,jednostki}'],
    ['hex.of-map', 'unknown', undefined],
  ]);
  expect(faults).toContainEqual({
    topic: 'problems',
    key: 'map.empty',
    kind: 'missing',
    english: 'the map has no hexes',
  });
  expect(faults).toContainEqual({
    topic: 'phrases',
    key: 'word.victory',
    kind: 'missing',
    english: 'victory',
  });
  expect(faults.find(({ key }) => key === 'rule.table.correction').english).toMatch(/\w+ \w+ \w+/);
});

test.each([battle, onslaught])('our own Russian passes the check for $id', (ruleSet) => {
  const russian = (...books) => Object.assign({}, ...books.map(({ ru }) => ru));
  const faults = checkLanguage(ruleSet, {
    code: 'ru',
    name: 'Русский',
    phrases: russian(...booksOf(ruleSet).toReversed()),
    labels: russian(stock.SHARED_TEXTS, ruleSet.texts),
    sentences: russian(stock.SENTENCE_WORDS, ruleSet.sentences.words),
    problems: russian(stock.PROBLEM_TEXTS),
    rulings: russian(stock.RULING_TEXTS),
    rulebook: russian(stock.RULEBOOK_WORDS, ruleSet.readings.words),
    chart: russian(stock.CHART_TEXTS),
    journal: russian(stock.JOURNAL_TEXTS),
    page: russian(stock.PAGE_TEXTS),
    starter: russian(ruleSet.starter.texts),
  });
  expect(
    faults.map(({ topic, key, kind, placeholder = '' }) => `${topic} ${key} ${kind} ${placeholder}`),
  ).toEqual([]);
});

test.each([
  [{ ...french, code: 'french' }, /"code".*"french"/],
  [{ ...french, name: undefined }, /needs a "name"/],
  [{ ...french, phrase: {} }, /no topic "phrase"; expected one of: phrases/],
  [{ ...french, page: { close: 1 } }, /a text under each key of "page"/],
])('a language of the wrong shape is refused: %#', (language, cause) => {
  expect(() => withLanguage(battle, language)).toThrow(cause);
});

test('the commands take a language that the module of --rules adds', async () => {
  const file = scratch();
  const broken = file('broken.yaml', OFF_MAP);
  const rules = file(
    'french.mjs',
    `import { battle, withLanguage } from ${JSON.stringify(resolve('index.ts'))};\nexport default withLanguage(battle, ${JSON.stringify(french)});`,
  );
  const inFrench = (command, name) => battlechart(command, name, '--rules', rules, '--lang', 'fr');
  expect((await inFrench('play', 'scenarios/tiny-duel.yaml')).out).toContain('Au tour de fencer.');
  expect((await inFrench('check', broken)).err).toContain('Z9 est hors de la carte');
  expect(await battlechart('check', broken, '--rules', rules, '--lang', 'de')).toMatchObject({
    code: 2,
    err: expect.stringContaining('en, ru, fr'),
  });
});
