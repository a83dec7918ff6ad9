import type { Choice, Question, Refusal } from '../../../model/decision.js';
import { isList } from '../../../model/json.js';
import type { Piece, Scene } from '../../../model/scene.js';
import type { Hex } from '../../../pathing/hex.js';
import { whyNot } from '../../../play/choices.js';
import { type Mobility, mobility } from '../../../play/mobility.js';
import type { RuleSet } from '../../../play/rule-set.js';
import type { Frame } from '../work/timeline.js';

const HEX_FIELDS = ['path', 'at', 'to'];
const PIECE_FIELDS = ['target', 'landmark', 'spire', 'unit'];

/** The field by which an event points at the board. */
export function pointingField(event: Choice): string | undefined {
  return [...HEX_FIELDS, ...PIECE_FIELDS].find((field) => event[field] !== undefined);
}

export function pathOf({ path }: Choice): Hex[] | undefined {
  return isList(path) ? path.map(String) : undefined;
}

/** A unit in a stack stands on the stack's hex. */
export function hexOfPiece({ pieces, stacks = [] }: Scene, id: unknown): Hex | undefined {
  return (
    pieces.find((piece) => piece.id === id)?.at ??
    stacks.find(({ units }) => units.some((unit) => unit === id))?.at
  );
}

/** The hex on which an event is lit, and chosen by a click. */
export function hexOfEvent(scene: Scene, question: Question, event: Choice): Hex | undefined {
  const field = pointingField(event);
  if (field === undefined) return event.type === 'stay' ? hexOfPiece(scene, question.unit) : undefined;
  if (field === 'path') return pathOf(event)?.at(-1);
  return HEX_FIELDS.includes(field) ? String(event[field]) : hexOfPiece(scene, event[field]);
}

export function mobilityOf(
  ruleSet: RuleSet,
  { game }: Frame,
  unit: string | undefined,
): Mobility | undefined {
  const answer = unit === undefined ? undefined : mobility(ruleSet, game, unit);
  return answer && 'reason' in answer ? undefined : answer;
}

/** A refusal that says no more than "no". */
export function isVague({ reason }: Refusal): boolean {
  return reason === 'not-listed' || reason === 'not-now';
}

/** What is being asked, and where. */
export interface Asking {
  readonly frame: Frame;
  readonly scene: Scene;
  readonly question: Question;
  /** Of the unit that is asked about. */
  readonly reach?: Mobility;
}

/** One listed event of each type: a pattern for the events that are not listed. */
function patterns({ events }: Question): Choice[] {
  return [...new Map(events.map((event) => [event.type, event])).values()];
}

/** The refusals of each listed kind of event, were it aimed at this piece. */
export function refusalsOfPiece({ frame, question }: Asking, { id }: Piece): Refusal[] {
  return patterns(question).flatMap((event) => {
    const field = PIECE_FIELDS.find((one) => one === pointingField(event));
    return (field && whyNot(frame.snapshot, { ...event, [field]: id })) || [];
  });
}

function refusalOfMove({ frame, reach }: Asking, hex: Hex): Refusal | undefined {
  if (!reach) return undefined;
  const [some] = reach.moves;
  const route = reach.moves.find(({ to }) => to === hex) ?? some;
  const refused = route && whyNot(frame.snapshot, { type: 'move', path: route.path });
  if (refused && isVague(refused)) return undefined;
  // If even a sound route is refused, the fault is the moment's and not the hex's.
  return refused ?? reach.whyNot(hex);
}

/** The rule that keeps a hex, or what stands on it, from being chosen. */
export function refusalAt(asking: Asking, hex: Hex): Refusal | undefined {
  const { frame, scene, question } = asking;
  const ofPieces = scene.pieces
    .filter(({ at }) => at === hex)
    .flatMap((piece) => refusalsOfPiece(asking, piece));
  const ofHex = patterns(question).flatMap((event) => {
    const field = pointingField(event);
    return ((field === 'at' || field === 'to') && whyNot(frame.snapshot, { ...event, [field]: hex })) || [];
  });
  const aimed = [...ofPieces, ...ofHex];
  return aimed.find((one) => !isVague(one)) ?? aimed[0] ?? refusalOfMove(asking, hex);
}
