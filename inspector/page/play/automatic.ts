import type { Question, Refusal } from '../../../model/decision.js';
import { boardOf } from '../../../model/game.js';
import { straightDistance } from '../../../pathing/hex.js';
import { choices } from '../../../play/choices.js';
import type { Timeline } from '../work/timeline.js';
import {
  type Asking,
  isVague,
  mobilityOf,
  pathOf,
  pointingField,
  refusalAt,
  refusalsOfPiece,
} from './answers.js';

/** The question that the rules answer by themselves at this frame: it has one answer, or a guard settles it. */
export function automaticQuestion(timeline: Timeline, at: number): Question | undefined {
  if (timeline.isRest(at)) return undefined;
  const { snapshot } = timeline.frame(at);
  if (timeline.entriesBetween(at - 1, at).some(({ type }) => type === 'decided')) return choices(snapshot);
  const isSettledInPlace = timeline.frame(at + 1).transitions.some(({ target }) => target === undefined);
  if (!isSettledInPlace || snapshot.hasTag('resolving')) return undefined;
  try {
    const question = choices(snapshot);
    return question?.events.some(pointingField) ? question : undefined;
  } catch {
    // A state that is not waiting owes no question.
    return undefined;
  }
}

/** The frames of this decision, up to this one, at which the rules chose a hex or a piece. The latest is last. */
export function automaticChoices(timeline: Timeline, at: number, most: number): [number, Question][] {
  const found: [number, Question][] = [];
  const { step } = timeline.frame(at);
  for (let i = at; i > 0 && timeline.frame(i).step === step && found.length < most; i--) {
    const question = automaticQuestion(timeline, i);
    if (question?.events.some((event) => pointingField(event) || event.type === 'stay'))
      found.unshift([i, question]);
  }
  return found;
}

export function askingAt(timeline: Timeline, at: number, question: Question): Asking {
  const { ruleSet } = timeline;
  const frame = timeline.frame(at);
  return {
    frame,
    question,
    scene: ruleSet.scene(frame.game),
    reach: mobilityOf(ruleSet, frame, question.unit),
  };
}

/** The hexes within the unit's move, or else the pieces, that were not chosen, each with what removed it. */
export function removedCandidates(asking: Asking): { name: string; refusal: Refusal }[] {
  const { frame, scene, question, reach } = asking;
  if (reach && question.events.some((event) => pathOf(event) || event.type === 'stay')) {
    const { from, move } = reach.mover;
    return boardOf(frame.game)
      .hexes.filter((hex) => straightDistance(from, hex) <= move)
      .flatMap((name) => {
        const refusal = refusalAt(asking, name);
        return refusal ? [{ name, refusal }] : [];
      });
  }
  return scene.pieces.flatMap((piece) => {
    const refusal = refusalsOfPiece(asking, piece).find((one) => !isVague(one));
    return refusal ? [{ name: piece.id, refusal }] : [];
  });
}
