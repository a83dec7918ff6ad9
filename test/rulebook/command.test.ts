import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, it, onTestFinished } from 'vitest';
import { rulebookHtml } from '../../analysis/rulebook/html.js';
import { rulebookMarkdown } from '../../analysis/rulebook/markdown.js';
import { rulebook } from '../../analysis/rulebook/rulebook.js';
import { servePage } from '../../cli/inspect/serve.js';
import { varied } from '../../cli/inspect/varied.js';
import { STOCK_RULE_SETS } from '../../rulesets/stock.js';
import { describeInBrowser, openPage } from '../support/browser.js';
import { battlechart, scratch } from '../support/command.js';
import { BATTLE, FOE, HERO, read } from './books.js';

const [DUEL, AMBUSH] = ['scenarios/tiny-duel.yaml', 'scenarios/variants/ambush.yaml'];

it('prints Markdown, and writes the same to a .md file and its structure as JSON', async () => {
  const path = scratch();
  const args = ['rulebook', DUEL, '--with', AMBUSH, '--set', 'fencer.health=41'];
  const { code, out, err } = await battlechart(...args);
  expect([code, err]).toEqual([0, '']);
  expect(out).toMatch(
    /^# The toll plank\n[\s\S]*\| 41 \|[\s\S]*```mermaid[\s\S]*\*\*caught off guard\*\* \(house rule\)/,
  );
  expect((await battlechart(...args, '--out', path('rules.MD'))).out).toBe('');
  expect(readFileSync(path('rules.MD'), 'utf8')).toBe(out);
  const { sections } = JSON.parse((await battlechart(...args, '--json')).out);
  expect(sections.map(({ id }) => id)).toEqual([
    'set-up',
    'flow',
    'endings',
    'house-rules',
    'rules',
    'options',
  ]);
});

it.each([
  [['rulebook', DUEL, '--out', 'rules.pdf'], 'print the .html file from a browser'],
  [['rulebook', DUEL, '--json', '--out', 'rules.html'], 'name a .json file'],
  [['rulebook', AMBUSH], 'this is a variant'],
  [['rulebook', DUEL, '--set', 'fencr.health=2'], 'fencer'],
  [['chart', 'battle', '--with', AMBUSH], 'name a scenario file'],
  [['inspect', '--set', 'roundLimit=2'], 'need a scenario file'],
])('refuses %j', async (args, message) => {
  expect(await battlechart(...args)).toMatchObject({
    code: 2,
    out: '',
    err: expect.stringContaining(message),
  });
});

it.each(['rulebook', 'chart', 'inspect'])('%s never replaces a variant that it reads', async (command) => {
  const variant = scratch()('variant.json', '{"rules": "battle", "options": {"roundLimit": 2}}');
  expect((await battlechart(command, DUEL, '--with', variant, '--out', variant)).err).toContain(
    'would be lost',
  );
});

it('a ruling that a variant breaks loses its answer, and is warned of', async () => {
  const rulings = [
    {
      question: 'Who goes first?',
      answer: 'Ada does.',
      expect: [{ journal: 'turn-started', units: ['ada'] }],
    },
  ];
  const file = scratch()('mine.json', JSON.stringify({ ...BATTLE, rulings }));
  const holding = await battlechart('rulebook', file);
  expect([holding.out, holding.err]).toEqual([
    expect.stringContaining('**Who goes first?** “Ada does.” Turns are taken by: ada.'),
    '',
  ]);
  const { code, out, err } = await battlechart('rulebook', file, '--with', AMBUSH);
  expect([code, err]).toEqual([0, expect.stringContaining('does not hold')]);
  expect(out).toMatch(/\*\*Who goes first\?\*\* This ruling does not hold under these rules\. .*rat/);
  expect(out).not.toContain('Ada does');
});

