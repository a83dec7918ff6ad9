import { expect, it } from 'vitest';
import { describeInBrowser } from '../../support/browser.js';
import { inspect, soon } from '../page/hands.js';
import { VIGIL } from '../page/scenarios.js';
import { editText, openText, pickCompletion } from './list.js';

describeInBrowser('the text editor', () => {
  it('marks a problem, jumps to it from the list, and shares one history with the board', async () => {
    const hands = await inspect(VIGIL);
    const { page, press, keys, text, hexOf } = hands;
    const marked = (kind) => soon(() => page.locator(`.cm-lintRange-${kind}`).allInnerTexts());
    await editText(hands, VIGIL.replace('at: F1', 'at: Z9'));
    await marked('error').toEqual(['Z9']);
    await page.getByRole('button', { name: /^Line 12/ }).click();
    await keys('Delete', 'Delete');
    await page.keyboard.insertText('F2');
    await hexOf('watcher').toBe('F2');
    await marked('error').toEqual([]);
    await marked('warning').not.toEqual([]);

    await hands.drag('F2', 'C2');
    await soon(text).toBe(VIGIL.replace('at: F1', 'at: C2'));
    await page.locator('.text-box .cm-content').press('Control+z');
    await hexOf('watcher').toBe('F2');
    expect(await text()).toBe(VIGIL.replace('at: F1', 'at: F2'));
    while (await page.getByRole('button', { name: 'Undo', exact: true }).first().isEnabled())
      await press('Undo');
    expect(await text()).toBe(VIGIL);
  });

  it('completes the keys, the values and the formula of a house rule', async () => {
    const hands = await inspect(VIGIL);
    const { page, text } = hands;
    const take = async (typed, label) => {
      await page.keyboard.type(typed);
      await pickCompletion(page, label);
    };
    await openText(hands);
    await page.locator('.text-box .cm-content').press('Control+End');
    await take('hous', 'houseRules');
    await take('[{ name: rest, whe', 'when');
    await take('end-of-r', 'end-of-round');
    await take(', if: fati', 'fatigue');
    await page.keyboard.type(', effect: heal, to: enemies }]');
    expect(await text()).toBe(
      `${VIGIL}houseRules: [{ name: rest, when: end-of-round, if: fatigue, effect: heal, to: enemies }]`,
    );
    expect(await page.locator('.text-problems.bad').count()).toBe(0);
  });

  it('speaks Russian, and has colours for the dark', async () => {
    const { page, press, reads, setText } = await inspect(VIGIL, { locale: 'ru-RU' });
    const colour = () =>
      page
        .locator('.yaml-key')
        .first()
        .evaluate((key) => getComputedStyle(key).color);
    await page.getByRole('navigation').getByRole('button').nth(1).click();
    await press('Текст');
    const light = await colour();
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await colour()).not.toBe(light);
    await setText(VIGIL.replace('health: 9', 'helth: 9'));
    await reads('Текст сценария').toMatch(/Строка 9.*helth: [а-яё ]+.*health/s);
    await press('Найти и заменить');
    await page.getByPlaceholder('Найти').pressSequentially('helth');
    await page.getByPlaceholder('Заменить на').pressSequentially('health');
    await press('Заменить все');
    await soon(() => page.locator('.text-problems.bad').count()).toBe(0);
  });
});
