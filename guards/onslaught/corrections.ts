import type { Refusal } from '../../model/decision.js';
import { boardOf, type Correction } from '../../model/game.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import { groundAt } from '../../pathing/board.js';
import { badCorrection, outOfBounds } from '../corrections.js';
import { nothingIsPending } from '../effects.js';
import { figureCalled, isInPlay, isUnit } from './figures.js';
import { isRift } from './ground.js';

function isBusy(game: Wave): boolean {
  return game.strike !== null || !nothingIsPending(game);
}

function whyNotPlace(game: Wave, unit: Figure, hex: string): Refusal | undefined {
  if (!isUnit(unit)) return badCorrection('never-moves', { unit: unit.id });
  if (groundAt(boardOf(game), hex) === undefined) return badCorrection('no-such-hex');
  if (game.units.some((other) => other.at === hex && other !== unit && !isRift(game, other)))
    return badCorrection('hex-taken', { hex });
  return isBusy(game) ? badCorrection('mid-action') : undefined;
}

/** A spire's HP is the number of its upgrades, and a gate falls only to an attack. */
function whyNotHp(game: Wave, figure: Figure, hp: number): Refusal | undefined {
  const { id, kind, health, upgrades } = figure;
  if (kind === 'landmark' && health === 0) return badCorrection('no-health', { target: id });
  if (hp === 0 && (isBusy(game) || id === game.acting)) return badCorrection('mid-action');
  return outOfBounds(hp, kind === 'gate' ? 1 : 0, kind === 'spire' ? upgrades.length : health);
}

export function whyNotCorrect(game: Wave, { unit: id, hp, at }: Correction): Refusal | undefined {
  if (id === undefined) return badCorrection('no-counter');
  const figure = figureCalled(game, id);
  if (!figure) return badCorrection('no-such-unit');
  if (figure.place === 'group') return badCorrection('in-group', { unit: id });
  // A unit comes back into play only with both HP and a hex.
  if (!isInPlay(figure) && (hp === undefined || at === undefined))
    return badCorrection('not-on-map', { unit: id });
  if (at !== undefined) return whyNotPlace(game, figure, at) ?? outOfBounds(hp, 1, figure.health);
  return whyNotHp(game, figure, hp ?? figure.hp);
}
