import { isFurtherEngage } from '../../../guards/battle/allowance.js';
import { battleAbilities } from '../../../guards/battle/in-force.js';
import { type Adventurer, type Battle, hexOf, turnOf, type Unit } from '../../../model/battle/battle.js';
import { ACTIVE_SLOTS } from '../../../model/battle/scenario.js';
import type { Choice } from '../../../model/decision.js';
import { isList } from '../../../model/json.js';
import type { Hex } from '../../../pathing/hex.js';
import { worthOfAbility } from './abilities.js';
import { dangerTo, groundFor } from './ground.js';
import { bestFrom, handFor, strikesOf } from './strikes.js';

/** Below ending the turn, which is worth 0. */
export const NEVER = -1;
/** Keeps a unit from moving for nothing. */
const EFFORT = 0.001;
/** Above any attack: an ability worth using costs no action. */
const AT_ONCE = 1000;
const TURN_OF_RECOVERY = 0.15;
const DAMAGE_PREVENTED = 0.6;

export function endOf({ path }: Choice): Hex | undefined {
  return isList(path) ? String(path.at(-1)) : undefined;
}

function movingBarsAttack(game: Battle, unit: Unit): boolean {
  if (battleAbilities.all(game, 'forbid', 'attack').length === 0) return false;
  const turn = turnOf(game);
  return (
    battleAbilities.forbids({ ...game, turn: { ...turn, moves: turn.moves + 1 } }, unit, 'attack') !==
    undefined
  );
}

/** A hex's worth to a unit that may still attack from it. */
export function standingFor(game: Battle, unit: Unit): (at: Hex) => number {
  const ground = groundFor(game, unit);
  const strikes = movingBarsAttack(game, unit) ? [] : strikesOf(game, unit);
  return (at) => ground(at) + bestFrom(game, at, strikes);
}

/** What a further engage must be worth to pay for its light fatigue, which slows a long track most. */
function fatigueCost(game: Battle, { track, cooldown }: Adventurer): number {
  return !isFurtherEngage(game) ? 0 : TURN_OF_RECOVERY * ((track.length + 1) / Math.max(1, cooldown));
}

function worthOfDefence(game: Battle, unit: Adventurer): number {
  const slots = Math.min(handFor(game, unit, 'defensive').length, ACTIVE_SLOTS - unit.slots.length);
  const danger = dangerTo(game, unit)(hexOf(unit)) - unit.slots.length;
  return Math.min(slots, danger) * DAMAGE_PREVENTED;
}

/** An adventurer's actions. It moves first if a better attack is to be had elsewhere, and else attacks and then moves. */
export function rateActions(game: Battle, unit: Adventurer): (event: Choice) => number {
  const cost = fatigueCost(game, unit);
  const strikes = strikesOf(game, unit).filter(({ worth }) => worth > cost);
  const { moves } = turnOf(game);
  const afterMoving = moves > 0 || movingBarsAttack(game, unit) ? [] : strikes;
  const at = hexOf(unit);
  const strikeHere = bestFrom(game, at, strikes);
  // Many positions have no move worth weighing.
  let ground: ((hex: Hex) => number) | undefined;
  let here: number | undefined;
  return (event) => {
    const end = endOf(event);
    if (end !== undefined) {
      const strike = bestFrom(game, end, afterMoving);
      // With as good an attack from here, the move is kept for afterwards.
      if (strike <= strikeHere && strikeHere !== 0) return NEVER;
      ground ??= groundFor(game, unit);
      here ??= ground(at);
      return strike + ground(end) - here - EFFORT;
    }
    if (event.form === 'defensive')
      return strikeHere > 0 ? NEVER : worthOfDefence(game, unit) - cost - EFFORT;
    if (event.type === 'engage')
      return (
        bestFrom(
          game,
          at,
          strikes.filter(({ form }) => form === event.form),
        ) || NEVER
      );
    const ability = battleAbilities
      .abilitiesAt(game, unit, 'action')
      .find(({ name }) => name === event.ability);
    if (!ability) return 0;
    return worthOfAbility(game, { owner: unit.id, at, ability, chain: [] }) > 0 ? AT_ONCE : NEVER;
  };
}
