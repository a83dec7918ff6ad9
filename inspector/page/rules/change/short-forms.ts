// A checked scenario holds each rule in full. A file has it as a person would write it.
import { ALWAYS, PASSIVE_EFFECTS } from '../../../../model/ability.js';
import { isList, isObject } from '../../../../model/json.js';
import type { Path } from '../../../../scenario/problem.js';

type Section = Readonly<Record<string, unknown>>;

/** Every other key of an ability belongs to its first effect. */
export const OF_THE_WHOLE = [
  'name',
  'text',
  'for',
  'when',
  'if',
  'hexes',
  'may',
  'uses',
  'oncePerTurn',
  'evenIfDefeated',
  'cost',
  'pay',
  'aiIf',
];
const LEADING = ['name', 'phase', 'text', 'for', 'when', ...PASSIVE_EFFECTS, 'if', 'effect'];

export const isAbilityAt = (path: Path): boolean =>
  typeof path.at(-1) === 'number' && ['houseRules', 'abilities'].includes(String(path.at(-2)));

const keeping = (section: Section, test: (key: string) => boolean): Section =>
  Object.fromEntries(Object.entries(section).filter(([key]) => test(key)));

/** A modifier needs no timing. With `listsEffects`, the first effect joins the others under `effects`. */
export function asWritten(ability: Section, listsEffects: boolean): Section {
  if (PASSIVE_EFFECTS.some((key) => key in ability))
    return keeping(ability, (key) => key !== 'effect' && (key !== 'when' || ability.when !== ALWAYS));
  if (!listsEffects) return ability;
  const { afterwards, ...flat } = ability;
  return {
    ...keeping(flat, (key) => OF_THE_WHOLE.includes(key)),
    effects: [keeping(flat, (key) => !OF_THE_WHOLE.includes(key)), ...(isList(afterwards) ? afterwards : [])],
  };
}

/** A value that is written anew at this path. */
export function shortened(value: unknown, path: Path): unknown {
  if (isList(value)) return value.map((item, index) => shortened(item, [...path, index]));
  if (!isObject(value)) return value;
  const section = isAbilityAt(path) ? asWritten(value, 'afterwards' in value) : value;
  const [only, ...others] = Object.keys(section);
  if (others.length === 0 && path.at(-1) === 'pay' && only && section[only] === true) return only;
  if (others.length === 0 && path.at(-1) === 'shed' && only === 'when') return section.when;
  if (others.length === 0 && path[0] === 'flow' && only === 'phase') return section.phase;
  const rank = (key: string): number => (LEADING.includes(key) ? LEADING.indexOf(key) : LEADING.length);
  return Object.fromEntries(
    Object.entries(section)
      .filter(([, part]) => part !== undefined)
      .toSorted(([a], [b]) => (typeof path.at(-1) === 'number' ? rank(a) - rank(b) : 0))
      .map(([key, part]) => [key, shortened(part, [...path, key])]),
  );
}
