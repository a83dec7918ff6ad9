import { expect, test } from 'vitest';
import { fight } from '../support/fight.js';

const orcWith = (skill, more = {}) => ({ orc: { skills: [skill], ...more } });

test('skill.arcane: its damage is true damage, an ability’s too', () => {
  const abilities = [{ when: 'after-engage', effect: 'damage', to: 'targets' }];
  const t = fight('ash orc', { ash: { defence: 5 }, ...orcWith('arcane', { abilities }) })
    .play('end-turn')
    .roll(2);
  expect(t.news('damaged')).toEqual([
    'damaged enemy.roll ash amount=2 by=orc hp=8 true=true',
    'damaged ability ash amount=1 by=orc hp=7 true=true',
  ]);
});

test('skill.aggressive: misses are rolled again, once', () => {
  const t = fight('ash orc', orcWith('aggressive', { dice: 3 }))
    .play('end-turn')
    .roll(0, 1, 0, 2, 0);
  expect(t.news('rolled', 'rerolled', 'damaged')).toEqual([
    'rolled enemy.roll orc dice=standard,standard,standard faces=0,0,1',
    'rerolled skill.aggressive orc dice=standard,standard,standard faces=0,1,2',
    'damaged enemy.roll ash amount=3 by=orc hp=7',
  ]);
});

test('skill.aggressive: there is no reroll without a miss, or without the skill', () => {
  expect(fight('ash orc', orcWith('aggressive')).play('end-turn').roll(1).news('rerolled')).toEqual([]);
  expect(fight('ash orc').play('end-turn').roll(0).question.kind).toBe('retreat');
});

test.each(['bane', 'daze', 'maim'])(
  'skill.%s: its targets gain the status after its engage, hurt or not',
  (status) => {
    const t = fight('ash orc hound wren', orcWith(status, { targets: 2 }))
      .passUntil('roll')
      .roll(0);
    expect(t.news('tracked', 'status-gained')).toEqual([
      `tracked skill.${status} ash dice=${status} track=${status}`,
      `status-gained skill.${status} hound status=${status}`,
    ]);
  },
);

test('skill.enfeeble: its targets gain that much light fatigue, if they have a track', () => {
  const t = fight('ash orc hound', orcWith('enfeeble 2', { targets: 2 })).passUntil('retreat');
  expect(t.news('tracked')).toEqual([
    'tracked skill.enfeeble ash dice=light-fatigue,light-fatigue track=light-fatigue,light-fatigue',
  ]);
});

test('skill.recover: it heals 1 for each adventurer, defeated or not', () => {
  const sheets = { wren: { hp: 1, track: ['bane'] }, post: { hp: 1, skills: ['recover'] } };
  expect(fight('ash wren hound . . post', sheets).passUntil('retreat').news('healed')).toEqual([
    'healed skill.recover post amount=2 hp=3',
  ]);
});

test('skill.decay: 1 true damage at the end of its turn', () => {
  const t = fight('ash orc', orcWith('decay', { defence: 2 })).passUntil('retreat');
  expect(t.news('damaged')).toEqual([
    'damaged enemy.roll ash amount=1 by=orc hp=9',
    'damaged skill.decay orc amount=1 hp=4 true=true',
  ]);
});

test('skill.riposte: the first damage from an adjacent opponent in each turn is answered', () => {
  const sheets = {
    ash: { dice: Array(4).fill('combat') },
    wren: { defence: 1 },
    post: { skills: ['riposte 2'] },
  };
  const t = fight('ash . post wren', sheets);
  t.engage('ranged', 'post', 1).play('move B1').strike('post', 'tenacity');
  expect(t.unit('ash').hp).toBe(10);
  t.strike('post', 1).strike('post', 1).strike('post', 1);
  expect(t.news('damaged').filter((entry) => entry.includes('riposte'))).toEqual([
    'damaged skill.riposte ash amount=2 by=post hp=8',
    'damaged skill.riposte wren amount=1 by=post defence=1 hp=9',
  ]);
});

test('skill.riposte: only if it survives, and not against itself', () => {
  expect(
    fight('ash orc', orcWith('riposte 2', { health: 1 }))
      .strike('orc', 1)
      .unit('ash').hp,
  ).toBe(10);
  const t = fight('ash post', { post: { skills: ['riposte 2', 'decay'] } }).play('end-turn');
  expect(t.unit('post').hp).toBe(4);
});

test('skill.riposte: an attacker that it defeats gets no after-engage ability', () => {
  const t = fight('ash orc', { ash: { skills: ['riposte 5'] }, ...orcWith('bane') }).passUntil();
  expect([t.unit('ash').track, t.game.outcome]).toEqual([[], 'victory']);
});

test('skill.riposte: it is ready again in each phase outside the turns', () => {
  const abilities = [{ when: 'end-of-round', effect: 'damage', to: 'opponents' }];
  const t = fight('ash orc', { ash: { skills: ['riposte 1'] }, orc: { abilities } }).passUntil('retreat');
  expect(t.unit('orc').hp).toBe(3);
});

test('skill.rush: with no target after moving, it moves again and does not engage', () => {
  const t = fight('ash . . . . orc', orcWith('rush')).play('end-turn');
  expect(t.news('moved', 'rushed', 'attacked')).toEqual([
    'moved enemy.approach orc from=F1 path=E1,D1',
    'rushed skill.rush orc',
    'moved enemy.approach orc from=D1 path=C1,B1',
  ]);
});

test('skill.rush: with a target after moving, it engages', () => {
  expect(fight('ash . . orc', orcWith('rush')).play('end-turn').news('rushed', 'attacked')).toEqual([
    'attacked enemy.targets orc target=ash',
  ]);
});

test.each([
  [1, 5, 'L1'],
  [6, 5, 'G1'],
  [11, 20, 'C1'],
])(
  'skill.swift: with the counter on %i (fatigueAfter %i) it walks from M1 to %s',
  (counter, fatigueAfter, at) => {
    const t = fight('ash . . . . . . . . . . . orc', orcWith('swift'), {
      counter,
      options: { fatigueAfter },
    });
    expect(t.play('end-turn').unit('orc').at).toBe(at);
  },
);

const reserves = [
  { id: 'other', level: 1, health: 1, dice: 1 },
  { id: 'heir', level: 2, health: 4, dice: 1, skills: ['bane'] },
];

test('skill.rally: unless it is the last enemy, a reserve takes its hex when it falls', () => {
  const t = fight('ash orc . post', orcWith('rally heir', { health: 1 }), { reserves }).strike('orc', 1);
  expect(t.news('defeated', 'deployed')).toEqual([
    'defeated damage.defeat orc',
    'deployed skill.rally heir at=B1 origin=heir reason=arrival',
  ]);
  expect(t.passUntil('retreat').unit('ash')).toMatchObject({ hp: 9, track: ['combat', 'bane'] });
});

test('skill.rally: the last enemy is not replaced', () => {
  const t = fight('ash orc', orcWith('rally heir', { health: 1 }), { reserves }).strike('orc', 1);
  expect(t.passUntil().game.outcome).toBe('victory');
});
