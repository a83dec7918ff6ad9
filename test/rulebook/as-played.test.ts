// A rulebook never states a stock rule that the scenario overrules.
import { describe, expect, it } from 'vitest';
import { choices } from '../../play/choices.js';
import { Session } from '../../play/session.js';
import { battle } from '../../rulesets/battle/index.js';
import { BATTLE, bookOf, FOE, HERO, read, WAVE } from './books.js';

const COMPANY = { ...BATTLE, companions: [{ id: 'dog', at: 'B1', health: 9, dice: 0, move: 4 }] };

/** The journal of a game in which the party only ends its turns and fights on. */
function idleJournal(draft) {
  const { ruleSet, scenario } = read(draft);
  const session = new Session(ruleSet, { scenario });
  const idle = ['start', 'end-turn', 'fight-on', 'stay', 'no-engage', 'take-turn'];
  for (let asked = choices(session.getSnapshot()); asked; asked = choices(session.getSnapshot()))
    session.send(asked.pass ?? asked.events.find(({ type }) => idle.includes(type)) ?? asked.events[0]);
  return session.journal();
}

describe('the flow', () => {
  it.each([
    [['enemies', 'adventurers', 'companions']],
    [['companions', 'enemies', 'adventurers']],
    [['enemies', 'adventurers', 'enemies']],
    [['adventurers']],
  ])('%j is listed, drawn and explained in the order in which it is played', (flow) => {
    const draft = { ...COMPANY, flow, options: { roundLimit: 1 } };
    const names = { ada: 'Adventurer', dog: 'Companion', rat: 'Enem' };
    const played = idleJournal(draft).flatMap(({ type, unit }) =>
      type === 'turn-started' ? names[unit] : [],
    );
    const { titles, blocks, without } = bookOf(draft);
    const kindsIn = (text) => text.match(/Adventurer|Companion|Enem/gi).map((kind) => kind.toLowerCase());
    const chart = blocks('flow').find(({ type }) => type === 'chart').mermaid;
    const chapters = blocks('rules').flatMap(({ text = '' }) => (text.endsWith(' turns') ? text : []));
    expect(kindsIn(titles('flow').join())).toEqual(kindsIn(played.join()));
    expect(kindsIn(chart.match(/state ".*"/g).join())).toEqual(kindsIn(played.join()));
    expect(kindsIn(chapters.join())).toEqual([...new Set(kindsIn(played.join()))]);
    expect(without()).toContain('This order is a house rule.');
    expect(without()).not.toMatch(/five phases|last enemy’s turn|gets one turn/);
  });

  it('is not called a house rule where a file only spells out the stock one', () => {
    expect(bookOf({ ...BATTLE, flow: ['adventurers', 'companions', 'enemies'] }).text).not.toContain(
      'is a house rule',
    );
  });

  it('gives each copy of a phase its own condition and words', () => {
    const flow = ['adventurers', { phase: 'enemies', if: 'round = 2' }, { phase: 'enemies', text: 'Again!' }];
    expect(
      bookOf({ ...BATTLE, flow })
        .entries('flow')
        .slice(2, 4),
    ).toMatchObject([
      { text: 'The enemies take their turns if the round is 2.', house: true },
      { text: expect.not.stringContaining(' if '), quote: 'Again!' },
    ]);
  });

  it('has no seat order or order by level where all go by initiative', () => {
    const { rule } = bookOf({ ...COMPANY, flow: [{ phase: 'turns', by: 'it.hp' }] });
    const isPrinted = (id) => rule(`battle.${id}`) !== undefined;
    expect(['round.adventurers', 'round.companions', 'round.enemies'].filter(isPrinted)).toEqual([]);
    expect(['round.turns', 'turn.steps', 'companion.turn', 'enemy.turn'].every(isPrinted)).toBe(true);
  });

  const STEPS = {
    movement: /^(move\.(route|full|hero)|onslaught\.movement)/,
    spires: /spires\.(fire|order|priority)/,
    exploration: /explore\.(landmark|ai-never)/,
    attack: /\.attack\./,
  };

  it.each(Object.keys(STEPS))('of a wave without %s has none of its rules', (step) => {
    const cited = (draft) =>
      bookOf(draft)
        .entries()
        .filter(({ rule = '' }) => STEPS[step].test(rule));
    expect(cited(WAVE)).not.toEqual([]);
    expect(cited({ ...WAVE, flow: Object.keys(STEPS).filter((other) => other !== step) })).toEqual([]);
  });

  it('of a wave in another order does not place anything before the spires fire', () => {
    const [red, grey] = WAVE.factions;
    const units = [{ ...red.units[1], talents: ['quick-strike', 'impale'] }];
    const draft = { ...WAVE, factions: [{ ...red, units }, grey], flow: ['spires', 'movement', 'movement'] };
    const { text, rule } = bookOf(draft);
    expect(text).not.toMatch(
      /five steps|before the spires|between the movement|second move|attack step ends/,
    );
    expect(text).toContain('In a step that comes again');
    expect(rule('onslaught.attack.retaliate')).toBeDefined();
  });
});

