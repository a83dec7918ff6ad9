import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { sampleText } from '../support/table.js';

const PROGRAM = `
import { parseScenario } from './index.js';
import * as analysis from './analysis/index.js';

const { ruleSet, scenario } = parseScenario(text, [], { set: { 'fencer.health': 2 } });
const sweep = (from) => analysis.simulateSweep(ruleSet, scenario, { roundLimit: [1, 2] }, { from, runs: 1 });
const searched = analysis.searchExhaustively(ruleSet, scenario);
postMessage(JSON.stringify({
  proof: searched.properties[0].status,
  dead: searched.deadRules.map(({ name }) => name),
  games: analysis.verify(ruleSet, { scenario, runs: 2 }).games,
  rulings: analysis.runRulings(ruleSet, scenario).map(({ ok }) => ok),
  book: analysis.rulebookMarkdown(analysis.rulebook(ruleSet, scenario)).split('\\n')[0],
  merged: analysis.mergeStudies([sweep(1), sweep(2)]).study.ranges,
  rungs: analysis.readLadder(analysis.simulateLadder(ruleSet, scenario, { runs: 1, effort: 1 })).rungs.length,
}));
`;

const TEXT = `${sampleText('tiny-duel.yaml')}
endings: [{ name: late, if: round = 5, outcome: victory }]
claims: [{ name: short, always: round < 4 }]
rulings: [{ question: Who begins?, expect: { asked: action, unit: fencer } }]
`;

test('the analysis bundles for a browser, and runs with neither Node nor a page', async () => {
  const { outputFiles } = await build({
    stdin: { contents: PROGRAM, resolveDir: '.' },
    bundle: true,
    platform: 'browser',
    write: false,
  });
  const messages = [];
  const ofAWorker = { structuredClone, TextEncoder, TextDecoder, setTimeout, clearTimeout, performance };
  const postMessage = (message) => messages.push(JSON.parse(message));
  runInNewContext(outputFiles[0].text, { ...ofAWorker, postMessage, text: TEXT });
  expect(messages).toEqual([
    {
      proof: 'proved',
      dead: ['late'],
      games: 2,
      rulings: [true],
      book: '# The toll plank',
      merged: [{ first: 1, runs: 2 }],
      rungs: 3,
    },
  ]);
});
