import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { skirmish } from '../../../../examples/skirmish/rules.js';
import { parseScenario } from '../../../../index.js';
import { surveyFor } from '../../../../inspector/page/formula/place.js';
import { pathsIn, valueAt, withValue } from '../../../../inspector/page/rules/change/data.js';
import { isAbilityAt } from '../../../../inspector/page/rules/change/short-forms.js';
import { copyOfStock, withDefinition } from '../../../../inspector/page/rules/change/ties.js';
import { tryOut } from '../../../../inspector/page/rules/change/trial.js';
import {
  abilityKeys,
  fittingEffects,
  fittingKeys,
  fittingTimings,
  refitted,
  started,
} from '../../../../inspector/page/rules/form/fits.js';
import { keysOf, nameOf } from '../../../../inspector/page/rules/form/keys.js';
import { phaseNames } from '../../../../inspector/page/rules/phase-name.js';
import { sayAbility } from '../../../../play/sentences/ability.js';
import { Grammar } from '../../../../play/sentences/grammar.js';
import { BATTLE, MANUAL, read, SAMPLES, WAVE } from './written.js';

const homeIn = (text, list, ruleSets) => ({ ...read(text, ruleSets), list });
const [battle, wave] = [BATTLE, WAVE].map((text) => homeIn(text, ['houseRules']));
const enemy = homeIn(BATTLE, ['enemies', 0, 'abilities']);
const names = (...args) => fittingKeys(...args).map(nameOf);
const OWN_FIELDS = ['name', 'when', 'effect', 'modify', 'forbid', 'allow', 'compel', 'prefer'];

/** What the scenario's abilities say that the form would not offer. */
function notOffered(ruleSet, scenario) {
  const { statuses } = surveyFor(ruleSet, scenario);
  return pathsIn(scenario, (_, path) => isAbilityAt(path)).flatMap((path) => {
    const home = { ruleSet, scenario, list: path.slice(0, -1) };
    const ability = valueAt(scenario, path);
    const { afterwards = [], ...first } = ability;
    const isTimed = (ability.when ?? 'always') !== 'always';
    const effects = isTimed && [...fittingEffects(home, ability), ...statuses];
    const missing = [first, ...afterwards].flatMap((step, index) => {
      const offered = [...OWN_FIELDS, ...names(home, ability, index ? ['afterwards', index - 1] : [])];
      const used = pathsIn(
        step,
        (value, at) => at.length > 0 && (typeof value !== 'object' || Array.isArray(value)),
      )
        .filter((at) => typeof at.at(-1) === 'string')
        .map((at) => at.join('.'));
      return [
        ...used.filter((key) => !offered.includes(key)),
        ...(effects && !effects.includes(step.effect) ? [step.effect] : []),
      ];
    });
    if (isTimed && !fittingTimings(home, ability).includes(ability.when)) missing.push(ability.when);
    return missing.map((key) => `${path.join('.')}: ${key}`);
  });
}

describe('the form offers', () => {
  it('everything that the manual and the samples write', () => {
    expect(MANUAL.length).toBeGreaterThan(30);
    const all = [...MANUAL, ...SAMPLES].map((text) => read(text));
    expect(all.flatMap(({ ruleSet, scenario }) => notOffered(ruleSet, scenario))).toEqual([]);
  });

  it.each([battle, wave])(
    'everything in a copy of a stock definition of $ruleSet.id',
    ({ ruleSet, scenario }) => {
      const { skills, statuses } = ruleSet.sentences;
      const tables = { [surveyFor(ruleSet, scenario).dialect.skillsKey]: skills, statuses };
      const copies = Object.entries(tables).flatMap(([key, table]) =>
        Object.entries(table).map(([name, one]) => [key, name, copyOfStock(one)]),
      );
      const tried = tryOut(
        ruleSet,
        copies.reduce((now, copy) => withDefinition(now, ...copy), scenario),
      );
      expect(tried.flaws).toEqual([]);
      expect(notOffered(ruleSet, tried.scenario)).toEqual([]);
    },
  );

  it.each([
    [
      battle,
      { when: 'damaged', effect: 'heal' },
      ['to', 'amount', 'dice', 'may', 'pay.hp'],
      ['status', 'from', 'add', 'aiIf', 'range', 'unit', 'pay.retaliation'],
    ],
    [battle, { when: 'damaged', effect: 'heal', to: 'allies' }, ['range'], ['at']],
    [battle, { when: 'damaged', effect: 'defeat' }, ['to'], ['amount', 'dice']],
    [battle, { when: 'start-of-round', effect: 'heal', to: 'enemies' }, ['for'], ['pay.hp', 'cost', 'range']],
    [
      battle,
      { when: 'always', effect: 'modify', modify: 'move', add: 1 },
      ['set', 'hexes', 'to'],
      ['amount', 'may', 'uses'],
    ],
    [battle, { when: 'always', effect: 'forbid', forbid: 'status' }, ['status'], ['add']],
    [enemy, { when: 'damaged', effect: 'push' }, ['source'], ['for', 'cost']],
    [wave, { when: 'damaged', effect: 'heal', may: true }, ['aiIf', 'pay.retaliation'], ['cost', 'into']],
  ])('only the keys that fit, in case %#', (home, ability, some, others) => {
    const offered = names(home, ability);
    expect(offered).toEqual(expect.arrayContaining(some));
    expect(offered.filter((name) => others.includes(name))).toEqual([]);
  });

  it('only the timings that can come to the owner', () => {
    expect(fittingTimings(battle, { for: 'adventurers' })).toContain('action');
    expect(fittingTimings(battle, { for: 'enemies' })).not.toContain('action');
    expect(fittingTimings(enemy, {})).not.toContain('action');
    expect(fittingTimings(homeIn(WAVE, ['factions', 1, 'spires', 0, 'abilities']), {})).not.toContain(
      'after-move',
    );
  });

  it('only the effects that can be completed', () => {
    const effects = fittingEffects(battle, { when: 'start-of-round' });
    expect(effects).toEqual(expect.arrayContaining(['bring-in', 'damage', 'gain-status']));
    expect(effects.filter((effect) => ['push', 'raise-stat', 'bane'].includes(effect))).toEqual([]);
    const noReserves = homeIn(BATTLE.replace(/reserves:.*/s, ''), ['houseRules']);
    expect(fittingEffects(noReserves, { when: 'damaged' })).not.toContain('bring-in');
  });

  it('a rule set of one’s own just the words of its schema', () => {
    const home = homeIn(
      readFileSync('examples/skirmish/relic.yaml', 'utf8'),
      ['units', 0, 'abilities'],
      [skirmish],
    );
    const ability = started(home, 'timed', {});
    expect(fittingTimings(home, ability)).toEqual(['activation', 'damaged']);
    expect(fittingEffects(home, ability)).toEqual(['damage', 'heal']);
    expect(fittingKeys(home, ability).find((key) => nameOf(key) === 'to').words).toEqual([
      'self',
      'attacker',
      'opponents',
      'side',
    ]);
    expect(names(home, ability)).not.toContain('if');
  });
});

