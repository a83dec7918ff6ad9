// The house rules, and the skills, statuses and abilities that are in use.

import type { Ability } from '../../model/ability.js';
import { houseRuleId, type SkillDefinition, type StatusDefinition } from '../../model/house-rules.js';
import { own } from '../../model/json.js';
import type { PieceSheet } from '../../play/readings/parts.js';
import { sayAbility, sayEffect } from '../../play/sentences/ability.js';
import { sayDefinition } from '../../play/sentences/definitions.js';
import type { Grammar } from '../../play/sentences/grammar.js';
import type { RuleEntry } from './document.js';
import type { Edition } from './edition.js';
import { skillName } from './in-use.js';
import { capitalised } from './words.js';

const quoted = (grammar: Grammar, text?: string) => (text ? { quote: grammar.own(text) } : {});

function byTitle({ words }: Edition, entries: readonly RuleEntry[]): RuleEntry[] {
  return entries.toSorted((a, b) => a.title.localeCompare(b.title, words.language.slice(0, 2)));
}

export function houseRuleEntries({ words: { ruleSet, grammar }, scenario }: Edition): RuleEntry[] {
  return (scenario.houseRules ?? []).map((rule) => ({
    rule: houseRuleId(ruleSet.machine.id, rule.name),
    title: grammar.own(rule.name),
    text: sayAbility(grammar, { ...rule, isHouse: true }),
    ...quoted(grammar, rule.text),
    house: true,
  }));
}

function ownEntry(
  { words: { ruleSet, grammar } }: Edition,
  kind: 'skill' | 'status',
  name: string,
  definition: SkillDefinition & StatusDefinition,
): RuleEntry {
  return {
    rule: houseRuleId(ruleSet.machine.id, name, kind),
    title: [grammar.own(name), definition.takes && ARGUMENTS[definition.takes]].filter(Boolean).join(' '),
    text: sayDefinition(grammar, definition),
    ...quoted(grammar, definition.text),
    house: true,
  };
}

/** How a definition's sentences call what follows the skill's name. */
const ARGUMENTS = { number: 'N', unit: 'ID' };

function stockSkillEntry(edition: Edition, name: string): RuleEntry {
  const { words } = edition;
  const { readings } = words.ruleSet;
  const { takes, abilities } = own(readings?.skills ?? {}, name) ?? {};
  const title = capitalised(words.word(name));
  const rule = readings?.skillRule(name);
  return (
    (rule === undefined ? undefined : edition.rule(rule, takes === 'number' ? `${title} N` : title)) ?? {
      title: [title, takes && ARGUMENTS[takes]].filter(Boolean).join(' '),
      text: sayDefinition(words.grammar, { abilities: abilities?.(takes ? ARGUMENTS[takes] : '') }),
    }
  );
}

export function skillEntries(edition: Edition): RuleEntry[] {
  const written = edition.words.ruleSet.sentences?.ownSkills(edition.scenario) ?? {};
  const entries = [...edition.inUse.skills].map((name) => {
    const definition = own(written, name);
    return definition ? ownEntry(edition, 'skill', name, definition) : stockSkillEntry(edition, name);
  });
  return byTitle(edition, entries);
}

export function statusEntries(edition: Edition): RuleEntry[] {
  const { words, scenario, inUse } = edition;
  const { machine, sentences } = words.ruleSet;
  const entries = [...inUse.statuses].map((name) => {
    const definition = own(scenario.statuses ?? {}, name);
    if (definition) return ownEntry(edition, 'status', name, definition);
    const title = capitalised(words.word(name));
    return (
      edition.rule(`${machine.id}.status.${name}`, title) ?? {
        title,
        text: sayDefinition(words.grammar, own(sentences?.statuses ?? {}, name) ?? {}),
      }
    );
  });
  return byTitle(edition, entries);
}

/** An ability that was given no name goes by its effect, which is a keyword. */
function abilityName(
  { words }: Edition,
  ability: Pick<Ability, 'name' | 'effect'> & Partial<Ability>,
): string {
  const { name, effect, modify, forbid, allow, compel, prefer } = ability;
  const isUnnamed = [effect, modify, forbid, allow, compel, prefer].includes(name);
  return isUnnamed ? words.word(name) : words.own(name);
}

/** Pieces that have the same ability share its entry. */
export function abilityEntries(edition: Edition): RuleEntry[] {
  const { words, sheets, dice } = edition;
  const shared = new Map<string, { ability: Ability; pieces: Set<string> }>();
  for (const { id, abilities } of sheets) {
    for (const ability of abilities) {
      const key = JSON.stringify(ability);
      shared.set(key, { ability, pieces: (shared.get(key)?.pieces ?? new Set<string>()).add(id) });
    }
  }
  const ofPieces = [...shared.values()].map(({ ability, pieces }) => ({
    title: words.say('ofPiece', { name: abilityName(edition, ability), pieces: [...pieces] }),
    text: sayAbility(words.grammar, ability),
    ...quoted(words.grammar, ability.text),
  }));
  const ofFaces = dice.flatMap(({ name: die, effects = [] }) =>
    [...new Map(effects.map((face) => [JSON.stringify(face), face])).values()].map((face) => ({
      title: words.say('ofDie', { name: abilityName(edition, face), die }),
      text: words.say('face', { effect: sayEffect(words.grammar, face) }),
    })),
  );
  return [...ofPieces, ...ofFaces];
}

/** The names of all that a piece has, for its row in a table. */
export function powersCell(edition: Edition, { skills, abilities }: PieceSheet): string {
  const { words, scenario } = edition;
  const written = words.ruleSet.sentences?.ownSkills(scenario) ?? {};
  const names = skills.map((skill) => {
    const [name, argument] = skillName(words.ruleSet, scenario, skill);
    return `${own(written, name) ? words.own(name) : words.word(name)} ${words.own(argument)}`.trim();
  });
  return [...names, ...new Set(abilities.map((ability) => abilityName(edition, ability)))].join(', ');
}

export function statusesCell({ words, scenario }: Edition, { statuses }: PieceSheet): string {
  return statuses
    .map((name) => (own(scenario.statuses ?? {}, name) ? words.own(name) : words.word(name)))
    .join(', ');
}
