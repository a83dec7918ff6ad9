import { expect, describe as group, test } from 'vitest';
import { createActor } from 'xstate';
import { searchExhaustively, simulate } from '../../analysis/index.js';
import {
  battle,
  battleMachine,
  catalogue,
  describe,
  formatRecord,
  parseRecord,
  replay,
  Session,
} from '../../index.js';
import { chartMermaid } from '../../play/chart/mermaid.js';
import { drawn, fight } from '../support/fight.js';
import { load } from '../support/table.js';

const FIELD = 'ash . hound . post . .';
const flowing = (flow, sheets = {}, rest = {}, drawing = FIELD) => fight(drawing, sheets, { flow, ...rest });
const aRound = (table) => table.passUntil('retreat').turns();

group('table.flow', () => {
  test.each([
    [
      ['enemies', 'adventurers', 'companions'],
      ['post', 'ash', 'hound'],
    ],
    [
      ['adventurers', 'enemies'],
      ['ash', 'post'],
    ],
    [
      ['enemies', 'adventurers', 'enemies'],
      ['post', 'ash', 'post'],
    ],
  ])('%j gives the turns %j', (flow, turns) => expect(aRound(flowing(flow))).toEqual(turns));

  test('a phase is played only while its condition holds', () => {
    const table = flowing(['adventurers', { phase: 'enemies', if: 'round = 2 and not fatigue' }]);
    expect([1, 2, 3].map(() => [aRound(table), table.play('fight-on')][0])).toEqual([
      ['ash'],
      ['ash', 'post'],
      ['ash'],
    ]);
  });

  test('entries name their phase', () => {
    const entries = flowing(['enemies', 'adventurers'])
      .rounds(1)
      .entries('round-started', 'turn-started', 'fought-on');
    expect(entries.slice(0, 4).map(({ phase }) => phase)).toEqual([
      'start-of-round',
      'enemies',
      'adventurers',
      'end-of-round',
    ]);
    expect(fight(FIELD).entries('turn-started')[0].phase).toBe('adventurers');
  });

  const wolves = {
    flow: [
      { phase: 'reinforcements', if: 'round = 2 or round = 4', text: 'More wolves come down the hill.' },
      'adventurers',
      'companions',
      'enemies',
    ],
    houseRules: [{ name: 'wolves', when: 'reinforcements', effect: 'bring-in', unit: 'wolf', at: 'G1' }],
    reserves: [{ id: 'wolf', level: 1, health: 1, dice: 0, targets: 0 }],
  };

  test('a phase of the designer’s own is a state, a timing and a rule of the catalogue', () => {
    const table = fight(FIELD, {}, wolves).rounds(4);
    expect(table.entries('deployed')).toMatchObject([
      {
        unit: 'wolf',
        at: 'G1',
        phase: 'reinforcements',
        state: 'round.reinforcements.effects',
        rule: 'battle.house.wolves',
      },
      { unit: 'wolf-2', at: 'F1' },
    ]);
    expect(table.entries('announced').map((entry) => describe(entry))).toEqual(
      Array(2).fill('More wolves come down the hill.'),
    );
    expect(catalogue(table.session.ruleSet).find(({ id }) => id === 'battle.house.wolves')).toMatchObject({
      title: 'House rule: wolves',
      house: true,
    });
    expect(chartMermaid(table.session.ruleSet)).toMatch(
      /Reinforcements[\s\S]*if the round is 2 or the round is 4/,
    );
  });

  test.each(['constructor', 'victory', 'nextEnemy', 'enemyTurns', 'rain and hail'])(
    'an own phase may be called %s',
    (phase) => {
      const houseRules = [{ name: 'hail', when: phase, effect: 'damage', to: 'adventurers' }];
      const table = flowing([phase, 'adventurers', 'enemies', phase], {}, { houseRules }).passUntil(
        'retreat',
      );
      expect(table.entries('damaged', 'turn-started').map((entry) => entry.phase)).toEqual([
        phase,
        'adventurers',
        'enemies',
        phase,
      ]);
    },
  );

  test.each(['__proto__', 'a.b #c', '7'])('an own phase may not be called %s', (phase) => {
    const houseRules = [{ name: 'hail', when: phase, effect: 'damage', to: 'adventurers' }];
    expect(() => flowing([phase, 'adventurers'], {}, { houseRules })).toThrow(
      /flow\[0\]: the name of a phase starts with a letter/,
    );
  });
});

