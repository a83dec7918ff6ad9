import type { Hex } from '../../pathing/hex.js';
import type { Ability, EffectSpec } from '../ability.js';
import type { Definitions, HouseScenario, OwnTraits, SkillDefinition } from '../house-rules.js';
import type { TableOptions } from '../table/options.js';

export const FORMS = ['light-weapon', 'heavy-weapon', 'ranged', 'magic', 'defensive'] as const;
export type Form = (typeof FORMS)[number];

export const STATUSES = ['bane', 'daze', 'maim'] as const;
/** The name of a stock status, or of one of the scenario's own. */
export type Status = string;

export const LIGHT_FATIGUE = 'light-fatigue';
export const OVERFATIGUE = 'overfatigue';

export const TRACK_LENGTH = 13;
export const ACTIVE_SLOTS = 4;
export const MAX_TENACITY = 5;

/** A face that sets off an effect, after the engage. */
export interface EffectFace extends EffectSpec {
  readonly name: string;
  /** A number that the face shows as well. */
  readonly value?: number;
}

export interface DieSheet {
  readonly id: string;
  readonly forms: readonly Form[];
  /** After it has struck, a die that shows a number waits in an active slot, as a defensive one does. */
  readonly slots?: boolean;
  readonly faces: readonly (number | 'tenacity' | EffectFace)[];
}

export const COMBAT_DIE: DieSheet = {
  id: 'combat',
  forms: ['light-weapon', 'heavy-weapon', 'ranged', 'defensive'],
  faces: ['tenacity', 1, 1, 1, 1, 2],
};

export interface Sheet extends OwnTraits {
  readonly id: string;
  readonly at?: Hex;
  readonly health: number;
  readonly hp?: number;
  readonly defence: number;
  readonly skills: readonly string[];
  readonly abilities: readonly Ability[];
}

export interface AdventurerSheet extends Sheet {
  readonly stamina: number;
  readonly magicka: number;
  readonly cooldown: number;
  readonly tenacity: number;
  /** Damage takes it before HP, and true damage passes it by. */
  readonly bonusHp?: number;
  /** Every die that it owns, those on its track among them. */
  readonly dice: readonly string[];
  /** From the head: the ids of spent dice, fatigue and statuses. */
  readonly track: readonly string[];
}

export interface FighterSheet extends Sheet {
  readonly dice: number;
  readonly move: number;
  readonly range: number;
  readonly targets: number;
  readonly statuses: readonly Status[];
}

export interface EnemySheet extends FighterSheet {
  readonly level: number;
  readonly priority: 'weakest' | 'strongest';
  readonly quest: boolean;
  readonly mark?: Hex;
}

/** Has exactly one key. */
export interface Goal {
  readonly eliminate?: readonly string[];
  readonly survive?: number;
  readonly survey?: number;
  readonly uncover?: number;
}

export interface BattleScenario extends HouseScenario {
  readonly rules: 'battle';
  /** Skills of the scenario's own. */
  readonly skills?: Definitions<SkillDefinition>;
  readonly options: TableOptions & {
    readonly fatigueAfter: number;
    readonly roundLimit: number;
    readonly maimedTrueDamage?: 'whole' | 'halved';
    readonly questStatuses?: 'immune' | 'gained';
    readonly lowerNewcomers?: 'act' | 'wait';
    readonly dicelessEngage?: 'legal' | 'refused';
    readonly endCheck?: 'round' | 'turn';
    readonly turnLimit?: number;
  };
  readonly entrance: string;
  readonly objective: 'conquer' | Goal;
  readonly firstPlayer?: string;
  readonly counter: number;
  /** The tiles that hold a token. */
  readonly tokens?: readonly string[];
  readonly dice: readonly DieSheet[];
  readonly enemyDie: readonly number[];
  readonly adventurers: readonly AdventurerSheet[];
  readonly companions: readonly FighterSheet[];
  readonly enemies: readonly EnemySheet[];
  /** Patterns for the enemies that effects bring in. */
  readonly reserves: readonly EnemySheet[];
}

export function goalOf({ objective }: BattleScenario): Goal {
  return objective === 'conquer' ? {} : objective;
}

/** A scenario may give the combat die other faces. */
export function diceOf({ dice }: BattleScenario): readonly DieSheet[] {
  return [...dice, COMBAT_DIE];
}
