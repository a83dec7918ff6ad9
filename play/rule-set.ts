import type { AnyStateMachine } from 'xstate';
import type { Rules, Translations } from '../model/catalogue.js';
import type { Question, Refusal } from '../model/decision.js';
import type { Game, Scenario } from '../model/game.js';
import { isObject } from '../model/json.js';
import type { Scene } from '../model/scene.js';
import type { Mover } from '../pathing/mover.js';
import type { ScenarioFormat } from '../scenario/format.js';
import type { Versioned } from '../scenario/migration.js';
import type { Sentences } from './sentences/parts.js';
import type { Starter } from './starter.js';

/** All that the commands, the inspector and the analysis know of a game. */
export interface RuleSet<
  S extends Scenario = Scenario,
  G extends Game<S> = Game<S>,
  M extends AnyStateMachine = AnyStateMachine,
> extends ScenarioFormat<S>,
    Versioned {
  /** From `defineMachine`. */
  readonly machine: M;
  /** Its own rules. Those of movement and of the table are known to every rule set. */
  readonly rules: Rules;
  /** Labels and translations, keyed as play/catalogue.ts says. */
  readonly texts?: Translations;
  /** The words and the formula names with which its abilities are said. */
  readonly sentences?: Sentences<G>;
  /** A scenario to start from, and what the inspector's forms need beyond the schema. */
  readonly starter?: Starter<S>;
  /** Every way in which a game can end. */
  readonly outcomes: readonly string[];
  /** What the `greedy` bot makes of each of the question's events, as the deciding side sees the game. */
  rate?(game: G, question: Question): readonly number[];
  /** What a finished game is to a side, for best play. Unless given, the `winner` of the `ended` entry has won and any other side lost. */
  verdict?(game: G, side: string): 'won' | 'lost' | undefined;
  /** How well a game that is under way stands for a side, from 0 to 1, for the `search` bot. Unless given, the HP left in the scene decide. */
  outlook?(game: G, side: string): number;
  /** The sides that make decisions, a list to each team. Unless given, every side of the scene decides, for itself. */
  players?(game: G): readonly (readonly string[])[];
  scene(game: G): Scene;
  /** The fields by which its events name a piece to tap, the most telling first. Default `target`, then `unit`. */
  readonly pieceFields?: readonly string[];
  /** The type of entry that the option `turnLimit` counts within a turn, if the rule set stops long turns. */
  readonly turnLimitCounts?: string;
  /** The id of the stock rule set whose properties and generator `verify` uses, while the machine has that id too. */
  readonly verifiedAs?: string;
  /** The unit's move in this position, whoever's turn it is; or why it has none, or nothing if it is off the map. */
  mover?(game: G, unit: string): Mover | Refusal | undefined;
}

export function isRuleSet(value: unknown): value is RuleSet {
  return (
    isObject(value) &&
    typeof value.id === 'string' &&
    isObject(value.machine) &&
    isObject(value.rules) &&
    [value.schema, value.check, value.scene].every((part) => typeof part === 'function')
  );
}

/** The rule sets among what a user's module exports. */
export function ruleSetsIn(exported: object): RuleSet[] {
  return [...new Set(Object.values(exported).flat().filter(isRuleSet))];
}
