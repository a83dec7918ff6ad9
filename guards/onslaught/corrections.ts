import type { Refusal } from '../../model/decision.js';
import { boardOf, type Correction } from '../../model/game.js';
import { LIMITS } from '../../model/limits.js';
import { UPGRADES } from '../../model/onslaught/scenario.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import { groundAt } from '../../pathing/board.js';
import {
  badCorrection,
  lacking,
  outOfBounds,
  tooLong,
  tooMany,
  unknownName,
  whyNotTraits,
} from '../corrections.js';
import { nothingIsPending } from '../effects.js';
import { figureCalled, isInPlay, isUnit } from './figures.js';
import { isRift } from './ground.js';
import { rangeOf, waveAbilities } from './in-force.js';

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

function mostHp(game: Wave, figure: Figure): number {
  return waveAbilities.contentOf(game.scenario).passesHealth
    ? LIMITS.stat
    : Math.max(figure.hp, waveAbilities.stat(game, figure, 'health'));
}

/** A spire's HP is the number of its upgrades, and a gate falls only to an attack. */
function whyNotHp(game: Wave, figure: Figure, { hp, upgrades }: Correction): Refusal | undefined {
  const { id, kind, health } = figure;
  if (hp === undefined) return undefined;
  if (kind === 'landmark' && health === 0) return badCorrection('no-health', { target: id });
  if (hp === 0 && (isBusy(game) || id === game.acting)) return badCorrection('mid-action');
  if (kind === 'spire') return outOfBounds(hp, upgrades?.length ?? 0, (upgrades ?? figure.upgrades).length);
  return outOfBounds(hp, kind === 'gate' ? 1 : 0, mostHp(game, figure));
}

function whyNotUpgrades(game: Wave, figure: Figure, correction: Correction): Refusal | undefined {
  const { upgrades } = correction;
  const { id: unit, kind } = figure;
  const isSpire = kind === 'spire';
  if (!upgrades || !(isSpire || kind === 'hero')) return lacking(correction, 'upgrades');
  const refused =
    unknownName('upgrades', upgrades, UPGRADES) ??
    tooLong('upgrades', upgrades, isSpire ? LIMITS.listLength : figure.capacity) ??
    tooMany(upgrades, (name) => (isSpire && name === 'attack' ? LIMITS.dice : Infinity));
  if (refused) return refused;
  if (isSpire && upgrades.length === 0) return badCorrection('last-upgrade', { unit });
  // hero.level-up
  if (!isSpire && upgrades.includes('range') && rangeOf(game, figure) < 2)
    return badCorrection('not-ranged', { unit });
  return isBusy(game) || (isSpire && unit === game.acting) ? badCorrection('mid-action') : undefined;
}

export function whyNotCorrect(game: Wave, correction: Correction): Refusal | undefined {
  const { unit: id, hp, at, reserve } = correction;
  if (id === undefined) return badCorrection(reserve === undefined ? 'no-counter' : 'no-reserves');
  const figure = figureCalled(game, id);
  if (!figure) return badCorrection('no-such-unit');
  if (figure.place === 'group') return badCorrection('in-group', { unit: id });
  // A unit comes back into play only with both HP and a hex.
  if (!isInPlay(figure) && (hp === undefined || at === undefined))
    return badCorrection('not-on-map', { unit: id });
  const { statuses } = waveAbilities.contentOf(game.scenario);
  return (
    (at === undefined
      ? whyNotHp(game, figure, correction)
      : (whyNotPlace(game, figure, at) ?? outOfBounds(hp, 1, mostHp(game, figure)))) ??
    lacking(correction, 'track', 'slots', 'ready', 'tenacity', 'bonusHp') ??
    // A landmark takes all that it has from its face as it is revealed.
    (figure.faceDown ? badCorrection('still-face-down', { unit: id }) : undefined) ??
    whyNotTraits(correction, statuses.keys(), figure, [...game.scenario.landmarks, ...game.units]) ??
    whyNotUpgrades(game, figure, correction)
  );
}
