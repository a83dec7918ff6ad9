import { formatRecord } from 'battlechart';
import { describe, expect, it } from 'vitest';
import { expectJournal, fixture, opened } from './released.js';

const games = fixture('games.jsonl.gz');

function expectWhole(session, { text, journal, pieces }) {
  const { scenario, steps, seed, dice, outcome } = JSON.parse(text);
  const record = session.record();
  expect(record).toMatchObject({ scenario, seed, dice, outcome });
  expect(record.steps.map(({ event }) => event)).toEqual(steps.map(({ event }) => event));
  expectJournal(session.journal(), journal);
  expect(session.ruleSet.scene(session.getSnapshot().context).pieces).toMatchObject(pieces);
}

describe('a record saved by the release replays whole', () => {
  it.each(games.map((game) => [game.group, game.name, game]))('%s: %s', (_group, _name, game) => {
    expectWhole(opened(game.text), game);
  });
});

describe('it is still whole once it has been opened and saved again', () => {
  const positions = games.filter(({ group }) => group === 'positions');
  it.each(positions.map((game) => [game.name, game]))('%s', (_name, game) => {
    expectWhole(opened(formatRecord(opened(game.text).record())), game);
  });
});
