import type { Choice, Question, Refusal } from '../model/decision.js';
import type { Game } from '../model/game.js';
import { isList } from '../model/json.js';
import type { Scene } from '../model/scene.js';
import type { Hex } from '../pathing/hex.js';
import { type GameSnapshot, type Listed, waitingQuestion, whyNot } from './choices.js';
import { lend } from './lend.js';
import { mobility } from './mobility.js';
import type { RuleSet } from './rule-set.js';

function pieceField({ pieceFields = ['target', 'unit'] }: RuleSet, event: Choice): string | undefined {
  return pieceFields.find((field) => typeof event[field] === 'string');
}

function hexOfPiece({ pieces, stacks }: Scene, id: unknown): Hex | undefined {
  return pieces.find((piece) => piece.id === id)?.at ?? stacks?.find(({ units }) => units[0] === id)?.at;
}

/** The hex that an event points at: where its route ends, the hex it names, or where its piece stands. */
function hexOfEvent(ruleSet: RuleSet, scene: Scene, question: Question, event: Choice): Hex | undefined {
  if (isList(event.path)) return String(event.path.at(-1));
  if (typeof event.at === 'string') return event.at;
  const field = pieceField(ruleSet, event);
  if (field) return hexOfPiece(scene, event[field]);
  return event.type === 'stay' ? hexOfPiece(scene, question.unit) : undefined;
}

/** The waiting decision, laid on the board. */
export interface BoardChoices<E = Choice> {
  /** The legal events that point at a hex, by that hex. */
  readonly onHex: ReadonlyMap<Hex, readonly E[]>;
  /** The legal events that point at none. */
  readonly elsewhere: readonly E[];
  /** The rule that keeps a hex from being a choice, if the decision is about hexes or what stands on them. */
  whyNot(hex: Hex): Refusal | undefined;
}

/** What a tap on each hex would mean, so that a screen repeats no rule. */
export function boardChoices<E extends Choice>(
  ruleSet: RuleSet,
  snapshot: GameSnapshot<Game, E>,
): BoardChoices<Listed<E>>;
export function boardChoices(ruleSet: RuleSet, snapshot: GameSnapshot): BoardChoices {
  const question = waitingQuestion(snapshot);
  const onHex = new Map<Hex, Choice[]>();
  const elsewhere: Choice[] = [];
  if (!question) return { onHex, elsewhere, whyNot: () => undefined };
  const scene = ruleSet.scene(snapshot.context);
  for (const event of question.events.map(lend)) {
    const hex = hexOfEvent(ruleSet, scene, question, event);
    if (hex === undefined) elsewhere.push(event);
    else if (onHex.has(hex)) onHex.get(hex)?.push(event);
    else onHex.set(hex, [event]);
  }
  const pointedAt = new Set(onHex.keys());

  const whyNotHex = (hex: Hex): Refusal | undefined => {
    if (pointedAt.has(hex)) return undefined;
    const { events, unit, kind } = question;
    const whyNotEnd = (): Refusal | undefined => {
      if (!ruleSet.mover) return undefined;
      const answer = mobility(ruleSet, snapshot.context, unit ?? '');
      return 'reason' in answer ? answer : answer.whyNot(hex);
    };
    if (events.some(({ type }) => type === 'move' || type === 'stay')) return whyNotEnd();
    const placing = events.find(({ at }) => at !== undefined);
    if (placing) return whyNot(snapshot, { ...placing, at: hex });
    const piece = scene.pieces.findLast(({ at }) => at === hex);
    // With no legal target there is no event to take the shape of.
    const naming =
      events.find((event) => pieceField(ruleSet, event)) ??
      (kind === 'target' ? { type: 'target', target: '' } : undefined);
    const field = naming && pieceField(ruleSet, naming);
    if (piece && field) return whyNot(snapshot, { ...naming, [field]: piece.id });
    const asMove = whyNot(snapshot, { type: 'move', path: [hex] });
    // A unit with no legal move is not refused for this made-up path, but for where it would end.
    if (asMove?.rule.startsWith('move.')) return whyNotEnd();
    return asMove?.reason === 'not-now' ? undefined : asMove;
  };
  return { onHex, elsewhere, whyNot: whyNotHex };
}
