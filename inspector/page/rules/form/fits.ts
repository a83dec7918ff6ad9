// What fits an ability is not listed anywhere: each choice is tried on the rule set's own checks.
import { ALWAYS, PASSIVE_EFFECTS } from '../../../../model/ability.js';
import type { Scenario } from '../../../../model/game.js';
import type { Written } from '../../../../model/house-rules.js';
import { own } from '../../../../model/json.js';
import type { RuleSet } from '../../../../play/rule-set.js';
import type { Path } from '../../../../scenario/problem.js';
import { FACE_TIMING } from '../../../../scenario/rules/check.js';
import type { Survey } from '../../../../scenario/rules/survey.js';
import { isUnder } from '../../edit/trial.js';
import { abilityPlaces, ownerOf, type Places, surveyFor } from '../../formula/place.js';
import { valueAt, without, withValue } from '../change/data.js';
import { type Key, keysOf, nameOf } from './keys.js';

/** Where an ability is written. */
export interface Home {
  readonly ruleSet: RuleSet;
  readonly scenario: Scenario;
  readonly list: Path;
}

export interface FittingKey extends Key {
  /** The ability is refused without it. */
  readonly isNeeded: boolean;
}

/** The keys that say what kind of ability it is. The form asks for them in its own way. */
const OF_ITS_KIND = ['name', 'when', 'effect', ...PASSIVE_EFFECTS];
/** Three ways to say how much, of which an effect has one. */
export const AMOUNTS = ['amount.roll', 'dice', 'amount'];
const SAMPLES = { truth: 'true', group: 'units', number: 1, word: '', unit: '' };

/** Those of an ability, or of its further effect at `step`. A price under `cost` is read as one under `pay`. */
export function abilityKeys({ ruleSet, list }: Home, step: Path = []): Key[] {
  return keysOf(ruleSet, [...list, 0, ...step]).filter(
    ({ keys: [first, inner] }) =>
      first !== undefined && !OF_ITS_KIND.includes(String(first)) && !(first === 'cost' && inner),
  );
}

export const passiveOf = (ability: Written) => PASSIVE_EFFECTS.find((key) => ability[key] !== undefined);

/** The paths of the flaws and warnings that each of these abilities would get. */
function objections({ ruleSet, scenario, list }: Home, abilities: readonly Written[]): Path[][] {
  const named = abilities.map((ability, index) => ({ ...ability, name: `#${index}` }));
  const tried = withValue(scenario, list, named);
  const flaws = [...ruleSet.check(tried), ...(ruleSet.warn?.(tried) ?? [])].filter(
    // A formula that is half typed says nothing of what fits.
    ({ path, after }) => isUnder(path, list) && after === undefined,
  );
  const byIndex = abilities.map((): Path[] => []);
  for (const { path } of flaws) byIndex[Number(path[list.length])]?.push(path.slice(list.length + 1));
  return byIndex;
}

const countAt = (paths: readonly Path[] = [], step: Path): number =>
  paths.filter((path) => path.length === step.length && isUnder(path, step)).length;

export function placesOf({ ruleSet, scenario, list }: Home, ability: Written): Places {
  const survey = surveyFor(ruleSet, scenario);
  const hasN = valueAt(scenario, [...list.slice(0, -1), 'takes']) === 'number';
  const timed = list.at(-1) === 'faces' ? { ...without(ability, ['value']), when: FACE_TIMING } : ability;
  return survey ? abilityPlaces(survey, timed, ownerOf(survey, list), hasN) : () => undefined;
}

/** The names that the scenario has for a key, where that key takes one of them. */
function namesFor(survey: Survey | undefined, name: string): readonly string[] | undefined {
  const { statuses, stats, reserves, words } = survey ?? {};
  return own({ status: statuses, stat: stats, unit: reserves, which: words?.which }, name);
}

const wordsOf = ({ ruleSet, list }: Home, name: string): readonly string[] =>
  keysOf(ruleSet, [...list, 0], [name])[0]?.words ?? [];

export function fittingTimings(home: Home, ability: Written): string[] {
  const all = surveyFor(home.ruleSet, home.scenario)?.timings ?? wordsOf(home, 'when');
  const found = objections(
    home,
    all.map((when) => ({ ...ability, when })),
  );
  return all.filter((_, index) => !found[index]?.some(([key]) => key === 'when'));
}

