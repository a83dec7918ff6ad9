import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { games } from '../../analysis/arbitraries/games.js';
import { Edition } from '../../analysis/rulebook/edition.js';
import { rulebook } from '../../analysis/rulebook/rulebook.js';
import { Words } from '../../analysis/rulebook/words.js';
import { skirmish } from '../../examples/skirmish/rules.js';
import { replay } from '../../play/replay.js';
import { STOCK_RULE_SETS } from '../../rulesets/stock.js';
import { BATTLE_READINGS, ONSLAUGHT_READINGS, RULEBOOK_WORDS } from '../../texts/index.js';
import { BATTLE, bookOf, FOE, HERO, opened, read, WAVE } from './books.js';

it('only the skills and statuses that can be reached are printed, by whatever way', () => {
  const gives = (effect) => ({ abilities: [{ when: 'end-of-turn', effect }] });
  const { titles, entries } = bookOf({
    ...BATTLE,
    dice: [
      { id: 'club', forms: ['ranged'], faces: [1, { effect: 'daze', to: 'targets' }] },
      { id: 'unowned', forms: ['ranged'], faces: [1, { effect: 'maim', to: 'targets' }] },
    ],
    adventurers: [{ ...HERO, dice: ['club'], statuses: ['stealth'] }],
    enemies: [{ ...FOE, skills: ['rally pup', 'dodge'] }],
    reserves: [{ id: 'pup', level: 1, health: 1, dice: 1, skills: ['intimidate'] }],
    houseRules: [{ name: 'fumes', when: 'end-of-turn', effect: 'gain-status', status: 'sick' }],
    skills: { dodge: { abilities: [{ modify: 'move', add: 1 }] }, unheld: gives('blind') },
    statuses: {
      sick: gives('worse'),
      worse: { abilities: [...gives('bane').abilities, { when: 'damaged', effect: 'sick' }] },
      unmet: gives('maim'),
    },
  });
  expect(titles('skills')).toEqual(['dodge', 'Intimidate', 'Rally']);
  expect(titles('statuses')).toEqual(['Bane', 'Daze', 'Fear', 'sick', 'Stealth', 'worse']);
  expect(entries().flatMap(({ house, title }) => (house ? title : []))).toEqual([
    'fumes',
    'dodge',
    'sick',
    'worse',
  ]);
});

it('nothing before the last section differs, whatever lies face down', () => {
  const books = [
    { id: 'nothing' },
    {
      id: 'troll',
      health: 5,
      attack: 3,
      talents: ['toxic'],
      abilities: [{ when: 'damaged', effect: 'silenced', to: 'attacker' }],
    },
    { id: 'portal', talents: ['riftwalk'] },
  ].map((face) => bookOf({ ...WAVE, landmarks: [{ at: 'C2', ...face }] }));
  expect(new Set(books.map(({ without }) => without('face-down'))).size).toBe(1);
  expect(books[1].titles('face-down')).toEqual(
    expect.arrayContaining(['Toxic', 'Silenced', 'silenced (troll)']),
  );
  expect(books[2].titles('face-down')).toEqual(expect.arrayContaining(['Riftwalk', 'Rifts']));
});

it('a rule set of one’s own is printed from its chart, its catalogue and its scene', () => {
  const text = readFileSync('examples/skirmish/relic.yaml', 'utf8').replace('goal: 3', 'goal: 4');
  const { entries, titles, blocks, without } = bookOf(text, 'en', [skirmish]);
  expect(
    entries('rules')
      .map(({ rule }) => rule)
      .sort(),
  ).toEqual(Object.keys(skirmish.rules).sort());
  expect(entries('abilities')[0].text).toMatch(
    /^On “activation”, one \(by choice\) of the units of its side within 1 hex heals 1\./,
  );
  expect(titles('abilities')).toEqual(['poultice (herbalist)', 'thorns (bramble)']);
  expect(blocks('options')[0].rows.map((row) => row.slice(0, 3))).toEqual([
    ['goal', '4', 'no, the default is 3'],
    ['roundLimit', '20', 'yes'],
  ]);
  expect(without()).toMatch(/Relic: C3[\s\S]*\| pikeman \| A1 \| sun \|[\s\S]*won, drawn/);
});

