// Each fault is written into a copy of the search's source, and the oracle must notice it.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/command.js';
import { caseNames, holdToOracle } from './cases.js';

const FILES = [
  ...readdirSync('analysis/exhaustive').map((name) => `analysis/exhaustive/${name}`),
  'analysis/claims.ts',
].map((file) => resolve(file));

async function searchWith(name, right, wrong) {
  const file = scratch();
  for (const source of FILES) {
    let text = readFileSync(source, 'utf8');
    if (basename(source) === name) {
      expect(text).toContain(right);
      text = text.replace(right, wrong);
    }
    const linked = text.replace(/from '(\..*)\.js'/g, (_, path) => {
      const target = resolve(dirname(source), `${path}.ts`);
      return `from ${JSON.stringify(FILES.includes(target) ? file(basename(target)) : target)}`;
    });
    file(basename(source), linked);
  }
  return (await import(file('search.ts'))).searchExhaustively;
}

function holdToEveryCase(search) {
  for (const name of caseNames) holdToOracle(search, name);
}

test('a copy with no fault agrees with the oracle', async () => {
  holdToEveryCase(await searchWith('claims.ts', 'round >= 1', 'round > 0'));
});

const SEE = 'see?.(node, game);';
const STATE = 'stepped.position.game, stepped.winner';
const hiding = (field) =>
  `{ ...stepped.position.game, units: stepped.position.game.units.map((unit) => ({ ...unit, ${field}: 0 })) }`;

test.each([
  ['the end is not judged', 'graph.ts', SEE, `if (isOpen) ${SEE}`],
  ['the first state is not judged', 'graph.ts', SEE, `if (node.index > 0) ${SEE}`],
  ['the first wait of round 1 is not judged', 'graph.ts', SEE, `if (node.index !== 1) ${SEE}`],
  ['a wait for a die is not judged', 'graph.ts', SEE, `if (!game.roll?.waiting.length) ${SEE}`],
  ['claims are judged in set-up', 'claims.ts', 'round >= 1', 'round >= 0'],
  ['claims are judged from round 2', 'claims.ts', 'round >= 1', 'round > 1'],
  ['a claim that is ruled out passes', 'claims.ts', " && status !== 'ruled-out'", ''],
  ['a search that is cut short proves', 'search.ts', 'proofs(wayTo, isProof)', 'proofs(wayTo, true)'],
  ['a search that is cut short forgets its games', 'proofs.ts', 'if (!way)', 'if (!way || !isComplete)'],
  ['a possible is read as an always', 'proofs.ts', '=== isPossible', '=== false'],
  ['a broken claim does not fail the search', 'search.ts', ' && properties.every(({ ok }) => ok)', ''],
  ['unlisted routes are dropped', 'graph.ts', 'events.length > 0) takeUnlisted', 'false) takeUnlisted'],
  ['routes are taken to be alike', 'unlisted.ts', 'decision.listsEveryResult?.(position.game)', 'true'],
  ['the random bot takes unlisted routes', 'chances.ts', 'unlisted ? next.slice', 'false ? next.slice'],
  [
    'best play takes no unlisted route',
    'chances.ts',
    'best = next.',
    'best = next.slice(0, next.length - (unlisted?.length ?? 0)).',
  ],
  ['the game shown is not a shortest', 'shortest.ts', 'order.find(isWanted)', 'order.findLast(isWanted)'],
  ['any game is called a shortest', 'shortest.ts', 'isShortest = !open', 'isShortest = true'],
  ['late states come first', 'search.ts', 'withClaims: 20_000', 'withClaims: 0'],
  [
    'the record stops a decision early',
    'proofs.ts',
    'decisions[events.length]',
    'decisions[events.length - 1]',
  ],
  ['states with different HP merge', 'graph.ts', STATE, hiding('hp')],
  ['states with different stats merge', 'graph.ts', STATE, hiding('stats')],
  ['a state is mistaken for its neighbour', 'proofs.ts', '| (1 << (index & 31))', '| (1 << (index & 15))'],
])('the oracle notices if %s', async (_, name, right, wrong) => {
  const search = await searchWith(name, right, wrong);
  expect(() => holdToEveryCase(search)).toThrow(expect.objectContaining({ name: 'AssertionError' }));
});
