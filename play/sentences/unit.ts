// What one unit has in one position, in words.
import { type Ability, ALWAYS } from '../../model/ability.js';
import type { Game } from '../../model/game.js';
import type { HouseScenario } from '../../model/house-rules.js';
import { own } from '../../model/json.js';
import { label } from '../catalogue.js';
import type { RuleSet } from '../rule-set.js';
import { sayAbility } from './ability.js';
import { sayShedding } from './definitions.js';
import { asSentence, Grammar } from './grammar.js';
import { type Finding, finding } from './values.js';

export interface Said {
  readonly sentence: string;
  readonly finding?: Finding;
}

/** A skill, a status or a single ability. */
export interface Feature {
  readonly name: string;
  /** The designer's own words. */
  readonly text?: string;
  readonly said: readonly Said[];
}

export interface UnitInWords {
  readonly stats: readonly { name: string; base: number; value: number; by: readonly string[] }[];
  readonly features: readonly Feature[];
}

/** A modifier's `it` is whom it binds, which without `to` is its owner. */
function atHandFor({ when, to = 'self' }: Ability): string[] {
  return when === ALWAYS && to === 'self' ? ['self', 'it'] : ['self'];
}

export function unitInWords(
  ruleSet: RuleSet,
  game: Game<HouseScenario>,
  unit: string,
  language: string,
): UnitInWords | undefined {
  const { sentences } = ruleSet;
  const holdings = sentences?.holdings(game, unit);
  if (!sentences || !holdings) return undefined;
  const grammar = new Grammar(ruleSet, language);
  const [skills, { statuses }] = [sentences.ownSkills(game.scenario), game.scenario];
  const nameOf = (name: string, isStock: boolean): string =>
    isStock ? label(ruleSet, 'word', name, language) : grammar.own(name);
  const textOf = (text?: string): string | undefined => text && grammar.own(text);
  const titleOf = ({ name, ofSkill, ofStatus, rule, isHouse }: Ability): string =>
    nameOf(ofSkill ?? ofStatus ?? name, rule !== undefined && !isHouse);
  const say = (ability: Ability): Said => ({
    sentence: sayAbility(grammar, ability),
    finding:
      ability.if === undefined ? undefined : finding(grammar, game, ability.if, unit, atHandFor(ability)),
  });
  const granted = (key: 'ofSkill' | 'ofStatus', name: string): Said[] =>
    holdings.abilities.filter((ability) => ability[key] === name).map(say);
  const skill = (name: string): Feature => {
    const [written, said] = [own(skills ?? {}, name), granted('ofSkill', name)];
    return {
      name: nameOf(name, !written),
      text: textOf(written?.text),
      said: said.length > 0 ? said : [{ sentence: asSentence(grammar.text('mark')) }],
    };
  };
  const status = (name: string): Feature => {
    const written = own(statuses ?? {}, name);
    const shedding = sayShedding(grammar, written ?? own(sentences.statuses, name) ?? {});
    return {
      name: nameOf(name, !written),
      text: textOf(written?.text),
      said: [...granted('ofStatus', name), ...shedding.map((sentence) => ({ sentence }))],
    };
  };
  return {
    stats: holdings.stats.map(({ name, by, ...figures }) => ({
      ...figures,
      name: nameOf(name, Object.hasOwn(sentences.language.fields, name)),
      by: by.map(
        ({ ability, owner = unit }) =>
          `${grammar.quoted(titleOf(ability))}${owner === unit ? '' : ` (${grammar.own(owner)})`}`,
      ),
    })),
    features: [
      ...[...new Set(holdings.skills)].map(skill),
      ...holdings.statuses.map(status),
      ...holdings.abilities
        .filter(({ ofSkill, ofStatus }) => ofSkill === undefined && ofStatus === undefined)
        .map((ability) => ({ name: titleOf(ability), text: textOf(ability.text), said: [say(ability)] })),
    ],
  };
}
