import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { parse } from 'yaml';
import { parseScenario } from '../../../index.js';
import { commonFormulas, inWords, joined } from '../../../inspector/page/formula/common.js';
import { completionsIn } from '../../../inspector/page/formula/completion.js';
import { flawIn, placeAt, surveyFor } from '../../../inspector/page/formula/place.js';
import { needsOf, valueNow } from '../../../inspector/page/formula/value.js';
import { wordsIn } from '../../../inspector/page/words/words.js';
import { Grammar } from '../../../play/sentences/grammar.js';
import { finding } from '../../../play/sentences/values.js';

const BATTLE = `
rules: battle
map: |
  camp camp swamp road road
entrance: camp
objective: conquer
adventurers:
  - { id: ash, at: B1, health: 8, hp: 3, stamina: 3, magicka: 0, cooldown: 2, dice: [combat] }
enemies:
  - { id: bandit, level: 1, at: C1, health: 6, dice: 2, tags: [undead], stats: { charge: 2 } }
  - { id: archer, level: 1, at: E1, health: 2, dice: 1 }
reserves:
  - { id: wolf, level: 1, health: 2, dice: 1 }
`;

function opened(text, language = 'en') {
  const { ruleSet, scenario } = parseScenario(text);
  const game = createActor(ruleSet.machine, { input: { scenario, seed: 1 } }).getSnapshot().context;
  const survey = surveyFor(ruleSet, scenario);
  const place = (rules, ...path) => placeAt(survey, parse(rules), path);
  return { words: wordsIn(language, ruleSet), game, place };
}

const { words, game, place } = opened(BATTLE);
const ofRule = (rule, ...keys) => place(`houseRules: [{ ${rule} }]`, 'houseRules', 0, ...keys);
const offered = (where, before) => completionsIn(where, before, words).options.map(({ label }) => label);
const damaged = ofRule('when: damaged', 'if');

describe('completion', () => {
  it.each([
    ['when: damaged', ['if'], ['self', 'attacker', 'hit.amount', 'showing'], ['targets', 'it', 'those']],
    ['when: start-of-round', ['if'], ['round', 'enemies'], ['self', 'allies', 'hit.amount', 'other']],
    ['when: start-of-round, for: enemies', ['if'], ['self', 'allies'], ['other']],
    ['when: damaged', ['for'], ['enemies'], ['self', 'attacker']],
    ['when: damaged', ['amount'], ['it'], ['rolled']],
    ['when: damaged, effects: [{ effect: roll, dice: 1 }, heal]', ['effects', 1, 'if'], ['rolled'], []],
    ['modify: damage-dealt', ['add'], ['self', 'it', 'other', 'hit.rolled'], ['attacker']],
    ['modify: move', ['to'], ['enemies'], ['allies', 'other']],
  ])('in { %s } at %j offers the names that exist there', (rule, keys, some, others) => {
    const labels = offered(ofRule(rule, ...keys), '');
    expect(labels).toEqual(expect.arrayContaining(some));
    expect(labels.filter((label) => others.includes(label))).toEqual([]);
  });

  it.each([
    ['self.', ['hp', 'charge', 'undead'], 'round'],
    ['hit.', ['amount', 'kind'], 'hp'],
    ['enemies ', ['within', 'next to', 'where'], 'has'],
    ['other ', ['has', 'in'], 'round'],
    ['enemies where ', ['it'], 'within'],
    ['other has "', ['undead', 'bane'], 'ash'],
    ['unit("', ['ash', 'wolf'], 'wolf-2'],
    ['other.kind = ', ['enemy'], 'self'],
    ['any(units on ', ['swamp', 'C1'], 'self'],
  ])('after %j offers %j, and not %s', (before, some, other) => {
    expect(offered(damaged, before)).toEqual(expect.arrayContaining(some));
    expect(offered(damaged, before)).not.toContain(other);
  });

  it('puts a word in quotes, and says what a name means', () => {
    const picked = (before, label) => {
      const { from, options } = completionsIn(damaged, before, words);
      return before.slice(0, from) + options.find((one) => one.label === label).apply;
    };
    expect(picked('other has un', 'undead')).toBe('other has "undead"');
    expect(picked('other has "un', 'undead')).toBe('other has "undead"');
    const { options } = completionsIn(damaged, 'ro', words);
    expect(options.find(({ label }) => label === 'partySize').detail).toBe('the size of the party');
  });

  it('finds no formula at a key that holds none', () => {
    expect([ofRule('when: damaged', 'name'), place('name: x', 'name')]).toEqual([undefined, undefined]);
  });
});

