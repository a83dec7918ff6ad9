import { describe, expect, test } from 'vitest';
import { deadRuleLines } from '../../../analysis/dead-rules/dead-rules.js';
import { watchRules } from '../../../analysis/dead-rules/watch.js';
import { skirmish } from '../../../examples/skirmish/rules.js';
import { watcher } from '../../../guards/watching.js';
import { load, sampleText } from '../../support/table.js';
import { deadIn, declining, duel, reasonsIn, wave } from './watched.js';

const rules = (...lines) => `houseRules:\n${lines.map((line) => `  - { ${line} }\n`).join('')}`;

describe.each([
  ['the compiled chart', false],
  ['the actor', true],
])('on %s', (_, onActor) => {
  const only = (rule, sheets = {}) => deadIn(duel(rules(`name: it, ${rule}`), sheets), { onActor });

  test.each([
    'when: start-of-round, effect: damage, to: enemies',
    'when: damaged, if: hit.amount = 2 and other.id = "bandit" and self.id = "ash", effect: heal',
    'for: adventurers, when: action, effect: gain-tenacity',
    'for: adventurers, when: end-of-turn, may: true, effect: gain-tenacity',
    'when: start-of-round, effects: [{ effect: heal, to: companions }, { effect: damage, to: enemies }]',
    'for: adventurers, modify: move, add: 1',
    'for: enemies, modify: range, add: 1',
    'modify: damage-taken, if: hit.amount = 2 and other in enemies, atMost: 1',
    'for: enemies, forbid: being-targeted',
    'for: adventurers, forbid: move',
    'for: adventurers, allow: passing',
  ])('a rule that applied is not listed: %s', (rule) => expect(only(rule)).toEqual([]));

  test.each([
    ['for: companions, when: end-of-turn, effect: heal', 'nobody-had-it', 'no unit was in `companions`'],
    ['for: companions, modify: move, add: 1', 'nobody-had-it', 'no unit was in `companions`'],
    ['for: adventurers, when: defeating, effect: heal', 'timing', '`defeating`, never came'],
    ['for: enemies, when: end-of-turn, hexes: [D2], effect: damage', 'timing', 'never came on D2'],
    ['forbid: healing', 'timing', 'the moment for `forbid: healing` never came'],
    ['when: start-of-round, effect: damage, to: companions', 'no-recipient', 'nobody was in `companions`'],
    ['for: enemies, modify: defence, to: allies, add: 1', 'no-recipient', 'nobody was in `allies`'],
    ['modify: damage-taken, atMost: 9', 'no-effect', 'never changed the number'],
    ['for: adventurers, when: action, cost: 5, effect: bonus-hp', 'unpaid', 'could not be paid'],
    ['for: adventurers, when: end-of-turn, pay: { hp: 12 }, effect: bonus-hp', 'unpaid', 'could not be paid'],
  ])('%s is dead for the reason %s', (rule, reason, words) => {
    expect(only(rule)).toEqual([
      { kind: 'house-rule', name: 'it', reason, why: expect.stringContaining(words) },
    ]);
  });

  test.each([
    ['when: start-of-round, effect: damage, to: enemies', 'round >= 9 and any(enemies)', ['round >= 9']],
    ['when: start-of-round, effect: damage, to: enemies', 'round = 1 and round = 2', []],
    [
      'when: start-of-round, effect: damage, to: enemies',
      'fatigue and (round = 1 and (round = 8 or round = 9))',
      ['fatigue', '(round = 8 or round = 9)'],
    ],
    ['for: adventurers, when: damaged, effect: heal', 'hit.amount = 3 and other.hp > 0', ['hit.amount = 3']],
    ['when: damaged, effect: heal', 'self in enemies and other in enemies', []],
    [
      'for: adventurers, modify: damage-taken, add: 1',
      'hit.amount = 2 and hit.amount > 2',
      ['hit.amount > 2'],
    ],
    ['for: adventurers, forbid: move', 'self.hp > 12', ['self.hp > 12']],
    ['for: adventurers, when: action, effect: bonus-hp', 'self.hp > 12', ['self.hp > 12']],
  ])('%s, if %s: the parts that never held', (rule, condition, neverHeld) => {
    expect(only(`${rule}, if: ${condition}`)).toMatchObject([{ reason: 'condition', condition, neverHeld }]);
  });

  test('each place in the flow is judged at its own moment, even where two share a condition', () => {
    const dead = deadIn(
      duel(`
flow:
  - { phase: dawn, if: round = 1 and unit("bandit").hp < 30 }
  - { phase: trap, text: It springs. }
  - adventurers
  - { phase: enemies, if: round = 1 and unit("bandit").hp < 30 }
${rules('name: a, when: dawn, effect: heal, to: units', 'name: b, when: trap, effect: true-damage, to: enemies')}`),
      { onActor },
    );
    expect(deadRuleLines(dead)).toEqual([
      '  phase "dawn": `round = 1` and `unit("bandit").hp < 30` each held, but never together.',
      '  house rule "a": its timing, `dawn`, never came.',
    ]);
  });

  test('endings: one that ended a game, one that never held, one that came too late, and one that was never reached', () => {
    const endings = `
endings:
  - { name: far, if: round >= 9 and any(enemies), outcome: victory }
  - { name: near, if: round = 1, outcome: victory }
  - { name: behind, if: round = 1, outcome: defeat }
  - { name: last, if: round = 2, outcome: defeat }`;
    expect(deadRuleLines(deadIn(duel(endings), { onActor }))).toEqual([
      '  ending "far": `round >= 9` never held when it was checked, in `round >= 9 and any(enemies)`.',
      '  ending "behind": its condition held, but another end of the game always came first.',
      '  ending "last": the game was always over before it was checked.',
    ]);
  });

  test('an ending that holds only once the party has fallen is overtaken', () => {
    const doom = rules('name: doom, when: end-of-round, if: round = 2, effect: defeat, to: adventurers');
    const ending = 'endings: [{ name: wiped out, if: count(adventurers) = 0, outcome: defeat }]';
    expect(deadIn(duel(doom + ending), { onActor })).toMatchObject([
      { name: 'wiped out', reason: 'overtaken' },
    ]);
  });
});

