import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { fixture, opened } from '../../release/released.js';
import { describeInBrowser, openPage } from '../../support/browser.js';
import { scratch } from '../../support/command.js';
import { handsOn, soon, write } from '../page/hands.js';
import { openList, ownTitles } from './list.js';

const [BATTLE, WAVE, SAMPLE] = fixture('page.jsonl');

// The release kept its work under the page's path, and the fixtures were made at this one.
const PATH = '/table.html';

/** Writes today's page for the file, and opens it in a browser that holds `storage`. */
async function visit({ file = undefined, storage = {}, fragment = '' }) {
  const html = readFileSync(new URL(await write(...(file ? [scratch()('mine.yaml', file)] : []))));
  const server = createServer(({ url }, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).end(url === PATH ? html : '');
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  const { page, errors } = await openPage({ reducedMotion: 'reduce' });
  onTestFinished(() => expect(errors).toEqual([]));
  await page.goto(`${origin}/blank`);
  await page.evaluate((areas) => {
    for (const [area, items] of Object.entries(areas)) Object.assign(window[area], items);
  }, storage);
  await page.goto(origin + PATH + fragment);
  return handsOn(page);
}

/** The page shows the same moment, and saves the same game and text, as the released page did. */
async function expectWhole(hands, { places, bots, record, text }) {
  const { page } = hands;
  const placesOf = (pieces) => Object.fromEntries(pieces.map(({ dataset }) => [dataset.piece, dataset.at]));
  await soon(() => page.locator('[data-piece]').evaluateAll(placesOf)).toEqual(places);
  const players = page.getByLabel(/^Who plays/);
  expect(await players.evaluateAll((all) => all.map(({ value }) => value).filter(Boolean))).toEqual(bots);

  const { scenario, seed, dice, outcome, steps } = JSON.parse(record);
  const today = opened(await hands.download('Share', 'Save the game as a record')).record();
  expect(today).toMatchObject({ scenario, seed, dice, outcome, steps });

  // Switches for the released rules may be written into `options`. Every other line stays as it was typed.
  const typed = text.split('\n').filter((line) => line && !line.startsWith('options:'));
  const lines = (await hands.download('Share', 'Save the scenario')).split('\n');
  expect(lines.filter((line) => typed.includes(line))).toEqual(typed);
}

describeInBrowser('what the released page saved', () => {
  it.each([BATTLE, WAVE, SAMPLE])(
    'a link to $name opens whole on another page',
    async ({ fragment, shown }) => {
      await expectWhole(await visit({ fragment }), shown);
    },
  );

  it('a tab that is reloaded has its battle and its undo, and keeps them in the list from then on', async () => {
    const { file, localStorage, sessionStorage, shown, undone } = BATTLE;
    const hands = await visit({ file, storage: { localStorage, sessionStorage } });
    await expectWhole(hands, shown);
    await hands.press('Undo');
    await hands.page.reload();
    await expectWhole(hands, undone);
    await openList(hands);
    await ownTitles(hands.page).toEqual(['Ведьмин брод']);
  });

  it('a new tab has the wave and its undo', async () => {
    const { file, localStorage, shown, undone } = WAVE;
    const hands = await visit({ file, storage: { localStorage } });
    await expectWhole(hands, shown);
    await hands.press('Undo');
    await expectWhole(hands, undone);
  });

  it('the language, the theme and a half-typed text come back', async () => {
    const { localStorage, draft } = SAMPLE;
    const { page, press, text } = await visit({ storage: { localStorage } });
    await press('Исправить текст');
    expect(
      await page.evaluate(() => [document.documentElement.lang, document.documentElement.dataset.theme]),
    ).toEqual(['ru', 'dark']);
    expect(await text()).toBe(draft);
  });
});
