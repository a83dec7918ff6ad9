import { useState } from 'react';
import { download } from '../frame/files.js';
import { useLasting } from '../frame/lasting.js';
import { useWords } from '../words/words.js';
import { about } from './about.js';
import { useLibrary } from './context.js';
import type { Kept } from './kept.js';
import { Row } from './row.js';

/** This alone cannot be taken back, so it asks. */
function Erase({ id }: { id: string }) {
  const { t } = useWords();
  const { shelf } = useLibrary();
  const [isAsking, setAsking] = useState(false);
  return (
    <button
      type="button"
      className={isAsking ? 'bad-text' : undefined}
      onBlur={() => setAsking(false)}
      // The second click of a double click is no answer.
      onClick={({ detail }) => (isAsking && detail < 2 ? void shelf.erase(id) : setAsking(true))}
    >
      {t(isAsking ? 'keep.erase-sure' : 'keep.erase')}
    </button>
  );
}

export function DeletedRow({ kept: { id, work }, isErasable }: { kept: Kept; isErasable?: boolean }) {
  const { t, language } = useWords();
  const library = useLibrary();
  return (
    <Row title={about(work, language).title} facts={[t('keep.is-deleted')]}>
      <button
        type="button"
        // biome-ignore lint/a11y/noAutofocus: a row that was just deleted has lost the button that had the keyboard
        autoFocus={!isErasable}
        onClick={() => library.restore(id)}
      >
        {t('keep.restore')}
      </button>
      {isErasable && <Erase id={id} />}
    </Row>
  );
}

export function UnreadableRows() {
  const { t } = useWords();
  const [{ unreadable }] = useLasting(useLibrary().shelf.state);
  return [...unreadable].map(([id, text]) => (
    <Row key={id} title={t('keep.unreadable')} facts={[t('keep.unreadable-help')]}>
      <button type="button" onClick={() => download('stored-work.json', text)}>
        {t('keep.save-file')}
      </button>
      <Erase id={id} />
    </Row>
  ));
}
