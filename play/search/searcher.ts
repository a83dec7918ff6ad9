import type { AnyStateMachine } from 'xstate';
import { changed } from '../../model/copying.js';
import type { Choice, Question } from '../../model/decision.js';
import { seedRandom } from '../../model/dice.js';
import type { Game } from '../../model/game.js';
import { must } from '../../model/json.js';
import { engineOf } from '../engine/index.js';
import type { RuleSet } from '../rule-set.js';
import { imaginedDice } from './dice.js';
import { bestBranch } from './estimate.js';
import { Graph } from './graph.js';
import { playTrial, promisingBranch } from './trial.js';
import { T } from './tune.js';

/** The machine that a game is played on, and the path of the state in which it waits. */
export interface Standpoint {
  readonly machine: AnyStateMachine;
  readonly state: string;
}

/** `seen` is the game as the deciding side sees it. The bot is given nothing else. */
export type Searcher = (question: Question, seen: Game, standpoint: Standpoint) => Choice;

const NO_LUCK = seedRandom(0);
export const STATS = { work: 0, trials: 0, decisions: 0, left: 0, cut: 0 };

export function createSearcher(ruleSet: RuleSet, seed: number, effort: number): Searcher {
  const kept = new Map<
    string,
    { graph: Graph; game: Game; ends: { count: number; sum: number; squares: number } }
  >();
  const budget = effort * T.steps;
  return (question, seen, { machine, state }) => {
    const { events, by } = question;
    if (events.length === 1) return must(events[0], 'a choice');
    const engine = engineOf(machine);
    const game = changed(seen, { dice: 'manual', random: NO_LUCK });
    const position = engine.resume(state, game);
    let memory = kept.get(by);
    const fresh = () => ({
      graph: new Graph(ruleSet, engine, game, by),
      game,
      ends: { count: 0, sum: 0, squares: 0 },
    });
    if (
      !memory ||
      memory.game.scenario !== game.scenario ||
      memory.graph.size > 4 * budget ||
      (memory.graph.lastRound < Infinity && memory.game.round !== game.round)
    ) {
      memory = fresh();
      const scout = memory.graph;
      const root = scout.nodeAt(position);
      const last = playTrial(
        scout,
        root,
        must(root.branches[0], 'a choice'),
        imaginedDice(seed, -1),
        0,
        budget / T.horizon,
      );
      if (!last.position.isOver) {
        memory = fresh();
        memory.graph.lastRound = Math.max(game.round + 1, last.position.game.round - 1);
      }
      kept.set(by, memory);
    }
    const { graph, ends } = memory;
    const root = graph.nodeAt(position);
    const [begun, trials] = [graph.work, graph.trials];
    const limit = graph.work + budget;
    const noise = (): number =>
      Math.sqrt((0.05 + Math.max(0, ends.squares - ends.sum ** 2 / (ends.count || 1))) / (ends.count + 1));
    const luck = seed + 7919 * game.round;
    while (graph.work < limit && !root.isSolved && root.visits < effort * T.trials) {
      const branch = must(promisingBranch(root, 0, noise()), 'a choice');
      const last = playTrial(graph, root, branch, imaginedDice(luck, branch.visits), noise(), limit + budget);
      if (last.branches.length === 0) {
        const worth = last.worth[0] ?? 0;
        ends.count += 1;
        ends.sum += worth;
        ends.squares += worth ** 2;
      }
    }
    const best = must(bestBranch(root, 0, noise()).branch, 'a choice');
    STATS.work += graph.work - begun;
    STATS.trials += graph.trials - trials;
    STATS.decisions++;
    STATS.left += Number(best !== root.branches[0]);
    STATS.cut += Number(graph.lastRound < Infinity);
    return best.event;
  };
}
