import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { formatRecord } from '../../index.js';
import ownConfig from '../../vitest.config.js';
import { describeInBrowser, openPage } from '../support/browser.js';
import { sitDown } from '../support/table.js';

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };
const KEYS = { react: 'battlechart-companion', plain: 'battlechart-plain' };

const TWO_EXPLORERS = `rules: onslaught
map: |
  . . . . . .
   . . . . . .
factions:
  - id: red
    control: player
    gate: { at: A2 }
    units:
      - { id: ada, kind: hero, at: A1, health: 3, attack: 0, move: 0 }
      - { id: bo, kind: hero, at: C1, health: 3, attack: 0, move: 0 }
  - { id: grey, control: ai, gate: { at: F2 }, units: [{ id: imp, kind: minion, at: F1, health: 1, attack: 0, move: 1 }] }
landmarks: [{ id: cairn, at: B1, health: 2 }]
`;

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

  async function open(app, before = undefined) {
    const { page, errors } = await openPage(PHONE);
    if (before) await page.addInitScript(before);
    // The apps seed their dice from the clock.
    await page.clock.setFixedTime(7);
    await page.goto(`${server.resolvedUrls.local[0]}${app}/`);
    await page.locator('h2').waitFor();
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
    await tapOnLitHex(page);
    await tapOn(page, 1);
    await button('Undo').tap();
    expect(await page.evaluate(() => document.querySelector('svg').getAnimations({ subtree: true }))).toEqual(
      [],
    );
    await button('Undo').tap();

    await page.getByLabel('Real dice').check();
    while (!(await question.innerText()).includes('die of')) await tapOn(page, 1);
    while (
      (await question.innerText()).includes('die of') &&
      !(await page.locator('ol').innerText()).includes('rolls')
    )
      await button('2').press('Enter');
    expect(await page.locator('ol').innerText()).toMatch(/rolls 2(, 2)*\./);
    expect(errors).toEqual([]);
  });

  async function tapOnLitHex(page) {
    const running = await page.evaluate(async () => {
      document.querySelector('.lit').dispatchEvent(new MouseEvent('click', { bubbles: true }));
      await Promise.resolve();
      return document.querySelector('svg').getAnimations({ subtree: true }).length;
    });
    expect(running).toBe(1);
  }

  test('React shows what a player needs, in type that can be read', async () => {
    const { page, button } = await open('react');
    await tapOn(page, 2);
    expect(await page.locator('.round').innerText()).toBe('Round 1 · counter 1 of 5');
    expect(await page.locator('.acting text').first().textContent()).toBe('tarn');
    expect(await page.locator('ul li').first().innerText()).toMatch(
      /^tarn.*HP 7\/7\nready: combat, combat, combat · track: none/,
    );
    page.on('dialog', (dialog) => dialog.accept());
    await button('New wave').tap();
    expect(await page.locator('ul').innerText()).toMatch(/watch · C2.*\nupgrades: attack, fortification/);
    const pixels = await page
      .locator('.piece text')
      .first()
      .evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a);
    expect(pixels).toBeGreaterThan(10.9);
  });

  test('in React, a hex with two meanings offers just those', async () => {
    const table = sitDown(TWO_EXPLORERS, { seed: 1 }).until(({ question }) => question.kind === 'explore');
    const saved = formatRecord(table.session.record());
    const { page, button } = await open(
      'react',
      `localStorage.setItem('${KEYS.react}', ${JSON.stringify(saved)})`,
    );
    await button('B1').tap();
    expect(await page.locator('fieldset button').allInnerTexts()).toEqual([
      expect.stringContaining('ada'),
      expect.stringContaining('bo'),
      'Back',
    ]);
    await page.locator('fieldset button').nth(1).tap();
    expect(await page.locator('ol li').first().innerText()).toMatch(/^bo .*cairn/);
  });

  const journalOf = (page) => page.locator('ol').innerText();
  const stored = (page) => page.evaluate(() => ({ ...localStorage }));
  const stepsIn = async (page, app) => JSON.parse((await stored(page))[KEYS[app]]).steps.length;

  describe.each(['react', 'plain'])('%s', (app) => {
    test('keeps Undo in its place, takes one decision for a double tap, and switches real dice off', async () => {
      const { page, errors, button } = await open(app);
      const place = await button('Undo').boundingBox();
      expect(place.y + place.height).toBeLessThanOrEqual(PHONE.viewport.height);
      await tapOn(page, 2);
      const second = await journalOf(page);
      // The next adventurer has the same button in the same place.
      await page.evaluate(async () => {
        for (const detail of [1, 1]) {
          const last = document.querySelector('fieldset button:last-child');
          last.dispatchEvent(new MouseEvent('click', { bubbles: true, detail, clientX: 9, clientY: 9 }));
          await Promise.resolve();
        }
      });
      expect(await stepsIn(page, app)).toBe(4);
      await tapOn(page, 1);
      for (const _ of [1, 2]) await page.touchscreen.tap(place.x + 9, place.y + 9);
      expect([await journalOf(page), await button('Redo').isEnabled()]).toEqual([second, true]);
      for (const _ of [1, 2]) await page.getByText('Real dice').tap();
      const { steps } = JSON.parse((await stored(page))[KEYS[app]]);
      expect(steps.slice(-2).map(({ event }) => event.dice)).toEqual(['manual', 'seeded']);
      expect(errors).toEqual([]);
    });

    test('resumes, asks before it gives a game up, and plays to the end', async () => {
      const { page, errors, button, question } = await open(app);
      await tapOn(page, 3);
      const before = await journalOf(page);
      await page.reload();
      page.once('dialog', (dialog) => dialog.dismiss());
      await button('New wave').tap();
      expect(await journalOf(page)).toBe(before);
      await tapOn(page, 2000);
      expect(await question.innerText()).toMatch(/^(Defeat|Victory)/);
      expect(errors).toEqual([]);
    });

    test.each([
      ['hears of the newer save', ''],
      ['was asleep', "addEventListener('storage', (event) => event.stopImmediatePropagation())"],
    ])('catches up in a second tab that %s', async (_, script) => {
      const { page: stale } = await open(app, script);
      await tapOn(stale, 1);
      const newer = await stale.context().newPage();
      await newer.goto(stale.url());
      await newer.locator('h2').waitFor();
      await tapOn(newer, 3);
      if (script) {
        await expect.poll(() => stepsIn(stale, app)).toBe(5);
        await tapOn(stale, 1);
      }
      await expect.poll(() => journalOf(stale)).toBe(await journalOf(newer));
      expect(await stale.getByRole('alert').innerText()).toMatch(/another tab/);
      expect(await stepsIn(newer, app)).toBe(5);
    });

    test.each([
      [
        'blocked',
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
      ],
      ['full', "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"],
    ])('plays on when storage is %s, and says so', async (_, script) => {
      const { page, errors } = await open(app, script);
      await tapOn(page, 2);
      expect(await journalOf(page)).toMatch(/tarn takes a turn/);
      expect(await page.getByRole('alert').innerText()).toMatch(/will not save/);
      expect(errors).toEqual([]);
    });

    test('keeps a save that no longer replays', async () => {
      const { page } = await open(app);
      await tapOn(page, 4);
      const damaged = (await stored(page))[KEYS[app]].replace('"end-turn"', '"dance"');
      await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEYS[app], damaged]);
      await page.reload();
      expect(await page.getByRole('alert').innerText()).toMatch(/stops before step 4/);
      await tapOn(page, 1);
      expect(Object.values(await stored(page))).toContain(damaged);
      expect(await stepsIn(page, app)).toBe(4);
    });
  });
});
