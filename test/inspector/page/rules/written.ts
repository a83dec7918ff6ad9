// Every rule that the manual and the samples write, each in a scenario.
import { readdirSync, readFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';
import { parseScenario } from '../../../../index.js';

const blocksOf = (page) =>
  [...readFileSync(`docs/${page}.md`, 'utf8').matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);

const [battle, wave, ...recipes] = blocksOf('recipes');
export const [BATTLE, WAVE] = [battle, wave];

/** A snippet takes the place of the scenario's keys of the same names. */
export function inScenario(base, snippet) {
  const kept = Object.entries(parse(base)).filter(([key]) => !(key in parse(snippet)));
  return stringify(Object.fromEntries(kept)) + snippet;
}

export function read(text, ruleSets = []) {
  const result = parseScenario(text, ruleSets);
  if (!result.ok) throw new Error(`${result.problems[0].path}: ${result.problems[0].cause}\n${text}`);
  return result;
}

const placed = (snippet) => {
  const texts = [BATTLE, WAVE].map((base) => inScenario(base, snippet));
  return texts.find((text) => parseScenario(text).ok) ?? texts[0];
};

export const SAMPLES = readdirSync('scenarios')
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => readFileSync(`scenarios/${name}`, 'utf8'));

export const MANUAL = [...recipes, ...blocksOf('house-rules')].map(placed);
