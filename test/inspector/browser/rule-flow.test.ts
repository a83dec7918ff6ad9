import { expect, it } from 'vitest';
import { describeInBrowser } from '../../support/browser.js';
import { inspect, soon } from '../page/hands.js';
import { AMBUSH, VIGIL, WELL } from '../page/scenarios.js';

describeInBrowser('the rule flow in Play', () => {
  it('reads and plays a scenario with rules of its own', async () => {
    const { page, press, reads } = await inspect(WELL);
    const rules = () => reads('Abilities and house rules');
    const phase = (name) => page.locator(`.chart-state[aria-label="${name}"]`);
    await phase('Storm').waitFor();
    await press('Abilities');
    await rules().toContain('<b>Crack</b> In the phase “storm”, enemies take 1 true damage.');
    await press('Forward a decision');
    await page.locator('.card', { hasText: 'wren' }).click();
    await rules().toContain('Defence is 1 in place of 0, by “banner” (ash).');
    await rules().toContain('Its HP is 7 and its Health is 7, so this does not hold.');
    await rules().toContain('The round is 1, so this does not hold.');

    await page.locator('.chart-state[aria-label="End of round"] .chart-fold').dispatchEvent('click');
    await phase('End check').dispatchEvent('click');
    await reads('What it means').toContain(
      'The round is 1 and there are adventurers on A1, so this does not hold.',
    );
    await phase('Storm').dispatchEvent('click');
    await reads('What it means').toContain('The round is 1, so this does not hold.');
    await reads('What it means').toMatch(
      /House rule: storm This scenario’s own\s+The wind rises\. The phase “storm” is played if the round is 2/,
    );
    await press('Forward a round');
    await press('Journal');
    await reads('Journal').toContain('The wind rises.');
  });

  it('sees at which step an effect stands, and unfolds the steps of one state alone', async () => {
    const ability =
      '{ name: hex, when: start-of-battle, may: true, pick: true, effect: heal, amount: 1, to: side }';
    const { page, press } = await inspect(
      AMBUSH.replace('dice: [combat] }', `dice: [combat], abilities: [${ability}] }`),
    );
    const caption = () => soon(() => page.locator('.chart-caption strong').innerText());
    const states = (name) => page.locator(`.chart-state[aria-label="${name}"]`);
    const here = () => soon(() => page.locator('.chart-state.is-here').getAttribute('aria-label'));
    await press('Forward a decision');
    await caption().toBe('Start effects › Offer');
    await here().toBe('Start effects');
    expect(await page.locator('.chart-step').textContent()).toBe('Offer');

    await press('Unfold everything');
    await states('End check').waitFor();
    expect(await states('Offer').count()).toBe(0);
    await press('Fold back');
    await states('End check').waitFor({ state: 'detached' });

    await page.locator('.chart-state.is-here .chart-fold').click();
    await here().toBe('Offer');
    expect([await states('Offer').count(), await page.locator('.chart-step').count()]).toEqual([1, 0]);
  });

  it('steps to round 6, sees who takes fatigue, and exports the chart', async () => {
    const hands = await inspect(VIGIL);
    const { page, press, keys, reads, region } = hands;
    await press('Forward a round');
    await keys(']', ']', ']', ']', ']');
    await reads('Board').toContain('Round 6');
    expect(await page.locator('.face.up').innerText()).toBe('fatigue');
    await reads('Pieces').toMatch(/ash[^/]*9\/9/);
    await region('Journal')
      .getByText(/ash takes 1 true damage/)
      .click();
    await reads('Pieces').toMatch(/ash[^/]*8\/9.*overfatigue.*wren[^/]*7\/7/s);
    await reads('Rule flow').toMatch(/Now: .*(Tiring|atigue)/);
    await press('Forward a step');
    await reads('Decision').toContain('wren takes 1 true damage');
    await press('Back a round');
    await reads('Pieces').toMatch(/ash[^/]*9\/9/);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);
    expect(await hands.download('Export as SVG')).toMatch(/<svg.*Start of round/s);
  });
});
