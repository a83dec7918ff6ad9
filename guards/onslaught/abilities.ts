import type { AbilityRules, Trigger } from '../../model/ability.js';
import { boardOf, unitOf } from '../../model/game.js';
import { least } from '../../model/lists.js';
import { UPGRADES, type Upgrade } from '../../model/onslaught/scenario.js';
import { type Figure, has, hexOf, strikeOf, turnOf, type Wave } from '../../model/onslaught/wave.js';
import { cellAt } from '../../pathing/board.js';
import type { Hex } from '../../pathing/hex.js';
import { isBarred } from '../../pathing/terrain.js';
import { commonRecipients, recipientsWhere, type Sides } from '../recipients.js';
import { apart, areOpponents, isActive, isRunByPlayer, isUnit, rangeOf } from './figures.js';
import { distanceOf } from './mover.js';
import { spireDie } from './spires.js';

/** What talents can touch: heroes, minions and landmark minions. */
export function talentTargets(game: Wave): Figure[] {
  return game.units.filter((figure) => isActive(figure) && (isUnit(figure) || figure.attack > 0));
}

const sides: Sides<Wave, Figure> = {
  units: talentTargets,
  owner: unitOf,
  oppose: areOpponents,
  distance: apart,
};

const nextToTarget = recipientsWhere(
  sides,
  (unit, owner, _, game) => unit.id !== owner.id && apart(game, strikeOf(game).at, hexOf(unit)) === 1,
);

/** talent.splash: the AI takes such a "may" only if it hurts an opponent. */
function aiWouldHurtOnlyFriends(game: Wave, trigger: Trigger): boolean {
  const { owner, ability } = trigger;
  if (!ability.may || ability.effect !== 'damage' || isRunByPlayer(game, unitOf(game, owner))) return false;
  const ids = nextToTarget(game, trigger);
  return ids.length > 0 && !ids.some((id) => areOpponents(unitOf(game, owner), unitOf(game, id)));
}

/** movement.teleport. A route is chosen for the board as it stands, so nobody teleports during one. */
function hexesInTeleportRange(game: Wave, { owner, ability: { range = 1 } }: Trigger): Hex[] {
  const unit = unitOf(game, owner);
  if (!isUnit(unit) || !isActive(unit) || game.route || has(game, 'teleported', unit)) return [];
  const board = boardOf(game);
  return board.hexes.filter(
    (hex) =>
      apart(game, hexOf(unit), hex) <= range &&
      !isBarred(cellAt(board, hex), unit.terrain) &&
      game.units.every(({ at }) => at !== hex),
  );
}

/** talent.blink: the AI goes only nearer its mark, and as near as it can. */
export function teleportHexes(game: Wave, trigger: Trigger): Hex[] {
  const unit = unitOf(game, trigger.owner);
  const free = hexesInTeleportRange(game, trigger);
  if (free.length === 0 || isRunByPlayer(game, unit)) return free;
  const distance = (hex: Hex): number => distanceOf(game, unit, hex) ?? Infinity;
  const nearest = least(free.map(distance));
  return nearest < distance(hexOf(unit)) ? free.filter((hex) => distance(hex) === nearest) : [];
}

/** Why the AI passes over an ability that a player in its place could use. */
export function whyAiForgoes(game: Wave, trigger: Trigger): string | undefined {
  const { to, effect } = trigger.ability;
  if (to === 'beside-target' && aiWouldHurtOnlyFriends(game, trigger)) return 'only-friends';
  const isInVain =
    effect === 'teleport' &&
    teleportHexes(game, trigger).length === 0 &&
    hexesInTeleportRange(game, trigger).length > 0;
  return isInVain ? 'no-nearer' : undefined;
}

/** hero.level-up */
export function upgradesOpenTo(game: Wave, { owner }: Trigger): readonly Upgrade[] {
  const hero = unitOf(game, owner);
  if (hero.upgrades.length >= hero.capacity) return [];
  if (!isRunByPlayer(game, hero)) return ['attack'];
  return UPGRADES.filter((upgrade) => upgrade !== 'range' || rangeOf(hero) > 1);
}

/** The questions that the ability mechanism has for a wave. */
export const abilityQuestions: Omit<AbilityRules<Wave>, 'effects' | 'pay'> = {
  orderRule: 'onslaught.effects.order',
  abilityRule: 'onslaught.ability',
  recipients: {
    ...commonRecipients(sides),
    'beside-target': (game, trigger) =>
      aiWouldHurtOnlyFriends(game, trigger) ? [] : nextToTarget(game, trigger),
    'newly-adjacent': recipientsWhere(
      sides,
      (unit, owner, { at }, game) =>
        areOpponents(owner, unit) && !game.beside.includes(unit.id) && apart(game, at, hexOf(unit)) === 1,
    ),
  },
  amounts: { round: (game) => game.round },
  die: spireDie,
  ownerCanFire: (game, { owner, ability }) => ability.when === 'defeated' || isActive(unitOf(game, owner)),
  // The active faction orders effects, and answers for landmarks.
  decider: (game, { owner }) => (game.firing && unitOf(game, owner).faction) ?? turnOf(game).faction,
  isAlwaysTaken: (game, { owner }) => !isRunByPlayer(game, unitOf(game, owner)),
};
