import type { Piece } from '../../../model/scene.js';
import type { Hex } from '../../../pathing/hex.js';
import type { Tabletop } from '../board/table.js';
import { type BoardTool, piecesOn } from '../board/tool.js';
import { pathOf } from './asking.js';

/** A route never holds the hex that it starts from, though a person may well begin there. */
function extended({ asking }: Tabletop, route: readonly Hex[], hex: Hex): readonly Hex[] {
  if (route.at(-1) === hex) return route.slice(0, -1);
  return route.length === 0 && hex === asking?.reach?.mover.from ? route : [...route, hex];
}

function pick(table: Tabletop, hex: Hex): void {
  const { desk, scene, question, asking, route, preview, selected, hold } = table;
  const [only, another] = (question && !preview && asking?.onHex.get(hex)) || [];
  const id = piecesOn(scene, hex)[0]?.id;
  if (route) hold({ route: extended(table, route, hex) });
  else if (another) hold({ narrowed: hex });
  else if (only) desk.play.decide(only);
  else if (question && asking?.onHex.size) hold({ noted: id, selected: undefined, narrowed: undefined });
  else hold({ selected: id === selected ? undefined : id });
}

/** The unit whose move is asked for moves, if it may. Anything else is the table correcting the position. */
function drop({ desk, question, asking }: Tabletop, { id }: Piece, to: Hex): void {
  const move = id === question?.unit ? asking?.onHex.get(to)?.find(pathOf) : undefined;
  if (move) desk.play.decide(move);
  else desk.play.relocate(id, to);
}

export function playTool(table: Tabletop): BoardTool {
  return {
    pick: (hex) => pick(table, hex),
    drop: table.route ? undefined : (piece, to) => drop(table, piece, to),
    cancel: () => table.hold({ selected: undefined, narrowed: undefined, route: undefined }),
  };
}
