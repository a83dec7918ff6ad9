import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rulebook } from '../../analysis/rulebook/rulebook.js';
import { runRulings } from '../../analysis/rulings/run.js';
import {
  catalogue,
  choices,
  createBot,
  describe,
  describeChoice,
  nameIn,
  parseScenario,
  Session,
} from '../../index.js';
import { playOut } from '../../play/play-out.js';
import { story } from '../../play/story.js';
import { englishIn } from './latin.js';

const filesIn = (folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.yaml') ? `${folder}/${name}` : []));
const textOf = (file) => readFileSync(file, 'utf8');

function read(file, variants = []) {
  const result = parseScenario(textOf(file), [], { with: variants.map(textOf) });
  expect([result.problems, result.warnings]).toEqual([undefined, []]);
  return result;
}

const FOR_PROGRAMS = ['type', 'rule', 'id', 'language', 'rules', 'mermaid'];

function wordsOf(data, key) {
  if (typeof data === 'string') return FOR_PROGRAMS.includes(key) ? [] : [data];
  return typeof data === 'object' ? Object.entries(data).flatMap(([name, part]) => wordsOf(part, name)) : [];
}

const inEnglish = (lines) => [...new Set(lines)].filter((line) => englishIn(line).length > 0);

const GAMES = [
  ...filesIn('scenarios').map((file) => [file, []]),
  ...filesIn('scenarios/variants').map((variant) => [
    `scenarios/first-${textOf(variant).includes('rules: battle') ? 'battle' : 'wave'}.yaml`,
    [variant],
  ]),
];

test.each(GAMES)(
  '%s with %j has no English in its questions, journal, own rules or rulebook',
  (file, variants) => {
    const { ruleSet, scenario } = read(file, variants);
    const lines = [scenario.name, scenario.description].map((text) => nameIn(scenario, text, 'ru'));
    for (const bot of ['random', 'greedy']) {
      const session = new Session(ruleSet, { scenario });
      session.subscribe(() => {
        const question = choices(session.getSnapshot());
        if (!question) return;
        lines.push(describe(question, 'ru', ruleSet));
        for (const event of question.events) lines.push(describeChoice(question, event, 'ru', ruleSet));
      });
      playOut(session, createBot(bot, ruleSet));
      lines.push(...story(ruleSet, session.journal(), 'ru').map(({ text }) => text));
    }
    lines.push(...catalogue(ruleSet, 'ru').flatMap(({ house, title, text }) => (house ? [title, text] : [])));
    // The rulebook gives each option's key too, for whoever wants to set it.
    const book = wordsOf(rulebook(ruleSet, scenario, { language: 'ru' }));
    lines.push(
      ...book.map((line) =>
        line.replace(/ \((\w+)\)$/, (all, key) => (`option.${key}` in ruleSet.texts.ru ? '' : all)),
      ),
    );
    expect(inEnglish(lines)).toEqual([]);
  },
);

test.each(filesIn('scenarios/variants'))('%s has a Russian title and description', (file) => {
  const text = textOf(file);
  for (const [, written] of text.matchAll(/^(?:name|description): (.*)$/gm))
    expect(text.toLowerCase()).toContain(`\n    ${written.toLowerCase()}: `);
});

test('every shipped ruling is asked and answered in Russian', () => {
  const lines = [...filesIn('rulings/battle'), ...filesIn('rulings/onslaught')].flatMap((file) => {
    const { ruleSet, scenario } = read(file);
    return [
      nameIn(scenario, scenario.name, 'ru'),
      ...wordsOf(runRulings(ruleSet, scenario, { language: 'ru' })),
    ];
  });
  expect(lines.length).toBeGreaterThan(500);
  expect(inEnglish(lines)).toEqual([]);
});