describe('a change of effect', () => {
  it('drops what no longer fits, and fills in what is needed', () => {
    const old = { name: 'x', when: 'damaged', to: 'attacker', amount: 2, uses: 1, as: 'attack' };
    const kept = { name: 'x', when: 'damaged', to: 'attacker', uses: 1 };
    expect(refitted(battle, { ...old, effect: 'gain-status' })).toEqual({
      ...kept,
      effect: 'gain-status',
      status: 'bane',
    });
    expect(refitted(battle, { ...old, effect: 'roll' })).toEqual({ ...kept, effect: 'roll', dice: 1 });
  });

  it.each([battle, wave, enemy])('leaves a sound ability, whichever effect is picked, in case %#', (home) => {
    const start = started(home, 'timed', { name: 'x' });
    const unsound = fittingEffects(home, start).filter((effect) => {
      const ability = refitted(home, { ...start, effect });
      return tryOut(home.ruleSet, withValue(home.scenario, [...home.list, 0], ability)).flaws.length > 0;
    });
    // Only the designer can say whom to revive.
    expect(unsound.filter((effect) => effect !== 'revive')).toEqual([]);
  });
});

it('calls a phase as the chart does, even one that the flow leaves out', () => {
  const { ruleSet, scenario } = read(`${BATTLE}flow: [adventurers]`);
  const called = phaseNames(ruleSet, scenario, ['adventurers', 'enemies'], 'ru');
  expect([called.get('adventurers'), called.get('enemies')]).toEqual(['Ходы персонажей', 'Ходы врагов']);
});

it.each([battle, wave])('marks as the publisher’s only readings that $ruleSet.id has', ({ ruleSet }) => {
  const readings = keysOf(ruleSet, ['options']).flatMap((key) =>
    key.words.map((word) => [nameOf(key), word]),
  );
  expect(readings).toEqual(expect.arrayContaining(Object.entries(ruleSet.readings.published)));
});

it.each([battle, wave])('reads back and judges whatever is half typed in a rule of $ruleSet.id', (home) => {
  const { ruleSet, scenario, list } = home;
  const grammar = new Grammar(ruleSet, 'en');
  const typed = abilityKeys(home).filter(({ kind, words }) => kind !== 'flag' && words.length === 0);
  const drafts = ['timed', 'modifier'].flatMap((kind) =>
    typed.flatMap(({ keys, kind: sort }) =>
      ['min(self.', ' ', 'constructor', -5000].map((junk) => {
        const text = sort === 'number' ? junk : String(junk);
        return withValue(started(home, kind, { name: 'x' }), keys, sort === 'hexes' ? [text] : text);
      }),
    ),
  );
  for (const draft of drafts) {
    expect(sayAbility(grammar, draft)).toMatch(/\.$/);
    expect(names(home, draft)).toContain('text');
    const isSound = tryOut(ruleSet, withValue(scenario, [...list, 0], draft)).flaws.length === 0;
    expect(parseScenario(JSON.stringify(withValue(scenario, [...list, 0], draft))).ok).toBe(isSound);
  }
});
