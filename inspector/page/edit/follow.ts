// Parts of a scenario name one another. The rule set's checks say where, so a change is carried there for any rule set.
import type { RuleSet } from '../../../play/rule-set.js';
import type { Flaw, Path } from '../../../scenario/problem.js';
import { fold } from '../../../scenario/words.js';
import { pathsIn } from '../rules/change/data.js';
import { removeAndTidy, renameKey, setValue, writtenAt } from './scenario-text.js';
import { isSamePath, roughScenario, tryText } from './trial.js';

/** Each round mends all that the checks report, and they report a formula's faults one by one. */
export const MOST_ROUNDS = 30;

const QUOTED = /(["“”„«][^"“”»]*["“”»]|['‘’][^'‘’]*['‘’])/;
const BARE_NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u;

/** The keys under `names` that the change has left with nothing so called go. */
export function withNamesTidied(before: string, after: string, ruleSet: RuleSet): string {
  if (writtenAt(after, ['names']) === undefined) return after;
  const orphansIn = (text: string): Path[] =>
    tryText(text, ruleSet).warnings.flatMap(({ path }) =>
      path[0] === 'names' && path.length === 3 ? [path] : [],
    );
  const orphans = orphansIn(after);
  const known = orphans.length > 0 ? orphansIn(before) : [];
  const next = orphans
    .filter((path) => !known.some((one) => isSamePath(one, path)))
    .reduce(removeAndTidy, after);
  // Only so many are warned of at a time.
  return next === after ? after : withNamesTidied(before, next, ruleSet);
}

/** Sets a title or another text. Its translations go, since they were of the old one. */
export function retitled(text: string, ruleSet: RuleSet, path: Path, title: string | undefined): string {
  return withNamesTidied(text, setValue(text, path, title), ruleSet);
}

/** `red` is also in `red.gate`, in the copy `red-2`, and after a skill's name. */
function inName(written: string, old: string, name: string): string {
  const heads = [written, written.replace(/(\.\w+|-\d+)$/, '')];
  const head = heads.find((one) => ` ${one.toLowerCase()}`.endsWith(` ${old.toLowerCase()}`));
  return head === undefined ? written : head.slice(0, -old.length) + name + written.slice(head.length);
}

/** Only at the fault, for elsewhere in the formula the same word may mean something else. */
function inFormula(formula: string, { after = '' }: Flaw, old: string, name: string): string {
  const rest = formula.slice(after.length);
  const [bare = '', quoted, ...others] = rest.split(QUOTED);
  const inQuotes = (word: string): string => (word.includes('"') ? `'${word}'` : `"${word}"`);
  const first = /^[\p{L}\p{M}\p{N}_]+/u.exec(bare)?.[0];
  if (first?.toLowerCase() === old.toLowerCase()) {
    // Only a name of one word can follow a dot.
    const head = BARE_NAME.test(name) ? after + name : after.replace(/\s*\.\s*$/, ' has ') + inQuotes(name);
    return head + rest.slice(old.length);
  }
  const word = quoted?.slice(1, -1) ?? '';
  const changed = inName(word, old, name);
  return changed === word ? formula : after + bare + inQuotes(changed) + others.join('');
}

/** The word or the formula at which the checks have found the old name. */
export function withNewName(value: string, flaw: Flaw, old: string, name: string): string {
  return flaw.after === undefined ? inName(value, old, name) : inFormula(value, flaw, old, name);
}

function followedAt(text: string, flaw: Flaw, old: string, name: string): string {
  const { path } = flaw;
  const written = writtenAt(text, path);
  if (path[0] === 'names' || path[0] === 'map') return text;
  if (fold(String(path.at(-1))) === fold(old) && typeof written !== 'string')
    return renameKey(text, path, name);
  if (typeof written !== 'string' && typeof written !== 'number') return text;
  return setValue(text, path, withNewName(String(written), flaw, old, name));
}

/** Where the old name would still be legal, and so no check speaks up, the rule set's `choices` tell. */
function followedByChoice(
  before: string,
  after: string,
  ruleSet: RuleSet,
  old: string,
  name: string,
): string {
  const [was, is] = [before, after].map((text) => roughScenario(text, ruleSet));
  const offers = (scenario: typeof was, path: Path): boolean =>
    Boolean(scenario && ruleSet.starter?.choices?.(scenario, path)?.includes(name));
  return pathsIn(writtenAt(after), (value) => typeof value !== 'object' && String(value) === old)
    .filter((path) => offers(is, path) && !offers(was, path))
    .reduce((text, path) => setValue(text, path, name), after);
}

function withTranslations(text: string, old: string, name: string): string {
  const keysAt = (path: Path): string[] => Object.keys(Object(writtenAt(text, path)));
  const paths = keysAt(['names']).flatMap((language) =>
    keysAt(['names', language]).map((key) => [language, key] as const),
  );
  return paths
    .filter(([, key]) => key.toLowerCase().startsWith(old.toLowerCase()) && inName(key, old, name) !== key)
    .reduce(
      (now, [language, key]) =>
        setValue(now, ['names', language, inName(key, old, name)], writtenAt(text, ['names', language, key])),
      text,
    );
}

/** `after` is `before` with one thing renamed where it is defined. Whatever named it follows. */
export function followRename(
  before: string,
  after: string,
  ruleSet: RuleSet,
  old: string,
  name: string,
): string {
  const known = tryText(before, ruleSet).warnings;
  let text = followedByChoice(before, after, ruleSet, old, name);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { flaws, warnings } = tryText(text, ruleSet);
    const fresh = warnings.filter(({ path }) => !known.some((one) => isSamePath(one.path, path)));
    const next = [...flaws, ...fresh]
      .filter(({ path }, i, all) => all.findIndex((one) => isSamePath(one.path, path)) === i)
      .filter(({ path }) => path.at(-1) !== 'id')
      .reduce((now, flaw) => followedAt(now, flaw, old, name), text);
    if (next === text) break;
    text = next;
  }
  return withNamesTidied(before, withTranslations(text, old, name), ruleSet);
}

/** The path leads to an `id`. */
export function renamed(text: string, ruleSet: RuleSet, path: Path, name: string): string {
  return followRename(text, setValue(text, path, name), ruleSet, String(writtenAt(text, path)), name);
}