describe.each(['en', 'ru'])('in %s', (language) => {
  it.each([
    [0, 1],
    [3, 1],
    [8, 4],
  ])('fatigueAfter %i from counter %i names the face that the game reaches', (fatigueAfter, counter) => {
    const abilities = [{ when: 'action', effect: 'lower-counter' }];
    const draft = {
      ...BATTLE,
      adventurers: [{ ...HERO, abilities }],
      counter,
      options: { fatigueAfter, roundLimit: 7 },
    };
    const rounds = idleJournal(draft).filter(({ type }) => type === 'round-started');
    const face = rounds.find(({ fatigue }) => fatigue).counter;
    const { rule } = bookOf(draft, language);
    const figures = (id) => rule(`battle.${id}`).text.match(/\d+/g).map(Number);
    expect(figures('fatigue.round')).toEqual([face, face]);
    expect(figures('fatigue.relief')).toEqual([face, 1]);
    expect(figures('round.counter')).toEqual([rounds[0].counter, 1]);
    expect(figures('end.round-limit')).toEqual([rounds.length]);
  });

  it('prints the scenario’s own dice, moves, gates and priorities in place of the stock ones', () => {
    const dice = [{ id: 'combat', forms: ['magic'], faces: [7, 8] }];
    const fight = bookOf({ ...COMPANY, dice, enemyDie: [4, 9] }, language).text;
    expect(fight).toMatch(/7, 8[\s\S]*4, 9/);
    expect(fight).not.toMatch(/1, 1, 1|2 (steps|unless|шагов)/);
    const factions = WAVE.factions.map((one) => ({ ...one, gate: { ...one.gate, health: 4 } }));
    const priorities = { spires: ['defeat-minion'], attacks: ['damage-spire'] };
    const wave = bookOf({ ...WAVE, factions, spireDie: [4, 9], priorities }, language);
    expect(wave.without('options')).not.toMatch(/1, 1, 1|\b10\b/);
    for (const id of ['spires', 'attack'])
      expect(wave.rule(`onslaught.${id}.priority`).text).not.toMatch(/hero|геро|gate|ворота/);
  });

  const BUSY = {
    ...BATTLE,
    adventurers: [{ ...HERO, skills: ['maim'] }],
    enemies: [{ ...FOE, quest: true, skills: ['rally pup'] }],
    reserves: [{ id: 'pup', level: 1, health: 1, dice: 1 }],
  };

  it.each([
    ['endCheck', ['round', 'turn'], BUSY],
    ['maimedTrueDamage', ['whole', 'halved'], BUSY],
    ['questStatuses', ['immune', 'gained'], BUSY],
    ['lowerNewcomers', ['act', 'wait'], BUSY],
    ['dicelessEngage', ['legal', 'refused'], BUSY],
    ['displacement', ['closer', 'full-move', 'last-resort'], WAVE],
    ['displaceMinions', ['flying', 'friendly'], WAVE],
    ['aiPriority', ['steps', 'progress'], WAVE],
    ['aiHeroStops', ['any-target', 'mark'], WAVE],
    ['aiMoveOrder', ['free', 'leading'], WAVE],
    ['blockedMinions', ['swap', 'stay'], WAVE],
  ])('the rules state the reading of %s that is set, and no other', (name, values, draft) => {
    const books = values.map((value) => bookOf({ ...draft, options: { [name]: value } }, language));
    const rows = books.map(({ blocks }) => blocks('options')[0].rows.find(([first]) => first.includes(name)));
    books.forEach(({ without }, index) => {
      expect(rows.map((row) => without('options').includes(row[3]))).toEqual(
        values.map((_, at) => at === index),
      );
    });
    expect(rows.map((row) => /^(yes|да)$/.test(row[2]))).toEqual(values.map((_, at) => at === 0));
  });
});

it('a battle that ends after a turn is not played out, and a survival still waits for the round', () => {
  const draft = { ...COMPANY, objective: { survive: 2 } };
  expect(bookOf(draft).text).toMatch(/play out that round/);
  const { text, rule } = bookOf({ ...draft, options: { endCheck: 'turn' } });
  expect(text).not.toMatch(/play out|checked only at the end of a round, after|only then/);
  expect(rule('battle.end.objective').text).toBe(
    'The party wins once 2 rounds have been played. This is checked only at the end of a round.',
  );
});

it('the endings stand in the order of their checks, and a missing objective is not made up', () => {
  const endings = [{ name: 'dusk', if: 'round = 3', outcome: 'defeat' }];
  const enemies = [{ ...FOE, mark: 'A1' }];
  expect(
    bookOf({ ...BATTLE, enemies, endings })
      .titles('endings')
      .slice(1),
  ).toEqual(['Defeat of the party', 'A marcher on its mark', 'dusk', 'Objective', 'Round limit', 'Retreat']);
  expect(bookOf({ ...BATTLE, objective: undefined, endings }).titles('endings')).not.toContain('Objective');
});

it('a step does not cost one point where the scenario has step costs', () => {
  const { text } = bookOf({ ...WAVE, map: '. . . . . .\n p . . . . .', stepCosts: { plains: 3 } });
  expect(text).toContain('| plains | 3 |');
  expect(text).not.toContain('one point');
});

it('a rule or a skill that code has replaced is not told in the stock words', () => {
  const changed = battle.extend({
    rules: { 'battle.fatigue.round': { text: 'Nobody tires.' }, 'battle.weather': { text: 'It rains.' } },
    skills: { dodge: { abilities: () => [{ name: 'dodge', when: 'end-of-turn', effect: 'heal' }] } },
  });
  const { rule, entries } = bookOf({ ...BATTLE, enemies: [{ ...FOE, skills: ['dodge'] }] }, 'en', [changed]);
  expect([rule('battle.fatigue.round').text, rule('battle.weather').text]).toEqual([
    'Nobody tires.',
    'It rains.',
  ]);
  expect(entries('skills')).toEqual([{ title: 'Dodge', text: 'At the end of its turn, it heals 1.' }]);
});
