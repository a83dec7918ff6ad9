import { expect, test } from 'vitest';
import { playGame } from '../../analysis/simulation/play-game.js';
import { createPlayer } from '../../play/bots.js';
import { load, sampleNames, sampleText, sitDown } from '../support/table.js';

const teamOf = ({ factions = [] }, side) => factions.find(({ id }) => id === side)?.team ?? side;

const contests = sampleNames().flatMap((name) => {
  const { scenario } = load(sampleText(name));
  const players = scenario.factions?.filter(({ control }) => control === 'player').map(({ id }) => id) ?? [
    'party',
  ];
  return [...new Map(players.map((side) => [teamOf(scenario, side), side])).values()].map((side) => [
    name,
    side,
  ]);
});

/** A win is 10 and a loss −10. Few waves fell a gate, so each point of gate damage counts 1. Other teams play at random. */
function score(setting, side, name, seed) {
  const { ruleSet, scenario } = setting;
  const isOurs = (other) => teamOf(scenario, other) === teamOf(scenario, side);
  const [ours, theirs] = [name, 'random'].map((bot) => createPlayer(bot, ruleSet, seed));
  const { last } = playGame(setting, seed, (question, seen) =>
    (isOurs(question.by) ? ours : theirs)(question, seen),
  );
  const gates = ruleSet.scene(last).pieces.filter(({ kind }) => kind === 'gate');
  const result = { won: 10, lost: -10 }[ruleSet.verdict(last, side)] ?? 0;
  return gates.reduce((sum, gate) => sum + (isOurs(gate.side) ? -1 : 1) * (gate.health - gate.hp), result);
}

function standardErrors(leads) {
  const mean = leads.reduce((sum, lead) => sum + lead) / leads.length;
  const variance = leads.reduce((sum, lead) => sum + (lead - mean) ** 2, 0) / (leads.length - 1);
  return mean / Math.sqrt(variance / leads.length);
}

// Games are played until the lead is clear. Since it is looked at after each, the bar is 3 standard errors, not 2.
test.each(contests)('in %s, greedy clearly beats random as %s', (name, side) => {
  const setting = load(sampleText(name));
  const leads = [];
  for (let seed = 1; seed <= 8 || (seed <= 300 && !(standardErrors(leads) > 3)); seed++) {
    leads.push(score(setting, side, 'greedy', seed) - score(setting, side, 'random', seed));
  }
  expect(standardErrors(leads)).toBeGreaterThan(3);
});

const hero = {
  id: 'hero',
  at: 'B1',
  health: 9,
  stamina: 2,
  magicka: 0,
  cooldown: 2,
  dice: ['combat', 'combat'],
};
const foe = (id, at, more = {}) => ({ id, at, level: 1, health: 6, dice: 0, move: 0, ...more });

function played(more) {
  const scenario = {
    rules: 'battle',
    map: 'a a a a a a a a',
    entrance: 'a',
    objective: 'conquer',
    adventurers: [hero],
  };
  return sitDown({ ...scenario, ...more }, { seed: 1 }).until(undefined, 'greedy');
}

test('greedy closes in', () => {
  expect(played({ enemies: [foe('far', 'H1', { health: 2 })] }).game.outcome).toBe('victory');
});

test('greedy finishes the wounded first, unless the objective names another', () => {
  const enemies = [foe('fresh', 'A1'), foe('wounded', 'C1', { hp: 3 })];
  expect(played({ enemies }).entries('attacked')[0].target).toBe('wounded');
  expect(played({ enemies, objective: { eliminate: ['fresh'] } }).entries('attacked')[0].target).toBe(
    'fresh',
  );
});

test('greedy fetches the tokens, and then leaves with them', () => {
  const table = played({
    map: 'a a a b b c c c',
    objective: { uncover: 2 },
    enemies: [foe('idle', 'A1', { health: 99 })],
  });
  expect(table.game).toMatchObject({ outcome: 'victory', collected: 2 });
});

test('greedy keeps a relief until fatigue is near, and heals nobody who is whole', () => {
  const abilities = [
    { name: 'rest', when: 'end-of-round', may: true, uses: 1, effect: 'lower-counter', amount: 2 },
    { name: 'salve', when: 'action', effect: 'heal', to: 'side', pick: true },
  ];
  const table = played({
    objective: { survive: 7 },
    adventurers: [{ ...hero, abilities }],
    enemies: [foe('idle', 'H1')],
  });
  expect(table.entries('ability-used').map(({ ability }) => ability)).toEqual(['rest']);
  expect(table.game.units[0].hp).toBe(hero.health);
});
