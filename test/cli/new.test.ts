import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { battlechart, scratch } from '../support/command.js';

const schemaOf = (file) =>
  resolve(dirname(file), readFileSync(file, 'utf8').match(/^# yaml-language-server: \$schema=(.*)/)[1]);

test.each(['battle', 'onslaught'])('a new %s plays, and names the schema', async (id) => {
  const file = scratch()('new/mine.yaml');
  expect(await battlechart('new-scenario', id, file)).toMatchObject({ code: 0, err: '' });
  expect(await battlechart('play', file)).toMatchObject({ code: 0, err: '' });
  expect(schemaOf(file)).toBe(resolve('dist/scenario.schema.json'));
});

test('a new rule set plays under its own id, and its scenarios have a schema that fits them', async () => {
  const path = scratch();
  expect(await battlechart('new-rules', path('king-of-the-hill'))).toMatchObject({ code: 0, err: '' });
  const rules = ['--rules', path('king-of-the-hill/rules.ts')];
  await battlechart('new-scenario', 'king-of-the-hill', path('second.yaml'), ...rules);
  for (const file of [path('king-of-the-hill/relic.yaml'), path('second.yaml')]) {
    const { code, out } = await battlechart('play', file, '--cite', ...rules);
    expect([code, out]).toEqual([0, expect.stringContaining('king-of-the-hill.activation')]);
    const fits = new Ajv({ strict: false }).compile(JSON.parse(readFileSync(schemaOf(file), 'utf8')));
    const scenario = parse(readFileSync(file, 'utf8'));
    expect([fits(scenario), fits({ ...scenario, relics: 2 })]).toEqual([true, false]);
  }
});

test.each([
  [['new-scenario', 'battle'], 'taken.yaml', /is there already/],
  [['new-scenario', 'battle'], 'mine.json', /end its name with \.yaml/],
  [['new-scenario', 'batle'], 'mine.yaml', /did you mean "battle"/],
  [['new-rules'], 'taken', /is there already/],
  [['new-rules'], "it's mine", /cannot be the id/],
  [['new-rules'], 'battle', /already a rule set/],
])('%j %s is refused, and nothing is lost', async (words, name, cause) => {
  const path = scratch();
  const kept = [path('taken.yaml', 'mine'), path('taken', 'mine')];
  expect(await battlechart(...words, path(name))).toMatchObject({
    code: 2,
    err: expect.stringMatching(cause),
  });
  expect(kept.map((file) => readFileSync(file, 'utf8'))).toEqual(['mine', 'mine']);
});
