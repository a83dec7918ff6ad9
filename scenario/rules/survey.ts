// What a scenario's rules can name. It is made of broken files too, where a bad name stands in as ''.
import type { Wording } from '../../formulas/wording.js';
import { type Ability, type EffectSpec, type Skill, splitSkill } from '../../model/ability.js';
import { boardOf } from '../../model/game.js';
import type { Definitions, HouseScenario, OwnTraits, SkillDefinition } from '../../model/house-rules.js';
import { own } from '../../model/json.js';
import { type Board, groundAt } from '../../pathing/board.js';
import type { Found } from '../checks.js';
import type { Flaw, Path } from '../problem.js';
import type { Aims } from './aims.js';
import { type Dialect, timingsOf } from './dialect.js';
import { skillTable } from './own-names.js';

/** A unit, a spire or a landmark, as the checks of rules see it. */
export interface Holder extends OwnTraits {
  readonly path: Path;
  readonly id: string;
  readonly kind: string;
  readonly skills: readonly string[];
  readonly statuses?: readonly string[];
  readonly abilities: readonly Ability[];
  /** How many units it can become. Default 1. */
  readonly copies?: number;
}

/** What one rule set adds to the checks of rules. */
export interface Particulars {
  readonly holders: readonly Holder[];
  readonly ownSkills?: Definitions<SkillDefinition>;
  /** The faces of dice that have effects. */
  readonly faces?: readonly Found<EffectSpec>[];
  /** For functions that take a word, and for names and fields that give one: every word that it can be. */
  readonly words: Definitions<readonly string[]>;
  /** The stock phases in which there is somebody to act. */
  readonly busyPhases: readonly string[];
  /** The ids that `unit` can be, where it means anything. */
  readonly reserves?: readonly string[];
  readonly aims: Omit<Aims, 'kindOf'>;
  checkEffect(effect: Found<EffectSpec>, hasOwner: boolean): Flaw[];
  /** `kind` is that of its owner, where that is known. */
  checkAbility(ability: Found<Ability>, kind?: string): Flaw[];
  /** Why a figure of this kind never meets this timing, if it does not. */
  whyNever(when: string, kind: string): Wording | undefined;
  /** The start of "… can have rush". */
  onlyFor(kinds: readonly string[]): Wording;
}

export interface Survey extends Particulars {
  readonly scenario: HouseScenario;
  readonly dialect: Dialect;
  readonly board: Board;
  readonly aims: Aims;
  readonly table: Definitions<Skill>;
  readonly ownPhases: readonly string[];
  readonly timings: readonly string[];
  readonly statuses: readonly string[];
  readonly stats: readonly string[];
  readonly tags: readonly string[];
  /** The words of the map. */
  readonly grounds: readonly string[];
}

const distinct = (words: readonly string[]): string[] => [...new Set(words)].filter(Boolean);

export function surveyOf(scenario: HouseScenario, dialect: Dialect, particulars: Particulars): Survey {
  const { holders, ownSkills } = particulars;
  const board = boardOf({ scenario });
  const phases = scenario.flow?.map(({ phase }) => phase) ?? [];
  const ownPhases = distinct(phases).filter((phase) => !dialect.phases.includes(phase));
  return {
    ...particulars,
    scenario,
    dialect,
    board,
    aims: { ...particulars.aims, kindOf: (id) => holders.find((one) => one.id === id)?.kind },
    table: skillTable(dialect, ownSkills),
    ownPhases,
    timings: distinct([...timingsOf(dialect), ...ownPhases]),
    statuses: distinct([...dialect.statuses, ...Object.keys(scenario.statuses ?? {})]),
    stats: distinct(holders.flatMap(({ stats = {} }) => Object.keys(stats))),
    tags: distinct(holders.flatMap(({ tags = [] }) => tags)),
    grounds: distinct(board.hexes.map((hex) => groundAt(board, hex) ?? '')),
  };
}

/** The abilities that a skill grants, as a unit lists it. One that is not known grants none. */
export function grantedBy(table: Definitions<Skill>, written: string): readonly Ability[] {
  const [name, argument] = splitSkill(written, table);
  return own(table, name)?.abilities?.(argument) ?? [];
}

/** Every ability that the scenario itself writes down. */
export function writtenAbilities({ scenario, holders, ownSkills }: Survey) {
  return [
    ...holders.flatMap(({ abilities }) => abilities),
    ...(scenario.houseRules ?? []),
    ...[ownSkills, scenario.statuses].flatMap((all) =>
      Object.values(all ?? {}).flatMap(({ abilities = [] }) => abilities),
    ),
  ];
}
