import { expect, test } from 'vitest';
import { FORD } from '../reading/ford.js';
import { battlechart, scratch } from '../support/command.js';

const LANE = `
rules: battle
map: |
  e e e a a a
   e e e a a a
entrance: e
objective: conquer
adventurers:
  - { id: ash, at: E2, health: 6, stamina: 1, magicka: 0, cooldown: 1, dice: [combat] }
enemies:
  - { id: ram, level: 1, at: F1, health: 3, dice: 1, move: 3, mark: A1 }
`;

test('the board shows the legal hexes, and the rest within reach get their rule', async () => {
  const { out } = await battlechart('moves', scratch()('lane.yaml', LANE), '--unit', 'ram');
  expect(out).toContain(
    [
      '      A     B     C     D     E     F',
      '  1   e*    e    [C1]   a×    a×   @ram',
      '  2      e     e     e×    a×   ash    a×',
    ].join('\n'),
  );
  expect(out).toContain('  C1, by F1 → E1 → D1 → C1, 2 from the mark\n');
  expect(out).toMatch(/It may not stay.*\[move\.full\]/);
  expect(out).toMatch(/\n {2}E2: .*\[move\.occupied\]/);
  expect(out).toMatch(/\n {2}D1, C2: .*\[move\.ai-nearest\]/);
});

test('--json prints a line for each file', async () => {
  const file = scratch()('lane.yaml', LANE);
  const line = '{"unit":"ram","mayStay":false,"moves":[{"to":"C1","path":["E1","D1","C1"]}]}\n';
  expect(await battlechart('moves', file, file, '--unit', 'ram', '--json')).toEqual({
    code: 0,
    out: line + line,
    err: '',
  });
});

test.each([
  ['cheif', 'there is no unit "cheif"; did you mean "chief"?'],
  ['hound', '"hound" has no move: hound is not on the map.'],
])('%s is refused', async (unit, cause) => {
  const file = scratch()('ford.yaml', FORD);
  expect(await battlechart('moves', file, '--unit', unit)).toEqual({
    code: 2,
    out: '',
    err: `${file}: ${cause}\n`,
  });
});
