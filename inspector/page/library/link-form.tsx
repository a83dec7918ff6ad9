import { useState } from 'react';
import { useWords } from '../words/words.js';

/** A phone has nowhere to paste but a field. */
export function LinkForm({ onOpen }: { onOpen(link: string): void }) {
  const { t } = useWords();
  const [link, setLink] = useState('');
  return (
    <form
      className="scenario-form"
      onSubmit={(event) => {
        event.preventDefault();
        onOpen(link);
      }}
    >
      <input
        // biome-ignore lint/a11y/noAutofocus: the button that shows it asks for nothing else
        autoFocus
        aria-label={t('keep.paste-link')}
        placeholder={t('keep.paste-link')}
        value={link}
        onChange={({ target }) => setLink(target.value)}
      />
      <button type="submit" className="primary" disabled={link.trim() === ''}>
        {t('keep.open')}
      </button>
    </form>
  );
}
