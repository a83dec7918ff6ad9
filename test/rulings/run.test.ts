import { describe, expect, test } from 'vitest';
import { runRulings } from '../../analysis/rulings/run.js';
import { drawn } from '../support/fight.js';
import { load } from '../support/table.js';

const STAND_OFF = drawn('ash hound . . post', { hound: { move: 0, hp: 3 } }, { counter: 5 });
const ROUND = ['end-turn', 'fight-on'];

/** One ruling's result. `changes` are keys of the scenario that a variant would set. */
function run(play, expected, { source = STAND_OFF, changes = undefined, language = undefined } = {}) {
  const written = { ...source, rulings: [{ question: 'Well?', play, expect: expected }] };
  const { ruleSet, scenario } = load({ ...written, ...changes });
  const [result] = runRulings(ruleSet, scenario, { language, before: changes && load(written).scenario });
  return result;
}

describe('each form of expectation, right and wrong', () => {
  const fought = ['end-turn', 'retreat'];
  test.each([
    [
      ROUND,
      'unit("ash").hp = 9',
      'unit("ash").hp = 10',
      'The HP of “ash” is 9, so this does not hold.',
      'battle.fatigue.damage',
    ],
    [
      [],
      { refused: 'retreat', rule: 'battle.end.retreat' },
      { refused: 'retreat', rule: 'battle.end.check' },
      '[battle.end.retreat]',
      'battle.end.retreat',
    ],
    [[], { refused: 'fight-on' }, { refused: 'engage' }, 'is allowed', 'battle.turn.steps'],
    [
      [],
      { accepted: 'end-turn' },
      { accepted: { type: 'move', path: ['B1'] } },
      'is refused',
      'move.occupied',
    ],
    [
      [],
      { offered: 'end-turn' },
      { offered: { type: 'correct', counter: 2 } },
      'not among the listed',
      'battle.turn.steps',
    ],
    [[], { unit: 'ash', ends: [] }, { unit: 'ash', ends: ['B1'] }, 'ash has no move', 'move.occupied'],
    [fought, { outcome: 'retreat' }, { outcome: 'none' }, 'The party retreats.', 'battle.end.retreat'],
    [
      fought,
      { outcome: 'retreat' },
      { outcome: 'retreat', winner: 'party' },
      'The party retreats.',
      'battle.end.retreat',
    ],
    [[], { outcome: 'none' }, { outcome: 'victory' }, 'The game goes on.', undefined],
    [
      [],
      { asked: 'action', by: 'party', unit: 'ash' },
      { asked: 'action', unit: 'hound' },
      'What does ash do?',
      'battle.turn.steps',
    ],
    [[], { asked: 'action' }, { asked: 'retreat' }, '(action)', 'battle.turn.steps'],
    [[], { targets: [] }, { targets: ['post'] }, 'No target is on offer.', 'battle.turn.steps'],
    [
      ['end-turn'],
      { journal: 'turn-started', units: ['ash', 'hound', 'post'] },
      { journal: 'turn-started', units: ['ash', 'post', 'hound'] },
      'ash, hound, post',
      'battle.round.companions',
    ],
  ])('after %j, %j holds and %j does not', (play, right, wrong, now, rule) => {
    expect(run(play, [right])).toMatchObject({ ok: true, differences: [] });
    const { ok, differences } = run(play, [right, wrong]);
    expect([ok, differences.map((one) => [one.now, one.rule])]).toEqual([
      false,
      [[expect.stringContaining(now), rule]],
    ]);
  });

  test('ends are in any order, all of them, and the unit’s own hex says that it may stay', () => {
    const holds = (expected) => run([], { unit: 'ash', ...expected }, { source: drawn('ash . . . post') }).ok;
    const lists = [['C1', 'B1'], ['A1', 'B1', 'C1'], ['B1'], ['B1', 'C1', 'D1']];
    expect(lists.map((ends) => holds({ ends }))).toEqual([true, true, false, false]);
    expect(holds({ ends: ['B1', 'C1'], mayStay: false })).toBe(false);
  });
});

