import type { Choice } from '../../model/decision.js';
import type { Game } from '../../model/game.js';
import type { Position } from '../../play/engine/engine.js';
import { createNumbering, type Numbered } from '../../play/engine/identity.js';
import type { Stepped, Stepper } from './stepper.js';
import type { Gap, UnlistedFinder } from './unlisted.js';

/** A way for the game to end, and one game that has ended so. */
export interface Ending {
  readonly outcome: string;
  readonly winner?: string;
  readonly game: Game;
}

/** A state of the game. Its position is dropped once its choices have been walked. */
export interface Node {
  readonly index: number;
  /** Where each listed event leads, and then each of `unlisted`. */
  next: readonly Node[];
  /** One event that is not listed for each state that only such events lead to. */
  unlisted?: readonly Choice[];
  /** It may lead to more states than those of `next`. */
  isOpen: boolean;
  /** The odds of each listed event, if they are not even. */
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
  /** How many unlisted events were taken. */
  readonly routes: number;
  /** After a gap the walk goes on, and takes every listed choice. */
  readonly cutBy?: 'states' | 'stop' | Gap;
}

export interface WalkOptions {
  readonly maxStates: number;
  readonly unlistedAt: UnlistedFinder;
  /** The most positions to keep in hand for the sake of taking early states first. Default 0. */
  readonly breadth?: number;
  stop?(states: number): boolean;
  /** Called once for each state in which the game waits or has ended. */
  see?(node: Node, game: Game): void;
}

const STATES_BETWEEN_CALLS = 256;
const ROUTES_BETWEEN_CALLS = 1024;
const NOWHERE: readonly Node[] = [];

/** Work that pauses now and then, so that its caller can hear of a reason to stop. */
export type Pausing<T> = Generator<undefined, T, undefined>;

export function withoutPause<T>(work: Pausing<T>): T {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

type Unwalked = readonly [Node, Position, Numbered];

/**
 * Walks breadth first while it may, so that a search which is cut short has seen how every game begins.
 * Otherwise it walks depth first, which keeps few positions in hand and sees how some games end.
 */
export function* walk(stepper: Stepper, options: WalkOptions): Pausing<Graph> {
  const { maxStates, unlistedAt, breadth = 0, stop, see } = options;
  const numberOf = createNumbering();
  const numbered = new Map<number, Node>();
  const nodes: Node[] = [];
  const endings = new Map<number, Ending>();
  const unwalked: (Unwalked | undefined)[] = [];
  let earliest = 0;
  let routes = 0;
  let cutBy: 'states' | 'stop' | undefined;
  let firstGap: Gap | undefined;

  function endingOf(game: Game, outcome: string, winner: string | undefined): Ending {
    const { number } = numberOf([outcome, winner]);
    const ending = endings.get(number) ?? { outcome, ...(winner !== undefined && { winner }), game };
    endings.set(number, ending);
    return ending;
  }

  function visit(stepped: Stepped, before?: Numbered): Node | undefined {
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
    const isOpen = 'position' in stepped && !stepped.position.isOver;
    const node: Node = { index: nodes.length, next: NOWHERE, isOpen };
    nodes.push(node);
    numbered.set(number, node);
    if ('error' in stepped) node.fault = stepped.error;
    else {
      const { game } = stepped.position;
      see?.(node, game);
      if (isOpen) unwalked.push([node, stepped.position, identity]);
      else if (game.outcome === null) node.fault = 'the game has stopped with no outcome';
      else node.ending = endingOf(game, game.outcome, stepped.winner);
    }
    return node;
  }

  /** Adds to `next` the states that only these events lead to. */
  function takeUnlisted([node, position, identity]: Unwalked, events: readonly Choice[], next: Node[]): void {
    const known = new Set(next);
    const unlisted: Choice[] = [];
    for (const event of events) {
      const stepped = stepper.step(position, event);
      if ('isRefusal' in stepped) continue;
      const reached = visit(stepped, identity);
      if (!reached) break;
      if (!known.has(reached)) {
        known.add(reached);
        next.push(reached);
        unlisted.push(event);
      }
      if (++routes % ROUTES_BETWEEN_CALLS === 0 && stop?.(nodes.length)) cutBy = 'stop';
      if (cutBy) break;
    }
    if (unlisted.length > 0) node.unlisted = unlisted;
  }

  function expand(from: Unwalked): void {
    const [node, position, identity] = from;
    const question = stepper.ask(position);
    if (!question?.events.length) {
      node.fault = `the game is running, but offers no choice in ${position.state}`;
      node.isOpen = false;
      return;
    }
    const next: Node[] = [];
    for (const event of question.events) {
      const reached = visit(stepper.step(position, event), identity);
      if (!reached) break;
      next.push(reached);
    }
    if (!cutBy) {
      const { events, gap } = unlistedAt(position, question);
      if (events.length > 0) takeUnlisted(from, events, next);
      firstGap ??= gap;
      node.isOpen = (gap ?? cutBy) !== undefined;
    }
    // A copy has no spare room.
    node.next = next.slice();
    if (question.weights) node.weights = question.weights;
    if (!question.chance && (question.events.length > 1 || node.unlisted)) node.by = question.by;
  }

  function takeUnwalked(): Unwalked | undefined {
    if (unwalked.length - earliest > breadth || 2 * nodes.length > maxStates) return unwalked.pop();
    const first = unwalked[earliest];
    unwalked[earliest++] = undefined;
    return first;
  }

  visit({ position: stepper.start });
  for (let from = takeUnwalked(); from && !cutBy; from = takeUnwalked()) {
    expand(from);
    if (from[0].index % STATES_BETWEEN_CALLS === 0) yield;
  }
  return { nodes, endings: [...endings.values()], routes, cutBy: cutBy ?? firstGap };
}
