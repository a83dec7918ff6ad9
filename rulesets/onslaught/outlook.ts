// How a wave stands, where the search bot stops playing ahead.
import { isUnit } from '../../guards/onslaught/figures.js';
import { distanceOf } from '../../guards/onslaught/ground.js';
import { most } from '../../model/lists.js';
import { teamOf } from '../../model/onslaught/scenario.js';
import { type Figure, factionOf, type Wave } from '../../model/onslaught/wave.js';
import { chanceFrom, shareLeft } from '../odds.js';

const FAR = 12;

/** What some teams still have to fight with, and how near their units are to their marks. */
function strengthOf(game: Wave, figures: readonly Figure[]): number {
  const units = figures.filter(isUnit);
  const marching = units.filter(({ place }) => place === 'map');
  const ground = marching.reduce((sum, unit) => sum + FAR - Math.min(FAR, distanceOf(game, unit) ?? FAR), 0);
  const upgrades = figures.reduce(
    (sum, { hp, upgrades, kind }) => sum + (hp > 0 || kind === 'spire' ? upgrades.length : 0),
    0,
  );
  return (
    3 * shareLeft(units, ({ health, attack }) => health + 2 * attack) +
    ground / (FAR * (units.length || 1)) +
    0.15 * upgrades
  );
}

/** The share of its health that the most battered of their gates has lost. */
function breachOf(figures: readonly Figure[]): number {
  const gates = figures.filter(({ kind }) => kind === 'gate');
  return Math.max(0, most(gates.map(({ hp, health }) => 1 - hp / health)));
}

export function onslaughtOutlook(game: Wave, side: string): number {
  const team = teamOf(factionOf(game, side));
  const ours = game.units.filter((figure) => figure.team === team);
  const theirs = game.units.filter((figure) => figure.team !== null && figure.team !== team);
  // Most waves that stand level end with no winner.
  return chanceFrom(
    strengthOf(game, ours) - 0.7 * strengthOf(game, theirs) + 3 * breachOf(theirs) - 2 * breachOf(ours) - 1.5,
  );
}
