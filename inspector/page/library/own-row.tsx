import { useState } from 'react';
import { saveText } from '../frame/files.js';
import { useLasting } from '../frame/lasting.js';
import { Menu, MenuItem } from '../frame/menu.js';
import { useWords } from '../words/words.js';
import { typedText } from '../work/saved.js';
import { about } from './about.js';
import { useLibrary } from './context.js';
import type { Kept } from './kept.js';
import { Row } from './row.js';

const LONGEST_TITLE = 200;

function Renaming({ title, onDone }: { title: string; onDone(title?: string): void }) {
  const { t } = useWords();
  const [typed, setTyped] = useState(title);
  return (
    <li>
      <form
        className="scenario-form"
        onSubmit={(event) => {
          event.preventDefault();
          onDone(typed.trim());
        }}
      >
        <input
          // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that was just pressed
          autoFocus
          aria-label={t('keep.name')}
          maxLength={LONGEST_TITLE}
          value={typed}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Escape') return;
            // The dialog stays open.
            event.preventDefault();
            onDone();
          }}
        />
        <button type="submit" className="primary" disabled={typed.trim() === ''}>
          {t('keep.rename')}
        </button>
        <button type="button" onClick={() => onDone()}>
          {t('cancel')}
        </button>
      </form>
    </li>
  );
}

interface OwnRowProps {
  readonly kept: Kept;
  readonly isOpen: boolean;
  onDelete(): void;
  onOpen(): void;
}

export function OwnRow({ kept, isOpen, onDelete, onOpen }: OwnRowProps) {
  const { t, language } = useWords();
  const library = useLibrary();
  const [{ trouble, unwritten }] = useLasting(library.shelf.state);
  const [isRenaming, setRenaming] = useState(false);
  const { id, work, changed, setAside } = kept;
  const { title, rules } = about(work, language, library.desk.ruleSets);
  if (isRenaming) {
    const finish = (typed?: string): void => {
      setRenaming(false);
      if (typed && typed !== title) library.rename(id, typed);
    };
    return <Renaming title={title} onDone={finish} />;
  }
  const locales = navigator.languages.filter((code) => code.startsWith(language));
  const facts = [
    rules,
    new Date(changed).toLocaleString([...locales, language], { dateStyle: 'medium', timeStyle: 'short' }),
    work.steps.length > 0 && t('keep.game', { count: work.steps.length }),
    work.draft !== undefined && t('keep.has-problems'),
    setAside && t(`keep.aside-${setAside}`),
    trouble && unwritten.has(id) && t('keep.unwritten'),
  ];
  const copyTitle = t('keep.copy', { title: title.slice(0, LONGEST_TITLE - 20) });
  return (
    <Row title={title} facts={facts} isOpen={isOpen} onOpen={onOpen}>
      <Menu icon="more" label={t('keep.more', { title })}>
        <MenuItem icon="edit" onClick={() => setRenaming(true)}>
          {t('keep.rename')}
        </MenuItem>
        <MenuItem icon="copy" onClick={() => library.duplicate(id, copyTitle)}>
          {t('keep.duplicate')}
        </MenuItem>
        <MenuItem icon="save" onClick={() => saveText({ name: work.name, text: typedText(work) })}>
          {t('keep.save-file')}
        </MenuItem>
        <MenuItem icon="trash" onClick={onDelete}>
          {t('keep.delete')}
        </MenuItem>
      </Menu>
    </Row>
  );
}
