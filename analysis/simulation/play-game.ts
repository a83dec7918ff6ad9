import { createActor } from 'xstate';
import type { Game, Scenario } from '../../model/game.js';
import type { Entry } from '../../model/journal.js';
import type { Bot } from '../../play/bots.js';
import { whyNot } from '../../play/choices.js';
import type { RuleSet } from '../../play/rule-set.js';
import { throwIfBroken } from '../../play/session.js';

/** A scenario, and the rules that it is played by. */
export interface Setting {
  readonly ruleSet: RuleSet;
  readonly scenario: Scenario;
}

export interface PlayedGame {
  readonly first: Game;
  readonly last: Game;
  readonly journal: readonly Entry[];
  readonly decisions: number;
}

/** Far above the longest game within the limits of a scenario. It stops a chart that goes round for ever. */
const MOST_DECISIONS = 1_000_000;

/** A whole game on a bare actor, which keeps no history. Whatever stops it short of an outcome is thrown. */
export function playGame({ ruleSet, scenario }: Setting, seed: number, bot: Bot): PlayedGame {
  const journal: Entry[] = [];
  const actor = createActor(ruleSet.machine, { input: { scenario, seed } });
  throwIfBroken(actor);
  actor.on('*', (entry: Entry) => journal.push(entry));
  // Heard here, an error is not thrown again out of a timer.
  actor.subscribe({ error: () => {} });
  let snapshot = actor.start().getSnapshot();
  const first = snapshot.context;
  let decisions = 0;
  for (let event = bot(snapshot); event; event = bot(snapshot)) {
    if (++decisions > MOST_DECISIONS) throw new Error(`No end after ${MOST_DECISIONS} decisions`);
    actor.send(event);
    throwIfBroken(actor);
    const refused = actor.getSnapshot() === snapshot && whyNot(snapshot, event);
    if (refused) throw new Error(`${refused.rule} refused the bot's choice ${JSON.stringify(event)}`);
    snapshot = actor.getSnapshot();
  }
  if (snapshot.context.outcome === null)
    throw new Error(`The game stopped with no outcome in ${JSON.stringify(snapshot.value)}`);
  return { first, last: snapshot.context, journal, decisions };
}
