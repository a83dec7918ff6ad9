import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const victory = (round) => [`ended end.objective outcome=victory reason=objective round=${round}`];
const lastRound = { options: { roundLimit: 1 } };

test('end.check: meeting the objective does not cut the round short', () => {
  const t = fight('orc ash wren .', { orc: { health: 1 } })
    .strike('orc', 1)
    .play('end-turn');
  expect(t.asked()).toContain('wren');
  expect(t.play('end-turn').news('ended')).toEqual(victory(1));
  expect(t.session.getSnapshot()).toMatchObject({ value: 'victory', output: { outcome: 'victory' } });
});

test('end.check: the objective must still hold', () => {
  const abilities = [{ when: 'end-of-round', effect: 'bring-in', unit: 'imp' }];
  const reserves = [{ id: 'imp', level: 1, health: 1, dice: 0 }];
  const t = fight('ash orc', { orc: { health: 1 }, ash: { abilities } }, { reserves }).strike('orc', 1);
  expect(t.play('end-turn').question.kind).toBe('retreat');
});

test.each([
  ['party-defeated', 1, 'B1', 1],
  ['marcher', 9, 'B1', 1],
  ['objective', 9, 'A1', 1],
  ['round-limit', 9, 'A1', 2],
])('end.check: %s comes before the checks after it', (reason, hp, mark, survive) => {
  const t = fight(
    'ash orc',
    { ash: { hp }, orc: { mark } },
    { objective: { survive }, ...lastRound },
  ).passUntil();
  expect(t.entries('ended')).toMatchObject([{ reason }]);
});

test('end.defeat: companions finish the round, and their win does not count', () => {
  const t = fight('ash . hound orc', { ash: { hp: 1, track: ['bane'] }, orc: { health: 1 } });
  expect(t.play('stay', 'target orc').roll(1).news('defeated', 'ended')).toEqual([
    'defeated damage.defeat ash',
    'defeated damage.defeat orc',
    'ended end.defeat outcome=defeat reason=party-defeated round=1',
  ]);
});

test('end.defeat: it is lost though a companion stands, but not while an adventurer does', () => {
  const doomed = { ash: { hp: 1, track: ['bane'] } };
  expect(fight('ash hound . . post', doomed).passUntil('retreat').game.outcome).toBe('defeat');
  expect(fight('ash wren . . post', doomed).passUntil('retreat').game.outcome).toBeNull();
});

test('end.objective: eliminate needs all the named enemies, and no others', () => {
  const sheets = { postA: { health: 1, level: 2 }, postB: { health: 1, level: 3 } };
  const t = fight('postA ash postB post', sheets, { objective: { eliminate: ['postA', 'postB'] } });
  expect(t.strike('postA', 1).rounds(1).strike('postB', 1).passUntil().news('ended')).toEqual(victory(2));
});

test('end.objective: survive is won at the end of that round, and not by clearing the map', () => {
  expect(
    fight('ash .', {}, { objective: { survive: 3 } })
      .passUntil()
      .news('ended'),
  ).toEqual(victory(3));
});

test('end.objective: survey counts each tile that an adventurer enters, once', () => {
  const t = fight('ash b b c d:hound d:post', { ash: { stamina: 3 } }, { objective: { survey: 2 } });
  t.skipNews().play('move B1 C1', 'move B1');
  expect(t.news('moved', 'collected')).toEqual([
    'moved turn.move ash from=A1 path=B1,C1',
    'collected end.objective ash collected=1 tile=b',
    'moved turn.move ash from=C1 path=B1',
  ]);
  expect(t.game.tokens).toEqual(['c', 'd']);
  expect(t.rounds(1).play('move C1 D1').passUntil().news('ended')).toEqual(victory(2));
});

test('end.objective: tokens lie where listed, and one underfoot is collected at set-up', () => {
  const t = fight('b:ash . c:hound d', {}, { objective: { survey: 2 }, tokens: ['b', 'c', 'd'] });
  expect(t.news('collected')).toEqual(['collected end.objective ash collected=1 tile=b']);
  expect(t.play('end-turn', 'move D1').game.tokens).toEqual(['c', 'd']);
});

test('end.objective: the entrance holds a token only if the objective needs it', () => {
  expect(fight('e b:ash c', {}, { objective: { survey: 2 } }).game.tokens).toEqual(['c']);
  expect(fight('e b:ash c', {}, { objective: { survey: 3 } }).game.tokens).toEqual(['e', 'c']);
});

test('end.objective: uncover is won only by retreating with the tokens', () => {
  const search = () => fight('ash b', {}, { objective: { uncover: 1 } });
  expect(search().play('end-turn', 'retreat').game.outcome).toBe('retreat');
  expect(search().play('move B1').rounds(1).play('end-turn', 'retreat').news('ended')).toEqual(victory(2));
});

test('end.retreat: it is offered after the end check, and at no other moment', () => {
  const t = fight('ash . post');
  expect(t.why({ type: 'retreat' })).toBe('wrong-moment end.retreat');
  expect(t.play('end-turn').asked()).toBe('retreat end.retreat by=party pass=fight-on weights=49,1');
  expect(t.offered()).toEqual(['fight-on', 'retreat']);
  expect(t.play('retreat').news('ended')).toEqual([
    'ended end.retreat outcome=retreat reason=retreat round=1',
  ]);
  expect(t.why({ type: 'fight-on' })).toBe('game-over table.choices');
});

test('end.round-limit and option roundLimit: it counts rounds played, whatever the counter shows', () => {
  const t = fight('ash . post', {}, { counter: 4, options: { roundLimit: 2 } }).passUntil();
  expect(t.news('ended')).toEqual(['ended end.round-limit outcome=unfinished reason=round-limit round=2']);
});
