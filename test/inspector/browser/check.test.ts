import { expect, it } from 'vitest';
import { describeInBrowser } from '../../support/browser.js';
import { inspect, PHONE, soon } from '../page/hands.js';
import { SCUFFLE, VIGIL } from '../page/scenarios.js';

const WEARY =
  '{ name: <b>weary</b> foes, when: start-of-round, if: fatigue, effect: true-damage, to: enemies }';

async function addClaim({ page, press }, kind, formula) {
  await press('Add a claim');
  await press(kind);
  await page.getByRole('textbox', { name: 'Condition' }).fill(formula);
  await press('Save and check');
}

describeInBrowser('Check', () => {
  it('proves, breaks and rules out claims from the form, and opens the game that breaks one', async () => {
    const hands = await inspect(SCUFFLE);
    const { page, tab, press, reads, hexOf } = hands;
    const statuses = () => soon(() => page.locator('.area-claims .status').allInnerTexts());
    await tab('Check');
    await addClaim(hands, 'Always', 'round <= 2');
    await addClaim(hands, 'Always', 'unit("ash").at != "B1"');
    await addClaim(hands, 'Possible', 'round = 3');
    await statuses().toEqual(['Proved', 'Broken', 'Cannot happen']);
    await press('Open a shortest game');
    await hexOf('ash').toBe('B1');
    await tab('Check');
    await press('Remove the claim');
    await statuses().toEqual(['Broken', 'Cannot happen']);
    await press('Undo');
    await reads('Claims').toContain('Proved');
  });

  it('keeps a claim that is half written through Escape, and lets a notice over its form be closed', async () => {
    const { page, tab, press, keys, setText } = await inspect(SCUFFLE);
    const form = page.getByRole('dialog');
    const condition = form.getByRole('textbox', { name: 'Condition' });
    await tab('Rules');
    await press('Text');
    await setText(`${SCUFFLE}nonsense: 1\n`);
    await tab('Check');
    await press('Add a claim');
    await condition.fill('round <= 2');
    await press('Save and check');
    await page.locator('.notice').getByRole('button', { name: 'Close' }).click();
    await page.locator('.notice').waitFor({ state: 'detached' });
    await keys('Escape');
    await soon(() => form.innerText()).toContain('Your changes are not saved yet.');
    expect(await condition.innerText()).toBe('round <= 2');
    await press('Discard');
    await form.waitFor({ state: 'detached' });
  });

  it('never calls a claim proved where the search was cut short, and can be stopped', async () => {
    const large = VIGIL.replace('survive: 8', 'survive: 3').replaceAll('- -', 'camp camp');
    const { page, tab, press, reads } = await inspect(
      `${large}claims: [{ name: brief, always: round < 9 }]\n`,
    );
    await tab('Check');
    await reads('Claims').toMatch(/Held in [1-9]/);
    await press('Stop');
    await reads('Claims').toMatch(/Held in [1-9].*cut short after 3,0\d\d positions/s);
    await press('Search further');
    await reads('Claims').toContain('of at most 20,000');
    await press('Stop');
    await soon(() => page.locator('.area-claims .status').innerText()).toMatch(/^Held in/);
  });

  it('keeps a position as a ruling by touch, tells when a rule changes it, and accepts the new answer', async () => {
    const { page, tab, tap, press, reads, hexOf } = await inspect(
      SCUFFLE.replace('roundLimit: 2', 'roundLimit: 1').replace('health: 2', 'health: 9'),
      PHONE,
    );
    await press('Start');
    await tap('B1');
    await hexOf('ash').toBe('B1');
    await page.getByRole('button', { name: 'End the turn' }).tap();
    await reads('Decision').toMatch(/unfinished/i);
    await page.getByRole('button', { name: 'Keep as a ruling' }).tap();
    await page.getByLabel('Question').fill('Is it over: after one round?');
    await press('Save the ruling');
    await tab('Check');
    await reads('Your rulings').toMatch(/Is it over: after one round\?\s+Holds/);

    await tab('Rules');
    await press('Options');
    await page.getByLabel('last round allowed').fill('5');
    await page.keyboard.press('Enter');
    await soon(() => page.locator('.check-badge.bad').innerText()).toBe('1');
    await soon(() => page.locator('.review-line').innerText()).toContain(
      'Your rulings that have changed: 1.',
    );
    await press('See them in Check');
    await reads('Your rulings').toMatch(/Changed.*Expected.*Now/s);
    await press('Accept the new answer');
    await reads('Your rulings').toContain('Holds');
    await press('Open the position');
    await hexOf('ash').toBe('B1');
    await tab('Check');
    await press('Remove the ruling');
    await reads('Your rulings').toContain('A ruling is a position');
  });

  it('names a changed standard ruling and a rule that never applies, and prints the rulebook in Russian', async () => {
    const hands = await inspect(`${SCUFFLE}houseRules:\n  - ${WEARY}\n`);
    const { page, tab, press, reads } = hands;
    await tab('Check');
    await reads('Rules that never apply').toMatch(/can never apply.*<b>weary<\/b> foes/s);
    await reads('Standard rulings').toMatch(/Your rules change the answer to \d+ of \d+/);
    await tab('Rules');
    await soon(() => page.locator('.never-applies').innerText()).toContain('Can never apply');
    await tab('Check');

    await press('Settings');
    await page.getByLabel('Language').selectOption('ru');
    await page.keyboard.press('Escape');
    await press('Читать и печатать');
    const html = await hands.download('Сохранить в HTML');
    expect(html).toMatch(/<html lang="ru">.*<svg.*&lt;b&gt;weary/s);
    await page.frameLocator('.paper').getByRole('heading', { name: 'The scuffle' }).waitFor();
    await page.locator('.paper').evaluate(({ contentWindow }) => {
      contentWindow.addEventListener('beforeprint', () =>
        contentWindow.document.body.classList.add('printed'),
      );
    });
    await press('Напечатать');
    await page.frameLocator('.paper').locator('body.printed').waitFor();
  });
});