group('round.turns', () => {
  const initiative = (numbers) =>
    Object.fromEntries(
      Object.entries(numbers).map(([id, number]) => [id, { stats: { initiative: number } }]),
    );
  const BY = [{ phase: 'turns', by: 'it.initiative' }];

  test('all units go by their numbers, highest first', () => {
    const table = flowing(BY, initiative({ ash: 1, hound: 3, post: 2 }));
    expect(aRound(table)).toEqual(['hound', 'post', 'ash']);
    expect(table.entries('turn-started')[0]).toMatchObject({ rule: 'battle.round.turns', phase: 'turns' });
  });

  test('the party breaks ties, and no others', () => {
    const table = flowing(BY, initiative({ ash: 2, post: 2 }));
    expect(table.offered()).toEqual(['take-turn ash', 'take-turn post']);
    expect(table.why({ type: 'take-turn', unit: 'hound' })).toBe(
      'lower-initiative round.turns hound ahead=ash,post initiative=0',
    );
    expect(aRound(table.play('take-turn post'))).toEqual(['post', 'ash', 'hound']);
  });

  test('`for` keeps the phase to some units', () => {
    const flow = [
      { phase: 'turns', for: 'enemies' },
      { phase: 'turns', by: 'it.hp' },
    ];
    expect(aRound(flowing(flow, { post: { health: 7 } }))).toEqual(['post', 'ash', 'post', 'hound']);
  });

  test('a newcomer of any level acts in it', () => {
    const sheets = {
      ...initiative({ ash: 1 }),
      post: {
        stats: { initiative: 5 },
        abilities: [{ when: 'end-of-turn', effect: 'bring-in', unit: 'imp', uses: 1 }],
      },
    };
    const reserves = [{ id: 'imp', level: 9, health: 1, dice: 0, targets: 0, stats: { initiative: 3 } }];
    expect(aRound(flowing(BY, sheets, { reserves }, 'ash . . post . -'))).toEqual(['post', 'imp', 'ash']);
  });
});

group('end.own', () => {
  const endings = [
    { name: 'the well is held', if: 'round >= 3 and any(adventurers on B1)', outcome: 'victory' },
    { name: 'the envoy falls', if: 'unit("hound").hp = 0', outcome: 'defeat', text: 'The message is lost.' },
  ];
  const setting = { endings, objective: undefined };

  test('an ending holds at the end check, and needs no objective', () => {
    const table = fight(FIELD, {}, setting).play('move B1').passUntil();
    expect(table.entries('ended')).toMatchObject([
      { outcome: 'victory', round: 3, rule: 'battle.house.the well is held', ending: 'the well is held' },
    ]);
  });

  test('it comes before the objective, and the journal gives its words', () => {
    const table = fight('ash hound', { hound: { health: 1, skills: ['decay'] } }, { endings }).passUntil();
    expect(describe(table.entries().at(-1))).toBe(
      'The game ends in defeat: the envoy falls. (House rule: The message is lost.)',
    );
  });

  test('it comes after the party’s defeat', () => {
    const always = [{ name: 'anyhow', if: 'true', outcome: 'victory' }];
    expect(
      fight('ash', { ash: { health: 1, skills: ['decay'] } }, { endings: always }).passUntil().game.outcome,
    ).toBe('defeat');
  });

  test('each is a named guard of the scenario’s machine, and the stock machine plays them too', () => {
    const { ruleSet, scenario } = load(
      drawn('ash hound', { hound: { health: 1, skills: ['decay'] } }, { endings }),
    );
    const guards = ruleSet.machine.getStateNodeById('endCheck').always.map(({ guard }) => guard);
    expect(guards.slice(2, 4)).toEqual(['ending 1: the well is held', 'ending 2: the envoy falls']);
    const actor = createActor(battleMachine, { input: { scenario } }).start();
    for (const type of ['start', 'end-turn']) actor.send({ type });
    expect(actor.getSnapshot().output).toEqual({ outcome: 'defeat' });
  });
});

