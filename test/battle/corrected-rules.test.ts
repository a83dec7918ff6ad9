import { describe, expect, it } from 'vitest';
import { fight } from '../support/fight.js';

const options = (set) => ({ options: set });

describe('status.hold: maim and true damage', () => {
  const struck = (skills, set) =>
    fight('ash orc', { orc: { dice: 2, skills, statuses: ['maim'] } }, options(set))
      .play('end-turn')
      .roll(2, 2);

  it('leaves the damage of an arcane unit whole', () => {
    expect(struck(['arcane']).news('maimed', 'damaged')).toEqual([
      'damaged enemy.roll ash amount=4 by=orc hp=6 true=true',
    ]);
  });

  it('halves any other', () => expect(struck([]).unit('ash').hp).toBe(8));

  it('halves it too under the earlier reading', () => {
    expect(struck(['arcane'], { maimedTrueDamage: 'halved' }).unit('ash').hp).toBe(8);
  });

  it('leaves an arcane adventurer’s damage whole', () => {
    const table = fight('ash post', { ash: { skills: ['arcane'], track: ['maim'] } }).strike('post', 2, 2);
    expect(table.unit('post').hp).toBe(1);
  });
});

describe('status.hold: quest enemies', () => {
  it.each(['bane', 'daze', 'maim'])('gain no %s from an ability, and the journal says so', (status) => {
    const table = fight('ash post', { ash: { skills: [status] }, post: { quest: true } }).strike(
      'post',
      1,
      1,
    );
    expect(table.unit('post').statuses).toEqual([]);
    expect(table.news('status-resisted')).toEqual([`status-resisted status.hold post status=${status}`]);
  });

  it('keep a status that the scenario gives them', () => {
    const table = fight('ash post', { post: { quest: true, statuses: ['bane'] } }).passUntil('retreat');
    expect(table.unit('post').hp).toBe(4);
  });

  it('gain one under the earlier reading', () => {
    const table = fight(
      'ash post',
      { ash: { skills: ['bane'] }, post: { quest: true } },
      options({ questStatuses: 'gained' }),
    );
    expect(table.strike('post', 1, 1).unit('post').statuses).toEqual(['bane']);
  });
});

describe('round.enemies: the replacement of a newcomer', () => {
  const fleeting = (next) => ({ health: 1, dice: 0, targets: 0, skills: ['decay', `rally ${next}`] });
  const turns = (level, set) =>
    fight(
      'ash . . post1 . post2',
      { post1: { level: 20, ...fleeting('ten') } },
      {
        reserves: [
          { id: 'ten', level: 10, ...fleeting('last') },
          { id: 'last', level, health: 1, dice: 0, targets: 0 },
        ],
        options: set,
      },
    )
      .passUntil('retreat')
      .turns();

  it('acts if it is of a lower level', () =>
    expect(turns(5)).toEqual(['ash', 'post1', 'ten', 'last', 'post2']));
  it('waits if it is not', () => expect(turns(10)).toEqual(['ash', 'post1', 'ten', 'post2']));
  it('waits under the earlier reading', () =>
    expect(turns(5, { lowerNewcomers: 'wait' })).toEqual(['ash', 'post1', 'ten', 'post2']));

  it('does not make a round of any length when each brings in two', () => {
    const splitting = (level) => ({
      level,
      health: 1,
      dice: 0,
      targets: 0,
      skills: ['decay'],
      abilities:
        level > 1
          ? ['a', 'b'].map((name) => ({
              name,
              when: 'defeated',
              effect: 'bring-in',
              unit: `imp${level - 1}`,
            }))
          : [],
    });
    const reserves = Array.from({ length: 30 }, (_, i) => ({ id: `imp${i + 1}`, ...splitting(i + 1) }));
    const table = fight(`ash post ${'. '.repeat(20)}`, { post: splitting(31) }, { reserves }).passUntil(
      'retreat',
    );
    expect(table.turns().length).toBeGreaterThan(100);
    expect(table.entries('turn-started').length).toBeLessThanOrEqual(202);
  });
});

describe('turn.engage: with no dice', () => {
  const spent = { track: ['combat', 'combat'] };
  const engage = { type: 'engage', form: 'light-weapon' };

  it('is legal where it sets an ability off', () => {
    const table = fight('ash post', { ash: { ...spent, skills: ['bane'] } });
    expect(table.offered()).toEqual(['engage light-weapon', 'engage heavy-weapon', 'end-turn']);
    table.send(engage);
    expect(table.unit('post')).toMatchObject({ hp: 5, statuses: ['bane'] });
    expect(table.question.kind).toBe('action');
  });

  it('counts as the turn’s engage, so that the next costs fatigue', () => {
    const table = fight('ash post', { ash: { ...spent, skills: ['bane'] } }).send(engage, engage);
    expect(table.unit('ash').track).toEqual(['combat', 'combat', 'light-fatigue']);
  });

  it('must then take a target if the ability needs one', () => {
    const table = fight('post1 ash post2', { ash: { ...spent, skills: ['bane'] } }).send(engage);
    expect(table.offered()).toEqual(['target post1', 'target post2']);
    expect(table.why({ type: 'no-target' })).toBe('needs-a-die turn.engage');
  });

  it('needs no target for an ability that needs none', () => {
    const abilities = [{ when: 'after-engage', effect: 'heal' }];
    const table = fight('ash . post', { ash: { ...spent, hp: 5, abilities } }).play('engage defensive');
    expect(table.unit('ash').hp).toBe(6);
  });

  it('may keep ready dice back', () => {
    const table = fight('ash post', { ash: { skills: ['bane'] } })
      .send(engage)
      .play('target post');
    expect(table.offered()).toEqual(['take-dice combat 0', 'take-dice combat 1', 'take-dice combat 2']);
  });

  it.each([
    ['no ability', '. ash post', {}, undefined],
    ['nobody to use it on', 'ash . post', { skills: ['bane'] }, undefined],
    [
      'no tenacity to pay for it',
      '. ash post',
      { abilities: [{ when: 'after-engage', effect: 'heal', cost: 1 }] },
      undefined,
    ],
    ['the earlier reading', '. ash post', { skills: ['bane'] }, { dicelessEngage: 'refused' }],
  ])('is refused with %s', (_, drawing, sheet, set) => {
    expect(fight(drawing, { ash: { ...spent, ...sheet } }, options(set)).why(engage)).toBe(
      'no-dice engage.dice form=light-weapon',
    );
  });
});

describe('move.triggers: a route pauses', () => {
  const abilities = [{ when: 'entering', effect: 'damage', to: 'opponents', range: 1 }];
  const walked = (set) =>
    fight('ash . . . . post', { ash: { stamina: 4, abilities } }, options(set))
      .play('move B1 C1 D1 E1')
      .news('passing', 'moved', 'damaged')
      .map((line) => line.split(' ')[0]);

  it('only where an effect resolves', () => expect(walked()).toEqual(['moved', 'damaged']));
  it('on every hex under the earlier reading', () => {
    expect(walked({ routePauses: 'for-any-ability' })).toEqual([
      'passing',
      'passing',
      'passing',
      'moved',
      'damaged',
    ]);
  });
});
