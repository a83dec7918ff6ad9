// What is true of every state of a wave, whatever led to it. Exhaustive search proves these for a scenario.

import { waveAbilities } from '../../guards/onslaught/in-force.js';
import { boardOf } from '../../model/game.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import { hpIsWithinBounds } from '../hit-points.js';
import type { Invariant } from '../property.js';
import { hasFallen } from './turns.js';

/** A landmark may be a rift, on which a unit can stand, and a unit that is walking may be passing through. */
function fillsItsHex({ route }: Wave, { id, kind, at }: Figure): boolean {
  return at !== null && kind !== 'landmark' && id !== route?.unit;
}

export const onslaughtInvariants: readonly Invariant<Wave>[] = [
  {
    name: 'hp-is-within-bounds',
    rules: ['onslaught.spires.damage'],
    claim:
      'HP is a whole number from 0 to the figure’s Health, unless the scenario has a rule that passes Health.',
    holds: (game) => hpIsWithinBounds(game, waveAbilities.contentOf(game.scenario).passesHealth),
  },
  {
    name: 'the-defeated-leave-the-map',
    rules: ['onslaught.spires.damage'],
    claim:
      'A hero or a minion is defeated exactly when it has no HP, and only a figure on the map has a hex.',
    holds: ({ units }) =>
      units.every(
        ({ kind, place, at, hp }) =>
          (place === 'map') === (at !== null) &&
          ((kind !== 'hero' && kind !== 'minion') || (place === 'defeated') === (hp === 0)),
      ),
  },
  {
    name: 'no-hex-is-shared',
    rules: ['move.occupied'],
    claim:
      'Every figure is on a hex of the map. No two units, spires or gates share one, unless one is passing through.',
    holds: (game) =>
      game.units.every(
        (figure) =>
          figure.at === null ||
          (boardOf(game).cells.has(figure.at) &&
            (!fillsItsHex(game, figure) ||
              game.units.find((other) => other.at === figure.at && fillsItsHex(game, other)) === figure)),
      ),
  },
  {
    name: 'rounds-keep-their-limits',
    rules: ['table.limits'],
    claim: 'The round never passes the round limit.',
    holds: ({ round, scenario }) => round <= scenario.options.roundLimit,
  },
  {
    name: 'a-fallen-gate-has-no-hp',
    rules: ['onslaught.wave.gate-falls'],
    claim: 'A wave that ends with a fallen gate has a gate with no HP.',
    holds: ({ outcome, units }) => outcome !== 'gate-fallen' || units.some(hasFallen),
  },
];
