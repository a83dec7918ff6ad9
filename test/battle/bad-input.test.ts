import { expect, test } from 'vitest';
import { drawn } from '../support/fight.js';
import { load, problemsOf } from '../support/table.js';

const MAP = `
  e ash .  -  .
   . b  orc -`;
const can = (ability) => ({ abilities: [{ when: 'start-of-turn', effect: 'heal', ...ability }] });
const die = (more) => ({ dice: [{ id: 'axe', forms: ['magic'], faces: [1], ...more }] });
const imp = { id: 'imp', level: 1, health: 1, dice: 0 };

test('a scenario gets the defaults of the manual', () => {
  const { scenario } = load(drawn(MAP, { hound: {} }));
  const common = { defence: 0, skills: [], abilities: [] };
  const fighter = { ...common, move: 2, range: 1, targets: 1, statuses: [] };
  expect(scenario).toMatchObject({
    options: { fatigueAfter: 5, roundLimit: 100 },
    counter: 1,
    dice: [],
    enemyDie: [0, 1, 1, 1, 1, 2],
    reserves: [],
    adventurers: [{ ...common, tenacity: 0, track: [] }],
    companions: [fighter],
    enemies: [{ ...fighter, priority: 'weakest', quest: false }],
  });
});

test('every stat but health may be 0', () => {
  const ash = { stamina: 0, magicka: 0, cooldown: 0, dice: [] };
  expect(problemsOf(drawn(MAP, { ash, orc: { level: 0, dice: 0, move: 0, range: 0, targets: 0 } }))).toEqual(
    [],
  );
});

test('tiles, dice and what lies on a track are read in any case', () => {
  const sheets = { ash: { dice: ['AXE'], track: ['Light Fatigue', 'Axe'] } };
  expect(
    load(drawn(MAP, sheets, { entrance: 'E', tokens: ['B'], ...die({ id: 'aXe' }) })).scenario,
  ).toMatchObject({
    entrance: 'e',
    tokens: ['b'],
    adventurers: [{ dice: ['axe'], track: ['light-fatigue', 'axe'] }],
  });
});