describe('a fault', () => {
  it('is found at its place in the formula', () => {
    expect(flawIn(damaged, 'round > 1 and self.helth > 2')).toMatchObject({
      after: 'round > 1 and self.',
      cause: expect.stringContaining('"health"'),
    });
  });

  it('depends on where the formula stands', () => {
    const skill = (takes) =>
      place(`skills: { s: { ${takes} abilities: { when: damaged } } }`, 'skills', 's', 'abilities', 'amount');
    expect(flawIn(skill('takes: number,'), 'N + 1')).toBeUndefined();
    expect(flawIn(skill(''), 'N + 1')).toBeDefined();
    expect(flawIn(ofRule('when: damaged', 'to'), 'attacker')).toBeUndefined();
    expect(flawIn(ofRule('when: arriving', 'to'), 'attacker')).toBeDefined();
    expect(flawIn(place('', 'claims', 0, 'always'), 'self.hp > 0')).toBeDefined();
    expect(flawIn(place('', 'flow', 0, 'by'), 'it.charge')).toBeUndefined();
  });
});

describe('the value in the present position', () => {
  it.each([
    ['if', 'self.hp <= self.health / 2', 'ash', 'Its HP is 3 and its Health is 8, so this holds.'],
    ['if', 'hit.amount > 1', 'ash', 'This is worked out when its moment comes.'],
    ['amount', 'self.charge * 3', 'bandit', 'Now this is 6.'],
    ['amount', 'adventurers', 'bandit', 'Now this is 1.'],
    ['amount', ' Adventurers', 'bandit', 'Now this is 1.'],
    ['to', 'opponents within 1', 'ash', 'Now: bandit.'],
    ['to', 'enemies where it.hp < 9', 'ash', 'Now: bandit, archer.'],
    ['to', 'self', 'archer', 'Now: archer.'],
    ['to', 'allies', 'ash', 'Now this is nobody.'],
  ])('of %s: %s, for %s', (key, text, unit, told) => {
    expect(valueNow(ofRule('when: damaged', key), text, words, game, unit).text).toBe(told);
  });

  it('is not judged without the unit that a condition measures from', () => {
    expect(finding(new Grammar(words.ruleSet, 'en'), game, 'any(enemies within 2)').holds).toBeUndefined();
  });

  it('takes a unit where a distance is measured from one', () => {
    const needs = ['any(enemies within 2)', 'any(nearest(enemies))', 'any(enemies within 2 of "A1")'];
    expect(needs.map((text) => needsOf(damaged, text))).toEqual(['a unit', 'a unit', 'nothing']);
  });
});

describe('the common formulas', () => {
  it('are those that fit the place', () => {
    const all = (where) => commonFormulas(where).flatMap(([, formulas]) => formulas);
    expect(all(damaged)).toEqual(
      expect.arrayContaining(['hit.amount >= 3', 'other has "undead"', 'fatigue']),
    );
    expect(all(place('', 'endings', 0, 'if')).filter((text) => /self|other|hit/.test(text))).toEqual([]);
    expect(all(place('', 'endings', 0, 'if'))).toContain('unit("bandit").hp = 0');
  });

  it.each(['first-battle', 'first-wave'])('of %s all read as Russian', (name) => {
    const russian = opened(readFileSync(`scenarios/${name}.yaml`, 'utf8'), 'ru');
    const said = ['if', 'to', 'amount'].flatMap((key) => {
      const where = russian.place('houseRules: [{ when: damaged }]', 'houseRules', 0, key);
      return commonFormulas(where).flatMap(([, all]) =>
        all.map((text) => inWords(where, text, russian.words)),
      );
    });
    expect(said.length).toBeGreaterThan(60);
    expect(said.filter((text) => /[a-z]{2}/i.test(text.replace(/«[^»]*»/g, '')))).toEqual([]);
  });

  it('add a condition without changing the meaning of the one before', () => {
    expect(joined(damaged, 'round = 1', 'fatigue')).toBe('round = 1 and fatigue');
    expect(joined(damaged, 'round = 1 or round = 2', 'fatigue')).toBe('(round = 1 or round = 2) and fatigue');
  });
});
