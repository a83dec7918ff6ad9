// The part `sentences` of our rule sets, made from what they know of abilities.
import type { Abilities } from '../guards/abilities/index.js';
import type { ReadGame, ReadUnit, Scope } from '../guards/abilities/parts.js';
import type { Translations } from '../model/catalogue.js';
import type { Definitions, HouseScenario, SkillDefinition } from '../model/house-rules.js';
import { concernsOneUnit, type ModifiedStat, type Sentences } from '../play/sentences/parts.js';

type OwnSkills = Partial<Readonly<Record<'skills' | 'talents', Definitions<SkillDefinition>>>>;

export function sentencesOf<G extends ReadGame<U>, U extends ReadUnit>(
  abilities: Abilities<G, U>,
  words: Translations,
  amounts?: Sentences['amounts'],
): Sentences<G> {
  const { rules, language, evaluator } = abilities;

  function scopeOf(game: G, id: string | undefined): Scope<G, U> {
    const self = game.units.find((unit) => unit.id === id);
    return { game, self, it: self };
  }

  function modifiedStats(game: G, self: U): ModifiedStat[] {
    return Object.keys({ ...rules.stats, ...self.stats }).flatMap((name) => {
      const [base = 0, value = 0] = (['unmodified', undefined] as const).map((reads) =>
        evaluator.number(`self.${name}`, { game, self, reads }),
      );
      const by = abilities
        .inForce(game, self, 'modify', name.toLowerCase())
        .map(({ ability, owner }) => ({ ability, owner: owner?.id }));
      return base === value && by.length === 0 ? [] : [{ name, base, value, by }];
    });
  }

  return {
    words,
    language,
    vocabulary: rules.words,
    skills: rules.stockSkills,
    statuses: rules.stockStatuses,
    amounts,
    ownSkills: ({ skills, talents }: HouseScenario & OwnSkills) => skills ?? talents,
    takenNames: (scenario) =>
      rules.takenWords?.(scenario).filter((word) => Object.hasOwn(rules.stockStatuses, word)) ?? [],
    number: (game, formula, unit) => evaluator.number(formula, scopeOf(game, unit)),
    word: (game, formula, unit) => evaluator.word(formula, scopeOf(game, unit)),
    holdings(game, id) {
      const { self } = scopeOf(game, id);
      if (!self) return undefined;
      const content = abilities.contentOf(game.scenario);
      const statuses = [...new Set(rules.statusesOf(self))].filter((word) => content.statuses.has(word));
      const houseRules = [...content.timedRules, ...content.passiveRules].filter((rule) =>
        rule.for === undefined
          ? concernsOneUnit(rule, rules.words)
          : evaluator.group(rule.for).includes({ game }, self),
      );
      return {
        skills: rules.skillsOf(self),
        statuses,
        abilities: [
          ...self.abilities,
          ...statuses.flatMap((word) => content.statuses.get(word)?.abilities ?? []),
          ...houseRules,
        ],
        stats: modifiedStats(game, self),
      };
    },
  };
}
