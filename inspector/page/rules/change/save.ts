// Writes a changed scenario into its text, touching only what differs.
import type { Scenario } from '../../../../model/game.js';
import { isList, isObject, sameJson } from '../../../../model/json.js';
import type { RuleSet } from '../../../../play/rule-set.js';
import type { Path } from '../../../../scenario/problem.js';
import { readScenario } from '../../../../scenario/read-scenario.js';
import { withNamesTidied } from '../../edit/follow.js';
import { insertItems, removeAt, renameKey, setValue, writtenAt } from '../../edit/scenario-text.js';
import type { Desk } from '../../work/desk.js';
import { asWritten, isAbilityAt, shortened } from './short-forms.js';
import { tryOut } from './trial.js';

type Section = Readonly<Record<string, unknown>>;

/** The places of the items that the longer list has besides those of the shorter, if it has all of them in order. */
function extraIn(longer: readonly unknown[], shorter: readonly unknown[]): number[] | undefined {
  let next = 0;
  const extra = [...longer.keys()].filter((index) => {
    const isShared = next < shorter.length && sameJson(longer[index], shorter[next]);
    next += Number(isShared);
    return !isShared;
  });
  return next === shorter.length ? extra : undefined;
}

/** With `rewrites`, a changed ability is compared with the text, and not with what it was. */
function writer(rewrites: boolean) {
  function items(text: string, path: Path, old: readonly unknown[], next: readonly unknown[]): string {
    const fresh = (index: number): unknown => shortened(next[index], [...path, index]);
    if (old.length === next.length)
      return next.reduce<string>((now, item, index) => write(now, [...path, index], old[index], item), text);
    return (
      extraIn(old, next)?.reduceRight((now, index) => removeAt(now, [...path, index]), text) ??
      extraIn(next, old)?.reduce((now, index) => insertItems(now, path, [fresh(index)], index), text) ??
      setValue(text, path, shortened(next, path))
    );
  }

  function entries(text: string, path: Path, old: Section, next: Section): string {
    const [oldKeys, keys] = [Object.keys(old), Object.keys(next)];
    // A definition that has taken the place of another is that one, under a new name.
    const isTable = path.length === 1 && oldKeys.length === keys.length;
    const formerly = (key: string): string =>
      (isTable && !oldKeys.includes(key) && oldKeys[keys.indexOf(key)]) || key;
    const changed = keys.reduce((now, key) => {
      const was = formerly(key);
      const named = was === key ? now : renameKey(now, [...path, was], key);
      return write(named, [...path, key], oldKeys.includes(was) ? old[was] : undefined, next[key]);
    }, text);
    const kept = keys.map(formerly);
    return oldKeys.reduce((now, key) => (kept.includes(key) ? now : removeAt(now, [...path, key])), changed);
  }

  function write(text: string, path: Path, old: unknown, next: unknown): string {
    if (sameJson(old, next)) return text;
    const written = writtenAt(text, path);
    if (isList(old) && isList(next) && isList(written) && written.length === old.length)
      return items(text, path, old, next);
    if (!isObject(old) || !isObject(next) || !isObject(written))
      return setValue(text, path, shortened(next, path));
    if (!isAbilityAt(path)) return entries(text, path, old, next);
    const lists = writtenAt(text, [...path, 'effects']) !== undefined;
    return rewrites
      ? setValue(text, path, asWritten(next, lists))
      : entries(text, path, asWritten(old, lists), asWritten(next, lists));
  }

  return write;
}

/** `text` reads as `scenario`, and the result as `changed`. */
export function withChange(text: string, ruleSet: RuleSet, scenario: Scenario, changed: Scenario): string {
  const { scenario: checked, flaws } = tryOut(ruleSet, changed);
  const next = flaws.length === 0 && checked ? { ...checked, rules: scenario.rules } : changed;
  const { basedOn: _, ...old } = scenario;
  const sparing = writer(false)(text, [], old, next);
  const read = readScenario(sparing, [ruleSet]);
  // A short form may say more than it seems to: `effect: rooted` names a status, and a `to` may serve several effects.
  const isRight = read.ok && sameJson(tryOut(ruleSet, read.scenario).scenario, checked);
  return isRight ? sparing : writer(true)(text, [], old, next);
}

/** One edit, which can be undone. False if the desk refused it. */
export function changeRules(desk: Desk, changed: Scenario): boolean {
  const { ruleSet, scenario } = desk.getState().work.timeline;
  let wanted: string | undefined;
  desk.edit((text) => {
    wanted = withNamesTidied(text, withChange(text, ruleSet, scenario, changed), ruleSet);
    return wanted;
  });
  return desk.getState().work.text === wanted;
}
