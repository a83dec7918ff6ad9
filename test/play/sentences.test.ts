import { describe, expect, it } from 'vitest';
import { BUILT_IN } from '../../formulas/language.js';
import { battle, catalogue, describeAbility, onslaught, parseScenario, Session } from '../../index.js';
import { battleKit } from '../../machines/battle/machine.js';
import { onslaughtKit } from '../../machines/onslaught/machine.js';
import { PASSIVE_EFFECTS } from '../../model/ability.js';
import { label } from '../../play/catalogue.js';
import { sayCondition, sayDefinition, sayEnding, sayFlowStep } from '../../play/sentences/definitions.js';
import { Grammar } from '../../play/sentences/grammar.js';
import { unitInWords } from '../../play/sentences/unit.js';
import { finding } from '../../play/sentences/values.js';
import { WELL } from '../inspector/page/scenarios.js';

const LANGUAGES = ['en', 'ru'];
const both = (ruleSet, say, what) => LANGUAGES.map((language) => say(new Grammar(ruleSet, language), what));
const said = (ability, ruleSet = battle) =>
  LANGUAGES.map((language) => describeAbility(ruleSet, ability, language));

describe('an ability as a sentence', () => {
  it.each([
    [
      { when: 'end-of-turn', if: 'self.hp <= self.health / 2', effect: 'heal' },
      'At the end of its turn, if its HP is at most half its Health, it heals 1.',
      'Когда кончается его ход, если его текущее здоровье не больше, чем половина его полного здоровья, то он восстанавливает 1 ед. здоровья.',
    ],
    [
      { when: 'reinforcements', effect: 'bring-in', unit: 'wolf', at: 'G1', isHouse: true },
      'In the phase “reinforcements”, “wolf” joins the battle on G1.',
      'Когда наступает фаза «reinforcements», в битву на G1 вступает «wolf».',
    ],
    [
      { when: 'start-of-round', if: 'fatigue', effect: 'true-damage', to: 'enemies', isHouse: true },
      'At the start of each round, if it is a fatigue round, enemies take 1 true damage.',
      'Когда начинается раунд, если сейчас раунд усталости, то враги получают 1 ед. чистого урона.',
    ],
    [
      { when: 'entering', hexes: ['C1', 'D2'], effect: 'damage', to: 'entrant', amount: 2, isHouse: true },
      'For any unit: when it enters C1 or D2, it takes 2 damage.',
      'Для любого бойца: когда он входит на C1 или D2, он получает 2 ед. урона.',
    ],
    [
      { for: 'adventurers', when: 'end-of-turn', effect: 'heal', isHouse: true },
      'For each of the adventurers: at the end of its turn, it heals 1.',
      'Для каждого из персонажей: когда кончается его ход, он восстанавливает 1 ед. здоровья.',
    ],
    [
      { when: 'damaged', effect: 'damage', to: 'attacker' },
      'When it takes damage and survives, the attacker takes 1 damage.',
      'Когда он получает урон и выживает, атакующий получает 1 ед. урона.',
    ],
    [
      { modify: 'defence', to: 'allies within 1', add: 1 },
      'Allies within 1 hex have 1 more Defence.',
      'Защита союзников в пределах 1 гекса больше на 1.',
    ],
    [
      { modify: 'dice', if: 'self.hp <= self.health / 2', set: 4 },
      'Its number of dice is 4 if its HP is at most half its Health.',
      'Его число кубиков — 4, если его текущее здоровье не больше, чем половина его полного здоровья.',
    ],
    [
      { modify: 'damage-taken', if: 'hit.kind = "attack"', atMost: 1 },
      'The damage dealt to it is at most 1 if the blow is an attack.',
      'Наносимый ему урон не больше 1, если это атака.',
    ],
    [
      { modify: 'damage-dealt', if: 'other.hp = other.health', add: 2 },
      'It deals 2 more damage if the HP of the target is the Health of the target.',
      'Он наносит на 2 ед. урона больше, если текущее здоровье цели — полное здоровье цели.',
    ],
    [
      { modify: 'move', set: 3, add: -1, atLeast: 1 },
      'Its Move is 3, lowered by 1, and then at least 1.',
      'Его движение — 3, меньше на 1, а затем не меньше 1.',
    ],
    [
      {
        when: 'action',
        effect: 'heal',
        to: 'enemies where it.hp < it.health',
        amount: { roll: 2 },
        cost: 1,
        uses: 2,
      },
      'As an action in its turn, enemies whose HP is less than their Health heal X, where X is the roll of 2 dice. This costs it 1 tenacity. This works 2 times a game.',
      'Когда он в свой ход применяет это действие, враги (если их текущее здоровье меньше, чем их полное здоровье) восстанавливают X ед. здоровья, где X — результат броска 2 кубиков. За это он отдаёт 1 ед. упорства. Это действует 2 раза за игру.',
    ],
    [
      { when: 'end-of-turn', effect: 'frobnicate', to: 'bystanders' },
      'At the end of its turn, the effect “frobnicate” applies to “bystanders”.',
      'Когда кончается его ход, «bystanders» испытывает эффект «frobnicate».',
    ],
  ])('%j', (ability, ...sentences) => expect(said(ability)).toEqual(sentences));

  it.each([
    ['swift', 'Its Move is the round number.', 'Его движение — номер раунда.'],
    [
      'recover',
      'At the start of its turn, it heals X, where X is the size of the party.',
      'Когда начинается его ход, он восстанавливает X ед. здоровья, где X — размер отряда.',
    ],
    [
      'riposte',
      'When it takes damage and survives, the attacker (if within 1 hex) takes N damage. This works once a turn.',
      'Когда он получает урон и выживает, атакующий (только в пределах 1 гекса) получает N ед. урона. Это действует раз за ход.',
    ],
    [
      'maim',
      'After it engages, its targets gain the status “maim”.',
      'Когда кончается его схватка, его цели получают состояние «увечье».',
    ],
    [
      'motivate',
      'At the start of its turn, allies next to it gain 1 tenacity. Then opponents next to it lose 1 tenacity.',
      'Когда начинается его ход, союзники рядом с ним получают 1 ед. упорства. Затем противники рядом с ним теряют 1 ед. упорства.',
    ],
    [
      'restrain',
      'After it moves, opponents within 3 hexes are pulled 1 hex closer.',
      'Когда он заканчивает движение, противников в пределах 3 гексов притягивает на 1 гекс.',
    ],
  ])('the skill %s', (name, ...sentences) =>
    expect(both(battle, sayDefinition, battle.sentences.skills[name])).toEqual(sentences),
  );

  it.each([
    [
      'armored',
      'It takes 1 less damage if the blow is an attack or the blow is a spire’s shot.',
      'Он получает на 1 ед. урона меньше, если это атака или это выстрел шпиля.',
    ],
    [
      'camouflage',
      'It cannot be picked as a target if the distance from it to the attacker is more than 1.',
      'Его нельзя выбрать целью, если расстояние от него до атакующего больше 1.',
    ],
    [
      'snare',
      'The Move of hostile minions within its Range is at most 1.',
      'Движение миньонов в пределах его дальности (если они воюют против него) не больше 1.',
    ],
    [
      'splash',
      'When its attack lands, other units next to the target take 1 damage. This is optional.',
      'Когда его атака достигает цели, соседи цели получают 1 ед. урона. Это делается по желанию.',
    ],
    [
      'degradation',
      'After it fires, it loses 2 upgrades from the bottom.',
      'После того как он стреляет, он теряет 2 улучшения снизу.',
    ],
    [
      'stubborn',
      'It cannot be part of a group. It cannot use rifts.',
      'Он не может состоять в группе. Он не может пользоваться разломами.',
    ],
  ])('the talent %s', (name, ...sentences) =>
    expect(both(onslaught, sayDefinition, onslaught.sentences.skills[name])).toEqual(sentences),
  );

  it('says endings and the steps of a flow', () => {
    expect(both(battle, sayEnding, { if: 'unit("envoy").hp = 0', outcome: 'defeat' })).toEqual([
      'The party loses if the HP of “envoy” is 0.',
      'Отряд проигрывает, если текущее здоровье бойца «envoy» — 0.',
    ]);
    expect(both(battle, sayFlowStep, { phase: 'reinforcements', if: 'round = 2 or round = 4' })).toEqual([
      'The phase “reinforcements” is played if the round is 2 or the round is 4.',
      'Играется фаза «reinforcements», если номер раунда — 2 или номер раунда — 4.',
    ]);
    expect(both(battle, sayFlowStep, { phase: 'turns', by: 'it.initiative' })).toEqual([
      'All units take their turns in order of their “initiative”, highest first.',
      'Ходят бойцы, и очередь задаёт их показатель «initiative»: от большего к меньшему.',
    ]);
  });

  it('turns a denial into its parts', () => {
    expect(sayCondition(new Grammar(battle, 'en'), 'not (round < 2 and (fatigue or any(enemies)))')).toBe(
      'the round is at least 2 or (it is not a fatigue round and there are no enemies)',
    );
  });

  it('leaves a user’s text as it is', () => {
    const name = '{who}|$& // <b>{amount#a,b}';
    const ability = { when: name, effect: 'gain-status', status: name, if: `self has "${name}"` };
    expect(said(ability).map((sentence) => sentence.split(name).length - 1)).toEqual([3, 3]);
    expect(said({ when: 'constructor', effect: '__proto__', if: 'round >' })[0]).toBe(
      'In the phase “constructor”, if “round >” holds, the effect “__proto__” applies to it.',
    );
  });

  it('is in English for a language that has no words', () => {
    expect(describeAbility(battle, { forbid: 'move' }, 'fr')).toBe('It cannot move.');
    expect(describeAbility(battle, { forbid: 'move' }, 'ru-RU')).toBe('Он не может двигаться.');
  });
});