group('the option endCheck', () => {
  const struck = (endCheck, rest = {}) =>
    fight('ash post . hound', { post: { health: 1 } }, { options: { endCheck }, ...rest })
      .strike('post', 1)
      .play('end-turn');

  test('on `turn` ends the battle as soon as a turn has decided it', () => {
    expect([struck('turn').game.outcome, struck('round').game.outcome]).toEqual(['victory', null]);
  });

  test('reads the turn that has just ended for an ending that asks about it', () => {
    const endings = [{ name: 'first blood', if: 'any(enemies where it.hpLost > 0)', outcome: 'victory' }];
    const table = fight(
      'ash post . hound',
      { post: { health: 3 } },
      { options: { endCheck: 'turn' }, endings },
    )
      .strike('post', 1)
      .play('end-turn');
    expect(table.game.outcome).toBe('victory');
  });

  test('ends it even if the unit is owed another turn', () => {
    const houseRules = [{ name: 'haste', when: 'end-of-turn', effect: 'extra-turn' }];
    expect(struck('turn', { houseRules }).game.outcome).toBe('victory');
  });

  test('does not count a round as survived before its end', () => {
    const table = struck('turn', { objective: { survive: 1 } });
    expect([table.game.outcome, table.passUntil().game.outcome]).toEqual([null, 'victory']);
  });
});

group('a scenario’s own rule set', () => {
  const data = drawn(
    'ash orc',
    { ash: { health: 1, dice: ['combat'] }, orc: { health: 1 } },
    { flow: ['enemies', 'adventurers'], enemyDie: [1] },
  );
  const { ruleSet, scenario } = load(data);

  test('is made once', () => {
    expect(ruleSet).not.toBe(battle);
    expect(load(data).ruleSet).toBe(ruleSet);
    expect(load(drawn(FIELD)).ruleSet).toBe(battle);
  });

  test('is found by whatever takes a rule set and a scenario', () => {
    const session = new Session(battle, { scenario });
    session.send({ type: 'start' });
    expect(session.record().outcome).toBe('defeat');
    expect(replay(battle, session.record()).divergence).toBeUndefined();
    expect(parseRecord(formatRecord(session.record())).ruleSet).toBe(ruleSet);
    expect(simulate(battle, scenario, { runs: 5 }).outcomes).toMatchObject({ defeat: { games: 5 } });
    expect(searchExhaustively(battle, scenario).outcomes).toMatchObject([{ outcome: 'defeat', bestPlay: 1 }]);
    expect(new Session(ruleSet, load(drawn(FIELD))).ruleSet.machine).toBe(battleMachine);
  });

  test('keeps what was provided to the machine', () => {
    const mine = {
      ...battle,
      machine: battleMachine.provide({
        guards: { partyIsDefeated: () => false, objectiveIsMet: () => true },
      }),
    };
    expect(simulate(mine, scenario, { runs: 2 }).outcomes).toMatchObject({ victory: { games: 2 } });
  });

  test('and no other machine plays its flow, fresh or restored', () => {
    const saved = createActor(ruleSet.machine, { input: { scenario } }).getPersistedSnapshot();
    const errors = [
      createActor(battleMachine, { input: { scenario } }),
      createActor(battleMachine, { snapshot: saved }),
      createActor(ruleSet.machine, { input: load(drawn(FIELD)) }),
    ].map((actor) => actor.getSnapshot().error?.message);
    expect(errors).toEqual(
      Array(3).fill(expect.stringContaining('Use the `ruleSet.machine` that parseScenario returned')),
    );
  });
});
