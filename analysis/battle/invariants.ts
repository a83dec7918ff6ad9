// What is true of every state of a battle, whatever led to it. Exhaustive search proves these for a scenario.
import { battleAbilities } from '../../guards/battle/in-force.js';
import type { Battle } from '../../model/battle/battle.js';
import { ACTIVE_SLOTS, MAX_TENACITY, TRACK_LENGTH } from '../../model/battle/scenario.js';
import { boardOf } from '../../model/game.js';
import { hpIsWithinBounds } from '../hit-points.js';
import type { Invariant } from '../property.js';

export const battleInvariants: readonly Invariant<Battle>[] = [
  {
    name: 'hp-is-within-bounds',
    rules: ['battle.damage.defeat'],
    claim:
      'HP is a whole number from 0 to the unit’s Health, unless the scenario has a rule that passes Health.',
    holds: (game) => hpIsWithinBounds(game, battleAbilities.contentOf(game.scenario).passesHealth),
  },
  {
    name: 'the-defeated-leave-the-map',
    rules: ['battle.damage.defeat'],
    claim: 'Every unit on the map has HP.',
    holds: ({ units }) => units.every(({ at, hp }) => at === null || hp > 0),
  },
  {
    name: 'no-hex-is-shared',
    rules: ['move.occupied'],
    claim: 'Every unit on the map is alone on one of its hexes.',
    holds: (game) =>
      game.units.every(
        ({ at }, place) =>
          at === null ||
          (boardOf(game).cells.has(at) && game.units.findIndex((other) => other.at === at) === place),
      ),
  },
  {
    name: 'adventurers-keep-their-limits',
    rules: ['battle.engage.resolve', 'battle.track.overflow'],
    claim: `No adventurer has more than ${MAX_TENACITY} tenacity, ${ACTIVE_SLOTS} dice in slots, or ${TRACK_LENGTH} places of the track in use.`,
    holds: ({ units }) =>
      units.every(
        (unit) =>
          unit.kind !== 'adventurer' ||
          (unit.tenacity >= 0 &&
            unit.tenacity <= MAX_TENACITY &&
            unit.slots.length <= ACTIVE_SLOTS &&
            unit.track.length <= TRACK_LENGTH),
      ),
  },
  {
    name: 'rounds-keep-their-limits',
    rules: ['battle.round.counter', 'table.limits'],
    claim: 'The round never passes the round limit, nor the counter its fatigue face.',
    holds: ({ round, counter, scenario: { options } }) =>
      round <= options.roundLimit && counter >= 0 && counter <= options.fatigueAfter + 1,
  },
  {
    name: 'a-victory-has-a-survivor',
    rules: ['battle.end.objective'],
    claim: 'A battle that has been won has an adventurer left.',
    holds: ({ outcome, units }) =>
      outcome !== 'victory' || units.some(({ kind, hp }) => kind === 'adventurer' && hp > 0),
  },
];
