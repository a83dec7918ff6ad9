import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { skirmish } from '../../../examples/skirmish/rules.js';
import { battle, onslaught } from '../../../index.js';
import { renamed, retitled } from '../../../inspector/page/edit/follow.js';
import { withValue } from '../../../inspector/page/edit/form/editing.js';
import { featuresAt } from '../../../inspector/page/edit/form/features.js';
import { setValue, writtenAt } from '../../../inspector/page/edit/scenario-text.js';
import { surveyFor } from '../../../inspector/page/formula/place.js';
import {
  painted,
  placed,
  resized,
  withoutItem,
  withTileRenamed,
} from '../../../inspector/page/setup/actions.js';
import { blankItem, withCopy, withItem, withMoved } from '../../../inspector/page/setup/adding.js';
import { allRosters, holdsSides, idOf } from '../../../inspector/page/setup/pieces.js';
import { wordsIn } from '../../../inspector/page/words/words.js';
import { starterText } from '../../../play/starter.js';
import { readScenario } from '../../../scenario/read-scenario.js';
import { shapeAt } from '../../../scenario/shape.js';

const RULE_SETS = [battle, onslaught, skirmish];

/** The change must leave a sound scenario. */
function sourceOf(change) {
  const text = change.text ?? change;
  const read = readScenario(text, RULE_SETS);
  expect(read.problems ?? [], text).toEqual([]);
  return { ...read, text };
}
const sample = (name) => sourceOf(readFileSync(`scenarios/${name}.yaml`, 'utf8'));
const starter = (ruleSet) => sourceOf(starterText(ruleSet));
const rostersIn = ({ ruleSet, text }) => allRosters(ruleSet, writtenAt(text));
const rosterAt = (source, ...path) => rostersIn(source).find((one) => one.path.join() === path.join());
function add(source, ...path) {
  const roster = rosterAt(source, ...path);
  return sourceOf(withItem(source, roster, { ...blankItem(source.ruleSet, roster), id: 'new' }));
}
const comments = (text) => text.match(/^#.*/gm) ?? [];

const FILES = [
  ...readdirSync('scenarios')
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => `scenarios/${name}`),
  'examples/skirmish/relic.yaml',
];

describe.each(FILES)('in %s', { timeout: 120_000 }, (file) => {
  const source = sourceOf(readFileSync(file, 'utf8'));
  const { text, ruleSet } = source;
  const items = rostersIn(source).flatMap((roster) =>
    roster.items.map((item, index) => ({ roster, index, id: idOf(item) })),
  );

  it('anything can be renamed, and renamed back to the same scenario', () => {
    for (const { roster, index, id } of items) {
      const path = [...roster.path, index, 'id'];
      const there = sourceOf(renamed(text, ruleSet, path, 'новое имя'));
      expect(there.warnings, id).toEqual([]);
      expect(sourceOf(renamed(there.text, ruleSet, path, id)).scenario, id).toEqual(source.scenario);
    }
  });

  it('anything can be removed that a list can spare, and no other piece goes with it', () => {
    for (const { roster, index, id } of items.filter(
      ({ roster }) => roster.items.length > roster.shape.least,
    )) {
      // The one rival of two allies cannot be spared.
      if (holdsSides(roster) && id === 'blight') continue;
      const next = sourceOf(withoutItem(source, [...roster.path, index]));
      expect(rosterAt(next, ...roster.path).items.map(idOf)).toEqual(
        roster.items.map(idOf).toSpliced(index, 1),
      );
      expect(next.warnings.filter(({ path }) => path.startsWith('names'))).toEqual([]);
      expect(comments(next.text)).toEqual(comments(text));
    }
  });

  it('the first of each list can be copied', () => {
    for (const { roster } of items.filter(({ index, roster }) => index === 0 && !holdsSides(roster))) {
      const next = sourceOf(withCopy(source, roster, 0));
      expect(rosterAt(next, ...roster.path).items.length).toBe(roster.items.length + 1);
    }
  });

  it('every tile can be renamed', () => {
    const tiles = ruleSet.id === 'onslaught' ? [] : new Set(source.scenario.map.match(/\p{L}\S*/gu));
    for (const tile of tiles) {
      const there = sourceOf(withTileRenamed(source, tile, 'Тёмный лес'));
      expect(there.scenario.map).toContain('тёмный-лес');
      expect(there.warnings).toEqual([]);
      const { houseRules, ...back } = sourceOf(withTileRenamed(there, 'тёмный-лес', tile)).scenario;
      expect(source.scenario).toMatchObject(back);
      expect(JSON.stringify(houseRules ?? [])).not.toContain('лес');
    }
  });
});

