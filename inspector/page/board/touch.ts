import type { Piece, Scene } from '../../../model/scene.js';
import type { Hex } from '../../../pathing/hex.js';
import { whyNot } from '../../../play/choices.js';
import { paint } from '../edit/map-text.js';
import { setValue } from '../edit/scenario-text.js';
import { placeOf } from '../edit/settings.js';
import type { Tabletop } from './table.js';

/** Of the pieces on a hex, the one on top: a unit, and not the rift under it. */
export function piecesOn({ pieces }: Scene, hex: Hex | undefined): Piece[] {
  return pieces
    .filter(({ at }) => at === hex)
    .sort((a, b) => Number(a.side === null) - Number(b.side === null));
}

export function paintHex({ desk, brush }: Tabletop, hex: Hex, gesture?: object): void {
  if (brush === undefined) return;
  desk.edit((text) => paint(text, desk.getState().work.timeline.scenario.map, hex, brush), gesture);
}

/** A click on a hex, or Enter. */
export function pickHex(table: Tabletop, hex: Hex): void {
  const { desk, scene, question, asking, route, preview, selected, hold } = table;
  if (table.brush !== undefined) {
    paintHex(table, hex);
    return;
  }
  if (route) {
    hold({ route: route.at(-1) === hex ? route.slice(0, -1) : [...route, hex] });
    return;
  }
  const [only, another] = (question && !preview && asking?.onHex.get(hex)) || [];
  const id = piecesOn(scene, hex)[0]?.id;
  if (another) hold({ narrowed: hex });
  else if (only) desk.decide(only);
  else if (question && asking?.onHex.size) hold({ noted: id, selected: undefined, narrowed: undefined });
  else if (table.isEditing && table.isPicked && id === undefined && table.subject?.at === null)
    dropPiece(table, table.subject, hex);
  // While editing, a tap beside the selected unit is how a touch screen asks about that hex.
  else if (table.isEditing) hold({ selected: id ?? selected, isPicked: false });
  else hold({ selected: id === selected ? undefined : id });
}

/** In a game under way the table corrects the position. Otherwise the scenario itself is changed. */
export function dropPiece({ desk, work, frame }: Tabletop, { id, at: from }: Piece, to: Hex): void {
  if (to === from) return;
  const correction = { type: 'correct', unit: id, at: to };
  const isUnderWay = frame.step > 0;
  const isAtRest = work.timeline.isRest(work.at);
  const refusal = isUnderWay && isAtRest ? whyNot(frame.snapshot, correction) : undefined;
  const place = placeOf(work.timeline.scenario, id);
  if (isUnderWay && isAtRest && !refusal) desk.decide(correction);
  else if (place && (!isUnderWay || place.section.at === from))
    desk.edit((text) => setValue(text, [...place.path, 'at'], to));
  else if (refusal) desk.tell({ tone: 'bad', key: 'notice.refused', refusal });
  else desk.tell({ tone: 'bad', key: isUnderWay ? 'notice.mid-step' : 'notice.not-in-scenario' });
}
