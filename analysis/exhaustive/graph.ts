import type { Choice } from '../../model/decision.js';
import type { Game } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { Position } from '../../play/engine/engine.js';
import { createNumbering, type Numbered } from '../../play/engine/identity.js';
import type { Stepped, Stepper } from './stepper.js';

/** A way for the game to end, and one game that has ended so. */
export interface Ending {
  readonly outcome: string;
  readonly winner?: string;
  readonly game: Game;
}

/** A state of the game. Its position is dropped once its choices have been walked. */
export interface Node {
  readonly index: number;
  /** How the search first came here: from that state, by the choice at that place in its list. */
  readonly from?: Node;
  readonly choice: number;
  next: readonly Node[];
  /** The odds of each of `next`, if they are not even. */
  weights?: readonly number[];
  /** The side that has a choice here. None where dice decide. */
  by?: string;
  ending?: Ending;
  /** Why play cannot go on from here. */
  fault?: string;
}

export interface Graph {
  /** The start comes first. */
  readonly nodes: readonly Node[];
  readonly endings: readonly Ending[];
  readonly cutBy?: 'states' | 'stop';
}

const STATES_BETWEEN_CALLS = 256;
const NOWHERE: readonly Node[] = [];

/** Walks depth first, which keeps few positions in hand. */
export function walk(stepper: Stepper, maxStates: number, stop?: (states: number) => boolean): Graph {
  const numberOf = createNumbering();
  const numbered = new Map<number, Node>();
  const nodes: Node[] = [];
  const endings = new Map<number, Ending>();
  const unwalked: [Node, Position, Numbered][] = [];
  let cutBy: Graph['cutBy'];

  function endingOf(game: Game, outcome: string, winner: string | undefined): Ending {
    const { number } = numberOf([outcome, winner]);
    const ending = endings.get(number) ?? { outcome, ...(winner !== undefined && { winner }), game };
    endings.set(number, ending);
    return ending;
  }

  function visit(
    stepped: Stepped,
    from: Node | undefined,
    choice: number,
    before?: Numbered,
  ): Node | undefined {
    const identity = numberOf(
      'error' in stepped ? stepped : [stepped.position.state, stepped.position.game, stepped.winner],
      before,
    );
    const { number } = identity;
    const known = numbered.get(number);
    if (known) return known;
    if (nodes.length >= maxStates) cutBy = 'states';
    else if (nodes.length % STATES_BETWEEN_CALLS === 0 && stop?.(nodes.length)) cutBy = 'stop';
    if (cutBy) return undefined;
    const node: Node = { index: nodes.length, from, choice, next: NOWHERE };
    nodes.push(node);
    numbered.set(number, node);
    if ('error' in stepped) node.fault = stepped.error;
    else {
      const { isOver, game } = stepped.position;
      if (!isOver) unwalked.push([node, stepped.position, identity]);
      else if (game.outcome === null) node.fault = 'the game has stopped with no outcome';
      else node.ending = endingOf(game, game.outcome, stepped.winner);
    }
    return node;
  }

  function expand(node: Node, position: Position, identity: Numbered): void {
    const question = stepper.ask(position);
    if (!question?.events.length) {
      node.fault = `the game is running, but offers no choice in ${position.state}`;
      return;
    }
    const next: Node[] = [];
    for (const event of question.events) {
      const reached = visit(stepper.step(position, event), node, next.length, identity);
      if (!reached) break;
      next.push(reached);
    }
    // A copy has no spare room.
    node.next = next.slice();
    if (question.weights) node.weights = question.weights;
    if (!question.chance && question.events.length > 1) node.by = question.by;
  }

  visit({ position: stepper.start }, undefined, 0);
  for (let top = unwalked.pop(); top && !cutBy; top = unwalked.pop()) expand(...top);
  return { nodes, endings: [...endings.values()], cutBy };
}

/** The events by which the search first came to this state. */
export function eventsTo(stepper: Stepper, node: Node): Choice[] {
  const picks: number[] = [];
  for (let at = node; at.from; at = at.from) picks.push(at.choice);
  let position = stepper.start;
  return picks.reverse().map((pick) => {
    const event = must(stepper.ask(position)?.events[pick], 'the same choices as before');
    const stepped = stepper.step(position, event);
    if ('position' in stepped) position = stepped.position;
    return event;
  });
}
