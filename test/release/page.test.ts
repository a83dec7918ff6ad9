import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { describeInBrowser, openPage } from '../support/browser.js';
import { battlechart, scratch } from '../support/command.js';
import { fixture, opened } from './released.js';

const [BATTLE, WAVE, SAMPLE] = fixture('page.jsonl');

// The release kept its work under the page's path, and the fixtures were made at this one.
const PATH = '/table.html';

const soon = (read) => expect.poll(read, { timeout: 20_000, interval: 25 });

/** Writes today's page for the file, and opens it in a browser that holds `storage`. */
async function visit({ file = undefined, storage = {}, fragment = '' }) {
  const path = scratch();
  const input = file ? [path('mine.yaml', file)] : [];
  expect(await battlechart('inspect', ...input, '--out', path('page.html'))).toMatchObject({ code: 0 });
  const server = createServer(({ url }, response) => {
    response.writeHead(200, { 'content-type': 'text/html' });
    response.end(url === PATH ? readFileSync(path('page.html')) : '');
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
  return page;
}

const press = (page, name) =>
  page.locator(`button[aria-label="${name}"], button:text-is("${name}")`).first().click();

async function save(page, what) {
  const saving = page.waitForEvent('download');
  await press(page, 'Save');
  await press(page, what);
  return readFileSync(await (await saving).path(), 'utf8');
}

const placesOn = (page) =>
  page
    .locator('[data-piece]')
    .evaluateAll((pieces) => Object.fromEntries(pieces.map(({ dataset }) => [dataset.piece, dataset.at])));

/** The page shows the same moment, and saves the same game and text, as the released page did. */
async function expectWhole(page, { places, bots, record, text }) {
  await soon(() => placesOn(page)).toEqual(places);
  const players = page.locator('section[aria-label="Pieces"] select');
  expect(await players.evaluateAll((all) => all.map(({ value }) => value).filter(Boolean))).toEqual(bots);

  const { scenario, seed, dice, outcome, steps } = JSON.parse(record);
  const today = opened(await save(page, 'Save the game as a record')).record();
  expect(today).toMatchObject({ scenario, seed, dice, outcome, steps });

  // Switches for the released rules may be written into `options`. Every other line stays as it was typed.
  const typed = text.split('\n').filter((line) => line && !line.startsWith('options:'));
  const lines = (await save(page, 'Save the scenario')).split('\n');
  expect(lines.filter((line) => typed.includes(line))).toEqual(typed);
}

describeInBrowser('what the released page saved', () => {
  it.each([BATTLE, WAVE, SAMPLE])(
    'a link to $name opens whole on another page',
    async ({ fragment, shown }) => {
      await expectWhole(await visit({ fragment }), shown);
    },
  );

  it('a tab that is reloaded has its battle and its undo, and keeps them from then on', async () => {
    const { file, localStorage, sessionStorage, shown, undone } = BATTLE;
    const page = await visit({ file, storage: { localStorage, sessionStorage } });
    await expectWhole(page, shown);
    await press(page, 'Undo');
    await page.reload();
    await expectWhole(page, undone);
  });

  it('a new tab has the wave and its undo', async () => {
    const { file, localStorage, shown, undone } = WAVE;
    const page = await visit({ file, storage: { localStorage } });
    await expectWhole(page, shown);
    await press(page, 'Undo');
    await expectWhole(page, undone);
  });

  it('the language, the theme and a half-typed text come back', async () => {
    const { localStorage, draft } = SAMPLE;
    const page = await visit({ storage: { localStorage } });
    await soon(() => page.locator('html').getAttribute('lang')).toBe('ru');
    await page.locator('select:has(option[value=ru])').selectOption('en');
    await page.getByLabel('Light theme').waitFor();
    await press(page, 'Change');
    expect(await page.locator('textarea').inputValue()).toBe(draft);
  });
});
