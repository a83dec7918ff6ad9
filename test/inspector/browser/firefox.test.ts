import { expect, it } from 'vitest';
import { simulate } from '../../../analysis/index.js';
import { battle, parseScenario } from '../../../index.js';
import { scratch } from '../../support/command.js';
import { describeInFirefox, openInFirefox } from '../../support/firefox.js';
import { write } from '../page/hands.js';
import { AMBUSH, SCUFFLE, VIGIL } from '../page/scenarios.js';

const soon = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });

async function inspect(text) {
  const page = await openInFirefox(await write(scratch()('mine.yaml', text)));
  const centre = async (hex) => {
    const { x, y, width, height } = await (
      await page.waitForSelector(`[data-hex=${hex}] polygon`)
    ).boundingBox();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const button = (name) =>
    page.waitForSelector(
      `xpath///button[not(ancestor::*[@popover]) and (@aria-label="${name}" or normalize-space()="${name}")]`,
    );
  const read = (selector, name) =>
    soon(() => page.$eval(selector, (one, key) => one.getAttribute(key) ?? one[key], name));
  return {
    page,
    read,
    press: async (name, options?) => (await button(name)).click(options),
    point: async (hex) => page.mouse.move(...(await centre(hex))),
    click: async (hex) => page.mouse.click(...(await centre(hex))),
    async drag(from, to) {
      await page.mouse.move(...(await centre(from)));
      await page.mouse.down();
      await page.mouse.move(...(await centre(to)), { steps: 3 });
      await page.mouse.up();
    },
    reads: (name) => read(`section[aria-label="${name}"]`, 'innerText'),
    hexOf: (id) => read(`[data-piece="${id}"]`, 'data-at'),
  };
}

describeInFirefox('the page in Firefox', () => {
  it('plays, explains a refusal, and follows the game in the chart', async () => {
    const { page, press, point, click, read, reads, hexOf } = await inspect(AMBUSH);
    await press('Start', { count: 2 });
    await reads('Decision').toContain('What does ash do?');
    await read('.time-bar output', 'innerText').toBe('Decision 1 of 1');
    await read('.chart-state.is-here', 'aria-label').toBe('Choosing an action');
    await point('B1');
    await reads('Why').toMatch(/Refused\s+B1/);
    await click('A2');
    await hexOf('ash').toBe('A2');
    await reads('Journal').toContain('ash moves A1 → A2');
    await page.keyboard.press('BracketRight');
    await reads('Board').toContain('Round 2');
    expect(await page.evaluate(() => document.querySelector('main').scrollTopMax)).toBe(0);
  });

  it('keeps an edit and the game across a reload', async () => {
    const { page, press, click, drag, hexOf } = await inspect(VIGIL);
    await press('Start');
    await click('C1');
    await press('Set-up');
    await drag('F1', 'F2');
    await hexOf('watcher').toBe('F2');
    await page.reload();
    await hexOf('watcher').toBe('F2');
    await hexOf('ash').toBe('C1');
  });

  it('simulates in a worker, with the library’s own result', async () => {
    const { page, press, reads } = await inspect(SCUFFLE);
    const { outcomes } = simulate(battle, parseScenario(SCUFFLE).scenario, { runs: 100 });
    await press('Balance');
    await (await page.waitForSelector('select:has(option[value="100"])')).select('100');
    await press('Simulate');
    await reads('Balance').toContain('100 of 100 games');
    await reads('Balance').toMatch(new RegExp(`victory\\s+${outcomes.victory.games}%`));
  });
});
