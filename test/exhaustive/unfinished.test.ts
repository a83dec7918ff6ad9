// A search that has not seen every game to its end.
import { expect, test } from 'vitest';
import { searchExhaustively } from '../../analysis/exhaustive/search.js';
import { main } from '../../cli/main.js';
import { battle, parseScenario } from '../../index.js';
import { scratch } from '../support/command.js';
import { sampleText } from '../support/table.js';

const CURSED = `${sampleText('tiny-duel.yaml')}
houseRules: [{ name: curse, for: enemies, when: start-of-turn, effect: curse }]
claims:
  - { name: one round is enough, always: round = 1 }
  - { name: a second round, possible: round = 2 }
  - { name: a quick win, possible: count(enemies) = 0 and round = 1 }
`;

function searchWith(apply) {
  const read = parseScenario(CURSED, [battle.extend({ effects: { curse: { apply } } })]);
  const { properties, deadRules, deadEnds } = searchExhaustively(read.ruleSet, read.scenario);
  return { statuses: properties.slice(0, 3).map(({ status }) => status), deadRules, deadEnds };
}

test('games that break down prove nothing, rule nothing out, and show no rule to be dead', () => {
  const heal = battle.effect('heal').apply;
  expect(searchWith(heal)).toEqual({ statuses: ['failed', 'met', 'met'], deadRules: [], deadEnds: 0 });
  const broken = () => {
    throw new Error('not written yet');
  };
  expect(searchWith(broken)).toEqual({
    statuses: ['cut-short', 'cut-short', 'met'],
    deadRules: [],
    deadEnds: 1,
  });
});

test('Ctrl-C prints what the search has found so far', async () => {
  const written = { out: '', err: '' };
  const before = process.listeners('SIGINT');
  const pressCtrlC = () => process.listeners('SIGINT').find((one) => !before.includes(one))?.('SIGINT');
  const path = scratch();
  const claims =
    'rules: battle\nclaims: [{ name: never begins, always: round = 0 }, { name: sound, always: round > 0 }]';
  const args = [
    'verify',
    'scenarios/first-battle.yaml',
    '--with',
    path('claims.yaml', claims),
    '--exhaustive',
  ];
  const code = await main([...args, '--json', '--max-memory', '100000', '--records', path('records')], {
    out: { write: (text) => (written.out += text) },
    err: {
      isTTY: true,
      write(text) {
        written.err += text;
        // As a real signal is, it is heard only between tasks.
        if (/\] \d+,\d+ states/.test(text)) setImmediate(pressCtrlC);
      },
    },
  });
  const result = JSON.parse(written.out);
  expect(code).toBe(130);
  expect(result).toMatchObject({ stopped: true, complete: false, cutBy: 'stop' });
  expect(result.properties.slice(1, 3).map(({ status }) => status)).toEqual(['failed', 'cut-short']);
  expect(written.err).toContain(`Stopped after ${result.states.toLocaleString('en')} states.`);
  expect(process.listeners('SIGINT')).toEqual(before);
});
