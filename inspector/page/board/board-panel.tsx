import { type ReactNode, useState } from 'react';
import type { Scene } from '../../../model/scene.js';
import type { Hex } from '../../../pathing/hex.js';
import { Icon, IconButton } from '../frame/icon.js';
import { useWords } from '../words/words.js';
import { BoardView } from './board-view.js';
import type { Tabletop } from './table.js';
import type { BoardTool, Heat } from './tool.js';
import { verdictOn } from './verdict.js';
import { Why } from './why.js';

const MOST_FACES = 8;
const MOST_ZOOM = 16;

/** The round counter as a row of its faces. Of a long one, those round the value. */
function Counter({ value, fatigueFace }: NonNullable<Scene['counter']>) {
  const { t } = useWords();
  const count = Math.min(fatigueFace - 1, MOST_FACES);
  const first = Math.max(1, Math.min(value - 1, fatigueFace - count));
  return (
    <span
      className="counter"
      role="img"
      aria-label={t('board.counter', { value, face: fatigueFace })}
      title={t('board.counter', { value, face: fatigueFace })}
    >
      {Array.from({ length: count }, (_, i) => first + i).map((face) => (
        <span key={face} className={face === value ? 'face up' : 'face'}>
          {face}
        </span>
      ))}
      {first + count < fatigueFace && '…'}
      <span className={value >= fatigueFace ? 'face fatigue up' : 'face fatigue'}>{t('board.fatigue')}</span>
    </span>
  );
}

interface BoardPanelProps {
  readonly table: Tabletop;
  readonly tool?: BoardTool;
  /** In place of the round and its counter. */
  readonly toolbar?: ReactNode;
  readonly heat?: Heat;
  /** What the strip under the board says while no hex is pointed at. */
  readonly hint?: string;
}

export function BoardPanel({ table, tool = {}, toolbar, heat, hint }: BoardPanelProps) {
  const words = useWords();
  const { t } = words;
  const { frame, scene, isEditing, preview, selected, distances, hold } = table;
  const [pointing, setPointing] = useState<{ hex: Hex; occasion: unknown }>();
  const [showsDistances, setShowsDistances] = useState(false);
  const [zoom, setZoom] = useState(1);
  // A hex that was just clicked is not at once judged afresh, for the next question.
  const isFresh = pointing?.occasion === table.occasion;
  const verdict =
    pointing && isFresh
      ? heat || tool.paint
        ? { hex: pointing.hex }
        : verdictOn(table, pointing.hex, words)
      : undefined;
  const point = (hex: Hex, isInsistent = false): void => {
    if (hex !== pointing?.hex || isInsistent) setPointing({ hex, occasion: table.occasion });
  };
  const { round } = frame.game;
  return (
    <section className="panel area-board" aria-label={t('panel.board')}>
      <header>
        {toolbar ?? (
          <>
            <h2>{round > 0 ? t('board.round', { round }) : t('board.set-up')}</h2>
            {scene.counter && <Counter {...scene.counter} />}
          </>
        )}
        <span className="actions">
          {!heat && distances && (
            <button
              type="button"
              className="quiet"
              aria-pressed={showsDistances}
              title={t('board.distances-help')}
              onClick={() => setShowsDistances(!showsDistances)}
            >
              {t('board.distances')}
            </button>
          )}
          <IconButton
            icon="minus"
            label={t('board.zoom-out')}
            disabled={zoom <= 1}
            onClick={() => setZoom(Math.max(zoom / 1.5, 1))}
          />
          <IconButton
            icon="plus"
            label={t('board.zoom-in')}
            disabled={zoom >= MOST_ZOOM}
            onClick={() => setZoom(zoom * 1.5)}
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
      {preview && !isEditing && !heat && (
        <button type="button" className="previewing" onClick={() => hold({ selected: undefined })}>
          {t('why.preview', { unit: selected })} <Icon name="close" />
        </button>
      )}
      <Why table={table} verdict={verdict} heat={heat} hint={hint} />
    </section>
  );
}
