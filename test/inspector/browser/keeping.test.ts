import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { servePage } from '../../../cli/inspect/serve.js';
import { parseRecord } from '../../../index.js';
import { describeInBrowser, openPage } from '../../support/browser.js';
import { scratch } from '../../support/command.js';
import { handsOn, inspect, PHONE, soon, visit, write } from '../page/hands.js';
import { VIGIL } from '../page/scenarios.js';
import { editText, openList, ownTitles, pickFromRow, saveFile } from './list.js';

const movedTo = (hex) => VIGIL.replace('at: F1', `at: ${hex}`);
const TYPO = VIGIL.replace('health: 9', 'helth: 9');

async function newTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForSelector('.top-bar');
  return handsOn(page);
}

const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

const banner = (page) => soon(() => page.locator('.banner').innerText());

describeInBrowser("a designer's own scenarios", () => {
  it('outlast another sample and a closed tab, and are renamed, copied, deleted and restored on a phone', async () => {
    const url = await write();
    const first = await visit(url, PHONE);
    const context = first.page.context();
    await editText(first, VIGIL);
    await openList(first);
    await first.page.getByRole('button', { name: 'First wave' }).tap();
    await editText(first, movedTo('F2').replace('The vigil', 'Last second'));
    await first.page.close();

    const hands = await newTab(context, url);
    const { page, press, hexOf } = hands;
    await hexOf('watcher').toBe('F2');
    await openList(hands);
    await ownTitles(page).toEqual(['Last second', 'The vigil']);
    await pickFromRow(page, 'The vigil', 'Rename');
    await page.keyboard.type('<b>Ночь</b>\n');
    await pickFromRow(page, '<b>Ночь</b>', 'Duplicate');
    await pickFromRow(page, 'Last second', 'Delete');
    await ownTitles(page).toEqual(['<b>Ночь</b> (copy)', '<b>Ночь</b>']);
    await press('Restore');
    await ownTitles(page).toHaveLength(3);
    await press('<b>Ночь</b>');
    await hexOf('watcher').toBe('F1');
    await press('Share');
    const { name, text } = await saveFile(page, () => press('Save the scenario'));
    expect([name, text]).toEqual(['b-ночь-b.yaml', expect.stringMatching(/^name: .?<b>Ночь<\/b>.?$/m)]);
  });

  it('are the same in two tabs, and a cut link in one takes nothing from the other', async () => {
    const a = await inspect(VIGIL);
    const [context, url] = [a.page.context(), a.page.url()];
    await editText(a, movedTo('F2'));
    await openList(a);
    await a.keys('Escape');
    const b = await newTab(context, `${url}#v1.eJzFVc1u2zAMfhVB`);
    await b.alert().toContain('This link is damaged');
    await b.hexOf('watcher').toBe('F2');
    await a.setText(movedTo('C2'));
    await b.hexOf('watcher').toBe('C2');
    await b.alert().toContain('changed in another tab');
    await a.setText(movedTo('C1'));
    await a.page.close();
    await b.page.close();
    const c = await newTab(context, url);
    await c.hexOf('watcher').toBe('C1');
    await openList(c);
    await ownTitles(c.page).toEqual(['The vigil']);
  });

  it('travel by a link that mail has wrapped, and by a dropped record', async () => {
    const hands = await inspect(VIGIL, { permissions: ['clipboard-read', 'clipboard-write'] });
    const { page, press } = hands;
    await press('Start');
    await hands.click('C1');
    await hands.hexOf('ash').toBe('C1');
    await press('Share');
    await press('Copy link');
    await hands.alert().toContain('The link is copied');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const mailed = `Look: <${link.match(/.{1,70}/g).join('\n> ')}>.\nBob`;

    const other = await visit(await write());
    await paste(other.page, mailed.slice(0, 300));
    await other.alert().toContain('This link is damaged');
    await paste(other.page, mailed);
    await other.hexOf('ash').toBe('C1');
    await other.press('End the turn');
    await other.page.reload();
    const record = await other.download('Share', 'Save the game as a record');
    expect(parseRecord(record).record.steps).toHaveLength(3);
    await openList(other);
    await other.press('Open a link');
    await other.page.keyboard.insertText(mailed);
    await other.press('Open');
    await other.reads('Decision').toContain('What does ash do?');

    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'game.json'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, record);
    await hands.reads('Decision').toContain('What does wren do?');
  });

  it('say which text is in use after a typo, and a saved typo opens to be mended', async () => {
    const hands = await inspect(VIGIL);
    const { page, press, alert, tab, hexOf } = hands;
    await editText(hands, TYPO);
    await tab('Balance');
    await banner(page).toContain('use the last text that had none');
    await press('Share');
    await press('Copy link');
    await alert().toContain('This link holds the last text without problems');
    expect(await hands.download('Share', 'Save the last text without problems')).toBe(VIGIL);
    const saved = await hands.download('Share', 'Save the text as typed, with its problems');
    expect(saved).toBe(TYPO);
    await press('Go back to that text');
    await soon(() => page.locator('.banner').count()).toBe(0);

    await openList(hands);
    await page.locator('dialog input[type=file]').setInputFiles(scratch()('typo.yaml', saved));
    await hands.reads('Scenario text').toMatch(/Line 9.*did you mean "health"/s);
    await page.reload();
    await soon(hands.text).toBe(TYPO);
    expect(await page.locator('[data-hex]').count()).toBe(0);
    await hands.setText(movedTo('F2'));
    await hexOf('watcher').toBe('F2');
    expect(await hands.text()).toBe(movedTo('F2'));
  });

  it('play on when storage is blocked, with the file on offer', async () => {
    const { page, errors } = await openPage();
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException('Access is denied', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
        Object.defineProperty(window, name, { get });
    });
    await page.goto(await write());
    const hands = handsOn(page);
    await editText(hands, VIGIL);
    await banner(page).toContain('does not let this page store your work');
    expect(await hands.download('Save as a file')).toBe(VIGIL);
    const asking = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    expect([(await asking).type(), errors]).toEqual(['beforeunload', []]);
  });

  it('are said not to be stored when storage is full', async () => {
    const { url, close } = await servePage(scratch()('mine.yaml', VIGIL), 0);
    onTestFinished(close);
    const { page } = await openPage();
    const browser = await page.context().newCDPSession(page);
    await browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(url).origin, quotaSize: 1 });
    await page.goto(url);
    const hands = handsOn(page);
    await editText(hands, movedTo('F2'));
    await banner(page).toContain('storage is full');
    expect(await hands.download('Save as a file')).toBe(movedTo('F2'));
  });

  it('gain a new one, and one that was being edited stays', async () => {
    const hands = await visit(await write());
    await editText(hands, VIGIL);
    await openList(hands);
    await hands.press('New');
    await hands.page.locator('dialog').getByLabel('Name').fill('Fresh');
    await hands.page.getByRole('button', { name: /^battle/i }).click();
    await openList(hands);
    await ownTitles(hands.page).toEqual(['Fresh', 'The vigil']);
  });

  it('take the house rules of a variant that is opened', async () => {
    const hands = await inspect(VIGIL);
    const variant = scratch()('late.yaml', 'rules: battle\noptions: { fatigueAfter: 7 }\n');
    await openList(hands);
    await hands.page.locator('dialog input[type=file]').setInputFiles(variant);
    await hands.press('Lay it over this scenario');
    expect(await hands.download('Share', 'Save the scenario')).toMatch(/name: The vigil.*fatigueAfter: 7/s);
  });

  it('follow a watched file, with a way back from it, until the command stops', async () => {
    const path = scratch();
    const file = path('mine.yaml', VIGIL);
    const { url, close } = await servePage(file, 0);
    let closing: Promise<void> | undefined;
    onTestFinished(() => closing ?? close());
    // A stopped command makes the browser log errors, which `visit` does not allow.
    const { page } = await openPage({ reducedMotion: 'reduce' });
    await page.goto(url);
    const hands = handsOn(page);
    const { press, hexOf } = hands;
    await press('Start');
    await hands.click('C1');
    await hexOf('ash').toBe('C1');
    writeFileSync(file, VIGIL.replace('rules: battle', 'rules: batle'));
    await banner(page).toContain('The text has 1 problem');
    renameSync(path('mine.yaml~', movedTo('F2')), file);
    await hexOf('watcher').toBe('F2');
    await hexOf('ash').toBe('C1');

    await editText(hands, movedTo('C2'));
    writeFileSync(file, movedTo('B2'));
    await hands.alert().toContain('mine.yaml has replaced your edits');
    await hexOf('watcher').toBe('B2');
    await page.locator('.notice').getByRole('button', { name: 'Undo' }).click();
    await hexOf('watcher').toBe('C2');
    await openList(hands);
    await press('mine.yaml');
    await soon(hands.text).toBe(readFileSync(file, 'utf8'));

    closing = close();
    await banner(page).toContain('The command has stopped');
  });

  it('keep names that look like markup as text', async () => {
    const name = '</script><!--<script><img src=x onerror=alert(1)>';
    const text = VIGIL.replace('The vigil', `'${name}'`)
      .replace('id: ash', 'id: <b>')
      .replace('wren', '__proto__');
    const hands = await inspect(text.replace('watcher', 'Кузнец'));
    await hands.press('Start');
    await hands.click('B1');
    await hands.reads('Journal').toContain('<b> moves');
    await hands.page.reload();
    await hands.hexOf('<b>').toBe('B1');
    await hands.hexOf('__proto__').toBe('A2');
    await openList(hands);
    await ownTitles(hands.page).toEqual([name]);
    expect([await hands.page.title(), await hands.page.locator('img').count()]).toEqual([
      `${name} · Battlechart`,
      0,
    ]);
  });
});
