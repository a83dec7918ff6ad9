import { decided } from '../../actions/table.js';
import { onlyAnswer, whyNotAnswer } from '../../guards/legality.js';
import type { Rulebook } from '../../machines/chart.js';
import { compile, type Stop, type Way, wayFor } from '../../machines/compile.js';
import { ancestry, nodesOf, outline } from '../../machines/outline.js';
import type { Choice } from '../../model/decision.js';
import type { Game, GameInput } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { Hear } from './contender.js';

// The compiled chart, a step at a time, so that another engine can stop it wherever a phase or a turn ends.

export interface Position<G> {
  /** The path of the innermost state. */
  readonly state: string;
  readonly game: G;
}

const NO_EVENT: Choice = { type: '' };

export function stepwise<G extends Game>(rulebook: Rulebook<G>) {
  const { start, stops } = compile(rulebook);
  const stopAt = (state: string): Stop<G> => must(stops.get(state), 'a state');
  /** For each state, the path of the phase that it is in. */
  const phases = new Map(
    nodesOf(outline(rulebook.chart, rulebook.id)).map((node) => [
      node.path,
      ancestry(node).find(({ state }) => state.tags?.includes('phase'))?.path,
    ]),
  );

  function take({ calls, to }: Way<G>, from: G, event: Choice, hear: Hear): Position<G> {
    let game = from;
    for (const { action, cited } of calls) game = action(game, (fact) => hear(fact, cited), event);
    return { state: to.path, game };
  }

  /** One step. Nothing if the event is refused. */
  function answer({ state, game }: Position<G>, event: Choice, hear: Hear): Position<G> | undefined {
    const stop = stopAt(state);
    const way = wayFor(stop, event.type);
    return way && stop.decision && !whyNotAnswer(stop.decision, game, event)
      ? take(way, game, event, hear)
      : undefined;
  }

  /** One step that needs no decision. Nothing if the game waits, or is over. */
  function advance(position: Position<G>, hear: Hear): Position<G> | undefined {
    const { state, game } = position;
    const { always, decision, cited } = stopAt(state);
    const way = always.find(({ guards }) => guards.every((guard) => guard(game)));
    if (way) return take(way, game, NO_EVENT, hear);
    const question = decision?.ask(game);
    const event = question && onlyAnswer(question);
    if (!event) return undefined;
    hear(decided(question, event), cited);
    return answer(position, event, hear);
  }

  const setUp = (input: GameInput): Position<G> => ({ state: start.to.path, game: rulebook.setUp(input) });
  return { stops, stopAt, phases, setUp, answer, advance };
}
