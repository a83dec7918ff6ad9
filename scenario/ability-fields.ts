import { z } from 'zod';
import { type Ability, type Amount, type Skill, splitSkill } from '../model/ability.js';
import { STOCK_SKILLS } from '../model/battle/skills.js';
import { LIMITS } from '../model/limits.js';
import type { Field, Fields } from './fields.js';
import { hint, matchWord, quote } from './words.js';

/** The words that a rule set's abilities are written in. */
export interface Vocabulary {
  readonly timings: readonly string[];
  readonly effects: readonly string[];
  readonly recipients: readonly string[];
  readonly amounts: readonly string[];
}

export function effectShape(f: Fields, { effects, recipients, amounts }: Vocabulary) {
  return {
    effect: f.keyword(effects),
    to: f.keyword(recipients).optional(),
    range: f.whole().optional(),
    pick: f.flag().optional(),
    amount: f
      .custom<Amount>(
        (g) =>
          z.union([
            g.whole(),
            g.keyword(amounts, 'a number, or { roll: 2 }'),
            g.section({ roll: g.whole(1, LIMITS.dice) }),
          ]),
        1,
      )
      .optional(),
    unit: f.name().optional(),
  };
}

export function abilitiesField(f: Fields, vocabulary: Vocabulary): Field<Ability[]> {
  const ability = f
    .section({
      name: f.name().optional(),
      when: f.keyword(vocabulary.timings),
      ...effectShape(f, vocabulary),
      cost: f.whole().optional(),
      uses: f.whole().optional(),
      oncePerTurn: f.flag().optional(),
      may: f.flag().optional(),
    })
    .transform(({ name, ...rest }) => ({ name: name ?? rest.effect, ...rest }));
  return f.list(ability, 20).default([]);
}

function readSkill(
  written: string,
  table: Readonly<Record<string, Skill>>,
): { skill: string } | { cause: string } {
  const names = Object.keys(table);
  const words = written.replace(/(?<=^[a-z-]+)(?=\d+$)/i, ' ').split(' ');
  const cut = words.findLastIndex((_, i) => matchWord(words.slice(0, i + 1).join(''), names));
  const name = matchWord(words.slice(0, cut + 1).join(''), names);
  if (!name) return { cause: `${quote(written)} is not known; ${hint(written.replace(/ \d+$/, ''), names)}` };
  const argument = words.slice(cut + 1).join(' ');
  switch (table[name]?.takes) {
    case 'number':
      if (/^\d{1,2}$/.test(argument)) return { skill: `${name} ${Number(argument)}` };
      return { cause: `${name} needs a number from 0 to 99, as in "${name} 1"` };
    case 'unit':
      return argument
        ? { skill: `${name} ${argument}` }
        : { cause: `${name} needs an id, as in "${name} wolf"` };
    default:
      return argument
        ? { cause: `${name} takes nothing after it, but found ${quote(argument)}` }
        : { skill: name };
  }
}

/** A skill from a `--rules` module has met no type checker, and one with a misspelt word would never fire. */
function flawsOf(skill: string, table: Readonly<Record<string, Skill>>, vocabulary: Vocabulary): string[] {
  const { timings, effects, recipients, amounts } = vocabulary;
  const [name, argument] = splitSkill(skill);
  if (table[name] === STOCK_SKILLS[name]) return [];
  return (table[name]?.abilities?.(argument) ?? []).flatMap(({ when, effect, to, amount }) => {
    const used: [word: string, known: readonly string[]][] = [
      [when, timings],
      [effect, effects],
    ];
    if (to !== undefined) used.push([to, recipients]);
    if (typeof amount === 'string') used.push([amount, amounts]);
    return used
      .filter(([word, known]) => !known.includes(word))
      .map(
        ([word, known]) => `the code of ${name} has ${quote(word)}, which is not known; ${hint(word, known)}`,
      );
  });
}

/** A list such as `[bane, enfeeble 1]`. */
export function skillsField(
  f: Fields,
  table: Readonly<Record<string, Skill>>,
  vocabulary: Vocabulary,
): Field<string[]> {
  const examples = Object.entries(table).map(([name, { takes }]) =>
    takes === 'number' ? `${name} 1` : name,
  );
  const skill = (g: Fields): Field<string> =>
    g
      .name(2 * LIMITS.nameLength)
      .meta({ examples })
      .transform((written, context) => {
        const read = readSkill(written, table);
        for (const cause of 'cause' in read ? [read.cause] : flawsOf(read.skill, table, vocabulary))
          context.addIssue(cause);
        return 'skill' in read ? read.skill : '';
      });
  return f.list(f.custom(skill, ''), 20).default([]);
}
