import { expect, it } from 'vitest';
import { battle, parseRecord, replay } from '../../../index.js';
import { describeInBrowser } from '../../support/browser.js';
import { inspect, soon, visit, write } from '../page/hands.js';
import { SCUFFLE } from '../page/scenarios.js';

describeInBrowser('the search bot in the page', () => {
  it('plays a side to the end', async () => {
    const hands = await inspect(SCUFFLE);
    const { page, press } = hands;
    await press('More');
    await page.getByLabel('Speed').selectOption('20');
    await page.keyboard.press('Escape');
    await page.getByLabel(/^Who plays/).selectOption('search');
    await press('Play on');
    await page.getByRole('heading', { name: 'The game is over' }).waitFor();
    const { record } = parseRecord(await hands.download('Share', 'Save the game as a record'));
    expect(record.outcome).not.toBeNull();
    expect(replay(battle, record).divergence).toBeUndefined();
  });

  it('shows that it thinks, and can be stopped', async () => {
    const { page, press } = await visit(await write('scenarios/full-party.yaml'));
    const thinking = () => soon(() => page.getByText('The bot is thinking').count());
    const position = () => page.getByText(/^Decision \d+ of/).innerText();
    await page.getByLabel(/^Who plays/).selectOption('search');
    await press('Start');
    await thinking().toBe(1);
    await press('Pause');
    await thinking().toBe(0);
    await press('Play on');
    await thinking().toBe(1);
    await press('Undo');
    await thinking().toBe(0);
    // Undo takes back the bot's decisions if it has made any by now, and otherwise the start.
    await soon(position).toMatch(/^Decision (0 of 0|1 of 1)$/);
  });
});
