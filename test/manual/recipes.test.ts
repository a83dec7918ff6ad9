// Each recipe is read from the page, and must keep its promise. On the bare scenario the same check must fail.
import { expect, test } from 'vitest';
import { parseScenario } from '../../rulesets/parse.js';
import { RECIPES } from './examples.js';
import { tableFor } from './playing.js';

const BY_THE_BRUTE = { at: 'F1', move: 0 };

const CHECKS = {
  'Enemies act first'(play) {
    expect(play().rounds(1).all('turn-started', 'unit')).toEqual(['bandit', 'ash', 'hound']);
  },
  'Initiative order'(play) {
    const table = play().to('turn-order');
    expect(table.question.events.map(({ unit }) => unit)).toEqual(['ash', 'hound']);
    expect(table.rounds(1).all('turn-started', 'unit')).toEqual(['bat', 'ash', 'hound', 'zombie']);
  },
  'A surprise round'(play) {
    expect(play().rounds(2).all('turn-started', 'unit')).toEqual(['ash', 'hound', 'ash', 'hound', 'bandit']);
  },
  Reinforcements(play) {
    const arrivals = [1, 2, 3, 4].map((round) => play().rounds(round).all('deployed', 'at'));
    expect(arrivals).toEqual([[], ['G1'], ['G1'], ['G1', 'G1']]);
  },
  'Difficult ground'(play) {
    const walk = (...path) => play().whyNot({ type: 'move', path });
    expect(walk('C1', 'D1')).toBeUndefined();
    expect(walk('C1', 'D1', 'D2')).toBeDefined();
  },
  'A trap'(play) {
    expect(play().move('C1', 'D1').blowsOn('ash')).toEqual([2]);
    expect(play().move('B2', 'C2').blowsOn('ash')).toEqual([]);
    expect(play().rounds(1).blowsOn('bandit')).toEqual([2]);
  },
  Flanking(play) {
    expect(play({ ash: 'D1', hound: 'F1' }).strike(1).blowsOn('bandit')).toEqual([2]);
    expect(play({ ash: 'D1' }).strike(1).blowsOn('bandit')).toEqual([1]);
  },
  'Critical hits'(play) {
    expect(play({ ash: 'D1' }).strike(2, 2, 1).blowsOn('bandit')).toEqual([10]);
    expect(play({ ash: 'D1' }).strike(2, 1, 1).blowsOn('bandit')).toEqual([4]);
  },
  'An aura'(play) {
    expect(play({ ash: 'D1', hound: 'C1' }).rounds(1).blowsOn('ash')).toEqual([1]);
    expect(play({ ash: 'D1' }).rounds(1).blowsOn('ash')).toEqual([2]);
  },
  'Attacks of opportunity'(play) {
    expect(play({ ash: 'D1' }).move('C1').move('B1').blowsOn('ash')).toEqual([1]);
    expect(play().move('C1', 'D1').blowsOn('ash')).toEqual([]);
  },
  'A taunt'(play) {
    const table = play({ ash: 'D1', hound: 'F1' }).send({ type: 'correct', unit: 'ash', hp: 3 }).rounds(1);
    expect(table.entries('attacked')).toMatchObject([{ unit: 'bandit', target: 'hound' }]);
  },
  'Poison that lingers'(play) {
    expect(play({ ash: 'D1' }).strike(2, 1).rounds(3).blowsOn('bandit')).toEqual([3, 1, 1]);
  },
  'A healing potion'(play) {
    const drink = { type: 'use', ability: 'potion' };
    const table = play().send({ type: 'correct', unit: 'ash', hp: 4 }, drink).move('B2');
    expect(table.hp('ash')).toBe(7);
    // With its second move spent, it has nothing left to do.
    expect(table.question.unit).toBe('hound');
    expect(table.rounds(1).to('action').whyNot(drink)).toBeDefined();
  },
  'Hold a hex'(play) {
    expect(play({ ash: 'D1' }).pass().entries('ended')).toMatchObject([
      { outcome: 'victory', round: 3, ending: 'the well is held' },
    ]);
    expect(play().pass().all('ended', 'outcome')).toEqual(['defeat']);
  },
  'A boss with two forms'(play) {
    const table = play({ ash: 'D1' }).strike(2, 2).rounds(1);
    expect(table.entries('deployed')).toMatchObject([{ unit: 'crow', at: 'E1' }]);
    expect(table.entries('ended')).toEqual([]);
    table.send({ type: 'correct', unit: 'crow', hp: 1 }).to('action').strike(1).pass();
    expect(table.all('ended', 'outcome')).toEqual(['victory']);
  },
  'Spires fire first'(play) {
    const entries = play({ pike: 'D1' }).pass().entries('attacked', 'moved');
    expect(entries.slice(0, 2)).toMatchObject([{ unit: 'thorn', target: 'pike' }, { type: 'moved' }]);
  },
  'A leader'(play) {
    const firstBlow = (captain) =>
      play({ pike: BY_THE_BRUTE, captain })
        .pass()
        .entries('damaged')
        .find(({ by }) => by === 'pike');
    expect(firstBlow('F2').amount).toBe(2);
    expect(firstBlow('A2').amount).toBe(1);
  },
  'No retaliation when outnumbered'(play) {
    const isHitBack = (captain) => {
      const entries = play({ pike: BY_THE_BRUTE, captain }).pass().entries();
      const redTurn = entries.slice(
        0,
        entries.findIndex(({ faction, type }) => type === 'turn-started' && faction === 'grey'),
      );
      return redTurn.some(({ by }) => by === 'brute');
    };
    expect([isHitBack('G2'), isHitBack('A2')]).toEqual([false, true]);
  },
  'Crumbling gates'(play) {
    const entries = play().pass().entries('round-started', 'damaged');
    const shown = entries.filter(({ phase }) => phase !== 'attack' && phase !== 'spires').slice(0, 5);
    expect(shown).toMatchObject([
      { round: 1 },
      { round: 2 },
      { round: 3 },
      { unit: 'red.gate', hp: 8 },
      { unit: 'grey.gate', hp: 8 },
    ]);
  },
  'A race to the ford'(play) {
    expect(play({ captain: 'D1', pike: 'A2' }).pass().entries('ended')).toMatchObject([
      { winner: 'red', round: 1 },
    ]);
    expect(play().pass().entries('ended')).toMatchObject([
      { winner: 'grey', round: 4, ending: 'night falls' },
    ]);
  },
};

test('the page has twenty recipes, and each has a check', () => {
  expect(Object.keys(RECIPES)).toEqual(Object.keys(CHECKS));
  expect(Object.keys(RECIPES)).toHaveLength(20);
});

test.each(Object.keys(CHECKS))('%s', (name) => {
  const { base, keys } = RECIPES[name];
  const scenario = { ...base, ...keys };
  expect(parseScenario(JSON.stringify(scenario))).toMatchObject({ ok: true, warnings: [] });
  CHECKS[name]((hexes) => tableFor(scenario, hexes));
  expect(() => CHECKS[name]((hexes) => tableFor(base, hexes))).toThrow();
});
