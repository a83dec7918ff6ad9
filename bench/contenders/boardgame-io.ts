import { createRequire } from 'node:module';
import type { Game as Definition, FnContext, MoveFn, PhaseConfig } from 'boardgame.io';
import type { Rulebook } from '../../machines/chart.js';
import type { Choice } from '../../model/decision.js';
import type { Game, GameInput } from '../../model/game.js';
import type { Fact } from '../../model/journal.js';
import { must } from '../../model/json.js';
import type { Contender, Hear } from './contender.js';
import { type Position, stepwise } from './stepwise.js';

// The chart's phases are its phases, a unit's turn is its turn, and each kind of event is a move.
// Within a turn it has every advantage: steps are plain calls and not stages, the rules read the
// plain state and not Immer's draft, and undo is off.

const require = createRequire(import.meta.url);
const { Client }: typeof import('boardgame.io/client') = require('boardgame.io/client');
const { INVALID_MOVE }: typeof import('boardgame.io/core') = require('boardgame.io/core');
const { original }: { original<T>(draft: T): T } = createRequire(require.resolve('boardgame.io'))('immer');

const BEFORE_START = 'ready';

/** With `skipsIdle`, a phase or a turn in which nobody decides is run inside a move, unknown to boardgame.io. */
export function boardgameIo<G extends Game>(rulebook: Rulebook<G>, skipsIdle: boolean): Contender {
  const { stops, stopAt, phases: phaseAt, setUp, answer, advance } = stepwise(rulebook);
  const phaseOf = (state: string): string => phaseAt.get(state) ?? BEFORE_START;
  let table: { readonly input: GameInput; readonly hear: Hear } | undefined;
  let turnHasPassed = false;

  function hear(entry: Fact, state: string): void {
    turnHasPassed ||= entry.type === 'turn-started';
    table?.hear(entry, state);
  }

  function playOn(from: Position<G>, { ctx, events }: FnContext<Position<G>>): Position<G> {
    const isOver = ({ state }: Position<G>): boolean => turnHasPassed || phaseOf(state) !== ctx.phase;
    let position = from;
    for (let next: Position<G> | undefined = from; next; next = advance(next, hear)) {
      position = next;
      if (!skipsIdle && isOver(position)) break;
    }
    if (position.game.outcome !== null) return position;
    if (phaseOf(position.state) !== ctx.phase) events.setPhase(phaseOf(position.state));
    else if (turnHasPassed) events.endTurn();
    turnHasPassed = false;
    return position;
  }

  const move: MoveFn<Position<G>> = (context, event: Choice) => {
    const next = answer(original(context.G), event, hear);
    return next ? playOn(next, context) : INVALID_MOVE;
  };

  const phases: Record<string, PhaseConfig<Position<G>>> = {};
  for (const [state, { on }] of stops) {
    const name = phaseOf(state);
    const moves = Object.fromEntries([...on.keys()].map((type) => [type, move]));
    phases[name] = { start: name === BEFORE_START, moves: { ...phases[name]?.moves, ...moves } };
  }
  const game: Definition<Position<G>> = {
    setup: () => setUp(must(table, 'a game').input),
    phases,
    turn: skipsIdle ? {} : { onBegin: (context) => playOn(original(context.G), context) },
    endIf: ({ G }) => G.game.outcome ?? undefined,
    disableUndo: true,
  };

  return (input, listener) => {
    table = { input, hear: listener };
    turnHasPassed = false;
    const client = Client({ game, numPlayers: 1, debug: false });
    client.start();
    const position = (): Position<G> => must(client.getState(), 'a state').G;
    return {
      choices() {
        const { state, game: now } = position();
        return stopAt(state).decision?.ask(now);
      },
      send: (event) => (client.moves[event.type] ?? client.moves['effect.*'])?.(event),
      finish() {
        client.stop();
        return position().game;
      },
    };
  };
}
