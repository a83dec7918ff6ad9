import { expect, it } from 'vitest';
import { scratch } from '../../support/command.js';
import { describeInFirefox, openInFirefox } from '../../support/firefox.js';
import { write } from '../page/hands.js';
import { VIGIL } from '../page/scenarios.js';

const soon = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });
const watcherIn = (page) => soon(() => page.$eval('[data-piece=watcher]', ({ dataset }) => dataset.at));
const click = async (page, selector) => (await page.waitForSelector(selector, { timeout: 60_000 })).click();

async function moveWatcher(page, hex) {
  await click(page, '.text-box .cm-content');
  await page.keyboard.down('Control');
  await page.keyboard.press('a');
  await page.keyboard.up('Control');
  await page.$eval(
    '.text-box .cm-content',
    (box, text) => box.ownerDocument.execCommand('insertText', false, text),
    VIGIL.replace('at: F1', `at: ${hex}`),
  );
  await watcherIn(page).toBe(hex);
}

describeInFirefox('scenarios kept by a page on the disk, in Firefox', () => {
  it('follow from tab to tab, and keep the edit of a tab that is closed at once', async () => {
    const url = await write(scratch()('mine.yaml', VIGIL));
    const watching = await openInFirefox(url);
    await watcherIn(watching).toBe('F1');
    const editing = await watching.browser().newPage();
    await editing.setViewport({ width: 1280, height: 800 });
    await editing.goto(url);
    await click(editing, '.tabs button:nth-child(2)');
    await click(editing, 'button[aria-label=Text]');
    await moveWatcher(editing, 'F2');
    await watcherIn(watching).toBe('F2');
    await moveWatcher(editing, 'C2');
    await editing.close();

    const next = await openInFirefox(url);
    await watcherIn(next).toBe('C2');
    await click(next, '.scenarios-button');
    const titles = () =>
      next.$$eval('[aria-label="My scenarios"] b', (all) => all.map((one) => one.textContent));
    await soon(titles).toEqual(['The vigil']);
    expect(await next.$('.banner')).toBeNull();
  });
});
