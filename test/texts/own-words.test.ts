import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { battle, battleMachine, catalogue, describe, describeChoice, onslaught } from '../../index.js';
import { story } from '../../play/story.js';

const rule = 'battle.damage.defeat';
const defeated = { type: 'defeated', rule, state: '', unit: 'ash' };
const round = { type: 'round-started', rule, state: '', round: 2, counter: 2 };
const saying = (phrases) => battle.extend({ phrases });

test.each([defeated, round])('an extension rewords $type for itself alone', (entry) => {
  const [english, russian] = ['en', 'ru'].map((language) => describe(entry, language));
  const mine = saying({ en: { [entry.type]: 'Mine.' } });
  expect(describe(entry, 'en', mine)).toBe('Mine.');
  expect(describe(entry, 'en', mine.machine)).toBe('Mine.');
  expect(describe(entry, 'en', mine.extend({}))).toBe('Mine.');
  expect(story(mine, [entry])[0].text).toBe('Mine.');
  expect(describe(entry, 'ru', mine)).toBe(russian);
  for (const rules of [undefined, battle, battleMachine]) expect(describe(entry, 'en', rules)).toBe(english);
});

test('two extensions with one key each keep their own words', () => {
  const [first, second] = ['First', 'Second'].map((text) =>
    saying({ en: { supped: text, 'choice.sup': text } }),
  );
  const said = (rules) => [
    describe({ type: 'supped', rule: 'house.sup' }, 'en', rules),
    describeChoice({ rule: 'house.sup' }, { type: 'sup' }, 'en', rules),
  ];
  expect([first, second, undefined, battle].map(said)).toEqual([
    ['First', 'First'],
    ['Second', 'Second'],
    ['First', 'First'],
    ['supped', 'sup'],
  ]);
});

test('a rule set does not borrow the words of another', () => {
  const lit = { type: 'camped', rule: 'table.choices', unit: 'ash' };
  expect(describe(lit, 'en', onslaught)).toBe('ash sits down at the campfire.');
  expect(describe(lit, 'en', battle)).toBe('camped: unit ash');
});

test.each(['ru-RU', 'ru_RU', 'RU'])('%s is Russian', (language) => {
  expect(describe(defeated, language)).toBe('ash выбывает.');
  expect(catalogue(battle, language)).toEqual(catalogue(battle, 'ru'));
});

test('a noun is counted by the rules of the language that its phrase is written in', () => {
  const mine = saying({
    en: { paced: '{n#step,steps}', hopped: '{n#hop,hops}' },
    fr: { paced: '{n#case,cases}' },
    old_salt: { paced: '{n#plank,planks}' },
  });
  const counts = (type, language) => [0, 1, 2, 1e6].map((n) => describe({ type, rule, n }, language, mine));
  expect(counts('paced', 'fr-CA')).toEqual(['0 case', '1 case', '2 cases', '1000000 cases']);
  expect(counts('hopped', 'fr')).toEqual(['0 hops', '1 hop', '2 hops', '1000000 hops']);
  expect(counts('paced', 'old_salt')).toEqual(['0 planks', '1 plank', '2 planks', '1000000 planks']);
  expect(describe({ type: 'paced', rule, n: 0 }, 'fr')).toBe('0 case');
});

test('describe can be handed to map', () => {
  expect([defeated, defeated].map(describe)).toEqual(['ash is defeated.', 'ash is defeated.']);
});

test('a bundled page that only describes entries has the words of the machine that it names', async () => {
  const { outputFiles } = await build({
    stdin: {
      contents: `import { battleMachine, describe } from './index.js';
        console.log(describe(${JSON.stringify(round)}, 'en', battleMachine));`,
      resolveDir: process.cwd(),
    },
    bundle: true,
    write: false,
  });
  expect(execFileSync(process.execPath, { input: outputFiles[0].text, encoding: 'utf8' })).toBe(
    'Round 2 begins, with the counter on 2.\n',
  );
});

const FOLDERS = 'pathing model texts scenario guards actions machines play rulesets analysis inspector cli';
const sources = FOLDERS.split(' ')
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  )
  .filter((file) => /\.tsx?$/.test(file))
  .concat('index.ts', 'kit.ts');
const holding = (pattern) => sources.filter((file) => pattern.test(readFileSync(file, 'utf8'))).sort();

test('only the released describe reads the phrases of every machine, and nothing inside calls it', () => {
  expect(holding(/\/known-phrases\.js'/)).toEqual(['machines/bind.ts', 'play/describe.ts']);
  expect(holding(/\bknownPhrases\b/)).toEqual(['machines/known-phrases.ts', 'play/describe.ts']);
  expect(holding(/\/describe\.js'/)).toEqual(['index.ts']);
});

test('outside its own folder, only two lists name a language other than English', () => {
  expect(holding(/\bru\b/).filter((file) => !file.startsWith('texts/ru/'))).toEqual([
    'texts/index.ts',
    'texts/languages.ts',
  ]);
});
