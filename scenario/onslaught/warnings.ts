import { boardOf } from '../../model/game.js';
import type { OnslaughtScenario, Powers } from '../../model/onslaught/scenario.js';
import { type Found, flawIf, found } from '../checks.js';
import { warnOfIslands } from '../map-warnings.js';
import type { Flaw } from '../problem.js';

function warnOfEffect(owners: readonly Found<Powers>[], effect: string, why: string): Flaw[] {
  return owners
    .flatMap(({ path, value }) => found(value.abilities, ...path, 'abilities'))
    .flatMap(({ path, value }) =>
      flawIf(value.effect === effect, [...path, 'effect'], `${why}, so this ability never fires`),
    );
}

export function warnOfOnslaught(scenario: OnslaughtScenario): Flaw[] {
  const rifts = scenario.landmarks.filter(({ talents }) => talents.includes('riftwalk')).map(({ at }) => at);
  const factions = found(scenario.factions, 'factions');
  const buildings = [
    ...factions.flatMap(({ path, value }) => found(value.spires, ...path, 'spires')),
    ...found(scenario.landmarks, 'landmarks'),
  ];
  const minions = factions
    .flatMap(({ path, value }) => found(value.units, ...path, 'units'))
    .flatMap((unit) =>
      unit.value.kind === 'hero' ? [] : [unit, ...found(unit.value.group, ...unit.path, 'group')],
    );
  return [
    ...warnOfIslands(boardOf({ scenario }), rifts),
    ...warnOfEffect([...buildings, ...minions], 'upgrade', 'only a hero can gain an upgrade'),
  ];
}
