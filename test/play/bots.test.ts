import { expect, test } from 'vitest';
import { createBot } from '../../index.js';
import { draw, seedRandom } from '../../model/dice.js';
import { FORD } from '../reading/ford.js';
import { sitDown } from '../support/table.js';

test('passive never moves, attacks or retreats with the party', () => {
  const table = sitDown(FORD, { seed: 1 }).until();
  const actors = table.entries('moved', 'attacked').map(({ unit }) => unit);
  expect(new Set(actors)).toEqual(new Set(['chief', 'runner']));
  expect(table.game.outcome).toBe('defeat');
});

function shareOf(table, name, isIt) {
  const picks = Array.from({ length: 5000 }, (_, seed) =>
    createBot(name, table.session.ruleSet, seed)(table.session.getSnapshot()),
  );
  return picks.filter(isIt).length / picks.length;
}

test('random retreats one time in 50', () => {
  const table = sitDown(FORD, { seed: 1 }).until(({ question }) => question.kind === 'retreat');
  expect(Math.abs(shareOf(table, 'random', ({ type }) => type === 'retreat') - 0.02)).toBeLessThan(0.006);
});

test.each(['greedy', 'random', 'passive', 'search'])('%s rolls a die that is left to it fairly', (name) => {
  const table = sitDown(FORD).until(({ question }) => question.chance);
  expect(Math.abs(shareOf(table, name, ({ face }) => face === 1) - 4 / 6)).toBeLessThan(0.02);
});

test('a bot’s luck does not follow the dice of its seed', () => {
  const { session, question } = sitDown(FORD);
  const agreements = [0, 0, 0, 0];
  for (let seed = 0; seed < 1000; seed++) {
    const bot = createBot('random', session.ruleSet, seed);
    let dice = seedRandom(seed);
    for (const i of agreements.keys()) {
      const [coin, next] = draw(dice, 2);
      dice = next;
      agreements[i] += Number(bot(session.getSnapshot()).at === question.events[coin].at);
    }
  }
  expect(agreements.filter((count) => Math.abs(count - 500) > 60)).toEqual([]);
});
