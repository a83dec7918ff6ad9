import { useState } from 'react';
import { Icon } from '../frame/icon.js';
import type { Mode } from '../frame/screen.js';
import { NewScenarioDialog } from '../setup/new-scenario.js';
import { useWords } from '../words/words.js';
import type { DeskState } from '../work/desk-state.js';
import { titleOf } from './about.js';
import { useLibrary } from './context.js';
import { ScenariosDialog } from './scenarios-dialog.js';

export function ScenariosButton({ state, onMode }: { state: DeskState; onMode(mode: Mode): void }) {
  const words = useWords();
  const library = useLibrary();
  const [dialog, setDialog] = useState<'list' | 'new'>();
  const close = () => setDialog(undefined);
  return (
    <>
      <button
        type="button"
        className="scenarios-button"
        title={words.t('keep.title')}
        aria-haspopup="dialog"
        onClick={() => {
          library.keeper.settle();
          library.desk.tell(undefined);
          setDialog('list');
        }}
      >
        <span>{titleOf(state.work, words)}</span>
        <Icon name="down" />
      </button>
      {dialog === 'list' && <ScenariosDialog state={state} onNew={() => setDialog('new')} onClose={close} />}
      {dialog === 'new' && (
        <NewScenarioDialog
          ruleSets={library.desk.ruleSets}
          onCreate={(file) => {
            close();
            library.openFile(file);
            onMode('setup');
          }}
          onClose={close}
        />
      )}
    </>
  );
}
