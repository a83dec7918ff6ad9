// The skills, statuses, stats and tags that units have.
import { lookUp } from '../../formulas/language.js';
import { type Ability, ALWAYS, splitSkill } from '../../model/ability.js';
import { own } from '../../model/json.js';
import { checkKnown, type Found, flawIf, found, repeats } from '../checks.js';
import type { Flaw } from '../problem.js';
import { hint, quote } from '../words.js';
import { isPassive } from './check-ability.js';
import { checkWord } from './check-effect.js';
import { readSkill } from './read-skill.js';
import { grantedBy, type Holder, type Survey } from './survey.js';

const ONE_WORD = /^\p{L}[\p{L}\p{M}\p{N}_]*$/u;

/** A skill from a `--rules` module has met no type checker, and one with a misspelt word would never fire. */
function flawsInCode({ dialect, timings }: Survey, name: string, granted: readonly Ability[]): string[] {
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
    .map(
      ([word, known]) => `the code of ${name} has ${quote(word)}, which is not known; ${hint(word, known)}`,
    );
}

function checkSkill(survey: Survey, { path, value }: Found<string>, kind: string): Flaw[] {
  const { dialect, table, ownSkills = {}, reserves } = survey;
  const read = readSkill(value, table);
  if ('cause' in read) return [{ path, cause: read.cause }];
  const [name, argument] = splitSkill(value, table);
  const definition = own(ownSkills, name);
  const isCode = !definition && dialect.added.skills.includes(name);
  const only = isCode ? undefined : (definition ?? own(dialect.stockSkills, name))?.only;
  const granted = grantedBy(table, value);
  const nevers = granted.map(({ when }) => survey.timings.includes(when) && survey.whyNever(when, kind));
  if (only?.includes(kind) === false) return [{ path, cause: `${survey.onlyFor(only)} can have ${name}` }];
  return [
    ...(isCode ? flawsInCode(survey, name, granted) : []).map((cause) => ({ path, cause })),
    ...(reserves && own(table, name)?.takes === 'unit'
      ? checkKnown(argument, reserves, 'reserve', path)
      : []),
    ...flawIf(
      definition !== undefined && !only && nevers.length > 0 && nevers.every(Boolean),
      path,
      `${name} would do nothing here: ${nevers[0]}`,
    ),
  ];
}

/** Abilities that wait on the stack are told apart by their names. */
export function checkNames(names: readonly Found<string>[]): Flaw[] {
  return repeats(names, (name) => name).map(([{ path, value }]) => ({
    path,
    cause: `this is a second skill or ability called ${quote(value)}; each needs a name of its own`,
  }));
}

export function timedNames(abilities: readonly Found<Ability>[]): Found<string>[] {
  return abilities.flatMap(({ path, value }) => (isPassive(value) ? [] : [{ path, value: value.name }]));
}

/** A formula reads all of these as `it.name`, in any case. Returns the check of one unit's. */
export function traitChecks({ dialect, table, statuses, tags }: Survey): (holder: Holder) => Flaw[] {
  const called = (what: string, names: readonly string[]) =>
    names.map((name): [string, string] => [name.toLowerCase(), what]);
  const field = 'a field that every unit has';
  const taken = new Map([
    ...called('a tag', tags),
    ...called(`one of the ${dialect.skillsKey}`, Object.keys(table)),
    ...called('a status', statuses),
    ...called(field, Object.keys(dialect.language.fields)),
  ]);
  return ({ path, stats = {}, tags: written = [] }) => [
    ...Object.keys(stats).flatMap((name): Flaw[] => {
      const what = taken.get(name);
      const cause = ONE_WORD.test(name)
        ? what && `${quote(name)} is ${what}; give this stat another name`
        : `a formula cannot read ${quote(name)}; a stat is one word that starts with a letter`;
      return cause ? [{ path: [...path, 'stats', name], cause, at: 'key' }] : [];
    }),
    ...found(written, ...path, 'tags').flatMap((tag) =>
      flawIf(
        taken.get(tag.value.toLowerCase()) === field,
        tag.path,
        `${quote(tag.value)} is ${field}; give this tag another name`,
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
