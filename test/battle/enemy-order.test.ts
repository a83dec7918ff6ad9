import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const reserve = (id, level, more = {}) => ({ id, level, health: 3, dice: 0, targets: 0, ...more });
const calls = (unit, when = 'start-of-turn') => ({
  abilities: [{ when, effect: 'bring-in', unit, uses: 1 }],
});

test('round.enemies: quest enemies go first, and then the highest level', () => {
  const sheets = {
    post1: { level: 1 },
    post999: { level: 999 },
    postQ0: { level: 0, quest: true },
    postQ2: { level: 2, quest: true },
    post5: { level: 5 },
  };
  const t = fight('ash . post1 post999 postQ0 postQ2 post5', sheets).play('end-turn');
  expect(t.turns()).toEqual(['ash', 'postQ2', 'postQ0', 'post999', 'post5', 'post1']);
});

test('round.enemies: the party orders equal levels, anew in each round', () => {
  const t = fight('ash . postA postB postLow postTop', { postLow: { level: 0 }, postTop: { level: 5 } });
  t.play('end-turn');
  expect(t.asked()).toBe('enemy-order round.enemies by=party');
  expect(t.offered()).toEqual(['take-turn postA', 'take-turn postB']);
  expect(t.why({ type: 'take-turn', unit: 'postLow' })).toBe(
    'outranked round.enemies postLow ahead=postA,postB level=0',
  );
  expect(t.why({ type: 'take-turn', unit: 'postTop' })).toBe('no-turn-left round.order postTop');
  expect(t.why({ type: 'take-turn', unit: 'nobody' })).toBe('not-listed round.enemies');
  expect(t.why({ type: 'take-turn', unit: 'postA', twice: true })).toBe('not-listed round.enemies');
  expect(t.why({ type: 'deploy', unit: 'postLow' })).toBe('not-now round.enemies');
  expect(t.play('take-turn postB').turns()).toEqual(['ash', 'postTop', 'postB', 'postA', 'postLow']);
  t.play('fight-on', 'end-turn', 'take-turn postA');
  expect(t.turns()).toEqual(['ash', 'postTop', 'postA', 'postB', 'postLow']);
});

test.each([
  [4, ['ash', 'post', 'imp']],
  [5, ['ash', 'post', 'imp']],
  [6, ['ash', 'post']],
])('round.enemies: a newcomer of level %i, brought in at level 5, makes the turns %j', (level, turns) => {
  const t = fight(
    'ash . . post',
    { post: { level: 5, ...calls('imp') } },
    { reserves: [reserve('imp', level)] },
  );
  expect(t.passUntil('retreat').turns()).toEqual(turns);
  expect(t.play('fight-on').passUntil('retreat').turns()).toContain('imp');
});

test('round.enemies: a newcomer that comes before the enemy turns acts, whatever went last in the round before', () => {
  const t = fight('ash . post', { ash: calls('imp', 'action') }, { reserves: [reserve('imp', 9)] });
  t.rounds(1).skipNews().play('use bring-in', 'end-turn');
  expect(t.turns()).toEqual(['imp', 'post']);
});

test('round.enemies: one of its own level that a newcomer brings in waits for the next round', () => {
  const reserves = [reserve('imp', 4, calls('mite')), reserve('mite', 4)];
  const t = fight('ash postA postB . . post', { post: { level: 5, ...calls('imp') } }, { reserves });
  t.play('end-turn');
  expect(t.why({ type: 'take-turn', unit: 'mite' })).toBe('newcomer round.enemies mite');
  expect(t.play('take-turn postA').turns()).toEqual(['ash', 'post', 'imp', 'postA', 'postB']);
  expect(t.play('fight-on', 'end-turn', 'take-turn mite').turns()).toEqual(['ash', 'post', 'mite', 'imp']);
});

test('round.enemies: one that arrived in an earlier round is no newcomer', () => {
  const reserves = [reserve('imp', 4, calls('mite')), reserve('mite', 3)];
  const t = fight('ash . . post', { post: calls('imp', 'start-of-battle') }, { reserves });
  expect(t.play('end-turn').turns()).toEqual(['ash', 'imp', 'mite', 'post']);
});

test('round.enemies: with no free hex none arrives', () => {
  const t = fight('ash post', { post: calls('imp') }, { reserves: [reserve('imp', 1)] }).passUntil('retreat');
  expect(t.news('ability-used', 'deployed')).toEqual([]);
});

test('round.enemies: none arrives on a map that holds the most units allowed', () => {
  const rows = Array.from({ length: 9 }, (_, y) =>
    Array.from({ length: 22 }, (_, x) => `post${x}x${y}`).join(' '),
  );
  const t = fight(
    ['. . ash', ...rows].join('\n'),
    {
      ash: {
        abilities: ['one', 'two'].map((name) => ({ name, when: 'action', effect: 'bring-in', unit: 'imp' })),
      },
    },
    { reserves: [reserve('imp', 1)] },
  );
  t.play('use one');
  expect(t.why({ type: 'use', ability: 'two' })).toBe('no-use ability ability=two');
  t.send({ type: 'correct', unit: 'imp', hp: 0 });
  expect(t.why({ type: 'use', ability: 'two' })).toBeUndefined();
});

test('round.enemies: copies of a reserve are numbered, past any id that is taken', () => {
  const abilities = [{ when: 'start-of-round', effect: 'bring-in', unit: 'imp' }];
  const reserves = [reserve('imp', 2), reserve('imp-3', 1)];
  const t = fight('ash . . . post', { post: { abilities } }, { reserves }).rounds(2);
  expect(t.news('deployed')).toEqual([
    'deployed ability imp at=D1 origin=imp reason=arrival',
    'deployed ability imp-2 at=C1 origin=imp reason=arrival',
    'deployed ability imp-4 at=B1 origin=imp reason=arrival',
  ]);
});