test.each([
  ['adventurers[0].health', /1/, { ash: { health: 0 } }, {}],
  ['adventurers[0].hp', /more than the health of 10/, { ash: { hp: 11 } }, {}],
  ['adventurers[0].stamina', /10/, { ash: { stamina: 11 } }, {}],
  ['adventurers[0].magicka', /20/, { ash: { magicka: 21 } }, {}],
  ['adventurers[0].tenacity', /5/, { ash: { tenacity: 6 } }, {}],
  ['adventurers[0].track', /13/, { ash: { track: Array(14).fill('overfatigue') } }, {}],
  ['adventurers[0].dice[0]', /no die "combta".*combat/, { ash: { dice: ['combta'] } }, {}],
  ['adventurers[0].track[0]', /no die "sleep"/, { ash: { track: ['sleep'] } }, {}],
  ['adventurers[0].track[2]', /more combat dice than/, { ash: { track: Array(3).fill('combat') } }, {}],
  ['adventurers[0].track[1]', /bane is on the track twice/, { ash: { track: ['bane', 'bane'] } }, {}],
  ['adventurers[0].skills[0]', /only enemies can have rush/, { ash: { skills: ['rush'] } }, {}],
  ['adventurers[1]', /no free hex left for "kit"/, { wren: {}, kit: {} }, {}],
  [
    'companions[0].skills[0]',
    /only enemies can have rally/,
    { hound: { skills: ['rally imp'] } },
    { reserves: [imp] },
  ],
  ['companions[0].abilities[0].cost', /only adventurers have tenacity/, { hound: can({ cost: 1 }) }, {}],
  ['enemies[0].at', /B1 already holds "ash"/, { orc: { at: 'B1' } }, {}],
  ['enemies[0].at', /D1 is off the map/, { orc: { at: 'D1' } }, {}],
  ['enemies[0].dice', /20/, { orc: { dice: 21 } }, {}],
  ['enemies[0].move', /10/, { orc: { move: 11 } }, {}],
  ['enemies[0].priority', /weakest/, { orc: { priority: 'weekest' } }, {}],
  ['enemies[0].mark', /Z9 is off the map/, { orc: { mark: 'Z9' } }, {}],
  ['enemies[0].mark', /no way from C2 to the mark E1/, { orc: { mark: 'E1' } }, {}],
  ['enemies[0].skills[0]', /needs a number/, { orc: { skills: ['riposte'] } }, {}],
  ['enemies[0].skills[0]', /no reserve "elf"/, { orc: { skills: ['rally elf'] } }, { reserves: [imp] }],
  ['enemies[0].skills[1]', /second skill or ability/, { orc: { skills: ['bane', 'bane'] } }, {}],
  ['enemies[0].abilities[0].when', /only adventurers take actions/, { orc: can({ when: 'action' }) }, {}],
  ['enemies[0].abilities[0].to', /needs the timing after-engage/, { orc: can({ to: 'targets' }) }, {}],
  ['enemies[0].abilities[0].to', /damaged or defeated/, { orc: can({ to: 'attacker' }) }, {}],
  ['enemies[0].abilities[0].to', /opponent-entering/, { orc: can({ to: 'entrant' }) }, {}],
  ['enemies[0].abilities[0]', /bring-in needs a unit/, { orc: can({ effect: 'bring-in' }) }, {}],
  ['enemies[0].abilities[0].unit', /no reserve "orc"/, { orc: can({ effect: 'replace', unit: 'orc' }) }, {}],
  ['reserves[0].id', /"orc" is used twice/, {}, { reserves: [{ ...imp, id: 'orc' }] }],
  ['reserves[0].mark', /off the map/, {}, { reserves: [{ ...imp, mark: 'D1' }] }],
  ['entrance', /no tile "x"/, {}, { entrance: 'x' }],
  ['firstPlayer', /no adventurer "orc"/, {}, { firstPlayer: 'orc' }],
  ['counter', /stops at 3/, {}, { counter: 4, options: { fatigueAfter: 2 } }],
  ['options.roundLimit', /1/, {}, { options: { roundLimit: 0 } }],
  ['objective', /exactly one of/, {}, { objective: { survive: 2, survey: 1 } }],
  ['objective', /needs 4 tokens, but the map has 3/, {}, { objective: { uncover: 4 } }],
  ['objective', /needs 2 tokens, but the map has 1/, {}, { objective: { survey: 2 }, tokens: ['b'] }],
  ['objective.eliminate[0]', /no enemy "ash"/, {}, { objective: { eliminate: ['ash'] } }],
  ['tokens[0]', /no tile "x"/, {}, { tokens: ['x'] }],
  ['tokens[1]', /only one token/, {}, { tokens: ['b', 'b'] }],
  ['enemyDie', /1/, {}, { enemyDie: [] }],
  ['adventurers', /1/, {}, { adventurers: [] }],
  ['dice[0].id', /of the game's own/, {}, die({ id: 'bane' })],
  ['dice[1].id', /used twice/, {}, { dice: [...die().dice, ...die().dice] }],
  ['dice[0].forms[0]', /magic/, {}, die({ forms: ['magik'] })],
  ['dice[0].faces[0]', /other than tenacity/, {}, die({ faces: [{ name: 'tenacity', effect: 'heal' }] })],
  ['dice[0].faces[0].to', /no attacker or entrant/, {}, die({ faces: [{ effect: 'heal', to: 'attacker' }] })],
  ['dice[0].faces[0]', /bring-in needs a unit/, {}, die({ faces: [{ effect: 'bring-in' }] })],
  [
    'dice[0].faces[1]',
    /two different faces/,
    {},
    die({ faces: [{ effect: 'heal' }, { effect: 'heal', amount: 2 }] }),
  ],
])('%s is refused with %s', (path, cause, sheets, rest) => {
  const problems = problemsOf(drawn(MAP, sheets, rest));
  expect(problems.map((problem) => problem.split(': ')[0])).toEqual([path]);
  expect(problems[0].slice(path.length)).toMatch(cause);
});

test('every problem is reported at once', () => {
  const sheets = { ash: { stamina: 'lots', dice: ['axe'] }, orc: { at: 'B1' } };
  expect(problemsOf(drawn(MAP, sheets, { entrance: 'x' }))).toHaveLength(4);
});