describe.each(RULE_SETS)('from a new scenario of $id', (ruleSet) => {
  it('every list takes new items, one after another', () => {
    let source = starter(ruleSet);
    for (let round = 0; round < 2; round++)
      for (const { path } of rostersIn(source)) {
        const before = rosterAt(source, ...path).items.length;
        source = add(source, ...path);
        expect(rosterAt(source, ...path).items.length).toBe(before + 1);
      }
  }, 120_000);
});

describe('a step brings along what it needs', () => {
  it('a third faction gives every faction a mark', () => {
    const { factions } = add(starter(onslaught), 'factions').scenario;
    expect(factions.map(({ mark }) => mark)).toEqual(['G2', 'A2', 'A2']);
  });

  it('a copy of a faction has new names and hexes throughout', () => {
    const source = sample('two-players');
    const [first, copy] = sourceOf(withCopy(source, rosterAt(source, 'factions'), 0)).scenario.factions;
    expect(copy.units.map(idOf)).toEqual(first.units.map(({ id }) => `${id}2`));
  });

  it('a minion is not put under a hero at the foot of the stack', () => {
    const { units } = add(sample('two-players'), 'factions', 1, 'units').scenario.factions[1];
    expect(units.map(({ kind }) => kind)).toEqual(['minion', 'minion', 'minion', 'hero']);
  });

  it('an adventurer for whom the entrance has no room gets a hex', () => {
    const { adventurers } = [1, 2, 3].reduce((now) => add(now, 'adventurers'), starter(battle)).scenario;
    expect(adventurers.map(({ at }) => Boolean(at))).toEqual([false, false, false, true]);
  });

  it('painting over the whole entrance makes the new tile the entrance', () => {
    const source = ['A1', 'A2', 'A3'].reduce(
      (now, hex) => sourceOf(painted(now, hex, 'yard')),
      starter(battle),
    );
    expect(source.scenario.entrance).toBe('yard');
  });

  it('the last hex of a tile takes its step cost with it, but not a rule', () => {
    const costly = sourceOf(setValue(painted(starter(battle), 'C1', 'bog').text, ['stepCosts', 'bog'], 2));
    expect(sourceOf(painted(costly, 'C1', 'hall')).text).toBe(starter(battle).text);
    const ruled = sourceOf(
      setValue(costly.text, ['houseRules'], [{ for: 'units on bog', modify: 'defence', add: 1 }]),
    );
    expect(painted(ruled, 'C1', 'hall').text).toContain('units on bog');
  });

  it('removing the one enemy to eliminate changes the objective, and says what went', () => {
    const change = withoutItem(sample('drowned-bell'), ['reserves', 0]);
    expect(change.also.map(({ path }) => path.join('.'))).toEqual([
      'objective.eliminate.0',
      'enemies.0.abilities.0',
    ]);
    const plain = sourceOf(setValue(starter(battle).text, ['objective'], { eliminate: ['enemy'] }));
    expect(sourceOf(withoutItem(plain, ['enemies', 0])).scenario.objective).toBe('conquer');
  });

  it('an ally follows the faction that it names, though no check would speak up', () => {
    const three = add(starter(onslaught), 'factions');
    const allied = sourceOf(setValue(three.text, ['factions', 2, 'team'], 'red'));
    const { factions } = sourceOf(renamed(allied.text, onslaught, ['factions', 0, 'id'], 'gold')).scenario;
    expect(factions[2].team).toBe('gold');
  });

  it('a name in a formula follows, and the same word in another sense does not', () => {
    const rule = { name: 'r', for: 'units on hall where it.id = "hall"', modify: 'defence', add: 1 };
    const source = sourceOf(
      setValue(setValue(starter(battle).text, ['enemies', 0, 'id'], 'hall'), ['houseRules'], [rule]),
    );
    const formula = (text) => sourceOf(text).scenario.houseRules[0].for;
    expect(formula(renamed(source.text, battle, ['enemies', 0, 'id'], 'rat'))).toBe(
      'units on hall where it.id = "rat"',
    );
    expect(formula(withTileRenamed(source, 'hall', 'nave'))).toBe('units on nave where it.id = "hall"');
  });

  it('translations follow a name, and leave with a title', () => {
    const names = { ru: { enemy: 'крыса', Den: 'Логово' } };
    const text = setValue(setValue(starter(battle).text, ['name'], 'Den'), ['names'], names);
    const next = retitled(renamed(text, battle, ['enemies', 0, 'id'], 'rat'), battle, ['name'], 'Lair');
    expect(sourceOf(next).scenario.names).toEqual({ ru: { rat: 'крыса' } });
  });

  it('a face of a die goes from any effect to the next, with the keys that each needs', {
    timeout: 120_000,
  }, () => {
    const face = ['dice', 0, 'faces', 0];
    const stocked = setValue(add(add(starter(battle), 'dice'), 'reserves').text, ['enemies', 0, 'stats'], {
      rage: 1,
    });
    // Whom to revive is a formula, which the designer types first.
    let source = sourceOf(setValue(stocked, face, { effect: 'damage', to: 'fallen' }));
    for (const effect of shapeAt(battle, [...face, 'effect']).words) {
      source = sourceOf(withValue(source, [...face, 'effect'], effect, 'Effect'));
      expect(source.scenario.dice[0].faces[0].effect).toBe(effect);
    }
  });

  it('health that is lowered below what is left of it takes that along', () => {
    const hurt = sourceOf(setValue(starter(battle).text, ['enemies', 0, 'hp'], 2));
    const change = withValue(hurt, ['enemies', 0, 'health'], 1, 'Health');
    expect([sourceOf(change).scenario.enemies[0].hp, change.also]).toEqual([
      undefined,
      [{ path: ['enemies', 0, 'hp'], was: 2 }],
    ]);
  });

  it('a piece that is dropped on another changes places with it', () => {
    const { enemies } = sourceOf(placed(sample('first-battle'), ['enemies', 0, 'at'], 'B1')).scenario;
    expect(enemies.map(({ at }) => at)).toEqual(['B1', 'A2', 'B3']);
  });

  it('a unit is handed to another side whole', () => {
    const source = sample('two-players');
    const next = sourceOf(
      withMoved(source, ['factions', 0, 'units', 1], rosterAt(source, 'factions', 1, 'units')),
    );
    expect(next.scenario.factions[1].units).toContainEqual(source.scenario.factions[0].units[1]);
  });
});