/** A status is given by one effect, and not each by its own. One that needs a stat or a reserve waits until there is one. */
export function fittingEffects(home: Home, { when, for: owners }: Written): string[] {
  const survey = surveyFor(home.ruleSet, home.scenario);
  if (!survey) return [...wordsOf(home, 'effect')];
  const all = survey.dialect.effects.filter((effect) => !survey.statuses.includes(effect));
  const lacking = ['stat', 'unit'].filter((name) => namesFor(survey, name)?.length === 0);
  const bare = all.map((effect) => ({ when, for: owners, effect, to: SAMPLES.group }));
  const [found = [], ...given] = [undefined, ...lacking].map((name) =>
    objections(home, name ? bare.map((one) => ({ ...one, [name]: '' })) : bare),
  );
  return all.filter(
    (_, index) =>
      !found[index]?.some(([key]) => key === 'effect') &&
      given.every((other) => countAt(other[index], []) >= countAt(found[index], [])),
  );
}

/** The keys that the ability, or the further effect at `step`, makes use of. */
export function fittingKeys(home: Home, ability: Written, step: Path = []): FittingKey[] {
  const survey = surveyFor(home.ruleSet, home.scenario);
  const places = placesOf(home, ability);
  const all = abilityKeys(home, step).map((key) => ({
    ...key,
    words: namesFor(survey, nameOf(key)) ?? key.words,
  }));
  const bare = ({ keys }: Key): Written =>
    (AMOUNTS.includes(keys.join('.')) ? [['amount'], ['dice']] : [keys]).reduce(
      (rest, one) => without(rest, [...step, ...one]),
      ability,
    );
  const given = (key: Key): Written => {
    const place = places([...step, ...key.keys]);
    const plain = { flag: true, number: 1, word: key.words[0] ?? '', hex: '', hexes: [] }[key.kind];
    return withValue(bare(key), [...step, ...key.keys], place ? SAMPLES[place.type] : plain);
  };
  const found = objections(
    home,
    all.flatMap((key) => [bare(key), given(key)]),
  );
  return all.flatMap((key, index) => {
    const [before, after = []] = found.slice(2 * index);
    const [first = ''] = key.keys;
    const isRefused = after.some(
      (path) => path.length > step.length && isUnder([...step, ...key.keys], path),
    );
    const isNeeded = countAt(after, step) < countAt(before, step);
    // An effect for nobody lacks its `to`, and an effect on its owner refuses any other.
    return isRefused && !(first === 'to' && isNeeded) ? [] : [{ ...key, isNeeded }];
  });
}

/** After a change of its kind or of an effect: what no longer fits is dropped, and what is needed gets its first choice. */
export function refitted(home: Home, ability: Written, step: Path = []): Written {
  const fitting = fittingKeys(home, ability, step);
  const fits = new Set(fitting.map(nameOf));
  const kept = abilityKeys(home, step)
    .filter((key) => !fits.has(nameOf(key)))
    .reduce((rest, { keys }) => without(rest, [...step, ...keys]), ability);
  return fitting
    .filter(({ isNeeded, keys }) => isNeeded && valueAt(kept, [...step, ...keys]) === undefined)
    .reduce((next, { keys, words }) => {
      if (keys[0] === 'dice') return withValue(without(next, [...step, 'amount']), [...step, 'dice'], 1);
      return words[0] ? withValue(next, [...step, ...keys], words[0]) : next;
    }, kept);
}

export type AbilityKind = 'timed' | 'modifier' | 'restriction';

export function kindOf(ability: Written): AbilityKind {
  const passive = passiveOf(ability);
  return passive === undefined ? 'timed' : passive === 'modify' ? 'modifier' : 'restriction';
}

/** The ability with what abilities of every kind have, as the other one has it. */
export function withCommonKeys(ability: Written, other: Written): Written {
  return (['name', 'text', 'for', 'if'] as const).reduce(
    (rest, key) => withValue(rest, [key], other[key]),
    ability,
  );
}

/** A start for an ability of this kind. */
export function started(home: Home, kind: AbilityKind, from: Written): Written {
  const kept = withCommonKeys({}, from);
  const { modify = {}, forbid = {} } = surveyFor(home.ruleSet, home.scenario)?.dialect.words ?? {};
  if (kind === 'modifier')
    return { ...kept, when: ALWAYS, effect: 'modify', modify: Object.keys(modify)[0], add: 1 };
  if (kind === 'restriction')
    return { ...kept, when: ALWAYS, effect: 'forbid', forbid: Object.keys(forbid)[0] };
  const timings = fittingTimings(home, { ...kept, effect: '' });
  const hasOwner = (when: string): boolean =>
    placesOf(home, { ...kept, when })(['if'])?.site.atHand.includes('self') !== false;
  const usual = ['end-of-turn', 'damaged', ...timings].find((one) => timings.includes(one) && hasOwner(one));
  const when = from.when && timings.includes(from.when) ? from.when : usual;
  const effects = fittingEffects(home, { ...kept, when });
  return { ...kept, when, effect: effects.includes('heal') ? 'heal' : effects[0] };
}
