// An example in the manual is a whole scenario, or a variant or some keys to lay on one of the two that open the recipes.
import { readFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';
import { parseScenario } from '../../index.js';
import { problemsOf } from '../support/table.js';

const PAGE = readFileSync('docs/recipes.md', 'utf8');
const blocksOf = (text) => [...text.matchAll(/^```yaml\n(.*?)^```$/gms)].map(([, yaml]) => parse(yaml));

export const [BATTLE, WAVE] = blocksOf(PAGE);

/** By heading: the recipe's keys, and the scenario that its part of the page is for. */
export const RECIPES = Object.fromEntries(
  PAGE.split(/^## /m).flatMap((part) =>
    part
      .split(/^### /m)
      .slice(1)
      .map((recipe) => [
        recipe.slice(0, recipe.indexOf('\n')),
        { base: part.startsWith('For a battle') ? BATTLE : WAVE, keys: blocksOf(recipe)[0] },
      ]),
  ),
);

export function problemsOfExample(yaml) {
  const keys = parse(yaml);
  if (keys.map) return problemsOf(yaml);
  if (keys.rules) {
    const base = stringify(keys.rules === 'battle' ? BATTLE : WAVE);
    return parseScenario(base, [], { with: [yaml] }).problems ?? [];
  }
  const [inBattle, inWave] = [BATTLE, WAVE].map((base) => problemsOf({ ...base, ...keys }));
  return inWave.length === 0 ? inWave : inBattle;
}
