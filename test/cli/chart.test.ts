import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { STOCK_RULE_SETS } from '../../rulesets/stock.js';
import { battlechart, scratch } from '../support/command.js';

describe.each(STOCK_RULE_SETS)('the manual’s pictures of $id', ({ id }) => {
  it.each([
    ['chart', []],
    ['overview', ['--overview']],
  ])('show the machine as it is: %s', async (name, args) => {
    const { code, out } = await battlechart('chart', id, ...args);
    expect(code).toBe(0);
    const isFresh = out === readFileSync(`docs/${id}-${name}.svg`, 'utf8');
    expect(isFresh, 'the picture is stale: run "npx tsx scripts/charts.ts"').toBe(true);
  });
});

describe('chart', () => {
  it('names the guards of transitions that take themselves, in their order', async () => {
    const { out } = await battlechart('chart', 'battle', '--format', 'mermaid');
    const idOf = (title) => out.match(new RegExp(`state "${title}" as (s\\d+)`))[1];
    const ways = out.split('\n').filter((line) => line.startsWith(`  ${idOf('End check')} --> `));
    expect(ways.map((line) => line.match(/: \((\d)\)/)[1])).toEqual(['1', '2', '3', '4', '5', '6', '7']);
    expect(ways[0]).toContain(`--> ${idOf('Defeat')} : (1) if party defeated`);
    expect(ways[6]).toContain('otherwise');
  });

  it.each(['svg', 'mermaid'])('draws a resolving state without its steps, as %s', async (format) => {
    const { out } = await battlechart('chart', 'battle', '--format', format);
    expect(out).toMatch(/[">]Start effects["<]/);
    expect(out).not.toMatch(/[">](Offer|Apply)["<]/);
    expect(out).not.toContain('chart-mark-folded');
  });

  it('writes a file in the format that its name asks for, in the language asked for', async () => {
    const file = scratch()('round.mmd');
    const { code, out } = await battlechart('chart', 'battle', '--out', file, '--lang', 'ru', '--overview');
    expect([code, out]).toEqual([0, '']);
    expect(readFileSync(file, 'utf8')).toMatch(/^stateDiagram-v2\n[\s\S]*Начало раунда/);
  });

  it.each([
    [['batle'], 'there is no rule set "batle"; did you mean "battle"?'],
    [['__proto__'], 'there is no rule set "__proto__"'],
    [['battle', '--format', 'png'], 'svg, mermaid'],
    [['battle', '--out', 'docs'], 'it is a folder'],
  ])('refuses %j', async (args, cause) => {
    const { code, out, err } = await battlechart('chart', ...args);
    expect([code, out]).toEqual([2, '']);
    expect(err).toContain(cause);
  });
});

it('the README’s chart of an ambush is fresh (npm run docs)', async () => {
  const variant = ['--with', 'scenarios/variants/ambush.yaml'];
  const { out } = await battlechart('chart', 'scenarios/first-battle.yaml', ...variant, '--overview');
  expect(out === readFileSync('docs/ambush-overview.svg', 'utf8')).toBe(true);
});
