import type { Refusal } from '../../model/decision.js';
import type { Die } from '../../model/dice.js';
import { teamOf } from '../../model/onslaught/scenario.js';
import { activeFaction, type Figure, hasHad, turnOf, type Wave } from '../../model/onslaught/wave.js';
import { refuse, type WaveDecision, whoIsNext } from './ask.js';
import { isOnMap } from './figures.js';
import { waveAbilities } from './in-force.js';
import { isArmed } from './restrictions.js';
import { hasTarget } from './targets.js';

export function spireDie({ scenario }: Wave): Die {
  return { name: 'standard', faces: scenario.spireDie };
}

function isOpposingSpire(game: Wave, figure: Figure): boolean {
  return figure.kind === 'spire' && isOnMap(figure) && figure.team !== teamOf(activeFaction(game));
}

/** spires.fire: a later opponent has begun to fire. Figures are listed in their factions' turn order. */
function missedItsVolley(game: Wave, spire: Figure): boolean {
  const fired = new Set(turnOf(game).attacked);
  return game.units
    .slice(game.units.indexOf(spire))
    .some((later) => later.kind === 'spire' && later.faction !== spire.faction && fired.has(later.id));
}

function canFire(game: Wave, figure: Figure): boolean {
  return (
    isOpposingSpire(game, figure) &&
    !hasHad(game, 'attacked', figure) &&
    hasTarget(game, figure) &&
    !missedItsVolley(game, figure)
  );
}

function firingFaction(game: Wave): string | undefined {
  return game.units.find((figure) => canFire(game, figure))?.faction ?? undefined;
}

export function noSpireHasTarget(game: Wave): boolean {
  return firingFaction(game) === undefined;
}

function whyNotFire(game: Wave, spire: Figure): Refusal {
  if (!isOpposingSpire(game, spire)) return refuse('spires.fire', 'not-opposing-spire', spire);
  if (hasHad(game, 'attacked', spire)) return refuse('spires.fire', 'already-fired', spire);
  const bar = waveAbilities.forbids(game, spire, 'attack');
  if (bar) return waveAbilities.refusalBy(bar, { unit: spire.id });
  if (!isArmed(game, spire)) return refuse('spires.roll', 'no-attack', spire);
  if (!hasTarget(game, spire)) return refuse('spires.fire', 'no-target', spire);
  return refuse('spires.fire', missedItsVolley(game, spire) ? 'volley-over' : 'later-opponent', spire);
}

export const spireDecision: WaveDecision = whoIsNext({
  kind: 'spire-order',
  type: 'fire',
  rule: () => 'onslaught.spires.order',
  due(game) {
    const faction = firingFaction(game);
    return game.units.filter((figure) => figure.faction === faction && canFire(game, figure));
  },
  by: (game) => firingFaction(game) ?? turnOf(game).faction,
  whyNot: whyNotFire,
});
