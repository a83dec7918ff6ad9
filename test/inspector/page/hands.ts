import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { openPage } from '../../support/browser.js';
import { battlechart, scratch } from '../../support/command.js';

export const soon = (read) => expect.poll(read, { timeout: 20_000, interval: 25 });

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** What a designer can do and see. */
export function handsOn(page) {
  const region = (name) => page.locator(`section[aria-label="${name}"]`).first();
  const editor = page.locator('.text-box .cm-content');
  const centre = async (hex) => {
    const { x, y, width, height } = await page.locator(`[data-hex=${hex}] polygon`).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const point = async (hex) => page.mouse.move(...(await centre(hex)));
  return {
    page,
    region,
    centre,
    point,
    press: (name) => page.getByRole('button', { name, exact: true }).first().click(),
    tab: (name) => page.getByRole('navigation').getByRole('button', { name, exact: true }).click(),
    tap: async (hex) => page.touchscreen.tap(...(await centre(hex))),
    click: async (hex) => page.mouse.click(...(await centre(hex))),
    async drag(...hexes) {
      await point(hexes[0]);
      await page.mouse.down();
      for (const hex of hexes.slice(1)) await point(hex);
      await page.mouse.up();
    },
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    reads: (name) => soon(() => region(name).innerText()),
    lit: () =>
      soon(() =>
        page.locator('[data-legal]').evaluateAll((all) => all.map(({ dataset }) => dataset.legal).sort()),
      ),
    hexOf: (id) => soon(() => page.locator(`[data-piece="${id}"]`).getAttribute('data-at')),
    /** Of the open editor, which draws only the lines in view. */
    text: () => editor.evaluate(({ cmTile }) => cmTile.root.view.state.doc.toString()),
    /** Replaces all the text of the open editor. */
    async setText(text) {
      await editor.press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    },
    alert: () => soon(() => page.locator('.notice').innerText()),
    async download(...buttons) {
      const saving = page.waitForEvent('download');
      for (const name of buttons) await this.press(name);
      const saved = await saving;
      return readFileSync(await saved.path(), 'utf8');
    },
  };
}

/** Every test fails on a console error, or on a request to anywhere but the page's own server. */
export async function visit(url, options = {}) {
  const { page, errors, requests } = await openPage({ reducedMotion: 'reduce', ...options });
  onTestFinished(() => {
    expect(errors).toEqual([]);
    expect(requests.filter((request) => !request.startsWith(url))).toEqual([]);
  });
  await page.goto(url);
  await page.waitForSelector('[data-hex]');
  return handsOn(page);
}

export async function write(...args) {
  const out = scratch()('page.html');
  expect(await battlechart('inspect', ...args, '--out', out)).toMatchObject({
    code: 0,
    err: expect.stringMatching(/^(.*: warning: .*\n)*$/),
  });
  return pathToFileURL(out).href;
}

export const inspect = async (text, options = {}) =>
  visit(await write(scratch()('mine.yaml', text)), options);
