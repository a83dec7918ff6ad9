import { useState } from 'react';
import { Dialog } from '../frame/dialog.js';
import { openPicked } from '../frame/files.js';
import { Icon } from '../frame/icon.js';
import type { PageData } from '../page-data.js';
import { useWords } from '../words/words.js';
import type { Desk } from '../work/desk.js';
import type { DeskState } from '../work/desk-state.js';

export function ScenariosButton({
  desk,
  state: { work },
  data,
}: {
  desk: Desk;
  state: DeskState;
  data: PageData;
}) {
  const { t } = useWords();
  const [isOpen, setOpen] = useState(false);
  const files = [...(data.file ? [{ ...data.file, title: data.file.name }] : []), ...data.samples];
  return (
    <>
      <button
        type="button"
        className="scenarios-button"
        title={t('bar.scenario')}
        onClick={() => setOpen(true)}
      >
        <span>{work.timeline.scenario.name ?? work.name}</span>
        <Icon name="down" />
      </button>
      {isOpen && (
        <Dialog title={t('bar.scenario')} onClose={() => setOpen(false)}>
          {files.map((file) => (
            <button
              key={file.name}
              type="button"
              onClick={() => {
                setOpen(false);
                desk.open(file);
              }}
            >
              {file.title}
            </button>
          ))}
          <input
            type="file"
            aria-label={t('bar.open')}
            onChange={({ target }) => {
              setOpen(false);
              void openPicked(desk, target.files?.[0]);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
