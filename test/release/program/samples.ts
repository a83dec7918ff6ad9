import { readFileSync } from 'node:fs';
import { formatProblem, parseScenario, type RuleSet, type Scenario } from 'battlechart';

export const sampleText = (name: string): string =>
  readFileSync(new URL(import.meta.resolve(`battlechart/scenarios/${name}.yaml`)), 'utf8');

export function scenarioOf(text: string, ruleSets?: RuleSet[]): Scenario {
  const read = parseScenario(text, ruleSets);
  if (!read.ok) throw new Error(read.problems.map((problem) => formatProblem(problem)).join('\n'));
  return read.scenario;
}

export const sample = (name: string): Scenario => scenarioOf(sampleText(name));

export const DUEL = readFileSync('src/duel.yaml', 'utf8');

/** A fight whose die has one face, so that its figures are known. */
export const CRYPT = `rules: battle
options: { roundLimit: 1 }
map: door hall
entrance: door
objective: conquer
enemyDie: [1]
adventurers:
  - { id: ada, at: A1, health: 9, stamina: 1, magicka: 0, cooldown: 1, dice: [combat] }
enemies:
  - { id: bat, level: 1, at: B1, health: 5, hp: 1, dice: 1, skills: [vampiric 2] }
`;
