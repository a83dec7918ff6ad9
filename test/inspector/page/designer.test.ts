import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { simulate } from '../../../analysis/simulation/index.js';
import { servePage } from '../../../cli/inspect/serve.js';
import { parseRecord, parseScenario } from '../../../index.js';
import { describeInBrowser } from '../../support/browser.js';
import { scratch } from '../../support/command.js';
import { inspect, soon, visit, write } from './hands.js';
import { AMBUSH, LANE, VIGIL, WELL } from './scenarios.js';

describeInBrowser('a designer', () => {
  it('reads, plays, changes and simulates a scenario with rules of its own', async () => {
    const { page, press, reads, text } = await inspect(WELL);
    const rules = () => reads('Abilities and house rules');
    const phase = (name) => page.locator(`.chart-state[aria-label="${name}"]`);
    await phase('Storm').waitFor();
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
    await reads('Journal').toContain('The wind rises.');

    await press('Change');
    await page
      .locator('textarea')
      .fill((await text()).replaceAll('storm', 'gale').replace('round >= 3', 'round >= 1'));
    await press('Play');
    await page.locator('.notice button').last().click();
    await phase('Gale').waitFor();
    expect(await phase('Storm').count()).toBe(0);
    await press('Balance');
    await page.getByLabel('Games').selectOption('100');
    await press('Simulate');
    await reads('Balance').toContain('100 of 100 games');
    await reads('Balance').toMatch(/victory\s+100%/i);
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
    await press('Forward a microstep');
    await reads('Decision').toContain('wren takes 1 true damage');
    await press('Back a round');
    await reads('Pieces').toMatch(/ash[^/]*9\/9/);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);
    expect(await hands.download('Export as SVG')).toMatch(/<svg.*Start of round/s);
  });

  it('switches an option, drags a spire into the way, reads why a hex is refused, paints, and undoes it all', async () => {
    const hands = await inspect(LANE);
    const { page, press, click, drag, point, lit, reads, text, hexOf } = hands;
    await press('Change');
    await click('B1');
    await lit().toEqual(['D1']);
    await page.locator('select:has([value=last-resort])').selectOption('last-resort');
    await lit().toEqual(['C1', 'C2', 'D1']);
    await drag('F3', 'D3', 'C2');
    await hexOf('thorn').toBe('C2');
    await reads('Why').toMatch(/Refused.*C2.*spire/s);
    await point('B2');
    await reads('Why').toMatch(/B2.*from the mark/s);
    await press('Distances');
    expect(await page.locator('[data-figure=F1]').textContent()).toBe('1');
    await page.getByLabel('move', { exact: true }).fill('3');
    await press('Paint: forest');
    await drag('D3', 'E3', 'F3');
    const changed = LANE.replace('map:', 'options: { displacement: last-resort }\nmap:')
      .replace('at: F3', 'at: C2')
      .replace('attack: 1, move: 2', 'attack: 1, move: 3')
      .replace('. . . . . . .\nfactions', '. . . f f f .\nfactions');
    expect(await hands.download('Save', 'Save the scenario')).toBe(changed);
    await hands.keys('Control+z', 'Control+z', 'Control+z', 'Control+z');
    expect(await text()).toBe(LANE);
  });

  it('draws a route, goes back for another choice, and finds the same game by link, by reload and by record', async () => {
    const hands = await inspect(VIGIL, { permissions: ['clipboard-read', 'clipboard-write'] });
    const { page, press, click, reads, hexOf } = hands;
    await press('Start');
    await press('Draw a route');
    for (const hex of ['B1', 'B2', 'C2']) await click(hex);
    await reads('Decision').toContain('That takes 3 steps, and its move is 2.');
    await click('C2');
    await press('Take this route');
    await hexOf('ash').toBe('B2');
    expect(await page.locator('.arrow.moved').getAttribute('data-route')).toBe('A1 B1 B2');
    await press('Back a decision');
    await click('C1');
    await hexOf('ash').toBe('C1');
    const journal = await hands.region('Journal').innerText();
    expect(journal).not.toContain('B2');

    await press('Copy link');
    await hands.alert().toContain('The link is copied');
    const other = await visit(await page.evaluate(() => navigator.clipboard.readText()));
    await other.reads('Journal').toBe(journal);
    await other.press('End the turn');
    await other.page.reload();
    await other.reads('Decision').toContain('What does wren do?');

    const record = await other.download('Save', 'Save the game as a record');
    expect(parseRecord(record).record.steps).toHaveLength(3);
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'game.json'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, record);
    await reads('Decision').toContain('What does wren do?');
  });

  it('plays by keyboard, enters dice by hand, asks why the rules chose, and hands the rest to a bot', async () => {
    const { page, press, keys, reads, hexOf, region } = await inspect(AMBUSH);
    await page.getByLabel('Enter dice by hand').press('Space');
    await keys('Tab', 'Enter');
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
    await page.getByLabel('Enter dice by hand').click();
    await page.getByLabel('Speed').selectOption('20');
    await region('Pieces').getByLabel('Who plays party').selectOption('greedy');
    await reads('Decision').toContain('The game is over');
  });

  it('keeps the work through a broken file, link and text, and sees hostile names as text', async () => {
    const name = '</script><!--<script><img src=x onerror=alert(1)>';
    const hostile = VIGIL.replace('The vigil', `'${name}'`)
      .replace('id: ash', 'id: <b>')
      .replace('wren', '__proto__')
      .replace('watcher', 'Кузнец');
    const { page, press, click, reads, alert, hexOf, text } = await inspect(hostile);
    expect(await page.title()).toContain(name);
    await press('Start');
    await click('B1');
    await reads('Journal').toContain('<b> moves');
    await reads('Pieces').toMatch(/<b>.*__proto__.*Кузнец/s);
    expect(await page.locator('img').count()).toBe(0);

    await page
      .locator('input[type=file]')
      .setInputFiles(scratch()('bad.yaml', VIGIL.replace('health: 9', 'helth: 9')));
    await alert().toMatch(/bad\.yaml has problems.*Line 9.*did you mean "health"/s);
    await page.evaluate(() => location.assign('#v1.broken'));
    await alert().toContain('This link is damaged');
    await hexOf('<b>').toBe('B1');

    await press('Change');
    await page.locator('textarea').fill(hostile.replace('at: F1', 'at: Z9'));
    await reads('Scenario text').toMatch(/1 problem.*Line 12/s);
    await page.reload();
    expect(await text()).toContain('Z9');
    await page.locator('textarea').fill(hostile.replace('at: F1', 'at: F2'));
    await press('Play');
    await hexOf('Кузнец').toBe('F2');
    await hexOf('<b>').toBe('B1');
  });

  it('opens the samples in Russian, in the dark, on a tablet', async () => {
    const { page, press, reads, click, text, hexOf } = await visit(await write(), {
      locale: 'ru-RU',
      viewport: { width: 820, height: 1180 },
    });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await press('Тёмная тема');
    expect(await background()).not.toBe(light);
    await page.getByLabel('Сценарий').selectOption({ label: 'First wave' });
    await press('Расстояния');
    expect(await page.locator('[data-figure=G3]').textContent()).toBe('1');
    await press('Изменить');
    const before = await text();
    await click('C1');
    expect(await text()).toBe(before);
    await page.getByRole('button', { name: /^captain/ }).click();
    await click('C1');
    await hexOf('captain').toBe('C1');
    await press('Играть');
    await press('Запустить');
    await reads('Поле').toContain('Раунд 1');
    await press('Пауза');
    await reads('Журнал').toMatch(/раунд 1/i);
    expect(
      await page.evaluate(() => [document.documentElement.lang, document.documentElement.scrollWidth]),
    ).toEqual(['ru', 820]);
    await page.getByLabel('Язык').selectOption('en');
    await reads('Board').toContain('Round 1');
  });

  it('simulates a third game in a worker, and opens one from a bar', async () => {
    const [rules, file] = ['examples/skirmish/rules.ts', 'examples/skirmish/relic.yaml'];
    const { skirmish } = await import('../../../examples/skirmish/rules.js');
    const { scenario } = parseScenario(readFileSync(file, 'utf8'), [skirmish]);
    const { outcomes } = simulate(skirmish, scenario, { runs: 100, bot: 'random' });
    const { page, press, reads } = await visit(await write(file, '--rules', rules));
    await press('Balance');
    await page.getByLabel('Games').selectOption('100');
    await page.getByLabel('Played by').selectOption('random');
    await press('Simulate');
    await reads('Balance').toContain('100 of 100 games');
    await reads('Balance').toMatch(new RegExp(`won\\s+${outcomes.won.games}%`));
    expect(await page.locator('.heat').count()).toBeGreaterThan(3);
    await page.locator('.histogram button').first().click();
    await reads('Decision').toContain('The game is over');
    await press('To the start');
    await press('Start');
    await reads('Decision').toContain('decides');
  });

  it('follows a watched file, and keeps the game while it is broken', async () => {
    const path = scratch();
    const file = path('mine.yaml', VIGIL);
    const { url, close } = await servePage(file, 0);
    onTestFinished(close);
    const { press, click, hexOf, alert } = await visit(url);
    await press('Start');
    await click('C1');
    writeFileSync(file, VIGIL.replace('rules: battle', 'rules: batle'));
    await alert().toContain('did you mean "battle"');
    renameSync(path('mine.yaml~', VIGIL.replace('at: F1', 'at: F2')), file);
    await hexOf('watcher').toBe('F2');
    await hexOf('ash').toBe('C1');
  });
});
