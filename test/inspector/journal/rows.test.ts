import { readFileSync } from 'node:fs';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { battle, createBot, parseScenario, Session } from '../../../index.js';
import { JournalView } from '../../../inspector/journal/journal-view.js';
import { createTeller } from '../../../inspector/journal/rows.js';
import { story } from '../../../play/story.js';
import { onslaught } from '../../../rulesets/onslaught/index.js';

function journal(seed) {
  const { scenario } = parseScenario(readFileSync('scenarios/first-battle.yaml', 'utf8'));
  const session = new Session(battle, { scenario, seed });
  const bot = createBot('greedy', battle);
  while (session.getSnapshot().status === 'active') session.send(bot(session.getSnapshot()));
  return session.journal();
}

const html = (props) => renderToStaticMarkup(createElement(JournalView, { ruleSet: battle, ...props }));

it('tells the same story round by round as at one go, while the game grows and is played otherwise', () => {
  const [one, other] = [journal(1), journal(2)];
  const tell = createTeller(battle, 'en');
  for (const entries of [[], one.slice(0, 30), one, [...one.slice(0, 20), ...other.slice(20)]]) {
    const rows = tell(entries);
    expect(rows).toMatchObject(story(battle, entries));
    expect(rows.filter(({ entry, index }) => entry && entries[index] !== entry)).toEqual([]);
  }
});

it('keeps the rows of rounds that did not change', () => {
  const entries = journal(1);
  const tell = createTeller(battle, 'en');
  expect(tell(entries.slice(0, -1))[0]).toBe(tell([...entries])[0]);
});

it('draws only the lines round the current one, of thousands', () => {
  const entries = Array.from({ length: 5000 }, (_, i) => ({
    type: 'round-started',
    rule: 'battle.round.counter',
    state: '',
    round: i + 1,
    counter: 1,
  }));
  const page = html({ entries, current: 2500 });
  expect(page.match(/<li/g).length).toBeLessThanOrEqual(300);
  expect(page.match(/data-index="\d+" aria-current/g)).toEqual(['data-index="2500" aria-current']);
  expect(page).toMatch(/Show earlier lines.*Show later lines/);
});

it('shows the candidates of an automatic choice, and what removed each', () => {
  const ranked = {
    type: 'ranked',
    rule: 'onslaught.ai.target',
    state: '',
    candidates: ['<b>', 'tarn'],
    removed: [{ id: '<b>', rule: 'onslaught.talent.flying', reason: 'flying' }],
    kept: ['tarn'],
  };
  const page = html({ ruleSet: onslaught, entries: [ranked] });
  expect(page).toMatch(/class="is-removed".*&lt;b&gt;.*is flying.*class="is-kept".*tarn/);
  expect(page).not.toContain('<b>');
});