describe('the map', () => {
  it.each(RULE_SETS)('of $id grows and shrinks, and takes a whole row of gaps', (ruleSet) => {
    const source = starter(ruleSet);
    const grown = sourceOf(resized(source, { columns: 9, rows: 6 }));
    expect(
      grown.scenario.map
        .trim()
        .split('\n')
        .map((row) => row.trim().split(' ').length),
    ).toEqual(Array(6).fill(9));
    const word =
      source.scenario.map.trim().at(-1) === '.' ? '.' : source.scenario.map.trim().split(' ').at(-1);
    expect(sourceOf(painted(grown, 'B8', word)).scenario.map).toContain('\n- - - - - - - - -\n');
  });

  it.each(['', 'a, b', '#x', '-', 'a: b', 'hall'])('refuses %j as the name of a tile', (name) => {
    expect(() => withTileRenamed(starter(battle), 'door', name)).toThrow(/setup\.(bad-tile|tile-taken)/);
  });
});

describe('an emptied field', () => {
  it('takes its default, and leaves nothing in the text', () => {
    const source = starter(battle);
    const armed = sourceOf(withValue(source, ['enemies', 0, 'defence'], 2, 'Defence'));
    expect(withValue(armed, ['enemies', 0, 'defence'], undefined, 'Defence').text).toBe(source.text);
  });

  it.each([[['enemies', 0, 'health']], [['enemies', 0, 'at']], [['objective']]])(
    'is asked for plainly at %j',
    (path) => {
      expect(() => withValue(starter(battle), path, undefined, 'It')).toThrow('form.needed');
    },
  );
});

it.each([
  [battle, ['enemies', 0], 'skills'],
  [battle, ['enemies', 0], 'statuses'],
  [onslaught, ['factions', 0, 'units', 0], 'talents'],
  [onslaught, ['factions', 0, 'units', 0], 'statuses'],
])('every stock feature says what it does, in both languages (%#)', (ruleSet, path, key) => {
  const survey = surveyFor(ruleSet, starter(ruleSet).scenario);
  for (const [language, letters] of [
    ['en', /^[A-Z][^а-я]{15,}$/],
    ['ru', /[а-я].{15,}/],
  ]) {
    const features = featuresAt(survey, [...path, key], key, wordsIn(language, ruleSet));
    expect(features.length).toBeGreaterThan(1);
    expect(features.filter(({ text }) => !letters.test(text))).toEqual([]);
  }
});
