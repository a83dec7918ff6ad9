import { useRef, useState } from 'react';
import { Dialog } from '../frame/dialog.js';
import { openPicked } from '../frame/files.js';
import { Icon } from '../frame/icon.js';
import { useLasting } from '../frame/lasting.js';
import { Section } from '../frame/section.js';
import type { TextFile } from '../page-data.js';
import { useWords } from '../words/words.js';
import type { DeskState } from '../work/desk-state.js';
import { asTyped } from '../work/work.js';
import { about } from './about.js';
import { useLibrary } from './context.js';
import { DeletedRow, UnreadableRows } from './leftovers.js';
import { LinkForm } from './link-form.js';
import { OwnRow } from './own-row.js';
import { Row } from './row.js';

interface ScenariosDialogProps {
  readonly state: DeskState;
  onNew(): void;
  onClose(): void;
}

export function ScenariosDialog({ state, onNew, onClose }: ScenariosDialogProps) {
  const { t, language } = useWords();
  const library = useLibrary();
  const [{ unreadable }] = useLasting(library.shelf.state);
  const [file] = useLasting(library.file);
  const [asksForLink, setAsksForLink] = useState(false);
  // These stay in their place, so that the next row does not slide under the pointer.
  const [justDeleted, setJustDeleted] = useState<readonly string[]>([]);
  const picker = useRef<HTMLInputElement>(null);
  const all = library.shelf.all();
  const own = all.filter((kept) => library.isOwn(kept) && (!kept.isDeleted || justDeleted.includes(kept.id)));
  const deleted = all.filter(({ id, isDeleted }) => isDeleted && !justDeleted.includes(id));
  const closing = (open: () => unknown): void => {
    onClose();
    open();
  };

  function sampleRow(sample: TextFile) {
    const { title, description, rules } = about(sample, language, library.desk.ruleSets);
    const games = all.filter(({ isSample, work }) => isSample && work.text === asTyped(sample.text));
    const count = games[0]?.work.steps.length ?? 0;
    return (
      <Row
        key={sample.name}
        title={title}
        description={description}
        facts={[rules, count > 0 && t('keep.game', { count })]}
        isOpen={games.some(({ id }) => id === state.id)}
        onOpen={() => closing(() => library.openSample(sample))}
      />
    );
  }

  return (
    <Dialog title={t('keep.title')} isWide onClose={onClose}>
      <div className="scenario-starts">
        <button type="button" className="primary" onClick={onNew}>
          <Icon name="plus" />
          {t('keep.new')}
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          <Icon name="open" />
          {t('keep.open-file')}
        </button>
        <button type="button" aria-expanded={asksForLink} onClick={() => setAsksForLink(!asksForLink)}>
          <Icon name="link" />
          {t('keep.open-link')}
        </button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ target }) => closing(() => openPicked(library, target.files ?? []))}
        />
      </div>
      {asksForLink && <LinkForm onOpen={(link) => closing(() => library.openLink(link))} />}
      <Section title={t('keep.mine')} hint={t(own.length + unreadable.size > 0 ? 'keep.where' : 'keep.none')}>
        <ul className="scenario-list">
          {own.map((kept) =>
            kept.isDeleted ? (
              <DeletedRow key={kept.id} kept={kept} />
            ) : (
              <OwnRow
                key={kept.id}
                kept={kept}
                isOpen={kept.id === state.id}
                onOpen={() => closing(() => library.resume(kept.id))}
                onDelete={() => {
                  setJustDeleted([...justDeleted, kept.id]);
                  library.delete(kept.id);
                }}
              />
            ),
          )}
          <UnreadableRows />
        </ul>
        {deleted.length > 0 && (
          <details className="scenario-bin">
            <summary>{t('keep.deleted', { count: deleted.length })}</summary>
            <ul className="scenario-list">
              {deleted.map((kept) => (
                <DeletedRow key={kept.id} kept={kept} isErasable />
              ))}
            </ul>
          </details>
        )}
      </Section>
      {file && (
        <Section title={t('keep.own-file')}>
          <ul className="scenario-list">
            <Row
              title={file.name}
              facts={[t('keep.own-file-help')]}
              onOpen={() => closing(() => library.openOwnFile())}
            />
          </ul>
        </Section>
      )}
      <Section title={t('keep.samples')}>
        <ul className="scenario-list samples">{library.samples.map(sampleRow)}</ul>
      </Section>
    </Dialog>
  );
}