it('chart draws the flow of a variant', async () => {
  const { out } = await battlechart('chart', DUEL, '--with', AMBUSH, '--overview', '--format', 'mermaid');
  expect(out.match(/\w+(?= turns")/g)).toEqual(['Enemy', 'Adventurer', 'Companion']);
});

it('inspect gives the page the changed scenario, and refuses to change a record', async () => {
  const path = scratch();
  await battlechart('inspect', DUEL, '--with', AMBUSH, '--set', 'roundLimit=9', '--out', path('page.html'));
  const { file } = JSON.parse(
    /<script id="data"[^>]*>(.*)<\/script>/.exec(readFileSync(path('page.html'), 'utf8'))[1],
  );
  expect(read(file.text).scenario).toMatchObject({
    options: { roundLimit: 9 },
    houseRules: [{ name: 'caught off guard' }],
  });
  await battlechart('play', DUEL, '--save', path('game.json'));
  const refused = await battlechart('inspect', path('game.json'), '--with', AMBUSH, '--out', path('no.html'));
  expect([refused.code, refused.err, existsSync(path('no.html'))]).toEqual([
    2,
    expect.stringContaining('whose rules are fixed'),
    false,
  ]);
});

it('a watched page follows the variant too, through a mistake in it', async () => {
  const variant = scratch()('variant.yaml', 'rules: battle\noptions: { roundLimit: 7 }');
  const { url, close } = await servePage(
    DUEL,
    0,
    undefined,
    varied(DUEL, STOCK_RULE_SETS, { with: [variant] }),
  );
  onTestFinished(close);
  const changes = (await fetch(`${url}changes`)).body.pipeThrough(new TextDecoderStream()).getReader();
  const hear = async (wanted) => {
    for (let heard = ''; !heard.includes(wanted); ) heard += (await changes.read()).value;
    return wanted;
  };
  await hear('roundLimit: 7');
  writeFileSync(variant, 'rules: battle\noptions: { roundLimt: 8 }');
  await hear('unreadable');
  writeFileSync(variant, 'rules: battle\noptions: { roundLimit: 88 }');
  await hear('roundLimit: 88');
  expect(await (await fetch(url)).text()).toContain('roundLimit: 88');
  await changes.cancel();
});

it('the rulebook’s code needs neither Node nor the layout engine', async () => {
  const entryPoints = ['rulebook', 'markdown', 'html'].map((name) => `analysis/rulebook/${name}.ts`);
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    packages: 'external',
    write: false,
    outdir: 'none',
    metafile: true,
  });
  const imported = Object.values(metafile.inputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  expect(imported).toContain('play/chart/mermaid.ts');
  expect(imported.filter((path) => /^(node:|elkjs|inspector\/)/.test(path))).toEqual([]);
});

const MARKUP = '<img src=x onerror=a()> **b** [c](http://d.test) | `e` &amp;';
const LINES = `${MARKUP}\n\n# heading\n\`\`\`\n</style><script>f()</script> {face}`;
const NAME = '<b>"*|_x_`]</b>';
const AWKWARD = {
  ...BATTLE,
  name: MARKUP,
  adventurers: [
    { ...HERO, id: NAME, abilities: [{ name: `a${NAME}`, text: LINES, when: 'action', effect: 'heal' }] },
  ],
  enemies: [{ ...FOE, id: '1. - rat', skills: ['s<i>'] }],
  skills: { 's<i>': { text: LINES, abilities: [{ modify: 'move', add: 1 }] } },
  flow: [{ phase: 'direction TB', text: LINES }, 'adventurers'],
  houseRules: [{ name: `h${NAME}`, text: LINES, when: 'direction TB', effect: 'heal', to: 'enemies' }],
  endings: [{ name: `e${NAME}`, text: LINES, if: 'round = 3', outcome: 'victory' }],
  rulings: [{ question: `${LINES}?`, answer: LINES, expect: ['round = 1'] }],
};

it('a user’s text stays text in Markdown', async () => {
  const { out, err } = await battlechart('rulebook', scratch()('mine.json', JSON.stringify(AWKWARD)));
  expect(err).toBe('');
  expect(out).toContain(
    '&lt;img src=x onerror=a()&gt; \\*\\*b\\*\\* \\[c\\](http\\://d.test) \\| \\`e\\` &amp;amp;',
  );
  expect(out.replaceAll('\n', '')).not.toMatch(/</);
  expect(out.match(/^```.*/gm)).toEqual(['```text', '```', '```mermaid', '```']);
  expect(out).not.toMatch(/^#+ heading/m);
  const [chart] = /(?<=```mermaid)[^`]*/.exec(out);
  expect(chart.replace(/\[\*\]|-->|state "[^"]*"/g, '')).not.toMatch(/["*|\]>]/);
  for (const table of out.match(/(^\|.*\n)+/gm))
    expect(
      new Set(
        table
          .trim()
          .split('\n')
          .map((row) => row.replace(/\\./g, '').split('|').length),
      ).size,
    ).toBe(1);
});

it('a name from a program, which no reader has checked, cannot steer a terminal in either form', () => {
  const { ruleSet, scenario } = read(BATTLE);
  const book = rulebook(ruleSet, { ...scenario, name: 'a\u001b[31m\u202eb\r\n# c' });
  expect(rulebookMarkdown(book)).toMatch(/^# a\ufffd\\\[31m\ufffdb \\# c\n/);
  expect(rulebookHtml(book)).toContain('<h1>a\ufffd[31m\ufffdb # c</h1>');
});

describeInBrowser('the page to print', () => {
  it('shows a user’s text as text, asks for nothing, and fits the width of the paper', async () => {
    const path = scratch();
    const wide = {
      ...AWKWARD,
      map: 'yard '.repeat(30),
      companions: [{ id: 'w'.repeat(60), health: 1, dice: 1, tags: ['t'.repeat(30)] }],
    };
    await battlechart(
      'rulebook',
      path('mine.json', JSON.stringify(wide)),
      '--lang',
      'ru',
      '--out',
      path('rules.html'),
    );
    // A4 is the narrower paper: 182 mm within the margins.
    const { page, errors, requests } = await openPage({ viewport: { width: 687, height: 1000 } });
    await page.emulateMedia({ media: 'print' });
    await page.goto(`file://${path('rules.html')}`);
    expect(await page.title()).toBe(MARKUP);
    expect(await page.locator('script, img, a, link, b b, i i').count()).toBe(0);
    expect(await page.locator('#house-rules q').innerText()).toContain('</style><script>f()</script> {face}');
    expect(await page.locator('.chart svg').textContent()).toContain('<b>');
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(687);
    expect([errors, requests]).toEqual([[], []]);
  });
});
