// Which of the changes to a scenario is the one that breaks a ruling.
import { type HouseScenario, houseRuleId } from '../../model/house-rules.js';
import { isList, isObject, sameJson } from '../../model/json.js';
import type { RuleSet } from '../../play/rule-set.js';
import { asWritten } from './words.js';

/** One thing in which two scenarios differ. */
export interface Change {
  readonly kind: 'house' | 'ending' | 'definition' | 'option' | 'key';
  readonly name: string;
  readonly value?: string;
  /** Its own id in the catalogue, if it has one. */
  readonly rule?: string;
  make(scenario: HouseScenario): HouseScenario;
}

/** They are no rules. */
const IDLE = ['name', 'claims', 'rulings'];

/** In this order, each change finds all that it names. Any other key comes before these. */
const LAST = ['options', 'flow', 'endings', 'houseRules'];

/** Each stat of something with an id that differs, as `--set` would have it. */
function settingsIn(old: unknown, value: unknown, id?: string): string[] {
  if (sameJson(value, old)) return [];
  if (isList(value) && isList(old) && value.every(isObject))
    return value.flatMap((item, index) => settingsIn(old[index], item));
  if (!isObject(value)) return id === undefined ? [] : [`${id}=${asWritten(value)}`];
  const owner = typeof value.id === 'string' ? value.id : id;
  return Object.entries(value).flatMap(([key, part]) =>
    settingsIn(isObject(old) ? old[key] : undefined, part, owner && `${owner}.${key}`),
  );
}

function changesOf(ruleSet: RuleSet, before: HouseScenario, after: HouseScenario): Change[] {
  const older = new Map<string, unknown>(Object.entries(before));
  const ownSkills = ruleSet.sentences?.ownSkills(after);
  const prefix = after.basedOn ?? after.rules;
  const rankOf = ([key, value]: [string, unknown]): number =>
    value === ownSkills || key === 'statuses' ? -2 : LAST.indexOf(key);

  function changesTo([key, value]: [string, unknown]): Change[] {
    const old = older.get(key);
    const setting = (part: unknown) => (scenario: HouseScenario) => ({ ...scenario, [key]: part });
    if (key === 'houseRules' || key === 'endings') {
      const named: readonly { readonly name: string }[] = after[key] ?? [];
      return named.flatMap(({ name }, index): Change[] => {
        if (isList(old) && sameJson(old[index], named[index])) return [];
        const make = setting([...named.slice(0, index + 1), ...(isList(old) ? old.slice(index + 1) : [])]);
        return [
          { kind: key === 'endings' ? 'ending' : 'house', name, rule: houseRuleId(prefix, name), make },
        ];
      });
    }
    const defines = value === ownSkills ? 'skill' : key === 'statuses' ? 'status' : undefined;
    if (!isObject(value) || !(defines || key === 'options'))
      return [{ kind: 'key', name: settingsIn(old, value).join(', ') || key, make: setting(value) }];
    const [given, parts] = [isObject(old) ? old : {}, Object.entries(value)];
    return parts.flatMap(([name, part], index): Change[] => {
      if (sameJson(given[name], part)) return [];
      const make = setting({ ...given, ...Object.fromEntries(parts.slice(0, index + 1)) });
      return defines
        ? [{ kind: 'definition', name, rule: houseRuleId(prefix, name, defines), make }]
        : [{ kind: 'option', name, value: asWritten(part), make }];
    });
  }

  return Object.entries(after)
    .filter(([key, value]) => !IDLE.includes(key) && !sameJson(value, older.get(key)))
    .sort((a, b) => rankOf(a) - rankOf(b))
    .flatMap(changesTo);
}

/** A change, with the scenario just before it and just after. */
export interface Breaking {
  readonly change: Change;
  readonly sound: HouseScenario;
  readonly broken: HouseScenario;
}

/**
 * Makes the changes one after another, and finds by halving one with which `holds` turns false.
 * It must be true of `before`, and false of `after`.
 */
export function changeThatBreaks(
  ruleSet: RuleSet,
  before: HouseScenario,
  after: HouseScenario,
  holds: (scenario: HouseScenario) => boolean,
): Breaking | undefined {
  const changes = changesOf(ruleSet, before, after);
  const withFirst = (count: number): HouseScenario =>
    changes.slice(0, count).reduce((soFar, { make }) => make(soFar), before);
  let [sound, broken] = [0, changes.length];
  while (broken - sound > 1) {
    const middle = Math.floor((sound + broken) / 2);
    if (holds(withFirst(middle))) sound = middle;
    else broken = middle;
  }
  const change = changes[sound];
  return change && { change, sound: withFirst(sound), broken: withFirst(broken) };
}