test('a repeated phase is told by its place, and a talent by its own word', () => {
  const source = wave(`
flow: [attack, movement, { phase: attack, if: round = 7 }]
talents: { spare: { abilities: [{ modify: move, add: 1 }] } }`);
  expect(deadRuleLines(deadIn(source))).toEqual([
    '  phase "attack", step 3 of the flow: `round = 7` never held when it was checked.',
    '  ability "spare" of the talent spare: nobody ever had it: no unit in play had spare.',
  ]);
});

test('what is on offer and never taken was declined', () => {
  const offers = rules(
    'name: offer, for: adventurers, when: end-of-turn, may: true, effect: bonus-hp',
    'name: action, for: adventurers, when: action, effect: bonus-hp',
  );
  expect(reasonsIn(duel(offers), { choose: declining })).toEqual({ offer: 'declined', action: 'declined' });
});

test('a question about an engage that never happens does not count as its timing', () => {
  const rule = rules('name: it, for: adventurers, when: after-engage, effect: bonus-hp');
  const unarmed = duel(rule).replace('dice: [combat, combat]', 'dice: []');
  expect(reasonsIn(unarmed, { choose: declining })).toEqual({ it: 'timing' });
  expect(reasonsIn(unarmed)).toEqual({});
});

test('the abilities of units, skills and statuses are told apart, whatever they are called', () => {
  const source = duel(
    `
reserves:
  - { id: wolf, level: 1, health: 2, dice: 1, abilities: [{ name: howl, when: arriving, effect: gain-hp }] }
  - { id: bear, level: 1, health: 2, dice: 1, abilities: [{ name: howl, when: arriving, effect: gain-hp }] }
${rules('name: pack, when: start-of-round, effect: bring-in, unit: wolf, at: D2')}
skills:
  hide:
    takes: number
    abilities:
      - { modify: damage-dealt, if: round = N, add: 1 }
      - { modify: damage-dealt, if: round = N + 7, add: 1 }
  unused: { abilities: [{ when: damaged, effect: heal }] }
statuses:
  rooted: { abilities: [{ forbid: move }, { when: defeating, effect: heal }] }
  cursed: { abilities: [{ forbid: move }] }`,
    { bandit: 'skills: [hide 1], statuses: [rooted]' },
  );
  expect(deadRuleLines(deadIn(source))).toEqual([
    '  ability "hide" of the skill hide: `round = N + 7` never held when it was checked.',
    '  ability "unused" of the skill unused: nobody ever had it: no unit in play had unused.',
    '  ability "rooted" of the status rooted: its timing, `defeating`, never came for a unit that had it.',
    '  ability "cursed" of the status cursed: nobody ever had it: no unit had cursed.',
    '  ability "howl" of bear: nobody ever had it: bear was never in play.',
  ]);
});

