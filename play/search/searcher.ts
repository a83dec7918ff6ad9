// The `search` bot: a Monte Carlo search over a graph of positions, with dice as nodes of their own.
import type { AnyStateMachine } from 'xstate';
import { changed } from '../../model/copying.js';
import type { Choice, Question } from '../../model/decision.js';
import { seedRandom } from '../../model/dice.js';
import type { Game } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { Engine, Position } from '../engine/engine.js';
import { engineOf } from '../engine/index.js';
import type { RuleSet } from '../rule-set.js';
import { imaginedDice } from './dice.js';
import { bestBranch } from './estimate.js';
import { Graph, type Node, OWN_SIDE } from './graph.js';
import { Noise } from './noise.js';
import { playTrial, promisingBranch } from './trial.js';
import { HOPELESS } from './worth.js';

/** The machine that a game is played on, and the path of the state in which it waits. */
export interface Standpoint {
  readonly machine: AnyStateMachine;
  readonly state: string;
}

/** `seen` is the game as the deciding side sees it. The bot is given nothing else. */
export type Searcher = (question: Question, seen: Game, standpoint: Standpoint) => Choice;

// For each point of effort. A large game runs out of work first, and a small one of trials.
const WORK = 100;
const TRIALS = 45;

/** A graph of whole games serves every later decision, so the one that begins it works this many times as long. */
const HEAD_START = 3;

/** Games are cut short if fewer than this many whole ones would fit into a decision's work. */
const WHOLE_GAMES = 20;
/** However long a round is, a decision has this many trials. */
const FEWEST_TRIALS = 4;
/** It bounds the memory that is carried from one decision to the next. */
const MOST_NODES_KEPT = 20_000;

const NO_LUCK = seedRandom(0);

/** What one side has worked out so far. No other side's is read, since that may rest on what this one cannot see. */
interface Memory {
  readonly graph: Graph;
  readonly noise: Noise;
  /** The game as it was when the graph was begun. */
  readonly since: Game;
}

function isUseful({ graph, since }: Memory, game: Game): boolean {
  const looksFarEnough = graph.lastRound === Infinity || since.round === game.round;
  return since.scenario === game.scenario && looksFarEnough && graph.size <= MOST_NODES_KEPT;
}

export function createSearcher(ruleSet: RuleSet, seed: number, effort: number): Searcher {
  const memories = new Map<string, Memory>();
  const work = effort * WORK;

  /** One game by `greedy` shows how many rounds there is work for. All trials stop at the same one, to be comparable. */
  function newGraph(engine: Engine, position: Position, question: Question): Graph {
    const { game } = position;
    const graph = new Graph(ruleSet, engine, game, question.by);
    const root = graph.rootAt(position, question);
    const first = must(root.branches[0], 'a choice');
    const last = playTrial(graph, root, {
      first,
      lots: imaginedDice(seed, -1),
      noise: 0,
      allowance: work / WHOLE_GAMES,
    });
    if (last.position.isOver) return graph;
    const lastRound = Math.max(game.round + 1, last.position.game.round - 1);
    return new Graph(ruleSet, engine, game, question.by, lastRound);
  }

  function think({ graph, noise }: Memory, root: Node, share: number): void {
    const limit = graph.work + share * work;
    while (graph.work < limit && root.visits < share * effort * TRIALS) {
      const first = promisingBranch(root, OWN_SIDE, noise.deviation);
      if (!first) return;
      const { branches, worth } = playTrial(graph, root, {
        first,
        lots: imaginedDice(seed + root.position.game.round, first.visits),
        noise: noise.deviation,
        allowance: work / FEWEST_TRIALS,
        wanders: first.visits % 2 === 1 && (root.worth[OWN_SIDE] ?? 0) < HOPELESS,
      });
      if (branches.length === 0) noise.add(worth[OWN_SIDE] ?? 0);
    }
  }

  return (question, seen, { machine, state }) => {
    const { events, by } = question;
    if (events.length === 1) return must(events[0], 'a choice');
    const engine = engineOf(machine);
    const game = changed(seen, { dice: 'manual', random: NO_LUCK });
    const position = engine.resume(state, game);
    const kept = memories.get(by);
    const memory =
      kept && isUseful(kept, game)
        ? kept
        : { graph: newGraph(engine, position, question), noise: new Noise(), since: game };
    memories.set(by, memory);
    const root = memory.graph.rootAt(position, question);
    think(memory, root, memory !== kept && memory.graph.lastRound === Infinity ? HEAD_START : 1);
    const [best] = bestBranch(root, OWN_SIDE, memory.noise.deviation);
    return must(best, 'a choice').event;
  };
}
