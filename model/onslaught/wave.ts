import type { Terrain } from '../../pathing/board.js';
import type { Hex } from '../../pathing/hex.js';
import type { Bearer, EffectEvent, Hit } from '../ability.js';
import { changed } from '../copying.js';
import type { RollEvent } from '../dice.js';
import { type Game, type RouteEvent, type StartEvent, unitOf } from '../game.js';
import type { OwnTraits } from '../house-rules.js';
import { must } from '../json.js';
import type { FactionSheet, LandmarkSheet, OnslaughtScenario, Upgrade } from './scenario.js';

/** A hero, minion, spire, gate or landmark. A stat that its kind lacks is 0. */
export interface Figure extends Bearer, OwnTraits {
  readonly kind: 'hero' | 'minion' | 'spire' | 'gate' | 'landmark';
  /** Null for a landmark, as is its team. */
  readonly faction: string | null;
  readonly team: string | null;
  /** It has a hex exactly while this is `map`. `group` is under another minion. */
  readonly place: 'map' | 'stack' | 'group' | 'fortress' | 'defeated';
  readonly health: number;
  readonly hp: number;
  /** Without upgrades, as is its range. */
  readonly attack: number;
  readonly range: number;
  readonly move: number;
  readonly terrain: Terrain;
  readonly capacity: number;
  /** Top first. */
  readonly upgrades: readonly Upgrade[];
  readonly talents: readonly string[];
  readonly statuses?: readonly string[];
  /** Kept only if a formula reads them. */
  readonly start?: Hex;
  readonly hpLost?: number;
  readonly fell?: number;
  /** The next minion of its group. */
  readonly beneath: string | null;
  /** A hero at the campfire. */
  readonly inactive: boolean;
  /** A landmark is blank until it is revealed: its face is only in the scenario. */
  readonly faceDown: boolean;
  /** The factions that have looked at its face. */
  readonly seenBy: readonly string[];
  /** The least distance from its mark that a minion has had, if it has had a way there. */
  readonly nearest: number | null;
}

/** Whose turn it is, and the ids of those who have done what can be done once in it. */
export interface Turn {
  readonly faction: string;
  readonly moved: readonly string[];
  readonly teleported: readonly string[];
  readonly explored: readonly string[];
  /** Spires that have fired, too. */
  readonly attacked: readonly string[];
  readonly retaliated: readonly string[];
  /** Those that have been granted one more, once for each. */
  readonly extraAttacks?: readonly string[];
  readonly extraMoves?: readonly string[];
  /** The minions among `moved` have only paid with their moves, so the minions' time is still to come. */
  readonly minionsWait?: boolean;
}

export const EXTRAS = { attacked: 'extraAttacks', moved: 'extraMoves' } as const;

export type Tally = 'moved' | 'teleported' | 'explored' | 'attacked' | 'retaliated';

/** An attack or a shot whose target is known. */
export interface Strike {
  readonly target: string;
  /** Where the target stood. */
  readonly at: Hex;
  /** Heroes that have defeated something in it, once for each. */
  readonly victors: readonly string[];
  /** The blow, once it has landed, if an ability may yet read it. */
  readonly hit?: Hit;
  /** The target has retaliated before the blow, or has given its retaliation up. */
  readonly isAnswered?: true;
}

/** The context of `onslaughtMachine`. */
export interface Wave extends Game<OnslaughtScenario> {
  /** Every figure. Those in a stack are in its order, top first. */
  readonly units: readonly Figure[];
  readonly turn: Turn | null;
  /** The unit that is moving or attacking, the spire that is firing, or the landmark that is being looked at. */
  readonly acting: string | null;
  /** Those that the moving unit was next to as it set out. */
  readonly beside: readonly string[];
  readonly strike: Strike | null;
  /** The team whose heroes have made camp. */
  readonly campfire: string | null;
  /** The last round with damage, dice or a minion nearer than ever. */
  readonly eventfulRound: number;
  /** The acting figure has paid for an ability with the move or the attack that it was about to make. */
  readonly spent?: 'move' | 'attack';
  /** A gate that has fallen to an effect, and whose effect that was. */
  readonly breach?: { readonly gate: string; readonly by?: string };
}

export type UnitEvent = { readonly type: 'move-unit' | 'fire' | 'attack'; readonly unit: string };
export type TargetEvent = { readonly type: 'target'; readonly target: string };
export type ExploreEvent = { readonly type: 'explore'; readonly unit: string; readonly landmark: string };

export type OnslaughtEvent =
  | StartEvent
  | RouteEvent
  | RollEvent
  | EffectEvent
  | UnitEvent
  | TargetEvent
  | ExploreEvent
  | { readonly type: 'move-minions' }
  | { readonly type: 'save-attacks' }
  | { readonly type: 'reveal' }
  | { readonly type: 'leave-hidden' }
  | { readonly type: 'end-exploration' }
  | { readonly type: 'end-attacks' };

export function turnOf(game: Wave): Turn {
  return must(game.turn, 'a turn under way');
}

export function strikeOf(game: Wave): Strike {
  return must(game.strike, 'an attack under way');
}

export function actingFigure(game: Wave): Figure {
  return unitOf(game, must(game.acting, 'something that acts'));
}

export function targetOf(game: Wave): Figure {
  return unitOf(game, strikeOf(game).target);
}

export function factionOf(game: Pick<Wave, 'scenario'>, id: string | null): FactionSheet {
  return must(
    game.scenario.factions.find((faction) => faction.id === id),
    'a faction',
  );
}

export function activeFaction(game: Wave): FactionSheet {
  return factionOf(game, turnOf(game).faction);
}

export function faceOf({ scenario }: Wave, { id }: Figure): LandmarkSheet {
  return must(
    scenario.landmarks.find((sheet) => sheet.id === id),
    'a landmark',
  );
}

export function hexOf(figure: Figure): Hex {
  return must(figure.at, 'a figure on the map');
}

export function has(game: Wave, tally: Tally, { id }: Figure): boolean {
  return game.turn?.[tally].includes(id) === true;
}

/** It has done this as often as it may in this turn. Between turns nobody may. */
export function hasHad({ turn }: Wave, tally: Tally, { id }: Figure): boolean {
  if (!turn) return true;
  const extras = tally === 'attacked' || tally === 'moved' ? turn[EXTRAS[tally]] : undefined;
  if (!extras) return turn[tally].includes(id);
  const times = (ids: readonly string[]): number => ids.filter((one) => one === id).length;
  return times(turn[tally]) > times(extras);
}

export function tallied(game: Wave, tally: Tally, id: string): Wave {
  const { turn } = game;
  return turn ? changed(game, { turn: { ...turn, [tally]: [...turn[tally], id] } }) : game;
}
