import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { battle, onslaught, parseScenario } from '../../index.js';
import { stockPages } from '../../scripts/stock-pages.js';
import { AMBUSH, LANE } from '../inspector/page/scenarios.js';

describe.each([
  ['docs/stock-skills.md', battle, AMBUSH],
  ['docs/stock-talents.md', onslaught, LANE],
])('%s', (file, { sentences: { skills, statuses } }, scenario) => {
  const page = readFileSync(file, 'utf8');

  it('is as `npm run docs` writes it', () => expect(page).toBe(stockPages()[file]));

  it('has a definition of each that a scenario accepts', () => {
    const blocks = [...page.matchAll(/```yaml\n(.*?)```/gs)].map(([, yaml]) => yaml);
    expect(blocks).toHaveLength(Object.keys(skills).length + Object.keys(statuses).length);
    const refused = blocks.flatMap((yaml) => {
      const { problems = [] } = parseScenario(scenario + yaml);
      return problems.map(({ path, cause }) => `${path}: ${cause}`);
    });
    expect(refused).toEqual([]);
  });
});
