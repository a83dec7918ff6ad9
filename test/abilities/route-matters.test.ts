// A complete search may keep to one route for each hex only where nothing on the way can happen.
import { expect, test } from 'vitest';
import { dummy, hero, rift, wave } from '../onslaught/wave.js';
import { fight } from '../support/fight.js';

const at = (when) => ({ abilities: [{ when, effect: 'heal' }] });
const allowed = (allow) => ({ abilities: [{ allow }] });

function onlyTheEndCounts({ session }) {
  const snapshot = session.getSnapshot();
  return snapshot.machine.decisionAt(snapshot).listsEveryResult(snapshot.context);
}

test.each([
  ['nothing reacts', {}, true],
  ['it reacts to entering', { ash: at('entering') }, false],
  ['it acts before it moves', { ash: at('before-move') }, false],
  ['it may displace', { ash: allowed('displacing') }, false],
  ['it may pass', { ash: allowed('passing') }, false],
  ['an opponent watches it', { post: at('opponent-entering') }, false],
  ['only a friend watches', { hound: at('opponent-entering') }, true],
  ['only another may displace', { post: allowed('displacing') }, true],
])('an adventurer’s move, where %s', (_, sheets, isPlain) => {
  expect(onlyTheEndCounts(fight('hound ash . post .', sheets))).toBe(isPlain);
});

test.each([
  ['nothing reacts', {}, true],
  ['it reacts to entering', { h: at('entering') }, false],
  ['it arrives, and reacts to that', { h: { at: undefined, ...at('arriving') } }, false],
  ['it arrives, and nothing reacts', { h: { at: undefined } }, true],
  ['it has arrived before', { h: at('arriving') }, true],
  ['it may displace', { h: allowed('displacing') }, false],
  ['an opponent watches it', { g: at('opponent-entering') }, false],
  ['only an opponent in the stack watches', { g: { at: undefined, ...at('opponent-entering') } }, true],
  ['only a friend watches', { m: at('opponent-entering') }, true],
  ['there are rifts', { landmarks: [rift('r', 'C1'), rift('s', 'G1')] }, false],
])('a hero’s move, where %s', (_, { h, m, g, landmarks = [] }, isPlain) => {
  const red = [hero('h', 'B2', { move: 2, ...h }), dummy('m', 'E1', m)];
  const table = wave({ red, grey: [dummy('g', 'D2', g)], landmarks });
  const first = table.question.events.find(({ unit }) => unit === 'h');
  if (first) table.send(first);
  expect(table.question).toMatchObject({ kind: 'route', unit: 'h' });
  expect(onlyTheEndCounts(table)).toBe(isPlain);
});

test.each([
  ['entering', 'enemies on A2', true],
  ['opponent-entering', 'adventurers where any(enemies on A2)', true],
  ['entering', 'enemies', true],
  ['entering', 'adventurers', false],
])(
  'with a house rule at %s for %s, an enemy’s route to its one hex is asked for: %s',
  (when, group, isAsked) => {
    const houseRules = [{ name: 'pit', when, for: group, effect: 'damage' }];
    const t = fight('ram . ash\n . . -', { ram: { mark: 'B2' } }, { houseRules }).play('end-turn');
    expect(t.question.kind === 'route').toBe(isAsked);
  },
);

test.each([
  ['minions on B2', 'B1', true],
  ['minions', undefined, true],
  ['heroes', 'B1', false],
])(
  'with a house rule on entering for %s, the route of an AI minion on %s is asked for: %s',
  (group, from, isAsked) => {
    const table = wave({
      map: '. . . -\n . . . .',
      gates: [from ? 'A1' : 'B1', 'D2'],
      red: { control: 'ai', units: [dummy('m', from, { move: 2 })] },
      houseRules: [{ name: 'pit', when: 'entering', for: group, effect: 'damage' }],
    });
    expect(table.question?.kind === 'route' && table.question.unit === 'm').toBe(isAsked);
  },
);

test('a token on the map makes an adventurer’s route matter', () => {
  expect(onlyTheEndCounts(fight('ash . b post', {}, { objective: { survey: 1 }, tokens: ['b'] }))).toBe(
    false,
  );
});

test('every legal route of a move can be had, listed or not, and none once the moves are spent', () => {
  const routes = ({ session }) => {
    const snapshot = session.getSnapshot();
    return [...snapshot.machine.decisionAt(snapshot).unlisted(snapshot.context)].map(({ type, path }) =>
      [type, ...path].join(' '),
    );
  };
  const t = fight('ash . post\n . - -');
  expect(routes(t).toSorted()).toEqual(['move A2', 'move A2 B1', 'move B1', 'move B1 A2']);
  expect(routes(t.play('move B1').strike('post', 1))).toEqual([]);
  const table = wave({
    map: '. . . . .',
    gates: ['A1', 'E1'],
    red: [hero('h', 'B1', { move: 2 }), dummy('m')],
  });
  expect(routes(table.send({ type: 'move-unit', unit: 'h' }))).toContain('move C1 D1');
});
