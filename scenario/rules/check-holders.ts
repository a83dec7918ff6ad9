// The skills, statuses, stats and tags that units have.

import { lookUp } from '../../formulas/language.js';
import type { Wording } from '../../formulas/wording.js';
import { type Ability, ALWAYS, splitSkill } from '../../model/ability.js';
import { own } from '../../model/json.js';
import { asCause, because, wording } from '../cause.js';
import { checkKnown, type Found, flawIf, found, repeats } from '../checks.js';
import type { Flaw } from '../problem.js';
import { quote, suggestion } from '../words.js';
import { isPassive } from './check-ability.js';
import { checkWord } from './check-effect.js';
import { readSkill } from './read-skill.js';
import { grantedBy, type Holder, type Survey } from './survey.js';

const ONE_WORD = /^\p{L}[\p{L}\p{M}\p{N}_]*$/u;

/** A skill from a `--rules` module has met no type checker, and one with a misspelt word would never fire. */
function flawsInCode({ dialect, timings }: Survey, name: string, granted: readonly Ability[]): Wording[] {
  const isWord = (text: unknown): text is string => typeof text === 'string' && /^[\p{L}-]+$/u.test(text);
  const isName = (word: string): boolean => lookUp(dialect.language.names, word.toLowerCase()) !== undefined;
  return granted
    .filter(({ when }) => when !== ALWAYS)
    .flatMap(({ when, effect, to, amount }) => {
      const used: [word: string, known: readonly string[]][] = [
        [when, timings],
        [effect, dialect.effects],
      ];
      if (isWord(to) && !isName(to)) used.push([to, dialect.recipients]);
      if (isWord(amount) && !isName(amount)) used.push([amount, dialect.amounts]);
      return used.filter(([word, known]) => !known.includes(word));
    })
    .map(([word, known]) =>
      wording('skill.code', { name, word: quote(word), hint: suggestion(word, known) }),
    );
}

function checkSkill(survey: Survey, { path, value }: Found<string>, kind: string): Flaw[] {
  const { dialect, table, ownSkills = {}, reserves } = survey;
  const read = readSkill(value, table);
  if ('cause' in read) return [{ path, ...read }];
  const [name, argument] = splitSkill(value, table);
  const definition = own(ownSkills, name);
  const isCode = !definition && dialect.added.skills.includes(name);
  const only = isCode ? undefined : (definition ?? own(dialect.stockSkills, name))?.only;
  const granted = grantedBy(table, value);
  const nevers = granted.map(({ when }) => survey.timings.includes(when) && survey.whyNever(when, kind));
  if (only?.includes(kind) === false)
    return [{ path, ...because('skill.only', { only: survey.onlyFor(only), name }) }];
  return [
    ...(isCode ? flawsInCode(survey, name, granted) : []).map((cause) => ({ path, ...asCause(cause) })),
    ...(reserves && own(table, name)?.takes === 'unit'
      ? checkKnown(argument, reserves, 'reserve', path)
      : []),
    ...flawIf(
      definition !== undefined && !only && nevers.length > 0 && nevers.every(Boolean),
      path,
      wording('skill.idle', { name, why: nevers[0] }),
    ),
  ];
}

/** Abilities that wait on the stack are told apart by their names. */
export function checkNames(names: readonly Found<string>[]): Flaw[] {
  return repeats(names, (name) => name).map(([{ path, value }]) => ({
    path,
    ...because('ability.twice', { name: quote(value) }),
  }));
}

export function timedNames(abilities: readonly Found<Ability>[]): Found<string>[] {
  return abilities.flatMap(({ path, value }) => (isPassive(value) ? [] : [{ path, value: value.name }]));
}

/** A formula reads all of these as `it.name`, in any case. Returns the check of one unit's. */
export function traitChecks({ dialect, table, statuses, tags }: Survey): (holder: Holder) => Flaw[] {
  const called = (what: Wording, names: readonly string[]) =>
    names.map((name): [string, Wording] => [name.toLowerCase(), what]);
  const field = wording('taken.field');
  const taken = new Map([
    ...called(wording('taken.tag'), tags),
    ...called(wording(`taken.${dialect.skillsKey}`), Object.keys(table)),
    ...called(wording('taken.status'), statuses),
    ...called(field, Object.keys(dialect.language.fields)),
  ]);
  return ({ path, stats = {}, tags: written = [] }) => [
    ...Object.keys(stats).flatMap((name): Flaw[] => {
      const what = taken.get(name);
      const cause = ONE_WORD.test(name)
        ? what && wording('stat.taken', { name: quote(name), what })
        : wording('stat.name', { name: quote(name) });
      return cause ? [{ path: [...path, 'stats', name], ...asCause(cause), at: 'key' }] : [];
    }),
    ...found(written, ...path, 'tags').flatMap((tag) =>
      flawIf(
        taken.get(tag.value.toLowerCase()) === field,
        tag.path,
        wording('tag.taken', { name: quote(tag.value), what: field }),
      ),
    ),
  ];
}

/** All but its traits, and the abilities that it writes itself. */
export function checkHolder(survey: Survey, holder: Holder): Flaw[] {
  const { dialect, table } = survey;
  const skills = found(holder.skills, ...holder.path, dialect.skillsKey);
  const statuses = found(holder.statuses ?? [], ...holder.path, 'statuses');
  const granted = skills.flatMap(({ path, value }) => {
    const names = [splitSkill(value, table)[0], ...grantedBy(table, value).map(({ name }) => name)];
    return 'cause' in readSkill(value, table)
      ? []
      : [...new Set(names)].map((name) => ({ path, value: name }));
  });
  return [
    ...skills.flatMap((skill) => checkSkill(survey, skill, holder.kind)),
    ...checkNames([...granted, ...timedNames(found(holder.abilities, ...holder.path, 'abilities'))]),
    ...statuses.flatMap(({ path, value }) => checkWord(value, survey.statuses, path)),
  ];
}
