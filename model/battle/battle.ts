import type { Hex } from '../../pathing/hex.js';
import type { Bearer, EffectEvent, Hit } from '../ability.js';
import type { RollEvent, Shown } from '../dice.js';
import { type Game, type RouteEvent, type StartEvent, unitOf } from '../game.js';
import type { OwnTraits } from '../house-rules.js';
import { must } from '../json.js';
import type { BattleScenario, Form, Status } from './scenario.js';

interface BaseUnit extends Bearer, OwnTraits {
  /** 0 once defeated. A unit with HP and no hex is waiting to deploy. */
  readonly hp: number;
  readonly health: number;
  readonly defence: number;
  readonly skills: readonly string[];
  /** Where it stood as this turn began, the HP that it has lost since, and its place in the order of defeats. Each is kept only if a formula reads it. */
  readonly start?: Hex;
  readonly hpLost?: number;
  readonly fell?: number;
  /** Granted for the turn that it is taking, or else for its next. */
  readonly extraMoves?: number;
  readonly extraAttacks?: number;
  /** The last round in which it was granted or took another turn. */
  readonly extraTurn?: { readonly round: number; readonly isOwed: boolean };
}

/** A die kept from a defensive roll. */
export type Slot = { readonly die: string; readonly value: number };

export interface Adventurer extends BaseUnit {
  readonly kind: 'adventurer';
  readonly stamina: number;
  readonly magicka: number;
  readonly cooldown: number;
  readonly tenacity: number;
  readonly bonusHp?: number;
  /** The dice that it can roll. */
  readonly ready: readonly string[];
  /** From the head: the ids of spent dice, fatigue and statuses. */
  readonly track: readonly string[];
  readonly slots: readonly Slot[];
}

interface FighterStats extends BaseUnit {
  readonly dice: number;
  readonly move: number;
  readonly range: number;
  readonly targets: number;
  readonly statuses: readonly Status[];
}

export interface Companion extends FighterStats {
  readonly kind: 'companion';
}

export interface Enemy extends FighterStats {
  readonly kind: 'enemy';
  readonly level: number;
  readonly priority: 'weakest' | 'strongest';
  readonly quest: boolean;
  readonly mark: Hex | null;
  /** The round in which an effect brought it in, and the first in which it acts. */
  readonly arrival: { readonly round: number; readonly actsFrom: number } | null;
}

/** A unit that rolls plain dice. */
export type Fighter = Companion | Enemy;

export type Unit = Adventurer | Fighter;

export interface Turn {
  readonly unit: string;
  readonly moves: number;
  readonly engages: number;
  /** Given up as the price of an ability. */
  readonly paidMoves?: number;
  readonly paidEngages?: number;
  /** The granted moves and engages that a companion or an enemy has taken. */
  readonly extras?: number;
  /** It is taken in the phase `turns`, where levels do not set the order. */
  readonly byInitiative?: true;
  /** The abilities that have fired in the latter half of a turn that nears its limit, as `unit#ability`. */
  readonly feeding?: readonly string[];
}

export interface Engage {
  readonly form: Form | null;
  readonly targets: readonly string[];
  /** How many of each kind of die an adventurer has taken up so far. */
  readonly taken: readonly { readonly die: string; readonly count: number }[];
  /** An adventurer's rolled dice, until they reach a slot or the track. */
  readonly rolled: readonly Shown[];
  readonly damage: number;
  /** Targets that have yet to be dealt the damage, and what the first of them has prevented. */
  readonly unstruck: readonly string[];
  readonly prevented: number;
  /** The roll, with the damage that it has dealt so far. It is kept only if a formula may read it afterwards. */
  readonly hit?: Hit;
  /** It has been given up as the price of an ability. */
  readonly isOff?: boolean;
}

/** The context of `battleMachine`. */
export interface Battle extends Game<BattleScenario> {
  /** As effects read it: the fatigue face is one more than the option `fatigueAfter`. */
  readonly counter: number;
  /** Adventurers come first, in turn order. */
  readonly units: readonly Unit[];
  /** Those that the current phase has dealt with. */
  readonly served: readonly string[];
  /** The rank of the latest enemy to take a turn in this round. */
  readonly rank: number | null;
  readonly turn: Turn | null;
  readonly engage: Engage | null;
  /** The tiles that still hold a token. */
  readonly tokens: readonly string[];
  readonly collected: number;
}

export type DeployEvent = { readonly type: 'deploy'; readonly unit: string; readonly at: Hex };
export type TakeTurnEvent = { readonly type: 'take-turn'; readonly unit: string };
export type EngageEvent = { readonly type: 'engage'; readonly form: Form };
export type UseEvent = { readonly type: 'use'; readonly ability: string };
export type TargetEvent = { readonly type: 'target'; readonly target: string };
export type TakeDiceEvent = { readonly type: 'take-dice'; readonly die: string; readonly count: number };
export type SlotEvent = { readonly type: 'slot'; readonly die: string; readonly value: number };
export type CoolEvent = { readonly type: 'cool'; readonly die: string };
export type PreventEvent = { readonly type: 'prevent'; readonly die: string; readonly value: number };

export type BattleEvent =
  | StartEvent
  | RouteEvent
  | RollEvent
  | EffectEvent
  | DeployEvent
  | TakeTurnEvent
  | EngageEvent
  | UseEvent
  | TargetEvent
  | TakeDiceEvent
  | SlotEvent
  | CoolEvent
  | PreventEvent
  | { readonly type: 'end-turn' }
  | { readonly type: 'no-target' }
  | { readonly type: 'take-hit' }
  | { readonly type: 'fight-on' }
  | { readonly type: 'retreat' };

export const NEW_ENGAGE: Engage = {
  form: null,
  targets: [],
  taken: [],
  rolled: [],
  damage: 0,
  unstruck: [],
  prevented: 0,
};

export function turnOf(game: Battle): Turn {
  return must(game.turn, 'a turn under way');
}

export function engageOf(game: Battle): Engage {
  return must(game.engage, 'an engage under way');
}

export function formOf(game: Battle): Form {
  return must(engageOf(game).form, 'a form');
}

export function activeUnit(game: Battle): Unit {
  return unitOf(game, turnOf(game).unit);
}

export function asAdventurer(unit: Unit): Adventurer {
  return must(unit.kind === 'adventurer' ? unit : null, 'an adventurer');
}

export function activeAdventurer(game: Battle): Adventurer {
  return asAdventurer(activeUnit(game));
}

export function activeFighter(game: Battle): Fighter {
  const unit = activeUnit(game);
  return must(unit.kind === 'adventurer' ? null : unit, 'a companion or an enemy');
}

export function hexOf(unit: Unit): Hex {
  return must(unit.at, 'a unit on the map');
}
