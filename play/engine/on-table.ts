import { decided } from '../../actions/table.js';
import { onlyAnswer, whyNotAnswer } from '../../guards/legality.js';
import { fitting, MOST_STEPS, type Rulebook } from '../../machines/chart.js';
import { compile, type Stop, type Way, wayFor } from '../../machines/compile.js';
import { copyScenario } from '../../machines/intake.js';
import { type Choice, type Question, type Refusal, refusal } from '../../model/decision.js';
import type { Game } from '../../model/game.js';
import { type Note, unnoted } from '../../model/journal.js';
import { must } from '../../model/json.js';
import { seenBy } from '../choices.js';
import type { Engine, Listener, Position } from './engine.js';

interface Stopped extends Position {
  readonly stop: Stop<Game>;
  /** Its question, if that was put on the way here. */
  readonly question: Question | undefined;
}

function openWay({ always }: Stop<Game>, game: Game): Way<Game> | undefined {
  next: for (const way of always) {
    for (const guard of way.guards) if (!guard(game)) continue next;
    return way;
  }
  return undefined;
}

/** Goes this way, and on for as long as no decision is needed, step for step as XState would. */
function run(first: Way<Game>, from: Game, cause: Choice, { hear, visit }: Listener = {}): Stopped {
  let game = from;
  let event = cause;
  let way = first;
  let cited = '';
  const note: Note = hear ? (fact) => hear(fact, cited) : unnoted;
  // The stop that an `always` branch is being taken from.
  let branching: Stop<Game> | undefined;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const before = game;
    for (const call of way.calls) {
      cited = call.cited;
      game = call.action(game, note, event);
    }
    const stop = way.to;
    visit?.(stop.path);
    // A branch that has changed nothing would be taken for ever, so the game rests.
    if (stop.isEnd || (stop === branching && game === before))
      return { game, state: stop.path, isOver: stop.isEnd, stop, question: undefined };
    let next = openWay(stop, game);
    branching = next && stop;
    let question: Question | undefined;
    if (!next && way.asks && stop.decision) {
      question = stop.decision.ask(game);
      const answer = onlyAnswer(question);
      if (answer) {
        hear?.(decided(question, answer), stop.cited);
        event = answer;
        next = wayFor(stop, answer.type);
      }
    }
    if (!next) return { game, state: stop.path, isOver: false, stop, question };
    way = next;
  }
  throw new Error(`The chart has taken ${MOST_STEPS} steps with no decision`);
}

/** Runs the chart as a table of its own guards and actions. It takes no corrections. */
export function onTable(rulebook: Rulebook<Game>): Engine<Stopped> {
  const { start, stops } = compile(rulebook);
  function whyNot({ stop: { decision }, game, question }: Stopped, event: Choice): Refusal | undefined {
    if (question?.events.includes(event)) return undefined;
    return decision ? whyNotAnswer(decision, game, event) : refusal('table.choices', 'game-over');
  }
  return {
    start(input, listener) {
      const game = fitting(rulebook, rulebook.setUp({ ...input, scenario: copyScenario(input.scenario) }));
      return run(start, game, { type: 'xstate.init' }, listener);
    },
    resume(state, game) {
      const stop = must(stops.get(state), `the state ${state}`);
      return { game, state, isOver: stop.isEnd, stop, question: undefined };
    },
    ask: ({ stop, game, question }) => question ?? stop.decision?.ask(game),
    take(position, event, listener) {
      const way = wayFor(position.stop, event.type);
      return way && !whyNot(position, event) ? run(way, position.game, event, listener) : position;
    },
    whyNot,
    view: ({ game }, side) => seenBy(rulebook, game, side),
  };
}
