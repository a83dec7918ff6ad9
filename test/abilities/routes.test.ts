import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const trap = (more = {}) => ({
  abilities: [{ name: 'trap', when: 'opponent-entering', effect: 'damage', to: 'entrant', ...more }],
});
const LANE = `
  ash . .    . . .
    - - post`;
const WALK = 'move B1 C1 D1 E1';

test('move.triggers: an ability fires for every hex of the route that is next to its owner', () => {
  const t = fight(LANE, { ash: { stamina: 4 }, post: trap() })
    .skipNews()
    .play(WALK);
  expect(t.news('passing', 'damaged', 'moved')).toEqual([
    'passing move.triggers ash at=C1',
    'damaged ability ash amount=1 by=post hp=9',
    'passing move.triggers ash at=D1',
    'damaged ability ash amount=1 by=post hp=8',
    'moved turn.move ash from=A1 path=B1,C1,D1,E1',
  ]);
  expect(t.game.route).toBeNull();
});

test('move.triggers: with a range it fires that far, and for the last hex after the move is written', () => {
  const t = fight(LANE, { ash: { stamina: 4 }, post: trap({ range: 2 }) }).play(WALK);
  expect(t.unit('ash').hp).toBe(6);
  expect(t.entries('moved', 'damaged').slice(-2)).toMatchObject([{ type: 'moved' }, { type: 'damaged' }]);
});

test('move.triggers: neither an ally nor an ability of another timing notices', () => {
  const t = fight('ash . post . wren', {
    ash: {},
    wren: trap({ to: 'self', range: 9 }),
    post: trap({ when: 'defeated', to: 'self' }),
  });
  expect(t.play('move B1').news('ability-used')).toEqual([]);
});

test('move.triggers: a unit defeated on the way stops there', () => {
  const t = fight(LANE, { ash: { stamina: 4, hp: 2 }, post: trap() }).play(WALK);
  expect(t.news('moved', 'defeated')).toEqual([
    'moved turn.move ash from=A1 path=B1,C1,D1',
    'defeated damage.defeat ash',
  ]);
});

test('move.triggers: the defeat of another unit does not stop the walk', () => {
  const abilities = [{ when: 'entering', effect: 'damage', to: 'opponents', range: 1, amount: 5 }];
  const t = fight(LANE, { ash: { stamina: 4, abilities } }).play(WALK);
  expect([t.unit('post').hp, t.unit('ash').at]).toEqual([0, 'E1']);
});

test('any legal route is accepted, listed or not', () => {
  const t = fight(`
    ash . post
      .  .`);
  expect(t.offered()).not.toContain('move A2 B1');
  expect(t.play('move A2 B1').unit('ash').at).toBe('B1');
});

test.each([
  [{ type: 'move' }],
  [{ type: 'move', path: [] }],
  [{ type: 'move', path: 'C1' }],
  [{ type: 'move', path: ['C1', 4] }],
  [{ type: 'move', path: new Array(1) }],
  [{ type: 'move', path: ['C1'], run: true }],
  [{ type: 'stay', path: [] }],
])('table.choices: %j is malformed', (event) => {
  expect(fight('ash hound . . post').play('end-turn').why(event)).toBe('malformed table.choices');
});

test('a route is refused by the rule of movement, or of the rule set, with its figures', () => {
  const t = fight('ash . orc . wren').play('end-turn', 'end-turn');
  expect(t.why({ type: 'stay' })).toBe('must-approach enemy.approach hex=C1 move=2 needed=1 steps=0');
  expect(t.whyNot({ type: 'stay' }).rule).toBe('battle.enemy.approach');
  expect(t.whyNot({ type: 'move', path: ['Z9'] }).rule).toMatch(/^move\./);
  expect(t.why({ type: 'end-turn' })).toBe('not-now enemy.approach');
});

test('one end hex with one route is taken at once, even where something reacts', () => {
  expect(fight('ash . . orc', { ash: trap() }).play('end-turn').unit('orc').at).toBe('B1');
});

test('one end hex with two routes that may differ waits, and takes either', () => {
  const t = fight(
    `orc .  -   -
       .  .  ash`,
    { ash: trap() },
  ).play('end-turn');
  expect(t.asked()).toBe('route enemy.approach orc by=party waits=true');
  expect([t.why({ type: 'move', path: ['B1', 'B2'] }), t.why({ type: 'move', path: ['A2', 'B2'] })]).toEqual([
    undefined,
    undefined,
  ]);
});

test.each([
  ['D1', 'B1,C1'],
  ['E1', 'B1,C1,D1'],
])('turn.move: a newcomer on %s, ahead on the route, cuts it short at %s', (at, path) => {
  const post = trap({ effect: 'bring-in', unit: 'imp', range: 2, uses: 1 });
  const reserves = [{ id: 'imp', level: 1, health: 1, dice: 0 }];
  const t = fight(
    `ash . . . .
       - - - post`,
    { ash: { stamina: 4 }, post },
    { reserves },
  );
  expect(t.play(WALK, `effect.place ${at}`).news('barred', 'moved')).toEqual([
    `barred turn.move ash at=${at}`,
    `moved turn.move ash from=A1 path=${path}`,
  ]);
});
