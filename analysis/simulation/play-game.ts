import type { Choice, Refusal } from '../../model/decision.js';
import type { Game, Scenario } from '../../model/game.js';
import type { Fact } from '../../model/journal.js';
import { engineOf } from '../../play/engine/index.js';
import type { RuleSet } from '../../play/rule-set.js';
import type { SeatedPlayer } from '../../play/seating.js';
import { ruleSetFor } from '../../scenario/format.js';
import { count } from './tables.js';

/** A scenario, and the rules that it is played by. */
export interface Setting {
  readonly ruleSet: RuleSet;
  readonly scenario: Scenario;
}

export interface PlayedGame {
  readonly first: Game;
  readonly last: Game;
  readonly journal: readonly Fact[];
  readonly decisions: number;
  /** The same, by the side that made them. */
  readonly decidedBy: ReadonlyMap<string, number>;
}

/** Far above the longest game within the limits of a scenario. It stops a chart that goes round for ever. */
const MOST_DECISIONS = 1_000_000;

/** A whole game. Whatever stops it short of an outcome is thrown. */
export function playGame({ ruleSet, scenario }: Setting, seed: number, player: SeatedPlayer): PlayedGame {
  const { machine } = ruleSetFor(ruleSet, scenario);
  const engine = engineOf(machine);
  const journal: Fact[] = [];
  const listener = { hear: (fact: Fact) => journal.push(fact) };
  let position = engine.start({ scenario, seed }, listener);
  const first = position.game;
  const seen = (side: string): Game => engine.view(position, side);
  const whyNot = (event: Choice): Refusal | undefined => engine.whyNot(position, event);
  const decidedBy = new Map<string, number>();
  let decisions = 0;
  for (let question = engine.ask(position); question; question = engine.ask(position)) {
    if (++decisions > MOST_DECISIONS) throw new Error(`No end after ${MOST_DECISIONS} decisions`);
    count(decidedBy, question.by);
    const event = player(question, seen, { machine, state: position.state }, whyNot);
    const next = engine.take(position, event, listener);
    if (next === position)
      throw new Error(
        `${whyNot(event)?.rule ?? 'The chart'} refused the bot's choice ${JSON.stringify(event)}`,
      );
    position = next;
  }
  if (position.game.outcome === null)
    throw new Error(`The game stopped with no outcome in ${position.state}`);
  return { first, last: position.game, journal, decisions, decidedBy };
}
