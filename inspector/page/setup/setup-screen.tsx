import { useState } from 'react';
import type { Piece } from '../../../model/scene.js';
import type { Hex } from '../../../pathing/hex.js';
import { BoardPanel } from '../board/board-panel.js';
import { Roster } from '../board/roster.js';
import { useTabletop } from '../board/table.js';
import { type BoardTool, piecesOn } from '../board/tool.js';
import { Brushes } from '../edit/brushes.js';
import { PieceForm } from '../edit/forms.js';
import { paint } from '../edit/map-text.js';
import { setValue } from '../edit/scenario-text.js';
import { placeOf } from '../edit/settings.js';
import type { ScreenProps } from '../frame/screen.js';
import { useWords } from '../words/words.js';

export function SetupScreen({ desk, work }: ScreenProps) {
  const { t } = useWords();
  const table = useTabletop(desk, work, true);
  const [brush, setBrush] = useState<string>();
  const { scene, subject, selected, isPicked, hold } = table;
  const placing = isPicked && subject?.at === null ? subject : undefined;

  function drop({ id }: Piece, to: Hex): void {
    const place = placeOf(work.timeline.scenario, id);
    if (place) desk.edit((text) => setValue(text, [...place.path, 'at'], to));
    else desk.tell({ tone: 'bad', key: 'notice.not-in-scenario' });
  }
  function pick(hex: Hex): void {
    const id = piecesOn(scene, hex)[0]?.id;
    if (placing && id === undefined) drop(placing, hex);
    else hold({ selected: id ?? selected, isPicked: false });
  }
  const tool: BoardTool =
    brush === undefined
      ? { pick, drop }
      : {
          paint: (hex, stroke) =>
            desk.edit((text) => paint(text, desk.getState().work.timeline.scenario.map, hex, brush), stroke),
          cancel: () => setBrush(undefined),
        };
  return (
    <div className="two-columns">
      <BoardPanel
        table={table}
        tool={tool}
        toolbar={<Brushes table={table} brush={brush} onBrush={setBrush} />}
        hint={placing ? t('board.place-hint', { unit: placing.id }) : t('board.change-hint')}
      />
      <div className="column">
        <Roster table={table} />
        <PieceForm table={table} />
      </div>
    </div>
  );
}
