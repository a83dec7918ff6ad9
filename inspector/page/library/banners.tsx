import { type ReactNode, useState } from 'react';
import { saveScenario } from '../frame/files.js';
import { IconButton } from '../frame/icon.js';
import { useLasting } from '../frame/lasting.js';
import { useWords } from '../words/words.js';
import type { DeskState } from '../work/desk-state.js';
import { useLibrary } from './context.js';

function Banner({ text, children }: { text: string; children: ReactNode }) {
  return (
    <div className="banner" role="status">
      <p>{text}</p>
      <div>{children}</div>
    </div>
  );
}

/** Once closed, it stays away for as long as its cause lasts. */
function SaveBanner({ text }: { text: string }) {
  const { t } = useWords();
  const { desk } = useLibrary();
  const [isClosed, setClosed] = useState(false);
  if (isClosed) return null;
  return (
    <Banner text={text}>
      <button type="button" onClick={() => saveScenario(desk)}>
        {t('keep.save-file')}
      </button>
      <IconButton icon="close" label={t('close')} onClick={() => setClosed(true)} />
    </Banner>
  );
}

/** What stays true from one action to the next, and so cannot be a notice. Without `onMend` the editor is in view. */
export function Banners({ state: { work }, onMend }: { state: DeskState; onMend?(): void }) {
  const { t } = useWords();
  const { desk, shelf, isCutOff } = useLibrary();
  const [{ trouble }] = useLasting(shelf.state);
  const [hasStopped] = useLasting(isCutOff);
  return (
    <>
      {trouble && <SaveBanner text={t(`keep.storage-${trouble}`)} />}
      {hasStopped && <SaveBanner text={t('keep.watch-stopped')} />}
      {work.draft && onMend && (
        <Banner text={t('keep.draft', { count: work.draft.problems.length })}>
          <button type="button" onClick={onMend}>
            {t('keep.mend')}
          </button>
          <button type="button" onClick={() => desk.discardDraft()}>
            {t('keep.discard')}
          </button>
        </Banner>
      )}
    </>
  );
}
