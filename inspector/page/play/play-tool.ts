import type { Piece } from '../../../model/scene.js';
import type { Hex } from '../../../pathing/hex.js';
import type { Tabletop } from '../board/table.js';
import { type BoardTool, piecesOn } from '../board/tool.js';

function pick({ desk, scene, question, asking, route, preview, selected, hold }: Tabletop, hex: Hex): void {
  if (route) {
    hold({ route: route.at(-1) === hex ? route.slice(0, -1) : [...route, hex] });
    return;
  }
  const [only, another] = (question && !preview && asking?.onHex.get(hex)) || [];
  const id = piecesOn(scene, hex)[0]?.id;
  if (another) hold({ narrowed: hex });
  else if (only) desk.play.decide(only);
  else if (question && asking?.onHex.size) hold({ noted: id, selected: undefined, narrowed: undefined });
  else hold({ selected: id === selected ? undefined : id });
}

/** The table corrects the position, if the rules allow it. The scenario is never changed from here. */
function drop({ desk, work }: Tabletop, { id }: Piece, to: Hex): void {
  if (work.timeline.isRest(work.at)) desk.play.decide({ type: 'correct', unit: id, at: to });
  else desk.tell({ tone: 'bad', key: 'notice.mid-step' });
}

export function playTool(table: Tabletop): BoardTool {
  return {
    pick: (hex) => pick(table, hex),
    drop: table.route ? undefined : (piece, to) => drop(table, piece, to),
    cancel: () => table.hold({ selected: undefined, narrowed: undefined, route: undefined }),
  };
}
