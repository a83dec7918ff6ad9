import type { Choice } from '../../model/decision.js';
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
  readonly worth: number[];
  /** How unsure `worth` is, from 1 after one game to about 1/n after n. */
  doubt: number;
  /** Every way on from here has been walked. */
  isSolved: boolean;
  visits: number;
  /** The last trial that passed. */
  trial: number;
}

const NO_BRANCHES: readonly Branch[] = [];

/** The positions that one side has imagined. Ways that meet share what is known from there on. */
export class Graph {
  /** Positions in later rounds are valued, and not played on. */
  lastRound = Infinity;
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

  constructor(ruleSet: RuleSet, engine: Engine, game: Game, side: string) {
    const { sides, pieces } = ruleSet.scene(game);
    this.ruleSet = ruleSet;
    this.engine = engine;
    this.sides = [...new Set([side, ...sides])];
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

  nodeAt(position: Position, before?: Node): Node {
    const identity = this.numberOf([position.state, position.game, this.winner], before?.identity);
    const node = this.nodes.get(identity.number) ?? this.create(position, identity);
    this.nodes.set(identity.number, node);
    return node;
  }

  follow(from: Node, { event }: Branch): Node {
    this.work += this.stepCost;
    const node = this.nodeAt(this.engine.take(from.position, event, this.listener), from);
    this.winner = undefined;
    return node;
  }

  outlookAt({ game }: Position): number[] {
    return this.sides.map((side) => outlookOf(this.ruleSet, game, side));
  }

  private create(position: Position, identity: Numbered): Node {
    const { game, isOver } = position;
    const question = isOver || game.round > this.lastRound ? undefined : this.engine.ask(position);
    let branches = NO_BRANCHES;
    let worth: number[];
    if (question?.events.length) {
      const { events, weights, chance } = question;
      const ranked = chance
        ? events.map((event, place) => ({ event, weight: weights?.[place] ?? 1 }))
        : rank(this.ruleSet, game, question);
      if (!chance) this.work += this.stepCost * (1 + events.length / 8);
      branches = ranked.map(({ event, weight }) => ({ event, weight, visits: 0, node: undefined }));
      worth = this.sides.map(() => 0);
    } else if (isOver)
      worth = this.sides.map((side) => worthOfEnd(this.ruleSet, { game, winner: this.winner }, side));
    else worth = this.outlookAt(position);
    const isSolved = branches.length === 0;
    return {
      position,
      identity,
      branches,
      side: !question || question.chance ? undefined : Math.max(0, this.sides.indexOf(question.by)),
      roller: question?.unit,
      worth,
      doubt: isSolved ? 0 : 1,
      isSolved,
      visits: 0,
      trial: 0,
    };
  }
}
