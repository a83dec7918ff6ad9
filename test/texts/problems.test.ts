import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  battle,
  createBot,
  describeProblem,
  formatRecord,
  parseRecord,
  parseScenario,
  replay,
  Session,
} from '../../index.js';
import { playOut } from '../../play/play-out.js';
import { PROBLEM_TEXTS } from '../../texts/index.js';
import { battlechart, scratch } from '../support/command.js';
import { sampleNames, sampleText } from '../support/table.js';

const FORD = `rules: battle
map: bank water bank
entrance: bank
objective: conquer
adventurers: [{ id: ash, at: A1, health: 5, stamina: 2, magicka: 0, cooldown: 1, dice: [combat] }]
enemies: [{ id: rat, level: 1, at: C1, health: 2, dice: 1 }]
`;

const allOf = ({ problems = [], warnings = [] }) => [...problems, ...warnings];
const inRussian = (read) => allOf(read).map((problem) => describeProblem(problem, 'ru'));

test.each([
  [FORD.replace('health: 5', 'health: [5]'), 'здесь ожидается целое число, а не список'],
  [
    FORD.replace('conquer', 'сonquer'),
    'неизвестное значение: "сonquer"; в слове кириллическая "с", а нужна латинская "c"; может быть, "conquer"?',
  ],
  [`${FORD}tokens: [${'bank, '.repeat(201)}]`, 'здесь 201 запись, а предел — 200'],
  [`${FORD}tokens: [${'bank, '.repeat(202)}]`, 'здесь 202 записи, а предел — 200'],
  [
    `${FORD}options: { roundLimit: 3`,
    'ошибка в записи YAML или JSON: у этой скобки "{" нет закрывающей "}"; возможно, файл обрезан',
  ],
  [
    `${FORD}endings: [{ name: x, if: enemies, outcome: victory }]`,
    'здесь ожидается условие, а enemies — это группа бойцов; есть ли в ней кто-нибудь, скажет any(…)',
  ],
  [`${FORD}endings: [{ name: x, if: self.hp = 1, outcome: victory }]`, '"self" не существует в концовке'],
  [
    FORD.replace('dice: 1', 'dice: 1, abilities: [{ when: damaged, effect: gain-tenacity }]'),
    'упорство есть только у персонажей, поэтому для врага gain-tenacity никогда не сработает',
  ],
])('a problem is said in Russian: %#', (text, said) => {
  const read = parseScenario(text);
  expect(inRussian(read)).toEqual([said]);
  expect(inRussian(JSON.parse(JSON.stringify({ problems: allOf(read) })))).toEqual([said]);
  expect(allOf(read).map(describeProblem)).toEqual([allOf(read)[0].cause]);
});

test('so is one in a variant, a setting, a record and a replay', () => {
  const variant =
    'rules: battle\nhouseRules: [{ name: x, when: start-of-round, effect: bring-in, unit: eel, at: B1 }]';
  expect(inRussian(parseScenario(FORD, [], { with: [variant] }))).toEqual([
    'нет бойца резерва "eel"; выбирать не из чего (при наложении на этот сценарий)',
  ]);
  expect(inRussian(parseScenario(FORD, [], { set: { 'rat.helth': 1 } }))).toEqual([
    'у "rat" нет показателя "helth"; может быть, "health"?',
  ]);
  const session = new Session(battle, parseScenario(FORD));
  playOut(session, createBot('greedy', battle));
  const record = session.record();
  expect(inRussian(parseRecord(formatRecord({ ...record, seed: 'x' })))).toEqual([
    'здесь нужно значение типа number',
  ]);
  const steps = [record.steps[0], { event: { type: 'retreat' }, check: '' }];
  const { divergence } = replay(battle, { ...record, steps });
  expect(describeProblem(divergence, 'ru', battle)).toMatch(/^его запрещает правило «[^a-z]+»: [^a-z]+$/);
});

test('a rule set of one’s own may give plain strings, and use zod directly', () => {
  const own = {
    ...battle,
    id: 'own',
    forScenario: undefined,
    schema: (f) =>
      f.section({ ...f.header('own'), luck: z.coerce.number().max(9), mood: z.string().min(3, 'say more') }),
    check: () => [{ path: ['map'], cause: 'too {wet} [here{x}]' }],
  };
  const read = (rest) => parseScenario(`rules: own\nmap: a\n${rest}`, [own]);
  expect(inRussian(read('luck: 1\nmood: calm'))).toEqual(['too {wet} [here{x}]']);
  const broken = read('luck: 10\nmood: x');
  expect(broken.problems.map(({ cause }) => cause)).toEqual([
    'Too big: expected number to be <=9',
    'say more',
  ]);
  expect(inRussian(broken)).toEqual(['значение слишком большое или длинное: предел — 9', 'say more']);
});

test('whatever line of a sample is spoilt, each problem has its Russian, with every placeholder filled', () => {
  const spoilers = [
    (line) => line.replace(/[a-z]+(?=[^a-z]*$)/, 'zzz'),
    (line) => line.replace(/\d+/, '-1'),
    (line) => line.slice(0, -2),
  ];
  const keys = new Set();
  for (const name of sampleNames().filter((one) => /bell|salt-road|glass/.test(one))) {
    const lines = sampleText(name).split('\nnames:')[0].split('\n');
    for (const [i, line] of lines.entries()) {
      for (const problem of spoilers.flatMap((spoil) =>
        allOf(parseScenario(lines.with(i, spoil(line)).join('\n'))),
      )) {
        keys.add(problem.wording?.key);
        expect(describeProblem(problem, 'ru')).toMatch(/[а-я]{3}/);
        expect(describeProblem(problem, 'ru')).not.toMatch(
          /\{\w+[}#]|(^|\s)\?|\b(expected|the|is)\b(?![^"]*")|\0/,
        );
      }
    }
  }
  expect(keys.size).toBeGreaterThan(10);
});

test('every message is used, and every one that a formula names is there', () => {
  const sourceOf = (folders) =>
    folders
      .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
      .flatMap((file) => (/\.tsx?$/.test(file) ? readFileSync(file, 'utf8') : []))
      .join('\n');
  const source = sourceOf(['formulas', 'scenario', 'play', 'cli', 'inspector', 'analysis']);
  const isUsed = (key) => source.includes(`'${key}'`) || source.includes(`\`${key.replace(/[^.]+$/, '')}\${`);
  expect(Object.keys(PROBLEM_TEXTS.en).filter((key) => !isUsed(key))).toEqual([]);
  const named = Array.from(sourceOf(['formulas']).matchAll(/'(formula\.[\w.-]+)'/g), ([, key]) => key);
  expect(named.length).toBeGreaterThan(15);
  expect(named.filter((key) => !(key in PROBLEM_TEXTS.en))).toEqual([]);
});

test.each(['check', 'play', 'rulings', 'rulebook', 'chart'])(
  '%s --lang ru words problems and warnings in Russian',
  async (command) => {
    const file = scratch()('ford.yaml', `name: Ford #1\n${FORD.replace('C1', 'Z9')}`);
    const { code, err } = await battlechart(command, file, '--lang', 'ru');
    expect(code).toBe(2);
    expect(err).toContain(`${file}:1:12: предупреждение: с "#" начинается комментарий`);
    expect(err).toContain(`${file}:7:36: enemies[0].at: Z9 — за краем карты`);
  },
);