it('both languages have the same phrases, with the same figures and placeholders', () => {
  const parts = (book) =>
    Object.entries(book).map(([key, text]) => [key, [...new Set(text.match(/\{\w+|\d+/g))].sort()]);
  for (const { en, ru } of [BATTLE_READINGS, ONSLAUGHT_READINGS])
    expect(Object.fromEntries(parts(ru))).toEqual(Object.fromEntries(parts(en)));
  expect(Object.keys(RULEBOOK_WORDS.ru).sort()).toEqual(Object.keys(RULEBOOK_WORDS.en).sort());
});

it.each(readdirSync('scenarios').filter((name) => name.endsWith('.yaml')))(
  '%s has no English in Russian but the file’s own',
  (name) => {
    const { scenario } = read(readFileSync(`scenarios/${name}`, 'utf8'));
    const { book, without } = bookOf(scenario, 'ru');
    const latin = (text) => text.match(/[a-z]{2,}/gi) ?? [];
    const written = JSON.stringify(scenario, (key, value) =>
      [
        'when',
        'effect',
        'kind',
        'priority',
        'terrain',
        'forms',
        'upgrades',
        'priorities',
        'control',
      ].includes(key)
        ? undefined
        : value,
    );
    const own = new Set([
      ...latin(written.replace(/"\w+":/g, (key) => (/stats|Costs/.test(written) ? key : ' '))),
      ...latin(Object.keys({ ...scenario.skills, ...scenario.talents, ...scenario.statuses }).join()),
      'Battlechart',
    ]);
    const prose = without('options').replace(/```(mermaid|text)|stateDiagram-v2|state "|" as s\d+|s\d+/g, '');
    expect([
      book.language,
      latin(prose).filter((word) => !own.has(word) && !own.has(word.toLowerCase())),
    ]).toEqual(['ru', []]);
  },
);

describe.each(STOCK_RULE_SETS)('of $id', (ruleSet) => {
  /** These are told among the phases, or as parts of other rules. */
  const TOLD_OTHERWISE =
    /^(table\.|battle\.(round\.order|end\.own)$|onslaught\.turn\.steps$|move\.hero-deploys$)/;

  it('every rule of the catalogue has its place', () => {
    const { scenario } = read(ruleSet.id === 'battle' ? BATTLE : WAVE);
    const { setUp, chapters, endings } = new Edition(new Words(ruleSet, 'en'), scenario, []).reading;
    const placed = [setUp, endings, ...chapters.map(({ rules }) => rules)].flatMap(Object.keys);
    const isPlaced = (id) =>
      placed.includes(id) || TOLD_OTHERWISE.test(id) || /\.(skill|talent|status)\./.test(id);
    expect(Object.keys(ruleSet.rules).filter((id) => !isPlaced(id))).toEqual([]);
  });

  it('every rule that decides something in a generated game is in its book, with no gap and no key of a file', () => {
    const faults = new Set();
    for (const record of fc.sample(games(ruleSet, { ownRules: true }), { seed: 3, numRuns: 20 })) {
      const { scenario } = record;
      const [english, russian] = ['en', 'ru'].map((language) =>
        opened(rulebook(ruleSet, scenario, { language })),
      );
      const printed = new Set(english.entries().map(({ rule }) => rule));
      const isToldWithin = (rule, type) =>
        // An ability's own sentence gives its cost, a campfire without heroes does nothing, and a pause is no event.
        ['tenacity-spent', 'campfire-lit', 'passing'].includes(type) ||
        (/^move\.(ai-nearest|lateral)$/.test(rule) && printed.has('battle.enemy.march')) ||
        (rule === 'battle.enemy.march' &&
          type === 'ended' &&
          english.titles('endings').includes('A marcher on its mark'));
      for (const { rule, type } of replay(ruleSet, record).session.journal())
        if (!printed.has(rule) && !TOLD_OTHERWISE.test(rule) && !isToldWithin(rule, type))
          faults.add(`${rule} decides ${type}, and is not printed`);
      const keys = new RegExp(
        `[\`{}[\\]?]|undefined|NaN|enemyDie|spireDie|${Object.keys(scenario.options).join('|')}`,
      );
      for (const { title, text, note = '', house } of [...english.entries(), ...russian.entries()])
        if (text === '' || (!house && keys.test(`${text} ${note}`) && !title.includes('(')))
          faults.add(`${title}: ${text} ${note}`);
    }
    expect([...faults]).toEqual([]);
  });
});
