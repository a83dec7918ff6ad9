import { useMemo, useState } from 'react';
import type { Choice, Question } from '../../../model/decision.js';
import { boardOf } from '../../../model/game.js';
import type { Piece, Scene } from '../../../model/scene.js';
import type { Board } from '../../../pathing/board.js';
import type { Hex } from '../../../pathing/hex.js';
import type { Mobility } from '../../../play/mobility.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { type Asking, askingAt, mobilityOf } from '../play/asking.js';
import { automaticAt } from '../play/automatic.js';
import type { Desk } from '../work/desk.js';
import type { Frame } from '../work/timeline.js';
import type { Work } from '../work/work.js';

/** What the designer has in hand. It is dropped when the game moves on. */
export interface Hand {
  readonly selected?: string;
  /** A piece whose card is open, while the board goes on showing the question. */
  readonly noted?: string;
  /** A hex that has several choices on it. */
  readonly narrowed?: Hex;
  /** The route that is being drawn. */
  readonly route?: readonly Hex[];
  /** The choice whose button is pointed at. */
  readonly considered?: Choice;
}

/** The position on show, and what is lit on it. The board and the panels beside it share this. */
export interface Tabletop extends Hand {
  readonly desk: Desk;
  readonly work: Work;
  /** It shows the scenario as written, to be changed, and not the game. */
  readonly isEditing: boolean;
  /** What is in hand lasts as long as this stays the same. */
  readonly occasion: unknown;
  readonly at: number;
  readonly frame: Frame;
  readonly scene: Scene;
  readonly board: Board;
  /** The question that waits here, or that the rules are answering by themselves. */
  readonly asking?: Asking;
  /** The question that a click can answer. */
  readonly question?: Question;
  /** The answer that it was given, before the designer came back to it. */
  readonly taken?: Choice;
  /** The moves of a selected unit whose move is not being asked for. They are lit in place of the choices. */
  readonly preview?: Mobility;
  /** The piece that the board is about: the selected one, or else the one that acts. */
  readonly subject?: Piece;
  /** The mark that the board shows, and each hex's distance to it. */
  readonly mark?: Hex;
  readonly distances?: ReadonlyMap<Hex, number>;
  hold(change: Hand): void;
}

/** A hero has no distances of its own, and at times nobody acts. Then a fellow's stand in, or else anyone's. */
function measuring(
  ruleSet: RuleSet,
  frame: Frame,
  scene: Scene,
  subject?: Piece,
): Pick<Tabletop, 'mark' | 'distances'> {
  const side = subject?.side ?? scene.active;
  const nearness = (piece: Piece): number => (piece === subject ? 0 : piece.side === side ? 1 : 2);
  for (const { id, mark } of scene.pieces
    .filter(({ mark }) => mark)
    .sort((a, b) => nearness(a) - nearness(b))) {
    const distances = mobilityOf(ruleSet, frame, id)?.distances;
    if (distances) return { mark, distances };
  }
  return {};
}

export function useTabletop(desk: Desk, work: Work, isEditing: boolean): Tabletop {
  const { timeline } = work;
  const { ruleSet } = timeline;
  const at = isEditing ? 0 : work.at;
  const frame = timeline.frame(at);
  const occasion = isEditing ? work.name : frame;
  const [held, setHeld] = useState<{ occasion?: unknown; hand: Hand }>({ hand: {} });

  const position = useMemo(() => {
    const question = isEditing ? undefined : timeline.questionAt(at);
    const asking = question
      ? askingAt(timeline, at, question)
      : isEditing
        ? undefined
        : automaticAt(timeline, at);
    return { question, asking, scene: timeline.ruleSet.scene(frame.game), board: boardOf(frame.game) };
  }, [timeline, at, frame, isEditing]);

  const { scene, asking } = position;
  const isHeld = held.occasion === occasion;
  // Or it would be in hand again on coming back to that moment.
  if (!isHeld && held.occasion !== undefined) setHeld({ hand: {} });
  const hand: Hand = isHeld ? held.hand : {};
  const subject = scene.pieces.find(
    ({ id }) => id === (hand.selected ?? asking?.question.unit ?? scene.active),
  );
  const reach = useMemo(() => mobilityOf(ruleSet, frame, subject?.id), [ruleSet, frame, subject?.id]);
  const measured = useMemo(() => measuring(ruleSet, frame, scene, subject), [ruleSet, frame, scene, subject]);
  const isAside = hand.selected !== undefined && hand.selected !== asking?.question.unit;
  return {
    ...hand,
    ...position,
    ...measured,
    desk,
    work,
    isEditing,
    occasion,
    at,
    frame,
    subject,
    taken: isEditing ? undefined : timeline.takenAt(at),
    preview: isAside ? reach : undefined,
    hold: (change) =>
      setHeld((now) => ({ occasion, hand: { ...(now.occasion === occasion ? now.hand : hand), ...change } })),
  };
}
