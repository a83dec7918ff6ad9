import { TERRAIN_WORDS, type Terrain } from '../../pathing/board.js';
import type { Hex } from '../../pathing/hex.js';
import type { Ability } from '../ability.js';
import type { Definitions, HouseScenario, OwnTraits, SkillDefinition } from '../house-rules.js';
import type { TableOptions } from '../table/options.js';
import type { Priority } from './priorities.js';

export const UPGRADES = ['attack', 'range', 'fortification'] as const;
export type Upgrade = (typeof UPGRADES)[number];

/** The map's word for each terrain, by its name. */
export const TERRAIN_LETTERS: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(TERRAIN_WORDS).map(([word, terrain]) => [terrain, word]),
);

export const HERO_CAPACITY = 2;

export interface Powers extends OwnTraits {
  readonly statuses?: readonly string[];
  readonly talents: readonly string[];
  readonly abilities: readonly Ability[];
}

/** What every hero and minion has, even one that lies under another in a group. */
export interface MemberSheet extends Powers {
  readonly id: string;
  readonly kind: 'minion' | 'hero';
  readonly health: number;
  readonly attack: number;
  readonly move: number;
  readonly range: number;
  readonly terrain: Terrain;
}

export interface UnitSheet extends MemberSheet {
  readonly at?: Hex;
  readonly hp?: number;
  readonly capacity?: number;
  /** Those that a hero has already earned. They add to its stats. */
  readonly upgrades: readonly Upgrade[];
  /** The minions under it, top first. */
  readonly group: readonly MemberSheet[];
}

export interface SpireSheet extends Powers {
  readonly id: string;
  readonly at: Hex;
  /** Top first. */
  readonly upgrades: readonly Upgrade[];
}

export interface FactionSheet {
  readonly id: string;
  readonly control: 'player' | 'ai';
  readonly team?: string;
  readonly gate: { readonly at: Hex; readonly health: number; readonly hp?: number };
  readonly mark?: Hex;
  readonly units: readonly UnitSheet[];
  readonly spires: readonly SpireSheet[];
}

export interface LandmarkSheet extends Powers {
  readonly id: string;
  readonly at: Hex;
  readonly revealed: boolean;
  readonly health?: number;
  readonly hp?: number;
  readonly attack?: number;
  readonly range: number;
}

export interface OnslaughtScenario extends HouseScenario {
  readonly rules: 'onslaught';
  /** Talents of the scenario's own. */
  readonly talents?: Definitions<SkillDefinition>;
  readonly options: TableOptions & {
    readonly displacement: 'closer' | 'full-move' | 'last-resort';
    readonly displaceMinions: 'flying' | 'friendly';
    readonly aiPriority: 'steps' | 'progress';
    readonly aiHeroStops: 'any-target' | 'mark';
    readonly aiMoveOrder: 'free' | 'leading';
    readonly blockedMinions?: 'swap' | 'stay';
    readonly turnLimit?: number;
    readonly roundLimit: number;
  };
  readonly spireDie: readonly number[];
  readonly priorities: { readonly spires: readonly Priority[]; readonly attacks: readonly Priority[] };
  /** In turn order. */
  readonly factions: readonly FactionSheet[];
  readonly landmarks: readonly LandmarkSheet[];
}

export function teamOf({ id, team = id }: FactionSheet): string {
  return team;
}

export function gateId({ id }: FactionSheet): string {
  return `${id}.gate`;
}

export function rivalsOf({ factions }: OnslaughtScenario, faction: FactionSheet): FactionSheet[] {
  return factions.filter((other) => teamOf(other) !== teamOf(faction));
}

/** Undefined only in a scenario that is refused for it. */
export function markOf(scenario: OnslaughtScenario, faction: FactionSheet): Hex | undefined {
  const [only, other] = rivalsOf(scenario, faction);
  return faction.mark ?? (other ? undefined : only?.gate.at);
}

/** What anyone can tell of a landmark without looking at its face. */
export function backOf({ id, at }: LandmarkSheet): LandmarkSheet {
  return { id, at, revealed: false, range: 1, talents: [], abilities: [] };
}

export function countOf(upgrades: readonly Upgrade[], upgrade: Upgrade): number {
  return upgrades.filter((other) => other === upgrade).length;
}
