import { type Board, createBoard } from '../pathing/board.js';
import type { Hex } from '../pathing/hex.js';
import type { Firing, Trigger } from './ability.js';
import { changed, sameShape } from './copying.js';
import { type DiceMode, MAX_SEED, type RandomState, type Roll, seedRandom } from './dice.js';
import { must } from './json.js';
import type { Names } from './names.js';

/** What every checked scenario has. It is plain JSON, and reads back as itself. */
export interface Scenario {
  readonly format: number;
  readonly rules: string;
  /** Where `rules` names a copy of a rule set under another id: the id of the original. */
  readonly basedOn?: string;
  readonly name?: string;
  readonly description?: string;
  readonly names?: Names;
  readonly map: string;
  readonly options: Readonly<Record<string, string | number | boolean>>;
}

export interface GameInput {
  /** From `parseScenario`. */
  readonly scenario: Scenario;
  /** A whole number from 0 to 2³² − 1. Default 1. */
  readonly seed?: number;
  /** Default `seeded`. */
  readonly dice?: DiceMode;
}

/** A route that is being walked. */
export interface Route {
  readonly unit: string;
  readonly rule: string;
  readonly from: Hex;
  readonly entered: readonly Hex[];
  readonly ahead: readonly Hex[];
}

/** The part of a machine's context that every rule set shares. */
export interface Game<S extends Scenario = Scenario> {
  readonly scenario: S;
  /** 0 during set-up, then 1, 2, 3, … without end. */
  readonly round: number;
  readonly outcome: string | null;
  readonly random: RandomState;
  readonly dice: DiceMode;
  readonly roll: Roll | null;
  readonly route: Route | null;
  readonly pending: readonly Trigger[];
  readonly firing: Firing | null;
  /** How many effects have followed so far from the ability that began the present chain. */
  readonly chained?: number;
  /** How often each limited ability has been used. */
  readonly uses: Readonly<Record<string, number>>;
  readonly usedThisTurn: readonly string[];
}

export type StartEvent = { readonly type: 'start' };

export type RouteEvent = { readonly type: 'move'; readonly path: readonly Hex[] } | { readonly type: 'stay' };

/** The table overrules the machine. It is journalled and replayed, but never listed as a choice. */
export type Correction = {
  readonly type: 'correct';
  readonly unit?: string;
  readonly hp?: number;
  readonly at?: Hex;
  readonly counter?: number;
  readonly dice?: DiceMode;
  // Only the two stock rule sets take the rest. A list replaces the unit's whole list.
  readonly statuses?: readonly string[];
  readonly track?: readonly string[];
  readonly slots?: readonly { readonly die: string; readonly value: number }[];
  readonly ready?: readonly string[];
  readonly tenacity?: number;
  readonly bonusHp?: number;
  readonly upgrades?: readonly string[];
  /** Stats of the designer's own. Those that it leaves out stay as they are. */
  readonly stats?: Readonly<Record<string, number>>;
  /** It comes with `at`, and without `unit`. */
  readonly reserve?: string;
};

export const DEFAULT_SEED = 1;

function isFor<S extends Scenario>(rules: S['rules'], scenario: Scenario | undefined): scenario is S {
  return (scenario?.basedOn ?? scenario?.rules) === rules && scenario?.options !== undefined;
}

/** The shared part of a new game. Input that a program got wrong is thrown. */
export function newGame<S extends Scenario>(rules: S['rules'], input: GameInput | undefined): Game<S> {
  const { scenario, seed = DEFAULT_SEED, dice = 'seeded' }: Partial<GameInput> = input ?? {};
  if (!isFor<S>(rules, scenario)) {
    throw new TypeError(
      `input.scenario must be a ${rules} scenario, as parseScenario returns it in .scenario`,
    );
  }
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    throw new RangeError(`input.seed must be a whole number from 0 to ${MAX_SEED}`);
  }
  if (dice !== 'seeded' && dice !== 'manual') throw new RangeError('input.dice must be "seeded" or "manual"');
  return {
    scenario,
    round: 0,
    outcome: null,
    random: seedRandom(seed),
    dice,
    roll: null,
    route: null,
    pending: [],
    firing: null,
    chained: 0,
    uses: {},
    usedThisTurn: [],
  };
}

const boards = new WeakMap<Scenario, Board>();

export function boardOf({ scenario }: { readonly scenario: Scenario }): Board {
  let board = boards.get(scenario);
  if (!board) {
    board = createBoard(scenario.map);
    boards.set(scenario, board);
  }
  return board;
}

interface WithUnits {
  readonly units: readonly { readonly id: string }[];
}

export function unitOf<G extends WithUnits>(game: G, id: string): G['units'][number] {
  for (const unit of game.units) if (unit.id === id) return unit;
  return must<never>(undefined, `a unit "${id}"`);
}

/** The game with this unit in place of the one that has its id. */
export function withUnit<G extends WithUnits>(game: G, unit: G['units'][number]): G {
  const kept = sameShape(game, unit);
  return changed(game, { units: game.units.map((other) => (other.id === unit.id ? kept : other)) });
}
