import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Hex } from '../../../pathing/hex.js';
import { Icon, IconButton } from '../frame/icon.js';
import { useWords } from '../words/words.js';
import { BoardView } from './board-view.js';
import { Counter } from './counter.js';
import type { Tabletop } from './table.js';
import type { BoardTool, Heat } from './tool.js';
import { verdictOn, verdictOnRoute } from './verdict.js';
import { Why } from './why.js';

const MOST_ZOOM = 16;
const ZOOM_STEP = 1.5;

interface BoardPanelProps {
  readonly table: Tabletop;
  readonly tool?: BoardTool;
  /** In place of the round and its counter. */
  readonly toolbar?: ReactNode;
  readonly heat?: Heat;
  /** What the strip under the board says while no hex is pointed at. */
  readonly hint?: string;
  /** An element that shows the reasons, with room for a whole rule, in place of that strip. */
  readonly whyIn?: Element | null;
}

export function BoardPanel({ table, tool = {}, toolbar, heat, hint, whyIn }: BoardPanelProps) {
  const words = useWords();
  const { t } = words;
  const { frame, scene, isEditing, preview, subject, distances, route, hold } = table;
  const [pointing, setPointing] = useState<{ hex: Hex; occasion: unknown }>();
  const [showsDistances, setShowsDistances] = useState(false);
  const [zoom, setZoom] = useState(1);
  // A hex that was just clicked is not at once judged afresh, for the next question.
  const hex = pointing?.occasion === table.occasion ? pointing?.hex : undefined;
  const onHex = hex === undefined ? undefined : heat || tool.paint ? { hex } : verdictOn(table, hex, words);
  const verdict = route ? verdictOnRoute(table, route, words) : onHex;
  const point = (next: Hex, isInsistent = false): void => {
    if (next !== pointing?.hex || isInsistent) setPointing({ hex: next, occasion: table.occasion });
  };
  const { round } = frame.game;
  const why = (
    <Why table={table} verdict={verdict} heat={heat} hint={heat?.legend ?? hint} isStrip={!whyIn} />
  );
  return (
    <section className="panel area-board" aria-label={t('panel.board')}>
      <header>
        {toolbar ?? (
          <>
            <h2>{round > 0 ? t('board.round', { round }) : t('board.set-up')}</h2>
            {scene.counter && round > 0 && <Counter {...scene.counter} />}
          </>
        )}
        <span className="actions">
          {!heat && distances && (
            <IconButton
              icon="ruler"
              label={t('board.distances')}
              worded={!toolbar}
              pressed={showsDistances}
              onClick={() => setShowsDistances(!showsDistances)}
            />
          )}
          <IconButton
            icon="minus"
            label={t('board.zoom-out')}
            disabled={zoom <= 1}
            onClick={() => setZoom(Math.max(zoom / ZOOM_STEP, 1))}
          />
          <IconButton
            icon="plus"
            label={t('board.zoom-in')}
            disabled={zoom >= MOST_ZOOM}
            onClick={() => setZoom(zoom * ZOOM_STEP)}
          />
        </span>
      </header>
      <BoardView
        table={table}
        tool={tool}
        cursorHex={pointing?.hex}
        verdict={verdict}
        showsDistances={showsDistances}
        heat={heat}
        zoom={zoom}
        onPoint={point}
      />
      {preview && subject && !isEditing && !heat && (
        <button type="button" className="previewing" onClick={() => hold({ selected: undefined })}>
          {t('why.preview', { unit: words.piece(subject) })} <Icon name="close" />
        </button>
      )}
      {whyIn ? createPortal(why, whyIn) : why}
    </section>
  );
}
