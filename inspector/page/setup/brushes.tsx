import { useState } from 'react';
import { createPortal } from 'react-dom';
import { boardOf } from '../../../model/game.js';
import { TERRAIN_WORDS } from '../../../pathing/board.js';
import { groundWords, Swatch } from '../board/ground.js';
import { useEditing } from '../edit/form/editing.js';
import { GAP } from '../edit/map-text.js';
import { Dialog } from '../frame/dialog.js';
import { Icon } from '../frame/icon.js';
import { useWords } from '../words/words.js';
import { newTile } from './actions.js';
import { useSetup, type View } from './use-setup.js';

const painting = (brush: string): View => ({ page: 'map', brush, open: undefined, awaited: undefined });

/** The words that the map has or can have, and how each is shown. */
export function useGrounds() {
  const { t, word, name } = useWords();
  const { scene, view } = useSetup();
  const used = groundWords(boardOf(useEditing()));
  const isTiled = scene.ground === 'tiles';
  // A new tile is a brush before it has a hex.
  const tiles = [...new Set([...used, view.brush ?? GAP])].filter((one) => one !== GAP);
  const nameOf = (ground: string): string =>
    ground === GAP ? t('setup.gap') : isTiled ? name(ground) : word(TERRAIN_WORDS[ground] ?? ground);
  return { isTiled, used, tiles, grounds: isTiled ? tiles : Object.keys(TERRAIN_WORDS), nameOf };
}

export function NewTile({ className }: { className: string }) {
  const { t } = useWords();
  const { change } = useEditing();
  const { show } = useSetup();
  const [typed, setTyped] = useState<string>();
  function make(): void {
    change((source) => {
      show(painting(newTile(source, typed ?? '')));
      setTyped(undefined);
      return source.text;
    });
  }
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={t('setup.new-tile')}
        onClick={() => setTyped('')}
      >
        <Icon name="plus" />
        <span className="brush-name">{t('setup.new-tile')}</span>
      </button>
      {typed !== undefined &&
        createPortal(
          <Dialog title={t('setup.new-tile')} onClose={() => setTyped(undefined)}>
            <form
              className="ask-name"
              onSubmit={(event) => {
                event.preventDefault();
                make();
              }}
            >
              <p className="muted">{t('setup.new-tile-help')}</p>
              <input
                ref={focusOnOpening}
                aria-label={t('setup.tile-name')}
                placeholder={t('setup.tile-name')}
                value={typed}
                onChange={({ target }) => setTyped(target.value)}
              />
              <button type="submit" className="primary">
                {t('setup.start-painting')}
              </button>
            </form>
          </Dialog>,
          document.body,
        )}
    </>
  );
}

/** A dialog gives the keyboard to the field that has this attribute, which React would not write. */
export function focusOnOpening(field: HTMLElement | null): void {
  field?.setAttribute('autofocus', '');
}

export function Brushes() {
  const { t } = useWords();
  const { scene, view, show } = useSetup();
  const { isTiled, tiles, grounds, nameOf } = useGrounds();
  return (
    <div className="brushes" role="toolbar" aria-label={t('setup.tools')}>
      <button
        type="button"
        className="quiet"
        aria-label={t('setup.move')}
        aria-pressed={view.brush === undefined}
        onClick={() => show({ brush: undefined })}
      >
        <Icon name="move" />
        <span className="brush-name">{t('setup.move')}</span>
      </button>
      {[...grounds, GAP].map((ground) => (
        <button
          key={ground}
          type="button"
          className="quiet"
          aria-label={t('setup.paint', { label: nameOf(ground) })}
          aria-pressed={view.brush === ground}
          onClick={() => show(painting(ground))}
        >
          <Swatch kind={scene.ground} ground={ground} tiles={tiles} />
          <span className="brush-name">{nameOf(ground)}</span>
        </button>
      ))}
      {isTiled && <NewTile className="quiet" />}
    </div>
  );
}
