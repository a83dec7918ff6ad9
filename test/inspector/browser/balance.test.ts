import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { compare, readSweep, simulate, simulatePair, simulateSweep } from '../../../analysis/index.js';
import { battle, parseScenario } from '../../../index.js';
import { describeInBrowser } from '../../support/browser.js';
import { inspect, PHONE, soon, visit, write } from '../page/hands.js';
import { SCUFFLE } from '../page/scenarios.js';

const scenarioOf = (text) => parseScenario(text).scenario;
const choose = (page, label, value) => page.getByLabel(label, { exact: true }).first().selectOption(value);
const bar = (page, name) => page.locator('.share', { hasText: name }).last();
const isOver = (page) => page.getByRole('heading', { name: 'The game is over' }).waitFor();

async function setLastRound({ page, tab, press }, round) {
  await tab('Rules');
  await press('Options');
  await page.getByLabel('last round allowed').fill(String(round));
  await page.keyboard.press('Enter');
  await tab('Balance');
}

describeInBrowser('Balance', () => {
  it('keeps a baseline, and after an edit shows the paired difference and opens a game of it', async () => {
    const hands = await inspect(SCUFFLE);
    const { page, tab, press, reads, region } = hands;
    const [first, second] = [SCUFFLE, SCUFFLE.replace('roundLimit: 2', 'roundLimit: 1')].map((text) => ({
      ruleSet: battle,
      scenario: scenarioOf(text),
    }));
    const pair = simulatePair(first, second, { runs: 100 });
    const { difference, withinNoise } = compare(pair).find(({ name }) => name === 'victory');
    const wins = (totals) => totals.outcomes.victory?.games ?? 0;
    expect(withinNoise).toBe(false);
    await tab('Balance');
    await choose(page, 'Games', '100');
    await press('Simulate');
    await reads('Balance').toContain('100 of 100 games. Greedy bot.');
    await reads('Balance').toMatch(new RegExp(`victory\\s+${wins(pair.first)}%`));
    expect(await page.locator('.heat').count()).toBeGreaterThan(0);

    await setLastRound(hands, 1);
    await reads('Balance').toContain('100 of 100 games for each. Greedy bot.');
    await reads('Before and after').toContain('last round allowed: 2 → 1');
    const row = await region('Before and after')
      .getByRole('row', { name: /^victory/ })
      .innerText();
    expect(row.split(/\s+/).join(' ')).toMatch(
      new RegExp(
        `^victory ${wins(pair.first)}% ${wins(pair.second)}% ${(100 * difference).toFixed(1)} lower `,
      ),
    );
    await bar(page, 'unfinished').click();
    await isOver(page);
    await reads('Decision').toMatch(/unfinished/i);

    await tab('Balance');
    await press('Make this the baseline');
    await reads('Balance').toContain('This is the baseline');
    await setLastRound(hands, 2);
    await reads('Before and after').toContain('last round allowed: 1 → 2');

    await page.reload();
    await tab('Balance');
    await reads('Before and after').toContain('last round allowed: 1 → 2');
  });

  it('climbs the ladder, opens a game of the search bot, and marks the figures when they are out of date', async () => {
    const hands = await inspect(SCUFFLE);
    const { page, tab, press, reads } = hands;
    const { outcomes } = simulate(battle, scenarioOf(SCUFFLE), { runs: 5, bot: 'search' });
    await tab('Balance');
    await press('Ladder of bots');
    await choose(page, 'Games', '5');
    await press('Simulate');
    await reads('Balance').toContain('Play as many again');
    await reads('Balance').toMatch(new RegExp(`Careful \\(search bot\\)\\s+${outcomes.victory.games * 20}%`));
    await reads('Balance').toContain('So few games do not settle it.');
    await bar(page, 'victory').click();
    await isOver(page);
    await reads('Decision').toMatch(/victory/i);
    await setLastRound(hands, 3);
    await reads('Balance').toMatch(/out of date.*last round allowed: 2 → 3/s);
    expect(await page.locator('.share:enabled').count()).toBe(0);

    const longer = scenarioOf(SCUFFLE.replace('roundLimit: 2', 'roundLimit: 3'));
    const [before, after] = [scenarioOf(SCUFFLE), longer].map(
      (scenario) => 20 * (simulate(battle, scenario, { runs: 5 }).outcomes.victory?.games ?? 0),
    );
    await press('Simulate');
    await reads('Balance').toContain('Play as many again');
    await reads('Before and after').toMatch(
      new RegExp(`2 → 3.*greedy bot\\)\\s+${before}%\\s+${after}%`, 's'),
    );
  });

  it('sweeps by touch to a target, saves CSV, adopts a value, and makes a grid', async () => {
    const hands = await inspect(SCUFFLE, PHONE);
    const { page, tab, press, reads } = hands;
    const study = simulateSweep(battle, scenarioOf(SCUFFLE), { 'rat.hp': [1, 2, 3] }, { runs: 20 });
    const { points, target } = readSweep(study, 1);
    await tab('Balance');
    await press('Sweep');
    await choose(page, 'Piece or options', 'rat');
    await choose(page, 'Setting', 'rat.hp');
    await choose(page, 'Games', '20');
    await page.getByLabel('Target, %').fill('100');
    await press('Simulate');
    await reads('Balance').toContain('The scenario cannot have 4 there');
    await page.getByLabel('To', { exact: true }).fill('3');
    await press('Simulate');
    await reads('Balance').toContain('Play as many again');
    expect(await page.locator('.sweep-plot b').allInnerTexts()).toEqual(
      points.map(({ wins }) => `${wins.games * 5}%`),
    );
    await reads('Balance').toMatch(new RegExp(`Nearest to 100%.*: ${target.nearest[0].set['rat.hp']}\\.`));
    const rows = (await hands.download('Save as CSV')).trim().split('\n');
    expect(rows.map((row) => row.split(',').slice(0, 4).join())).toEqual([
      'rat.hp,runs,side,wins',
      ...points.map(({ set, wins }) => `${set['rat.hp']},20,party,${wins.games}`),
    ]);

    await page.locator('.sweep-plot .share').first().tap();
    await bar(page, 'victory').tap();
    await isOver(page);
    await tab('Balance');
    await reads('Balance').toContain('1 (now)');
    await reads('Balance').not.toContain('out of date');

    await press('Add a second setting');
    await press('Simulate');
    await soon(() => page.locator('.sweep-grid button').count()).toBe(3 * 4);
    expect(await page.evaluate(() => document.querySelector('.screen').scrollWidth)).toBeLessThanOrEqual(390);
  });

  it('plays on while another tab is open, and keeps what there is when it is stopped', async () => {
    const { page, tab, press, reads, region } = await visit(await write('scenarios/full-party.yaml'));
    await tab('Balance');
    await choose(page, 'Games', '10000');
    await press('Simulate');
    await reads('Balance').toMatch(/[1-9]\d* of 10000 games\. About .* left/);
    await tab('Play');
    await press('Start');
    await reads('Decision').toContain('decides');
    await tab('Balance');
    await press('Stop');
    await soon(() => page.workers().length).toBe(0);
    expect(await region('Balance').innerText()).toMatch(/[1-9]\d* of 10000 games.*Go on.*victory\s+\d+%/s);
  });

  it('simulates and sweeps a third game, and opens one from a bar', async () => {
    const [rules, file] = ['examples/skirmish/rules.ts', 'examples/skirmish/relic.yaml'];
    const { skirmish } = await import('../../../examples/skirmish/rules.js');
    const { scenario } = parseScenario(readFileSync(file, 'utf8'), [skirmish]);
    const { outcomes } = simulate(skirmish, scenario, { runs: 100, bot: 'random' });
    const { page, tab, press, reads } = await visit(await write(file, '--rules', rules));
    await tab('Balance');
    await choose(page, 'Games', '100');
    await choose(page, 'Played by', 'random');
    if (await page.getByLabel('Against').count()) await choose(page, 'Against', 'random');
    await press('Simulate');
    await reads('Balance').toContain('Play as many again');
    await reads('Balance').toMatch(new RegExp(`won\\s+${outcomes.won.games}%`));
    expect(await page.locator('.heat').count()).toBeGreaterThan(3);
    await page.locator('.histogram button').first().click();
    await isOver(page);
    await tab('Balance');
    await press('Sweep');
    await choose(page, 'Games', '5');
    await press('Simulate');
    await reads('Balance').toContain('(now)');
    await tab('Check');
    await reads('Claims').toContain('has no formulas');
  });
});
