import { expect, it } from 'vitest';
import { simulate } from '../../../analysis/simulation/index.js';
import { battle, parseRecord, parseScenario, replay } from '../../../index.js';
import { describeInBrowser } from '../../support/browser.js';
import { inspect, soon, visit, write } from './hands.js';
import { SCUFFLE } from './scenarios.js';

describeInBrowser('the search bot in the page', () => {
  it('plays a side to the end, and gives in Balance the figures of the library', async () => {
    const hands = await inspect(SCUFFLE);
    const { page, press, reads } = hands;
    await page.getByLabel('Speed').selectOption('20');
    await page.getByLabel(/^Who plays/).selectOption('search');
    await press('Play on');
    await page.getByRole('heading', { name: 'The game is over' }).waitFor();
    const { record } = parseRecord(await hands.download('Save', 'Save the game as a record'));
    expect(record.outcome).not.toBeNull();
    expect(replay(battle, record).divergence).toBeUndefined();

    await press('Balance');
    await press('Simulate');
    await reads('Balance').toContain('500 of 500 games');
    await reads('Balance').toContain('A careful table may do very differently');
    await page.getByLabel('Played by').selectOption('search');
    await press('Simulate');
    await reads('Balance').toContain('20 of 20 games');
    const { outcomes } = simulate(battle, parseScenario(SCUFFLE).scenario, { runs: 20, bot: 'search' });
    await reads('Balance').toMatch(new RegExp(`victory\\s+${outcomes.victory.games * 5}%`, 'i'));
    await reads('Balance').not.toContain('A careful table');
    await press('Longest');
    await hands.alert().toContain('This is the simulated game');
    await page.getByRole('heading', { name: 'The game is over' }).waitFor();
  });

  it('shows that it thinks, and can be stopped in a game and in Balance', async () => {
    const { page, press, reads } = await visit(await write('scenarios/full-party.yaml'));
    const thinking = () => soon(() => page.getByText('The bot is thinking').count());
    const position = () => page.locator('.scrubber output').innerText();
    await page.getByLabel(/^Who plays/).selectOption('search');
    await press('Start');
    await thinking().toBe(1);
    await press('Pause');
    await thinking().toBe(0);
    await press('Play on');
    await thinking().toBe(1);
    await press('Undo');
    await soon(position).toBe('Decision 0 of 0');

    await press('Balance');
    await page.getByLabel('Played by').selectOption('search');
    await press('Simulate');
    await reads('Balance').toMatch(/Playing game \d+\. Time so far: [1-9]/);
    await press('Stop');
    await reads('Balance').not.toContain('Playing game');
    await soon(() => page.workers().length).toBe(0);
    expect(await position()).toBe('Decision 0 of 0');
  });
});
