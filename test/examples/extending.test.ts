import { readFileSync } from 'node:fs';
import { expect, describe as group, test } from 'vitest';
import { simulate, verify } from '../../analysis/index.js';

import { skirmish } from '../../examples/skirmish/rules.js';
import { battle, boardChoices, describe, onslaught } from '../../index.js';
import { defineMachine, endGame, plainAbilities, tableParts } from '../../kit.js';
import { mobility } from '../../play/mobility.js';
import { load, sampleText, sitDown } from '../support/table.js';

const DUEL = sampleText('tiny-duel.yaml').replace('plank plank bank', 'plank plank bank bank');
const RELIC = readFileSync('examples/skirmish/relic.yaml', 'utf8');

group('a reserve may have an added skill', () => {
  const thorny = { abilities: () => [{ name: 'thorny', when: 'arriving', effect: 'heal' }] };
  const arrival = battle.effect('bring-in');
  const wrapped = {
    places: arrival.places,
    apply: (game, note, use) => arrival.apply(game, note, { ...use }),
  };
  const first = battle.extend({ effects: { first: arrival } });

  test.each([
    ['a stock effect under another name', battle.extend({ effects: { more: arrival }, skills: { thorny } })],
    ['an effect that calls it', battle.extend({ effects: { more: wrapped }, skills: { thorny } })],
    [
      'an earlier extension’s',
      first.extend({ effects: { more: first.effect('first') } }).extend({ skills: { thorny } }),
    ],
  ])('when %s brings it in', (_, ruleSet) => {
    const text = `${DUEL}reserves: [{ id: briar, level: 1, health: 1, dice: 0, skills: [thorny] }]
houseRules: [{ name: growth, when: start-of-battle, effect: more, unit: briar, at: A1 }]`;
    const table = sitDown(text, { ruleSets: [ruleSet] });
    expect(table.entries('ability-used').map(({ ability }) => ability)).toEqual(['growth', 'thorny']);
  });
});

group('an effect that calls endGame', () => {
  const win = {
    apply: (game, note, { recipients, rule }) =>
      [...recipients, 'once more'].reduce((next) => endGame(next, note, rule, 'victory'), game),
  };
  const rules = (when) => `
houseRules:
  - { name: triumph, when: ${when}, if: round = 1, to: units, effects: [win, damage] }`;
  const WAVE = sampleText('first-wave.yaml');

  test.each([
    ['a battle', battle, DUEL + rules('start-of-round')],
    ['a battle with its own flow', battle, `${DUEL}flow: [enemies, omen, adventurers]${rules('omen')}`],
    ['a wave', onslaught, WAVE + rules('end-of-turn')],
    ['a wave with its own flow', onslaught, `${WAVE}flow: [omen, movement]${rules('omen')}`],
  ])('ends %s there and then, on both runners', (_, stock, text) => {
    const extended = stock.extend({ effects: { win } });
    const table = sitDown(text, { ruleSets: [extended], seed: 1 }).until();
    expect(table.entries().slice(-2)).toMatchObject([{ ability: 'triumph' }, { type: 'ended', round: 1 }]);
    expect(table.entries('ended')).toHaveLength(1);
    expect(table.session.getSnapshot()).toMatchObject({ status: 'done', output: { outcome: 'victory' } });
    const { ruleSet, scenario } = load(text, [extended]);
    expect(simulate(ruleSet, scenario, { runs: 3, bot: 'passive' }).outcomes).toMatchObject({
      victory: { games: 3 },
    });
    const report = verify(ruleSet, { scenario, runs: 3, only: ['both-runners-agree'] });
    expect(report.properties).toMatchObject([{ status: 'held' }]);
  });

  test('ends a game of one’s own', () => {
    const plain = plainAbilities('skirmish.ability', { name: 'coin', faces: [0, 1] });
    const { actions } = tableParts({ ...plain, effects: { damage: win, heal: win } });
    const { rulebook } = skirmish.machine;
    const machine = defineMachine({ ...rulebook, actions: { ...rulebook.actions, ...actions } });
    const table = sitDown(RELIC, { ruleSets: [{ ...skirmish, machine }], seed: 1 }).until(
      undefined,
      'greedy',
    );
    expect(table.entries().slice(-2)).toMatchObject([{ type: 'ability-used' }, { outcome: 'victory' }]);
    expect(table.entries('ended')).toHaveLength(1);
  });
});

test('a rule set with no mover says so, and gives no false reason for a hex', () => {
  const still = { ...skirmish, mover: undefined };
  const table = sitDown(RELIC, { ruleSets: [still] }).send({ type: 'activate', unit: 'pikeman' });
  expect(describe(mobility(still, table.game, 'pikeman'))).toBe(
    'The rule set skirmish has no "mover", so it cannot list moves.',
  );
  expect(boardChoices(still, table.session.getSnapshot()).whyNot('E5')).toBeUndefined();
});
