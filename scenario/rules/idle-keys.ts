// Keys that an ability may have, but that change nothing where they stand. Files with them have always been read.
import type { Written } from '../../model/house-rules.js';
import { type Found, flawIf, found } from '../checks.js';
import type { Flaw } from '../problem.js';
import type { Survey } from './survey.js';

const ARRIVALS = ['bring-in', 'replace'];
const WITHOUT_AMOUNT = [...ARRIVALS, 'gain-status', 'shed-status', 'defeat', 'stop', 'upgrade', 'extra-turn'];

function everyEffect({ scenario, holders, ownSkills, dialect, faces = [] }: Survey): Found<Written>[] {
  const defined = (key: string, all: Survey['ownSkills'] = {}) =>
    Object.entries(all).flatMap(([name, { abilities = [] }]) => found(abilities, key, name, 'abilities'));
  const abilities: Found<Written>[] = [
    ...holders.flatMap(({ path, abilities: written }) => found(written, ...path, 'abilities')),
    ...found(scenario.houseRules ?? [], 'houseRules'),
    ...defined(dialect.skillsKey, ownSkills),
    ...defined('statuses', scenario.statuses),
    ...faces,
  ];
  return abilities.flatMap((one) => [one, ...found(one.value.afterwards ?? [], ...one.path, 'afterwards')]);
}

export function warnOfIdleKeys(survey: Survey, isWave: boolean): Flaw[] {
  const { dialect } = survey;
  return everyEffect(survey).flatMap(({ path, value }) => {
    const { effect = '', when, to = 'self', at } = value;
    // An effect that was added in code may read any key.
    if (dialect.added.effects.includes(effect)) return [];
    const idle = (key: keyof Written, isIdle: boolean, why = `${effect} makes no use of it`): Flaw[] =>
      flawIf(isIdle && value[key] !== undefined, [...path, key], `"${key}" changes nothing here: ${why}`);
    const isJump = effect === 'teleport';
    const hasNoAmount =
      WITHOUT_AMOUNT.includes(effect) ||
      dialect.statuses.includes(effect) ||
      (isJump && (isWave || at !== undefined));
    const measures = to !== 'self' || when === 'opponent-entering' || (isJump && isWave);
    return [
      ...idle('amount', hasNoAmount),
      ...idle('dice', hasNoAmount, `${effect} makes no use of it; to test a die, use the effect roll`),
      ...idle('unit', !ARRIVALS.includes(effect)),
      ...idle('range', !measures, 'it narrows "to", which is only the owner'),
      ...idle('if', value.forbid === 'grouping', 'groups are checked when the file is read'),
      ...idle('aiIf', !isWave, 'in a battle the party answers for every unit; use "if"'),
      ...idle('aiPicks', !isWave, 'in a battle the party picks for every unit; narrow "to"'),
    ];
  });
}
