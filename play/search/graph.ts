import type { Choice, Question } from '../../model/decision.js';
import type { Game } from '../../model/game.js';
import type { Engine, Listener, Position } from '../engine/engine.js';
import { createNumbering, type Numbered } from '../engine/identity.js';
import type { RuleSet } from '../rule-set.js';
import { rank } from './ranking.js';
import { outlookOf, worthOfEnd } from './worth.js';

/** A choice, or a face of a die. */
export interface Branch {
  readonly event: Choice;
  /** The odds of a face, or the attention that a choice deserves. */
  readonly weight: number;
  visits: number;
  node: Node | undefined;
}

/** A position that the bot has imagined. */
export interface Node {
  readonly position: Position;
  readonly identity: Numbered;
  /** None where the bot looks no further. */
  readonly branches: readonly Branch[];
  /** The place among the graph's sides of the one that decides. None where dice do. */
  readonly side: number | undefined;
  readonly roller: string | undefined;
  /** What it is thought to be worth to each side. */
  worth: number[];
  /** How unsure `worth` is, from 1 after one game to about 1/n after n. */
  doubt: number;
  /** Every way on from here has been walked. */
  isSolved: boolean;
  visits: number;
  /** The last trial that passed. */
  trial: number;
}

/** The place of the side that imagines. */
export const OWN_SIDE = 0;

function leaf(position: Position, identity: Numbered, worth: number[]): Node {
  const [side, roller] = [undefined, undefined];
  return {
    position,
    identity,
    branches: [],
    side,
    roller,
    worth,
    doubt: 0,
    isSolved: true,
    visits: 0,
    trial: 0,
  };
}

/** The positions that one side has imagined. Ways that meet share what is known from there on. */
export class Graph {
  /** Positions in later rounds are valued, and not played on. */
  readonly lastRound: number;
  /** All the steps taken so far, each weighed by its size. */
  work = 0;
  trials = 0;
  private readonly nodes = new Map<number, Node>();
  private readonly numberOf = createNumbering();
  private winner: string | undefined;
  private readonly listener: Listener | undefined;
  private readonly ruleSet: RuleSet;
  private readonly engine: Engine;
  private readonly sides: readonly string[];
  private readonly stepCost: number;

  constructor(ruleSet: RuleSet, engine: Engine, game: Game, side: string, lastRound = Infinity) {
    const { sides, pieces } = ruleSet.scene(game);
    this.lastRound = lastRound;
    this.ruleSet = ruleSet;
    this.engine = engine;
    this.sides = [...new Set([side, ...sides])];
    // Fitted so that the same work takes about the same time in a game of any size.
    this.stepCost = 0.6 + pieces.length / 12;
    this.listener = ruleSet.verdict
      ? undefined
      : {
          hear: (fact) => {
            if (fact.type === 'ended') this.winner = fact.winner;
          },
        };
  }

  get size(): number {
    return this.nodes.size;
  }

  /** The question is the real one, so that every choice which the bot weighs is legal. */
  rootAt(position: Position, question: Question): Node {
    return this.nodeAt(position, undefined, question);
  }

  follow(from: Node, { event }: Branch): Node {
    this.work += this.stepCost;
    try {
      return this.nodeAt(this.engine.take(from.position, event, this.listener), from);
    } catch {
      // The rules may need what the side cannot see. A fault of the real game is thrown when that game meets it.
      return { ...leaf(from.position, from.identity, this.outlookAt(from.position)), doubt: 1 };
    } finally {
      this.winner = undefined;
    }
  }

  outlookAt({ game }: Position): number[] {
    return this.sides.map((side) => outlookOf(this.ruleSet, game, side));
  }

  private nodeAt(position: Position, before: Node | undefined, asked?: Question): Node {
    const identity = this.numberOf([position.state, position.game, this.winner], before?.identity);
    const known = this.nodes.get(identity.number);
    if (known) return known;
    const node = this.create(position, identity, asked);
    this.nodes.set(identity.number, node);
    return node;
  }

  private create(position: Position, identity: Numbered, asked: Question | undefined): Node {
    const { ruleSet, sides, winner } = this;
    const { game, isOver } = position;
    if (isOver)
      return leaf(
        position,
        identity,
        sides.map((side) => worthOfEnd(ruleSet, { game, winner }, side)),
      );
    const question = game.round > this.lastRound ? undefined : (asked ?? this.engine.ask(position));
    if (!question?.events.length) return leaf(position, identity, this.outlookAt(position));
    const { events, weights, chance, by, unit } = question;
    if (!chance) this.work += this.stepCost * (1 + events.length / 8);
    const ranked = chance
      ? events.map((event, place) => ({ event, weight: weights?.[place] ?? 1 }))
      : rank(ruleSet, game, question);
    return {
      position,
      identity,
      branches: ranked.map(({ event, weight }) => ({ event, weight, visits: 0, node: undefined })),
      side: chance ? undefined : Math.max(OWN_SIDE, sides.indexOf(by)),
      roller: unit,
      worth: sides.map(() => 0),
      doubt: 1,
      isSolved: false,
      visits: 0,
      trial: 0,
    };
  }
}
