import { deadRulesOf } from '../../../analysis/dead-rules/dead-rules.js';
import { watchRules } from '../../../analysis/dead-rules/watch.js';
import { load } from '../../support/table.js';

/** Nobody can lose more than 2 HP to one roll, and fatigue never comes. */
export const duel = (rules, { ash = '', bandit = '', options = '' } = {}) => `
rules: battle
map: |
  camp camp road road
   camp camp road road
entrance: camp
objective: conquer
options: { roundLimit: 3, ${options} }
enemyDie: [1, 1, 2, 2, 2, 2]
adventurers:
  - { id: ash, at: B1, health: 12, stamina: 1, magicka: 0, cooldown: 2, dice: [combat, combat], ${ash} }
enemies:
  - { id: bandit, level: 1, at: C1, health: 30, dice: 1, ${bandit} }
${rules}`;

export const wave = (rules, { captain = '', brute = 'kind: minion, attack: 2' } = {}) => `
rules: onslaught
map: |
  . . . . . .
   . . . . . .
options: { roundLimit: 2 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units: [{ id: captain, kind: hero, at: C1, health: 20, attack: 2, move: 0, ${captain} }]
  - id: grey
    control: ai
    gate: { at: F1 }
    units: [{ id: brute, at: D1, health: 20, move: 0, ${brute} }]
${rules}`;

/** Takes each kind of choice in turn, but never retreats. */
export function anyChoice({ events }, step) {
  const types = [...new Set(events.map(({ type }) => type))].filter((type) => type !== 'retreat');
  const alike = events.filter(({ type }) => type === types[step % types.length]);
  return alike[(step >> 3) % alike.length];
}

export const declining = ({ pass, events }) => pass ?? events[0];

export function deadIn(source, { choose = anyChoice, ruleSets = [], onActor = false } = {}) {
  const { scenario, ruleSet } = load(source, ruleSets);
  const watch = watchRules(
    onActor ? { ...ruleSet, machine: ruleSet.machine.provide({}) } : ruleSet,
    scenario,
  );
  let lot = 1;
  for (let seed = 1; seed <= 6; seed++) {
    for (let position = watch.engine.start({ scenario, seed }); !position.isOver; ) {
      lot = (lot * 48271) % 2147483647;
      position = watch.engine.take(position, choose(watch.engine.ask(position), lot >> 4));
    }
  }
  return deadRulesOf(ruleSet, scenario, watch.progress());
}

export const reasonsIn = (...args) =>
  Object.fromEntries(deadIn(...args).map(({ name, reason }) => [name, reason]));
