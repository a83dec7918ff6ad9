import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { COLOURS } from '../../../inspector/chart/palette.js';
import { chartSvg } from '../../../inspector/chart/svg.js';
import { chartMermaid } from '../../../play/chart/mermaid.js';
import { CHART_TEXTS, JOURNAL_TEXTS } from '../../../texts/index.js';
import { drawable } from './charts.js';

const awkward = (name) =>
  drawable(
    {
      initial: 'one',
      states: { one: { description: name, always: { guard: 'test', target: 'two' } }, two: {} },
    },
    { 'state.one': name, 'guard.test': name },
  );

it('keeps a name as text in SVG', async () => {
  const svg = await chartSvg(awkward('<b>"Кузнец"&\u0007</b>'));
  expect(svg).toContain('>&lt;b&gt;&quot;Кузнец&quot;&amp;\ufffd&lt;/b&gt;</text>');
  expect(svg).not.toContain('<b>');
  expect(svg).not.toContain('\u0007');
});

it('keeps a name as text in Mermaid', () => {
  const text = '#60;b#62;#34;Кузнец#34;#59; #45;#45;#62; #123; #37;#37; direction#32;LR';
  expect(chartMermaid(awkward('<b>"Кузнец";\n--> { %% direction LR')).split('\n')).toEqual([
    'stateDiagram-v2',
    `  state "${text}" as s1`,
    '  state "Two" as s2',
    '  [*] --> s1',
    `  s1 --> s2 : if ${text}`,
    '',
  ]);
});

it.each([
  ['chart', CHART_TEXTS],
  ['journal', JOURNAL_TEXTS],
])('has every text of the %s in English and in Russian', (_, { en, ru }) => {
  expect(Object.keys(ru).sort()).toEqual(Object.keys(en).sort());
  expect(Object.values(en).filter((text) => !/[a-z]/.test(text))).toEqual([]);
  expect(Object.values(ru).filter((text) => !/[а-я]/.test(text))).toEqual([]);
});

it('draws a file in the colours of the page', () => {
  const theme = readFileSync('inspector/theme.css', 'utf8');
  for (const [name, [light, dark]] of Object.entries(COLOURS)) {
    expect(theme).toContain(`--${name}: light-dark(${light}, ${dark});`);
  }
});
