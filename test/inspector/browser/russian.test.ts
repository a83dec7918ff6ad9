import { expect, it } from 'vitest';
import { PAGE_TEXTS } from '../../../texts/index.js';
import { describeInBrowser } from '../../support/browser.js';
import { scratch } from '../../support/command.js';
import { sampleText } from '../../support/table.js';
import { french } from '../../texts/french.js';
import { englishIn } from '../../texts/latin.js';
import { inspect, soon, visit, write } from '../page/hands.js';

const RU = PAGE_TEXTS.ru;
const IN_RUSSIA = { locale: 'ru-RU' };

/** Files, formats and keys have no other names, and each language is listed under its own. */
const NAMES = /\b(mine\.yaml|CSV|SVG|HTML|UTF-8|Enter|Esc|Shift|Ctrl|Alt|English)\b/g;

/** All that the page shows or tells a screen reader. What is typed in a file's own language is left out. */
function readPage() {
  const TYPED = 'script, noscript, style, .cm-content, code, kbd';
  const lines = [document.title];
  for (const element of document.body.querySelectorAll('*')) {
    if (element.closest(TYPED)) continue;
    for (const name of ['aria-label', 'title', 'placeholder']) lines.push(element.getAttribute(name) ?? '');
    for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) lines.push(node.data);
  }
  return lines;
}

function readerOf({ page }) {
  const found = new Map();
  let russian = 0;
  return {
    async look(where) {
      for (const line of await page.evaluate(readPage)) {
        russian += Number(/[а-я]/.test(line));
        if (englishIn(line.replace(NAMES, '')).length > 0 && !found.has(line)) found.set(line, where);
      }
    },
    english: () => Array.from(found, ([line, where]) => `${where}: ${line}`),
    russian: () => russian,
  };
}

async function walk(hands, { look }) {
  const { page, tab, press, keys } = hands;
  const eachOf = async (selector, visit) => {
    const all = page.locator(selector);
    await all.first().waitFor();
    for (let i = 0; i < (await all.count()); i++) {
      await all.nth(i).click();
      await visit();
    }
  };
  const inDialog = (where) => async () => {
    await page.locator('dialog[open]').waitFor();
    await look(where);
    await page.locator('dialog[open] > header button').click();
  };

  await page.locator('.area-chart svg text').first().waitFor();
  await press(RU['ask.start']);
  await look('play');
  for (let round = 0; round < 2; round++) {
    await keys(']');
    await look('play');
  }
  await page.locator('[data-piece]').first().hover({ force: true });
  await look('play');
  await eachOf('.scenarios-button', inDialog('scenarios'));

  await tab(RU['mode.setup']);
  await eachOf('.piece-row', async () => {
    await look('piece');
    await press(RU['setup.back']);
  });
  await eachOf('.area-setup > header .segments button', () => look('set-up'));

  await tab(RU['mode.rules']);
  await eachOf('.rule-said', inDialog('rule'));
  await eachOf('.area-rules .segments button', () => look('rules'));

  await tab(RU['mode.check']);
  await soon(() => page.locator('.area-idle').innerText()).not.toContain(RU['review.working']);
  await look('check');

  await tab(RU['mode.balance']);
  await press(RU['balance.run']);
  await page.getByText(RU['balance.outcomes'], { exact: true }).first().waitFor();
  await look('balance');
  for (const view of ['ladder', 'sweep']) {
    await press(RU[`balance.view.${view}`]);
    await look(view);
  }
}

describeInBrowser('The page in Russian', () => {
  it.each(['drowned-bell', 'salt-road', 'glassworks'])('shows no English on any tab of %s', async (name) => {
    const hands = await inspect(sampleText(`${name}.yaml`), IN_RUSSIA);
    const reader = readerOf(hands);
    await walk(hands, reader);
    expect(reader.english()).toEqual([]);
    expect(reader.russian()).toBeGreaterThan(1000);
  });

  it('words a problem in the text in Russian, and in English once that is picked', async () => {
    const text = sampleText('tiny-duel.yaml');
    const { page, tab, press, setText } = await inspect(text, IN_RUSSIA);
    await tab(RU['mode.setup']);
    await press(RU['bar.text']);
    await setText(text.replace(/at: [A-Z]\d/, 'at: Z9'));
    const side = () => soon(() => page.locator('.text-side').innerText());
    await side().toContain('Z9 — за краем карты');
    await press(RU['bar.settings']);
    await page.getByLabel(RU['bar.language']).selectOption('en');
    await side().toContain('Z9 is off the map');
  });
});

describeInBrowser('A language that --rules adds', () => {
  it('is offered in the settings, and is used with English for what it lacks', async () => {
    const rules = scratch()(
      'french.mjs',
      `import { battle, withLanguage } from 'battlechart';\nexport default withLanguage(battle, ${JSON.stringify(french)});`,
    );
    const { page, press, reads } = await visit(await write('scenarios/tiny-duel.yaml', '--rules', rules));
    await press('Settings');
    await page.getByLabel('Language').selectOption({ label: 'Français' });
    await page.keyboard.press('Escape');
    await press('Commencer');
    await reads('Journal').toContain('Au tour de fencer.');
  });
});
