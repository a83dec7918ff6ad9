import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseScenario } from '../../../../index.js';
import { pathsIn, valueAt, without, withValue } from '../../../../inspector/page/rules/change/data.js';
import { withChange } from '../../../../inspector/page/rules/change/save.js';
import { isAbilityAt } from '../../../../inspector/page/rules/change/short-forms.js';
import {
  withDefinition,
  withFlow,
  withFormulasFollowing,
  withoutDefinition,
  withoutEmptyPhases,
  withPhaseRenamed,
} from '../../../../inspector/page/rules/change/ties.js';
import { layOver, partsOf, variantOf } from '../../../../inspector/page/rules/variants.js';
import { STOCK_RULE_SETS } from '../../../../rulesets/stock.js';
import { BATTLE, inScenario, MANUAL, read, SAMPLES } from './written.js';

function changed(text, change) {
  const { ruleSet, scenario } = read(text);
  return withChange(text, ruleSet, scenario, change(scenario));
}

/** The rules as they read after the change. */
const edited = (rules, change) => changed(BATTLE + rules, change).replace(BATTLE, '');
const rule = (key, value) => (scenario) => withValue(scenario, ['houseRules', 0, ...key], value);
const comments = (text) => text.match(/#.*/g) ?? [];
const abilitiesOf = (scenario) => pathsIn(scenario, (_, path) => isAbilityAt(path));

describe('every ability of the manual and the samples', () => {
  it('is left as typed by saving it unchanged, and keeps all else when one key changes', () => {
    let count = 0;
    for (const text of [...MANUAL, ...SAMPLES]) {
      const { ruleSet, scenario } = read(text);
      expect(withChange(text, ruleSet, scenario, structuredClone(scenario))).toBe(text);
      for (const path of abilitiesOf(scenario)) {
        const wanted = withValue(scenario, [...path, 'text'], 'So: it is, "they" say #1');
        const next = withChange(text, ruleSet, scenario, wanted);
        expect(read(next).scenario).toEqual(wanted);
        expect(comments(next)).toEqual(expect.arrayContaining(comments(text)));
        count += 1;
      }
    }
    expect(count).toBeGreaterThan(45);
  });

  it('reads the same when it is written anew', () => {
    for (const text of MANUAL) {
      const { ruleSet, scenario } = read(text);
      const { houseRules, endings, flow, statuses, ...bare } = scenario;
      const blank = text.replace(/^(houseRules|endings|flow|statuses):.*\n( .*\n)*/gm, '');
      expect(read(withChange(blank, ruleSet, bare, scenario)).scenario).toEqual(scenario);
    }
  });
});

describe('a change touches only what it concerns', () => {
  it.each([
    [
      'houseRules:\n  - { Name: pit, When: Entering, hexes: c1, effect: damage, amount: 2 } # deep\n',
      rule(['amount'], 'min(round, 3)'),
      "houseRules:\n  - { Name: pit, When: Entering, hexes: c1, effect: damage, amount: 'min(round, 3)' } # deep\n",
    ],
    [
      'houseRules:\n  - { when: damaged, for: adventurers, effect: heal, pay: move }\n',
      rule(['pay', 'hp'], 1),
      'houseRules:\n  - { when: damaged, for: adventurers, effect: heal, pay: { hp: 1, move: true } }\n',
    ],
    [
      'houseRules:\n  - when: damaged\n    effects:\n      - { effect: damage, to: attacker } # first\n      - heal # second\n',
      rule(['afterwards', 0, 'amount'], 2),
      'houseRules:\n  - when: damaged\n    effects:\n      - { effect: damage, to: attacker } # first\n      - { effect: heal, amount: 2 } # second\n',
    ],
    [
      'houseRules:\n  - { name: slow, modify: move, add: -1 }\n',
      rule(['if'], 'fatigue'),
      'houseRules:\n  - { name: slow, modify: move, add: -1, if: fatigue }\n',
    ],
    [
      'houseRules:\n  - { name: a, forbid: move }\n  # about b\n  - { name: b, forbid: healing }\n',
      (scenario) => without(scenario, ['houseRules', 0]),
      'houseRules:\n  # about b\n  - { name: b, forbid: healing }\n',
    ],
  ])('in case %#', (rules, change, wanted) => {
    expect(edited(rules, change)).toBe(wanted);
  });

  it.each([
    ['{ name: x, when: damaged, effect: rooted, to: attacker }', rule(['status'], 'bane')],
    [
      '{ name: x, when: damaged, to: attacker, effects: [damage, heal] }',
      rule(['afterwards', 0, 'to'], undefined),
    ],
    ['{ name: x, for: adventurers, when: action, effect: heal, cost: { hp: 1 } }', rule(['pay', 'hp'], 2)],
    ['{ when: damaged, effect: heal }', rule(['effect'], 'gain-hp')],
  ])('and means what the form said, in the short form %s', (written, change) => {
    const text = `${BATTLE}statuses: { rooted: }\nhouseRules:\n  - ${written} # mine\n`;
    const next = changed(text, change);
    expect(read(next).scenario).toEqual(change(read(text).scenario));
    expect(comments(next)).toEqual(['# mine']);
  });
});

describe('a change reaches the rules that name it', () => {
  const DAWN =
    'flow: [dawn, enemies, { phase: dawn, if: fatigue }]\nhouseRules:\n  - { name: a, when: dawn, effect: heal, to: units }\n';
  const THORNY = inScenario(
    BATTLE,
    'skills:\n  thorny: # sharp\n    takes: number\nenemies:\n  - { id: briar, level: 1, at: F1, health: 4, dice: 1, skills: [thorny 2, bane] }\n',
  );

  it('when a phase is renamed', () => {
    expect(edited(DAWN, (scenario) => withPhaseRenamed(scenario, 'dawn', 'dusk'))).toBe(
      DAWN.replaceAll('dawn', 'dusk'),
    );
  });

  it('when the last place of a phase, or its last rule, goes', () => {
    const dropping = (count) => (scenario) => withFlow(scenario, scenario.flow.slice(1, count));
    expect(edited(DAWN, dropping(3))).toBe(DAWN.replace('[dawn, ', '['));
    expect(edited(DAWN, dropping(2))).toBe('flow: [enemies]\n');
    const ruleless = (scenario) => withoutEmptyPhases(without(scenario, ['houseRules', 0]), ['enemies']);
    expect(edited(DAWN, ruleless)).toBe('flow: [enemies]\n');
  });

  it('when a skill is renamed or removed', () => {
    const renaming = (scenario) =>
      withDefinition(scenario, 'skills', 'spiky', scenario.skills.thorny, 'thorny');
    expect(changed(THORNY, renaming)).toBe(THORNY.replaceAll('thorny', 'spiky'));
    const { scenario } = read(changed(THORNY, (old) => withoutDefinition(old, 'skills', 'thorny', false)));
    expect([scenario.skills, scenario.enemies[0].skills]).toEqual([undefined, ['bane']]);
  });

  it.each([
    ['self has "rooted"', 'held', 'self has "held"'],
    ['self.rooted and not other has "rooted"', 'held', 'self.held and not other has "held"'],
    ['self.rooted', 'held fast', 'self has "held fast"'],
  ])('when the formula %s asks for a status that becomes %s', (formula, name, followed) => {
    const rules = `statuses:\n  rooted: { shed: end-of-turn }\nhouseRules:\n  - { name: rooted, when: damaged, if: '${formula}', effect: heal }\n`;
    const { ruleSet, scenario } = read(BATTLE + rules);
    const renamed = withDefinition(scenario, 'statuses', name, scenario.statuses.rooted, 'rooted');
    const text = changed(BATTLE + rules, () => withFormulasFollowing(ruleSet, renamed, 'rooted', name));
    expect(read(text).scenario.houseRules).toMatchObject([{ name: 'rooted', if: followed }]);
  });

  it('when a status is renamed', () => {
    const rules =
      'statuses:\n  rooted: { shed: end-of-turn }\nhouseRules:\n  - { name: x, when: damaged, effect: rooted }\n';
    const renaming = (scenario) =>
      withDefinition(scenario, 'statuses', 'held', scenario.statuses.rooted, 'rooted');
    const { scenario } = read(changed(BATTLE + rules, renaming));
    expect([Object.keys(scenario.statuses), valueAt(scenario, ['houseRules', 0, 'status'])]).toEqual([
      ['held'],
      'held',
    ]);
  });
});

describe('a variant', () => {
  const VARIANTS = readdirSync('scenarios/variants').map((name) =>
    readFileSync(`scenarios/variants/${name}`, 'utf8'),
  );

  it('laid over a sample reads as the two files do together, and keeps the comments', () => {
    const taken = [...SAMPLES, ...MANUAL.slice(0, 20)].map((text) => variantOf(text, partsOf(text)));
    const pairs = [
      ...SAMPLES.flatMap((text) => VARIANTS.map((variant) => [text, variant])),
      ...[BATTLE, SAMPLES[0]].flatMap((text) => taken.map((variant) => [text, variant])),
    ].flatMap(([text, variant]) => {
      const together = parseScenario(text, [], { with: [variant] });
      return together.ok ? [[text, variant, together.scenario]] : [];
    });
    expect(pairs.length).toBeGreaterThan(40);
    for (const [text, variant, scenario] of pairs) {
      const next = layOver(text, variant, STOCK_RULE_SETS);
      expect(read(next).scenario).toEqual(scenario);
      expect(comments(next)).toEqual(expect.arrayContaining(comments(text)));
    }
  });

  it('holds the rules of a scenario with their comments, and brings those along', () => {
    const rules =
      'houseRules:\n    # From the forum.\n    - name: slow # for now\n      modify: move\n      add: -1\n';
    const variant = variantOf(`${BATTLE}stepCosts: { swamp: 2 }\n${rules}`, ['houseRules'], 'Slow: 1');
    expect(variant).toBe(`rules: battle\nname: 'Slow: 1'\n${rules}`);
    const mine = `${BATTLE}houseRules:\n  - { name: a, forbid: healing } # mine\n`;
    expect(layOver(mine, variant, STOCK_RULE_SETS)).toBe(
      `${mine}  # From the forum.\n  - name: slow # for now\n    modify: move\n    add: -1\n`,
    );
  });

  it('takes along the translations of its rules, and no others', () => {
    const source = `${BATTLE}houseRules: [{ name: slow, forbid: move }]\nnames: { ru: { slow: медленно, ash: Ясень } }\n`;
    const next = layOver(BATTLE, variantOf(source, ['houseRules']), STOCK_RULE_SETS);
    expect(read(next).scenario.names).toEqual({ ru: { slow: 'медленно' } });
  });

  it('replaces a definition whole, and is laid over JSON as JSON', () => {
    const json = JSON.stringify(
      { ...read(BATTLE).scenario, statuses: { Rooted: { shed: 'damaged' } } },
      null,
      2,
    );
    const variant = 'rules: battle\nstatuses:\n  rooted:\n  dizzy: { text: Oh. } # new\n';
    expect(JSON.parse(layOver(json, variant, STOCK_RULE_SETS)).statuses).toEqual({
      rooted: {},
      dizzy: { text: 'Oh.' },
    });
  });

  it('is refused with its cause if it does not fit', () => {
    const refusal = (variant) => {
      try {
        return layOver(BATTLE, variant, STOCK_RULE_SETS);
      } catch ({ notice }) {
        return notice.problems[0].cause;
      }
    };
    expect(
      refusal('rules: battle\nendings: [{ name: x, if: unit("envoy").hp = 0, outcome: defeat }]'),
    ).toContain('envoy');
    expect(refusal('rules: onslaught\nflow: [attack]')).toContain('onslaught');
  });
});
