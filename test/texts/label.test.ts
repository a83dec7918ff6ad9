import { describe, expect, it } from 'vitest';
import { skirmish } from '../../examples/skirmish/rules.js';
import { catalogue, label, stateDescription } from '../../play/catalogue.js';
import { battle } from '../../rulesets/battle/index.js';

const entryOf = (ruleSet, id, language) => catalogue(ruleSet, language).find((entry) => entry.id === id);

describe('a label', () => {
  it.each([
    ['state', 'startOfRound', 'Start of round', 'Начало раунда'],
    ['guard', 'partyIsDefeated', 'party defeated', 'отряд повержен'],
    [
      'guard',
      'nothingIsPending and isFatigueRound',
      'all resolved and a fatigue round',
      'всё разыграно и идёт раунд усталости',
    ],
    ['action', 'raiseCounter', 'raise the counter', 'увеличить счётчик'],
    ['event', 'fight-on', 'fight on', 'продолжать бой'],
    ['option', 'fatigueAfter', 'rounds before fatigue', 'раундов до усталости'],
    ['rule', 'battle.fatigue.damage', 'Fatigue damage', 'Урон от усталости'],
    ['word', 'entrance', 'entrance tile', 'участок входа'],
    ['word', 'light-fatigue', 'light fatigue', 'лёгкая усталость'],
    ['word', 'firstPlayer', 'first player', 'первый игрок'],
    ['word', 'enfeeble 2', 'enfeeble 2', 'изнурение 2'],
    ['word', 'rally Grey-Wolf', 'rally Grey-Wolf', 'подмога Grey-Wolf'],
  ])('for the %s %s reads "%s", also in a language that has none', (kind, name, english, russian) => {
    const inEach = ['en', 'de', 'ru'].map((language) => label(battle, kind, name, language));
    expect(inEach).toEqual([english, english, russian]);
  });

  it.each(['Кузнец', 'magic sword', 'Fire-Ball 2', '<B>', '__proto__', 'constructor', ''])(
    'leaves a scenario’s own name, "%s", as it was typed',
    (name) => {
      for (const language of ['en', 'ru', '__proto__'])
        expect(label(battle, 'word', name, language)).toBe(name);
    },
  );
});

describe('a state’s description', () => {
  it('is translated, but never from an English text that has since changed', () => {
    const { victory } = battle.machine.root.states;
    expect(stateDescription(battle, victory)).toBe(victory.description);
    expect(stateDescription(battle, victory, 'ru')).toBe('Задача выполнена.');
    expect(stateDescription(battle, { ...victory, description: 'We won.' }, 'ru')).toBe('We won.');
  });
});

describe('a designer’s own rules', () => {
  it('get movement, the table and effects in Russian, and their own names in words', () => {
    expect(entryOf(skirmish, 'move.progress', 'ru').title).toBe('Прогресс');
    expect(entryOf(skirmish, 'table.dice', 'ru').assumed).toMatch(/^Всё правило/);
    expect(label(skirmish, 'guard', 'nothingIsPending', 'ru')).toBe('всё разыграно');
    expect(entryOf(skirmish, 'skirmish.relic', 'ru')).toMatchObject({
      title: 'Relic',
      text: skirmish.rules['skirmish.relic'].text,
    });
  });

  it('can relabel a shared word', () => {
    const relabelled = { ...skirmish, texts: { en: { 'word.hp': 'wounds left' } } };
    expect(label(relabelled, 'word', 'hp')).toBe('wounds left');
  });

  it('can be translated by the extension that adds them', () => {
    const extended = battle.extend({
      rules: { 'house.curse': { text: 'A curse lingers.' } },
      phrases: { en: {}, ru: { 'title.house.curse': 'Сглаз', 'rule.house.curse': 'Сглаз не проходит.' } },
    });
    expect(entryOf(extended, 'house.curse', 'ru')).toMatchObject({
      title: 'Сглаз',
      text: 'Сглаз не проходит.',
    });
    expect(entryOf(extended, 'house.curse', 'en').title).toBe('House curse');
  });
});