describe.each([
  [battle.id, battle, battleKit()],
  [onslaught.id, onslaught, onslaughtKit()],
])('the words of %s', (_, ruleSet, { effects }) => {
  const { language, vocabulary, skills, statuses } = ruleSet.sentences;
  const keys = (table, truths, others) =>
    Object.entries(table).map(
      ([name, { type }]) => `${type === 'truth' ? truths : others}.${name.toLowerCase()}`,
    );
  const builtIn = Object.fromEntries(Object.entries(BUILT_IN).map(([name, type]) => [name, { type }]));
  const wanted = [
    ...keys(language.names, 'is', 'name'),
    ...keys(language.fields, 'unit', 'field'),
    ...keys({ ...builtIn, ...language.functions }, 'is', 'call'),
    ...language.fields.kind.words.map((kind) => `kind=${kind}`),
    ...[...vocabulary.tableTimings, ...Object.keys(vocabulary.unitTimings)].map((when) => `when.${when}`),
    ...PASSIVE_EFFECTS.flatMap((effect) =>
      Object.keys(vocabulary[effect]).map((what) => `${effect}.${what}`),
    ),
    ...Object.keys(effects).flatMap((effect) => (effect in statuses ? [] : `effect.${effect}`)),
  ];

  it.each(LANGUAGES)('cover every name, field, function, timing, effect and keyword in %s', (code) => {
    const grammar = new Grammar(ruleSet, code);
    expect(wanted.filter((key) => !grammar.first(key))).toEqual([]);
  });

  it('say every stock definition with nothing left over', () => {
    for (const definition of [...Object.values(skills), ...Object.values(statuses)]) {
      const [en, ru] = both(ruleSet, sayDefinition, definition);
      expect(`${en} ${ru}`).not.toMatch(/[{}|?#]|\/\/|undefined| {2}| [,.]|“”|«»/);
      expect(ru.replace(/«(ID|[a-z]+[A-Z]\w+)»|\b[NXYZ]\b/g, '')).not.toMatch(/[a-z]/i);
    }
  });
});

describe('a scenario’s own rules', () => {
  const { ruleSet, scenario } = parseScenario(WELL);
  const game = { ...new Session(ruleSet, { scenario }).getSnapshot().context, counter: 3 };

  it('are in its catalogue as the designer’s text and then the sentence', () => {
    const house = (language) =>
      catalogue(ruleSet, language).flatMap(({ house, text }) => (house ? text : []));
    expect(house('en')).toEqual([
      'The wind rises. The phase “storm” is played if the round is 2.',
      '<b>Crack</b> In the phase “storm”, enemies take 1 true damage.',
      'The party wins if the round is at least 3 and there are adventurers on A1.',
    ]);
    expect(house('ru')[2]).toBe('Отряд побеждает, если номер раунда не меньше 3 и есть персонажи на A1.');
    expect(label(ruleSet, 'guard', 'if round = 2', 'ru')).toBe('номер раунда — 2');
  });

  it.each([
    ['round = 2 or round = 4', false, 'The round is 3, so this does not hold.'],
    [
      'round >= 3 and any(adventurers on A1)',
      true,
      'The round is 3 and there are adventurers on A1, so this holds.',
    ],
    ['self.hp <= (self.health / 2)', false, 'Its HP is 7 and its Health is 7, so this does not hold.'],
    [
      'not any(enemies where it.hp > 5)',
      true,
      'There are no enemies whose HP is more than 5, so this holds.',
    ],
    ['self.at = "A1"', false, 'Its hex is A2, so this does not hold.'],
    ['hit.amount > 1', undefined, 'This is worked out when its moment comes.'],
  ])('show the values of %s', (condition, holds, text) => {
    expect(finding(new Grammar(ruleSet, 'en'), game, condition, 'wren', ['self'])).toEqual({ holds, text });
  });

  it('name what modifies a unit’s stat', () => {
    expect(unitInWords(ruleSet, game, 'wren', 'en').stats).toEqual([
      { name: 'defence', base: 0, value: 1, by: ['“banner” (ash)'] },
    ]);
  });
});