describe('the play', () => {
  test('a refused step is the difference, and the choices are shown as a file has them', () => {
    const { ok, differences, waiting } = run(['end-turn', 'end-turn'], 'true');
    expect([ok, differences]).toMatchObject([false, [{ step: 2, rule: 'battle.end.retreat' }]]);
    expect(waiting).toContain('{ type: fight-on }, { type: retreat }');
  });

  test('a step that the machine has taken by itself is named as such', () => {
    const [{ now, rule }] = run(['end-turn', 'stay'], 'true').differences;
    expect([now, rule]).toEqual([expect.stringContaining('already taken step 2'), 'table.only-answer']);
  });

  test('it may begin with start, hold corrections, and enter an effect’s die as a roll', () => {
    const abilities = [{ name: 'dart', when: 'action', effect: 'damage', to: 'enemies', dice: 1 }];
    const play = [
      'start',
      { type: 'correct', unit: 'post', hp: 3 },
      { type: 'use', ability: 'dart' },
      { type: 'roll', face: 2 },
    ];
    expect(
      run(play, 'unit("post").hp = 1', { source: drawn('ash . post', { ash: { abilities } }) }),
    ).toMatchObject({ ok: true });
  });

  test('each ruling starts afresh', () => {
    const ruling = { question: 'Well?', play: ROUND, expect: 'unit("ash").hp = 9' };
    const { ruleSet, scenario } = load({ ...STAND_OFF, rulings: [ruling, ruling] });
    expect(runRulings(ruleSet, scenario).map(({ ok }) => ok)).toEqual([true, true]);
  });
});

describe('with changes', () => {
  const rule = (name, rest) => ({ name, when: 'end-of-round', ...rest });
  const weary = rule('weary', { effect: 'true-damage', to: 'companions' });
  const idle = (name) => ({ name, for: 'enemies', modify: 'defence', add: 1 });
  const cheer = rule('cheer', { when: 'start-of-battle', effect: 'gain-tenacity', to: 'adventurers' });

  test.each([0, 1, 2, 3])('the house rule at fault is found in place %i of four', (place) => {
    const houseRules = [cheer, idle('a'), idle('b')].toSpliced(place, 0, weary);
    const { differences, parting } = run(ROUND, 'unit("hound").hp = 3', { changes: { houseRules } });
    expect(differences).toMatchObject([
      {
        expected: 'The HP of “hound” is 3.',
        rule: 'battle.house.weary',
        title: 'House rule: weary',
        journal: expect.stringContaining('hound takes 1 true damage'),
        change: 'the house rule “weary”',
      },
    ]);
    expect(parting.after).toContain('cheer');
  });

  test('a modifier that writes nothing in the journal is found too', () => {
    const houseRules = [{ name: 'fleet', for: 'adventurers', modify: 'stamina', add: 1 }, cheer];
    const source = drawn('ash . . . post');
    const { differences } = run([], { unit: 'ash', ends: ['B1', 'C1'] }, { source, changes: { houseRules } });
    expect(differences).toMatchObject([
      { rule: 'battle.house.fleet', now: expect.stringContaining('B1, C1, D1') },
    ]);
  });

  test('a decision that they add is told from the one that the play answers', () => {
    const houseRules = [{ ...weary, may: true }];
    const { differences, waiting } = run(ROUND, 'true', { changes: { houseRules } });
    expect(differences).toMatchObject([{ step: 2, rule: 'battle.house.weary' }]);
    expect(differences[0].now).toContain(
      'Without the changes it asks: “Does the party fight on, or retreat?”',
    );
    expect(waiting).toContain('{ type: effect.accept }');
  });

  test('a changed stat is named as a setting', () => {
    const changes = { adventurers: [{ ...STAND_OFF.adventurers[0], health: 7 }] };
    expect(run([], 'unit("ash").hp = 10', { changes }).differences).toMatchObject([
      { change: 'the change of ash.health=7' },
    ]);
  });

  test('they are not blamed for an answer that was wrong before', () => {
    const [{ change, rule: id }] = run(ROUND, 'unit("ash").hp = 1', {
      changes: { houseRules: [weary] },
    }).differences;
    expect([change, id]).toEqual(['none; this differs without the changes too', 'battle.fatigue.damage']);
  });

  test('all of it is said in Russian', () => {
    const result = run(ROUND, 'unit("hound").hp = 3', { changes: { houseRules: [weary] }, language: 'ru' });
    const [{ rule: _, ...texts }] = result.differences;
    const all = [...Object.values(texts), ...Object.values(result.parting), result.waiting];
    expect(all.filter((text) => !/[а-я]/.test(text))).toEqual([]);
  });
});
