import { expect, it } from 'vitest';
import { parseRecord } from '../../../index.js';
import { describeInBrowser } from '../../support/browser.js';
import { inspect, soon, visit, write } from '../page/hands.js';
import { AMBUSH, FORK, SIEGE, VIGIL } from '../page/scenarios.js';

const decisionsOf = (page) => soon(() => page.locator('.time-bar output').innerText());
const button = (page, name) => page.getByRole('button', { name, exact: true }).first();

describeInBrowser('playing', () => {
  it('shows a newcomer one button to press, and plays the first sample to its end', async () => {
    const { page, press, reads } = await visit(await write());
    expect(await page.locator('.primary:visible').allInnerTexts()).toEqual(['Start']);
    await press('More');
    await page.getByLabel('Speed').selectOption('20');
    await press('Watch the bots play');
    await reads('Board').toContain('Round 1');
    await press('Pause');
    while (await button(page, 'Forward a round').isEnabled()) await press('Forward a round');
    await reads('Decision').toContain('The game is over');
  });

  it('plays by keyboard, enters dice by hand, asks why the rules chose, and hands the rest to a bot', async () => {
    const { page, press, keys, reads, hexOf, region } = await inspect(AMBUSH);
    await page.getByRole('button', { name: 'Dice' }).focus();
    await keys('Enter', 'Tab', 'Space', 'Escape', 'Tab', 'Enter');
    await reads('Decision').toContain('What does ash do?');
    await page.getByRole('application').focus();
    await keys('ArrowRight');
    await reads('Why').toMatch(/Refused.*B1/s);
    await keys('ArrowLeft', 'ArrowDown', 'Enter');
    await hexOf('ash').toBe('A2');
    await keys('ArrowRight', 'ArrowRight', 'ArrowUp', 'm', 'ArrowLeft', 'ArrowDown', 'Enter');
    await hexOf('wren').toBe('B2');
    await press('End the turn');
    await press('End the turn');
    await reads('Decision').toMatch(/What does the .* die of brute show/);
    await press('brute: Target wren');
    await reads('Decision').toMatch(/Target wren.*ash.*9 HP/s);
    await press('On to the next decision');
    await press('2');
    await press('1');
    await reads('Pieces').toMatch(/wren[^/]*1\/4/);
    await press('Dice');
    await page.getByLabel('Enter dice by hand').click();
    await press('More');
    await page.getByLabel('Speed').selectOption('20');
    await region('Pieces').getByLabel('Who plays party').selectOption('greedy');
    await reads('Decision').toContain('The game is over');
  });

  it('takes one decision for a double click', async () => {
    const { page, centre, reads, hexOf } = await inspect(VIGIL);
    await button(page, 'Start').dblclick();
    await reads('Decision').toContain('What does ash do?');
    await decisionsOf(page).toBe('Decision 1 of 1');
    await button(page, 'End the turn').dblclick();
    await reads('Decision').toContain('What does wren do?');
    await decisionsOf(page).toBe('Decision 2 of 2');
    await button(page, 'Draw a route').click();
    await page.mouse.dblclick(...(await centre('B2')));
    await button(page, 'Take this route').dblclick();
    await hexOf('wren').toBe('B2');
    await decisionsOf(page).toBe('Decision 3 of 3');
  });

  it('takes one decision for a double click on a hex that the next question offers too', async () => {
    const twice = FORK.replace(
      'objective:',
      'houseRules: [{ name: shove, when: start-of-battle, effect: heal, to: enemies, pick: true }, { name: again, when: start-of-battle, effect: damage, to: enemies, pick: true }]\nobjective:',
    );
    const { page, press, centre, reads } = await inspect(
      `${twice}  - { id: wasp, level: 1, at: A1, health: 6, dice: 1 }\n`,
    );
    await press('Start');
    await reads('Decision').toContain('Which effect resolves first?');
    await press('Forward a decision');
    await reads('Decision').toContain('Whom does');
    await page.mouse.dblclick(...(await centre('B1')));
    await decisionsOf(page).toBe('Decision 3 of 3');
    await reads('Decision').toContain('Whom does');
  });

  it('never edits the scenario by a drag: it is a move, a correction or a refusal', async () => {
    const hands = await inspect(AMBUSH);
    const { page, press, drag, alert, hexOf, reads } = hands;
    await press('Start');
    await drag('C1', 'A1');
    await alert().toMatch(/cannot be put there.*A1/s);
    await drag('A1', 'A2');
    await reads('Journal').toContain('ash moves A1 → A2');
    await drag('C1', 'D2');
    await alert().toContain('as a correction');
    await hexOf('wren').toBe('D2');
    await press('Back a step');
    await press('Back a step');
    await drag('B1', 'D1');
    await alert().toContain('The rules are at work');
    await hexOf('brute').toBe('B1');
    await decisionsOf(page).toBe('Decision 2 of 3');
    await hands.tab('Set-up');
    await hexOf('wren').toBe('C1');
    await hexOf('ash').toBe('A1');
    await hexOf('brute').toBe('B1');
  });

  it('refuses to drag a spire, and points to Set-up', async () => {
    const { drag, alert, hexOf, page } = await inspect(SIEGE);
    await drag('D3', 'C3');
    await alert().toMatch(/use Set-up.*thorn/s);
    await hexOf('thorn').toBe('D3');
    expect(await button(page, 'Undo').isDisabled()).toBe(true);
  });

  it('judges the route that is drawn, and marks it on coming back', async () => {
    const hands = await inspect(
      VIGIL.replace('stamina: 2', 'stamina: 3').replaceAll('camp - -', 'camp camp -'),
    );
    const { page, press, click, point, reads, hexOf } = hands;
    await press('Start');
    await press('Draw a route');
    for (const hex of ['A1', 'B1', 'C1', 'D1', 'C2']) await click(hex);
    await point('B2');
    await reads('Why').toMatch(/Refused\s+B1 → C1 → D1 → C2: That takes 4 steps, and its move is 3/);
    expect(await page.locator('.arrow').getAttribute('class')).toBe('arrow refused');
    await click('C2');
    await press('Take back a step');
    await click('B2');
    await reads('Why').toMatch(/Legal\s+B1 → C1 → B2/);
    await press('Take this route');
    await hexOf('ash').toBe('B2');
    expect(await page.locator('.arrow.moved').getAttribute('data-route')).toBe('A1 B1 C1 B2');

    await hands.keys('Shift+ArrowLeft');
    await soon(() => page.locator('.arrow.taken').getAttribute('data-route')).toBe('A1 B1 C1 B2');
    expect(await page.locator('[data-taken]').getAttribute('data-taken')).toBe('B2');
    expect(await page.locator('.choice.taken:visible').allInnerTexts()).toEqual(['Move → B1 → C1 → B2']);
    await click('C1');
    await hexOf('ash').toBe('C1');
    expect(await hands.region('Journal').innerText()).not.toContain('B2');
  });

  it('keeps the earlier choice in sight among many destinations', async () => {
    const { page, press, click } = await inspect(
      FORK.replace('at: B3', 'at: B2').replace('at: B1', 'at: A1'),
    );
    await press('Start');
    await click('C3');
    await press('Back a decision');
    await page.locator('.question summary').waitFor();
    expect(await page.locator('[data-taken]').getAttribute('data-taken')).toBe('C3');
    expect(await page.locator('.choice.taken:visible').allInnerTexts()).toEqual(['Move → C3']);
  });

  it('counts the dice that are entered by hand, which they still are in the next game', async () => {
    const { page, press, click, keys, reads } = await inspect(FORK);
    const byHand = page.getByLabel('Enter dice by hand');
    await press('Dice');
    await byHand.check();
    await page.getByLabel('Seed').fill('7');
    await keys('Enter');
    expect(await byHand.isChecked()).toBe(true);
    await keys('Escape');
    await press('Start');
    await press('End the turn');
    await reads('Decision').toMatch(
      /Party decides for enemies.*Where does moth move\?.*This is a tie.*moth \(enemies\)/s,
    );
    await click('A2');
    await reads('Decision').toMatch(/Die 1 of 3\.\n/);
    await press('2');
    await reads('Decision').toContain('Die 2 of 3. So far: 2.');
    await press('1');
    await reads('Decision').toMatch(/Die 3 of 3\. So far: (2, 1|1, 2)\./);
    await press('Dice');
    await press('New game with other dice');
    await reads('Decision').toContain('Ready to play');
    expect(await byHand.isChecked()).toBe(true);
  });

  it('says whose tie it is in a wave, and names a gate in words', async () => {
    const { page, press, click, reads } = await inspect(
      SIEGE.replace('      - { id: thorn, at: D3', '      - { id: thorn, at: A3'),
    );
    await press('Start');
    await reads('Decision').toMatch(/Red decides for grey.*This is a tie.*moth \(grey\)/s);
    await click('A2');
    const seen = [];
    await press('Back a decision');
    for (let step = 0; step < 30; step++) {
      await page.keyboard.press('ArrowRight');
      seen.push(...(await page.locator('.candidates, .journal-ranking, .earlier').allInnerTexts()));
    }
    expect(seen.join()).toMatch(/gate/);
    expect(seen.filter((text) => /\w\.gate/.test(text))).toEqual([]);
  });

  it('has a bot play on after a look back, and after a reload', async () => {
    const { page, press, reads, region } = await inspect(
      VIGIL.replace('survive: 8', 'survive: 90').replace(
        'entrance:',
        'options: { fatigueAfter: 95 }\nentrance:',
      ),
    );
    const taken = async () => Number(/of (\d+)/.exec(await page.locator('.time-bar output').innerText())[1]);
    const playsOn = async () => soon(taken).toBeGreaterThan(await taken());
    await press('Start');
    await region('Pieces').getByLabel('Who plays party').selectOption('passive');
    await playsOn();
    await press('Back a decision');
    await press('To the last decision taken');
    await playsOn();
    await page.reload();
    await playsOn();
    await press('Pause');
    await reads('Decision').toContain('Let the bot go on');
    await press('Let the bot go on');
    await playsOn();
    await playsOn();
  });

  it('undoes what bots played apart from the user’s own decision', async () => {
    const hands = await inspect(VIGIL);
    const { page, press, click, hexOf, region } = hands;
    await press('Start');
    await click('C1');
    await press('Forward a round');
    await press('Forward a round');
    await press('Undo');
    await decisionsOf(page).toBe('Decision 2 of 2');
    await region('Pieces').getByLabel('Who plays party').selectOption('passive');
    await decisionsOf(page).toMatch(/of ([4-9]|\d\d)/);
    await press('Undo');
    await decisionsOf(page).toBe('Decision 2 of 2');
    await hexOf('ash').toBe('C1');
    expect(await region('Pieces').getByLabel('Who plays party').inputValue()).toBe('');
    const { record } = parseRecord(await hands.download('Share', 'Save the game as a record'));
    expect(record.steps.map(({ event }) => event.type)).toEqual(['start', 'move']);
  });

  it('steps with the arrow keys after the mouse has used the board, a list or the samples', async () => {
    const { page, press, click, keys, reads } = await visit(await write());
    const moment = () => soon(() => page.getByRole('slider').inputValue());
    await page.locator('.scenarios-button').click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Two players/ })
      .click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await keys('ArrowRight');
    await moment().toBe('1');
    await click('A1');
    await keys('ArrowRight');
    await moment().toBe('2');
    const list = page.getByLabel('Who plays teal');
    await list.dispatchEvent('pointerdown');
    await list.focus();
    await list.selectOption('passive');
    await keys('ArrowRight');
    await moment().toBe('3');
    expect(await list.inputValue()).toBe('passive');
    expect(await page.title()).toContain('Two players');
    await press('Help');
    await keys('ArrowRight', 'Escape');
    await moment().toBe('3');
    await reads('Pieces').toContain('amber');
  });

  it('shows the whole of a long rule at 1280 × 800, and covers nothing', async () => {
    const swamp = FORK.replace('  a a a\n   a a a', '  a a a\n   b b b').replace(
      'entrance:',
      'stepCosts: { b: 9 }\nentrance:',
    );
    const { page, press, click, reads, region } = await inspect(swamp, { locale: 'ru-RU' });
    await press('Начать');
    await press('Проложить маршрут');
    await click('A2');
    await reads('Почему').toMatch(/Цена шага.*ни один из них/s);
    const [why, panel] = [
      await region('Почему').boundingBox(),
      await page.locator('.area-why').boundingBox(),
    ];
    const pieces = await region('Фигуры').boundingBox();
    expect(why.y).toBeGreaterThanOrEqual(pieces.y + pieces.height);
    expect(why.y + why.height).toBeLessThanOrEqual(panel.y + panel.height);
    expect(panel.y + panel.height).toBeLessThanOrEqual((await page.locator('.time-bar').boundingBox()).y);
  });

  it('speaks Russian in the dark, and English again', async () => {
    const { page, press, reads } = await inspect(SIEGE, { locale: 'ru-RU' });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await press('Настройки');
    await page.getByLabel('Тема').selectOption('dark');
    await soon(background).not.toBe(light);
    await press('Начать');
    await press('Расстояния');
    expect(await page.locator('[data-figure=A2]').textContent()).toBe('1');
    await reads('Журнал').toMatch(/раунд 1/i);
    expect(await page.evaluate(() => document.documentElement.lang)).toBe('ru');
    await press('Настройки');
    await page.getByLabel('Язык').selectOption('en');
    await page.getByLabel('Theme').selectOption('system');
    await reads('Board').toContain('Round 1');
    await soon(background).toBe(light);
  });
});
