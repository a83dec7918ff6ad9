import type { Choice, Question } from '../model/decision.js';
import { copyJson } from '../model/json.js';
import type { Names } from '../model/names.js';
import type { Scene } from '../model/scene.js';
import type { Hex } from '../pathing/hex.js';
import { type GameSnapshot, sharedView, waitingQuestion } from './choices.js';
import { boardChoices } from './pointing.js';
import type { RuleSet } from './rule-set.js';
import { checkSide } from './seating.js';

/** All that one side's device needs to draw the game and answer. It is plain JSON, and holds no secret. */
export interface PlayerView {
  readonly side: string;
  readonly round: number;
  readonly outcome: string | null;
  /** For `createBoard`. */
  readonly map: string;
  /** The scenario's display names, for `describe`. */
  readonly names?: Names;
  readonly scene: Scene;
  /** The side that must decide. Null once the game is over. */
  readonly waitingFor: string | null;
  /** Only while this side must decide, since another's choices may show what it alone has seen. */
  readonly question?: Question;
  /** The question's events, by the hex that they point at. */
  readonly onHex: Readonly<Record<Hex, readonly Choice[]>>;
  /** The question's events that point at no hex. */
  readonly elsewhere: readonly Choice[];
}

/** The message for one side's device. A side that the game does not have is thrown. */
export function playerView(ruleSet: RuleSet, snapshot: GameSnapshot, side: string): PlayerView {
  const seen = sharedView(snapshot, side);
  const scene = ruleSet.scene(seen);
  checkSide(side, [...new Set([...scene.sides, ...(ruleSet.players?.(seen).flat() ?? [])])]);
  const question = waitingQuestion(snapshot);
  const board = question?.by === side ? boardChoices(ruleSet, snapshot) : undefined;
  const { map, names } = seen.scenario;
  return copyJson({
    side,
    round: seen.round,
    outcome: seen.outcome,
    map,
    ...(names && { names }),
    scene,
    waitingFor: question?.by ?? null,
    ...(board && { question }),
    onHex: Object.fromEntries(board?.onHex ?? []),
    elsewhere: board?.elsewhere ?? [],
  });
}
