import { TERRAIN_WORDS } from '../../../pathing/board.js';
import { hexName } from '../../../pathing/hex.js';
import { groundName, groundWords, Swatch } from '../board/ground.js';
import type { Tabletop } from '../board/table.js';
import { Icon } from '../frame/icon.js';
import { useWords } from '../words/words.js';
import { GAP } from './map-text.js';

/** The first of a, b, c… that names no tile yet. */
function freshTile(tiles: readonly string[]): string {
  const names = Array.from({ length: tiles.length + 1 }, (_, i) => hexName(i, 0).slice(0, -1).toLowerCase());
  return names.find((name) => !tiles.includes(name)) ?? GAP;
}

export function Brushes({
  table: { board, scene },
  brush,
  onBrush,
}: {
  table: Tabletop;
  brush?: string;
  onBrush(brush?: string): void;
}) {
  const words = useWords();
  const { t } = words;
  const tiles = groundWords(board);
  const fresh = scene.ground === 'tiles' ? freshTile(tiles) : undefined;
  const grounds = fresh === undefined ? Object.keys(TERRAIN_WORDS) : [...tiles, fresh];
  return (
    <div className="brushes" role="toolbar" aria-label={t('edit.tools')}>
      <button
        type="button"
        className="quiet"
        aria-pressed={brush === undefined}
        onClick={() => onBrush(undefined)}
      >
        <Icon name="move" />
        {t('edit.move')}
      </button>
      <span className="muted">{t('edit.brush')}</span>
      {[...grounds, GAP].map((ground) => {
        const name = ground === fresh ? t('edit.new-tile') : groundName(words, scene.ground, ground);
        return (
          <button
            key={ground}
            type="button"
            className="quiet"
            aria-label={t('edit.paint', { name })}
            title={t('edit.paint', { name })}
            aria-pressed={brush === ground}
            onClick={() => onBrush(ground)}
          >
            {ground === fresh ? (
              <Icon name="plus" />
            ) : (
              <Swatch kind={scene.ground} ground={ground} tiles={tiles} />
            )}
            {brush === ground && name}
          </button>
        );
      })}
    </div>
  );
}
