// Keys that an ability may have, but that change nothing where they stand. Files with them have always been read.

import type { Written } from '../../model/house-rules.js';
import { wording } from '../cause.js';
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
    const idle = (key: keyof Written, isIdle: boolean, why = wording('idle.unused', { effect })): Flaw[] =>
      flawIf(isIdle && value[key] !== undefined, [...path, key], wording('idle', { key, why }));
    const isJump = effect === 'teleport';
    const hasNoAmount =
      WITHOUT_AMOUNT.includes(effect) ||
      dialect.statuses.includes(effect) ||
      (isJump && (isWave || at !== undefined));
    const measures = to !== 'self' || when === 'opponent-entering' || (isJump && isWave);
    return [
      ...idle('amount', hasNoAmount),
      ...idle('dice', hasNoAmount, wording('idle.dice', { effect })),
      ...idle('unit', !ARRIVALS.includes(effect)),
      ...idle('range', !measures, wording('idle.range')),
      ...idle('if', value.forbid === 'grouping', wording('idle.grouping')),
      ...idle('aiIf', !isWave, wording('idle.ai-if')),
      ...idle('aiPicks', !isWave, wording('idle.ai-picks')),
    ];
  });
}
