import { expect, test } from 'vitest';
import { choices } from '../../play/choices.js';
import { Session } from '../../play/session.js';
import { drawn, fight } from '../support/fight.js';
import { load } from '../support/table.js';

test('table.start: a game waits for its start, though there is no other choice', () => {
  const { scenario, ruleSet } = load(drawn('ash . post'));
  expect(choices(new Session(ruleSet, { scenario }).getSnapshot())).toEqual({
    type: 'question',
    kind: 'start',
    by: 'table',
    rule: 'table.start',
    events: [{ type: 'start' }],
    waits: true,
  });
});

test.each([[null], [7], ['end-turn'], [{}], [{ type: 7 }], [['end-turn']]])(
  'table.choices: %j is no event',
  (junk) => {
    expect(fight('ash . post').why(junk)).toBe('malformed table.choices');
  },
);

test('table.choices: an answer with a field too many is not listed, and another’s answer is not for now', () => {
  const t = fight('ash . post');
  expect(t.whyNot({ type: 'end-turn', now: true })).toEqual({
    type: 'refused',
    rule: 'battle.turn.steps',
    reason: 'not-listed',
  });
  expect(t.why({ type: 'fight-on' })).toBe('not-now turn.steps');
});

test('table.only-answer: a decision with one answer is taken, and journalled', () => {
  expect(fight('e . post', { ash: {} }).entries('decided')).toMatchObject([
    {
      rule: 'table.only-answer',
      question: 'deploy',
      unit: 'ash',
      event: { type: 'deploy', unit: 'ash', at: 'A1' },
    },
  ]);
});

test('table.dice: a face that the die lacks is refused', () => {
  const t = fight('ash orc').play('end-turn');
  expect(t.question.type).toBe('question');
  expect(t.why({ type: 'roll', face: 3 })).toBe('not-listed table.dice');
});

test('table.dice: the same faces in any order are the same position', () => {
  const after = (...faces) =>
    fight('ash orc', { orc: { dice: 4 } })
      .play('end-turn')
      .roll(...faces).game;
  expect(after(2, 0, 1)).toEqual(after(0, 1, 2));
  expect(after(1, 2, 0).roll.shown.map(({ face }) => face)).toEqual([0, 1, 2]);
});

test('table.dice: seeded dice follow the seed, and each die has its own throw', () => {
  const faces = (seed) =>
    fight('ash orc', { ash: { health: 99 }, orc: { dice: 20 } }, {}, { seed })
      .rounds(2)
      .entries('rolled')
      .map((roll) => roll.faces);
  const [first, second] = faces(1);
  expect(faces(1)).toEqual([first, second]);
  expect(second).not.toEqual(first);
  expect(faces(2)[0]).not.toEqual(first);
  expect([first.length, new Set(first).size > 1]).toEqual([20, true]);
});

test('table.correction: switched to seeded dice in mid-roll, the rest fall at once', () => {
  const t = fight('ash orc', { orc: { dice: 3 } }, { enemyDie: [1, 1, 1, 1, 1, 1, 1, 1, 1, 5] })
    .play('end-turn')
    .roll(5);
  t.skipNews().send({ type: 'correct', dice: 'seeded' });
  expect(t.news('corrected')).toEqual(['corrected table.correction dice=seeded']);
  expect(t.entries('rolled')).toMatchObject([{ faces: [5, expect.any(Number), expect.any(Number)] }]);
});

test('table.correction: switched to manual dice, the next roll is asked', () => {
  const t = fight('ash orc', {}, {}, { seed: 1 }).send({ type: 'correct', dice: 'manual' });
  expect(t.play('end-turn').question.kind).toBe('roll');
});

test.each([
  [{}],
  [{ unit: 'post' }],
  [{ hp: 1 }],
  [{ unit: 7, hp: 1 }],
  [{ unit: 'post', hp: 1.5 }],
  [{ unit: 'post', at: 7 }],
  [{ counter: '2' }],
  [{ dice: 'loaded' }],
  [{ counter: 2, dice: 'manual' }],
])('table.correction: %j is malformed', (fields) => {
  expect(fight('ash . post').why({ type: 'correct', ...fields })).toBe('malformed table.correction');
});
