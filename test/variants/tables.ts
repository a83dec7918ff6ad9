import { expect } from 'vitest';
import { formatProblem, parseScenario } from '../../index.js';

export const MILL = `rules: battle
name: Mill
options: { Fatigue After: 2, roundLimit: 9 }
map: |
  mill mill bank road
   mill mill bank road
entrance: road
objective: conquer
adventurers:
  - { id: tarn, health: 7, stamina: 3, magicka: 0, cooldown: 2, dice: [combat, combat], stats: { luck: 1 } }
companions:
  - { id: hound, health: 3, hp: 2, dice: 1 }
enemies:
  - &miller { id: miller, level: 5, at: A2, Health: 7, dice: 2, skills: [thorny] }
reserves:
  - { id: wolf, level: 1, health: 2, dice: 1, skills: [lame] }
house rules:
  - { name: drizzle, when: end-of-round, effect: heal, to: enemies }
skills:
  thorny: { abilities: [{ when: damaged, effect: damage, to: attacker }] }
  lame: { abilities: [{ modify: move, set: 1 }] }
stepCosts: { bank: 2 }
`;

export const WAVE = `rules: onslaught
map: |
  . . . . .
   . . . . .
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - id: red
        kind: minion
        health: 4
        attack: 2
        move: 2
        group: [{ id: pup, health: 1, attack: 1, move: 2 }]
  - id: grey
    control: ai
    gate: { at: E1, health: 4 }
    spires:
      - { id: thorn, at: D2, upgrades: [attack] }
landmarks:
  - { id: cairn, at: C2, health: 2, attack: 1 }
`;

export function problemsOf(text, changes, ruleSets = []) {
  const { problems = [] } = parseScenario(text, ruleSets, changes);
  return problems.map((problem) => formatProblem(problem, 'mill.yaml'));
}

export function varied(text, changes, ruleSets = []) {
  expect(problemsOf(text, changes, ruleSets)).toEqual([]);
  return parseScenario(text, ruleSets, changes).scenario;
}
