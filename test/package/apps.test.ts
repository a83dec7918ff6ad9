import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import ownConfig from '../../vitest.config.js';
import { describeInBrowser, openPage } from '../support/browser.js';

const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true };

describeInBrowser('the example apps', () => {
  const outDir = mkdtempSync(join(tmpdir(), 'battlechart-apps-'));
  let server = null;

  beforeAll(async () => {
    // Under test NODE_ENV is not "production", so React is the build in which StrictMode runs everything twice.
    const config = {
      configFile: false,
      root: 'examples',
      logLevel: 'error',
      resolve: ownConfig.resolve,
      build: {
        outDir,
        minify: false,
        rolldownOptions: { input: ['react', 'plain'].map((app) => resolve(`examples/${app}/index.html`)) },
      },
      preview: { host: '127.0.0.1', port: 0 },
    };
    await build(config);
    server = await preview(config);
  });

  afterAll(async () => {
    await server?.close();
    rmSync(outDir, { recursive: true, force: true });
  });

  async function open(app) {
    const { page, errors } = await openPage(PHONE);
    // The apps seed their dice from the clock.
    await page.clock.setFixedTime(7);
    await page.goto(`${server.resolvedUrls.local[0]}${app}/`);
    const button = (name) => page.getByRole('button', { name, exact: true });
    return { page, errors, button, question: page.locator('h2') };
  }

  /** Takes the last button on offer but retreat, or else the first lit hex, up to so many times. */
  const tapOn = (page, most) =>
    page.evaluate(async (taps) => {
      for (let i = 0; i < taps; i++) {
        const buttons = [...document.querySelectorAll('fieldset button')].filter(
          (one) => one.textContent !== 'Retreat',
        );
        const next = buttons.at(-1) ?? document.querySelector('.lit');
        if (!next) return;
        next.dispatchEvent(new MouseEvent('click', { bubbles: true }));
        await Promise.resolve();
      }
    }, most);

  test.each([
    ['battle', /^(Defeat|Victory)/],
    ['wave', /wave|gate|stalemate/i],
  ])('React plays a %s to its end on a phone, with a reload on the way', async (game, ending) => {
    const { page, errors, button, question } = await open('react');
    await button(`New ${game}`).tap();
    await tapOn(page, 8);
    const before = await page.locator('main').innerText();
    await page.reload();
    await question.waitFor();
    expect(await page.locator('main').innerText()).toBe(before);
    await tapOn(page, 2000);
    expect(await page.locator('fieldset button, .lit').count()).toBe(0);
    expect(await question.innerText()).toMatch(ending);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    expect(errors).toEqual([]);
  });

  test('React shows a refusal, animates a move, undoes it, and takes real dice', async () => {
    const { page, errors, button, question } = await open('react');
    await button('A1').tap();
    expect(await page.getByRole('status').innerText()).toBe('A1 is not a free hex of the entrance tile.');
    await tapOn(page, 2);
    const asked = await page.locator('ol').innerText();
    await tapOnLitHex(page);
    expect(await page.locator('ol li').first().innerText()).toMatch(/ moves /);
    await button('Undo').tap();
    expect(await page.locator('ol').innerText()).toBe(asked);

    await page.getByLabel('Real dice').check();
    while (!(await question.innerText()).includes('die of')) await tapOn(page, 1);
    while (
      (await question.innerText()).includes('die of') &&
      !(await page.locator('ol').innerText()).includes('rolls')
    )
      await button('2').tap();
    expect(await page.locator('ol').innerText()).toMatch(/rolls 2(, 2)*\./);
    expect(errors).toEqual([]);
  });

  async function tapOnLitHex(page) {
    const running = await page.evaluate(async () => {
      document.querySelector('.lit').dispatchEvent(new MouseEvent('click', { bubbles: true }));
      await Promise.resolve();
      return document.querySelector('svg').getAnimations({ subtree: true }).length;
    });
    // One for the one move, though StrictMode runs the effect twice.
    expect(running).toBe(1);
  }

  test('the app with no framework plays, undoes and resumes', async () => {
    const { page, errors, button, question } = await open('plain');
    await button('Start').tap();
    const first = await question.innerText();
    await page.locator('h2 ~ button').first().tap();
    await page.reload();
    expect(await page.locator('p').first().innerText()).toMatch(/deploys on/);
    await button('Undo').tap();
    expect(await question.innerText()).toBe(first);
    expect(errors).toEqual([]);
  });
});