test('a status that is gained and shed between two decisions was had', () => {
  const source = duel(`
statuses: { brief: { abilities: [{ when: defeating, effect: heal }] } }
${rules('name: flash, when: start-of-round, to: enemies, effects: [{ effect: brief }, { effect: shed-status, status: brief }]')}`);
  expect(reasonsIn(source)).toEqual({ brief: 'timing' });
});

test('a modifier of a stat of one’s own applies when a rule reads it, and not when the watcher does', () => {
  const source = (condition) =>
    duel(
      rules(
        'name: boost, modify: luck, add: 1',
        `name: reader, for: adventurers, when: end-of-turn, if: ${condition}, effect: bonus-hp`,
      ),
      { ash: 'stats: { luck: 1 }' },
    );
  expect(reasonsIn(source('self.luck = 2'))).toEqual({});
  expect(reasonsIn(source('round = 9 and self.luck = 2'))).toEqual({ boost: 'timing', reader: 'condition' });
});

test('a blow that the AI only weighs does not make its modifier apply', () => {
  const armour = rules('name: armour, modify: damage-taken, if: self.id = "twin", set: 0');
  const twins = wave(armour)
    .replace(
      'units: [{ id: captain',
      'units: [{ id: twin, kind: hero, at: C2, health: 20, attack: 0, move: 0 }, { id: captain',
    )
    .replace('at: C1, health: 20', 'at: C1, health: 2');
  const firstBlow = `${twins}endings: [{ name: over, if: count(heroes) < 2, winner: grey }]`;
  expect(deadIn(firstBlow, { choose: declining })).toMatchObject([
    { name: 'armour', why: expect.stringContaining('for none that was struck') },
  ]);
});

test('a modifier applies where it keeps a blow from being struck at all', () => {
  const disarmed = rules('name: it, for: minions, modify: attack, set: 0');
  expect(reasonsIn(wave(disarmed), { choose: declining })).toEqual({});
  const immune = rules('name: it, modify: damage-taken, set: 0');
  const aiHero = wave(immune, {
    brute: 'kind: hero, attack: 2 }, { id: mule, kind: minion, at: F2, health: 1, attack: 0, move: 0',
  });
  expect(reasonsIn(aiHero, { choose: declining })).toEqual({});
});

test('an effect that is not used where it would do nothing is dead', () => {
  const rest = rules('name: it, for: minions, when: start-of-turn, effect: heal');
  expect(reasonsIn(wave(rest, { brute: 'kind: minion, attack: 0' }), { choose: declining })).toEqual({
    it: 'no-effect',
  });
});

test('an attack that is raised but never made is dead, and so is what the AI always declines', () => {
  const source = wave(
    rules(
      'name: sharp, for: heroes, modify: attack, add: 1',
      'name: shy, for: minions, when: start-of-turn, may: true, aiIf: round = 9, effect: gain-hp',
      'name: loner, for: minions, forbid: grouping',
    ),
    { brute: 'kind: minion, attack: 0' },
  );
  expect(reasonsIn(source, { choose: declining })).toEqual({ sharp: 'timing', shy: 'declined' });
});

test('a rule set of one’s own has its units’ abilities judged', () => {
  const source = sampleText('../examples/skirmish/relic.yaml');
  expect(deadIn(source, { ruleSets: [skirmish] })).toEqual([]);
  const unreachable = source.replace('to: attacker', 'to: opponents, range: 0');
  expect(deadIn(unreachable, { ruleSets: [skirmish] })).toMatchObject([
    { kind: 'ability', reason: 'no-recipient' },
  ]);
});

test('nobody is left watching after a step, even one that throws', () => {
  const { ruleSet, scenario } = load(duel(rules('name: it, forbid: healing')));
  const { engine } = watchRules(ruleSet, scenario);
  const visit = () => {
    throw new Error(`watched: ${watcher !== undefined}`);
  };
  expect(() => engine.start({ scenario }, { visit })).toThrow('watched: true');
  expect(watcher).toBeUndefined();
});
