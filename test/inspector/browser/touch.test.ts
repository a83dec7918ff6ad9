import { expect, it } from 'vitest';
import { describeInBrowser } from '../../support/browser.js';
import { fingerOn } from '../page/fingers.js';
import { inspect, PHONE, soon, visit, write } from '../page/hands.js';
import { AMBUSH, VIGIL } from '../page/scenarios.js';

const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

const button = (page, name) => page.getByRole('button', { name, exact: true }).first();
const scrolled = (page) => page.locator('main').evaluate(({ scrollTop }) => scrollTop);

/** Its corners and its middle are on the screen, and nothing lies over them. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const places = [
      [left + 6, top + 6],
      [right - 6, bottom - 6],
      [(left + right) / 2, (top + bottom) / 2],
    ];
    return places.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  });

/** A checkbox is hit by its whole label. */
const smallControls = (page) =>
  page.locator(':is(button, select, input, summary):visible').evaluateAll((all) =>
    all
      .filter((control) => {
        const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
        return Math.min(width, height) < 43.5;
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );

describeInBrowser('playing by touch', () => {
  it.each([
    ['a phone', PHONE],
    ['a phone on its side', SIDEWAYS],
    ['a tablet', TABLET],
  ])('has the board, the question and a refusal in view together on %s', async (_, device) => {
    const { page, tap, reads } = await visit(await write(), device);
    const board = page.locator('.board > svg');
    expect([await isInView(board), await isInView(button(page, 'Start'))]).toEqual([true, true]);
    await reads('Why').toMatch(/^Tap a lit hex/);
    await button(page, 'Start').tap();
    await tap('A1');
    await reads('Why').toMatch(/Refused\s+A1/);
    const parts = [board, page.locator('.prompt'), page.locator('.why > div > p')];
    expect(await Promise.all(parts.map(isInView))).toEqual([true, true, true]);
    await tap('E1');
    await reads('Decision').toContain('isolde');
    await tap('F3');
    await reads('Decision').toMatch(/What does .* do/);
    expect([await isInView(board), await isInView(button(page, 'End the turn'))]).toEqual([true, true]);
    expect(await scrolled(page)).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport.width);
    expect(await smallControls(page)).toEqual([]);
  });

  it('opens and closes a rule, the menus and the help, whose words fit a finger', async () => {
    const { page, tap, reads } = await inspect(AMBUSH, PHONE);
    await button(page, 'Start').tap();
    await tap('B1');
    await button(page, 'Rule').tap();
    await soon(() => page.getByRole('dialog').innerText()).toContain('A unit closes its hex.');
    await button(page, 'Close').tap();
    for (const name of ['Dice', 'More', 'Settings', 'Share']) {
      await button(page, name).tap();
      expect([name, await isInView(page.locator('.menu:visible')), await smallControls(page)]).toEqual([
        name,
        true,
        [],
      ]);
      await button(page, name).tap();
    }
    await button(page, 'Help').tap();
    expect(await page.locator('body').innerText()).not.toMatch(/click|point at/i);
    await page.locator('.dialog-body').evaluate((body) => body.scrollTo(0, body.scrollHeight));
    expect(await isInView(button(page, 'Close'))).toBe(true);
    await button(page, 'Close').tap();
    await button(page, 'End the turn').tap();
    await reads('Decision').toContain('What does wren do?');
  });

  it('scrolls at a swipe over a piece, and drags it only after a hold', async () => {
    const hands = await inspect(AMBUSH.replace('at: C1', 'at: C2'), PHONE);
    const { page, hexOf, reads } = hands;
    const finger = await fingerOn(hands);
    await button(page, 'Start').tap();
    await finger.holdAndDrag('A2');
    await reads('Why').toMatch(/Legal\s+A2/);
    await hexOf('ash').toBe('A1');
    await finger.holdAndDrag('C2', 'D1');
    await hexOf('wren').toBe('D1');
    expect(await scrolled(page)).toBe(0);
    await finger.swipe('D1', 80);
    await soon(() => scrolled(page)).toBeGreaterThan(20);
    await hexOf('wren').toBe('D1');
    expect(await page.locator('.time-bar output').textContent()).toBe('Decision 2 of 2');
  });

  it('takes one decision for a double tap, and draws a route by taps', async () => {
    const hands = await inspect(VIGIL, PHONE);
    const { page, tap, hexOf, reads } = hands;
    const finger = await fingerOn(hands);
    await button(page, 'Start').tap();
    await button(page, 'Draw a route').tap();
    for (const hex of ['A1', 'B1', 'B2']) await tap(hex);
    await button(page, 'Take this route').tap();
    await hexOf('ash').toBe('B2');
    await reads('Why').toContain('ash moves A1 → B1 → B2');
    const { x, y, width, height } = await button(page, 'End the turn').boundingBox();
    await finger.doubleTap([x + width / 2, y + height / 2]);
    await reads('Decision').toContain('What does wren do?');
    await tap('F1');
    await reads('Why').toContain('watcher');
    expect(await page.locator('.time-bar output').textContent()).toBe('Decision 3 of 3');
  });
});
