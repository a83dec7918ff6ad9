import { useState } from 'react';
import { LIMITS } from '../../../model/limits.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { starterText } from '../../../play/starter.js';
import { starterWords } from '../edit/form/editing.js';
import { setValue } from '../edit/scenario-text.js';
import { Dialog } from '../frame/dialog.js';
import type { TextFile } from '../page-data.js';
import { useWords, wordsIn } from '../words/words.js';
import { fileNameFor } from '../work/file-name.js';
import { focusOnOpening } from './brushes.js';

interface NewScenarioProps {
  readonly ruleSets: readonly RuleSet[];
  onCreate(file: TextFile): void;
  onClose(): void;
}

export function NewScenarioDialog({ ruleSets, onCreate, onClose }: NewScenarioProps) {
  const { t, language } = useWords();
  const [typed, setTyped] = useState('');
  function create(ruleSet: RuleSet): void {
    const title = typed.trim() || t('setup.untitled');
    onCreate({ name: fileNameFor(title), text: setValue(starterText(ruleSet, language), ['name'], title) });
  }
  return (
    <Dialog title={t('setup.new')} onClose={onClose}>
      <div className="picker">
        <input
          ref={focusOnOpening}
          aria-label={t('setup.name')}
          placeholder={t('setup.name')}
          maxLength={LIMITS.nameLength}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <p className="muted">{t('setup.new-help')}</p>
        {ruleSets.map((ruleSet) => (
          <button key={ruleSet.id} type="button" className="offer" onClick={() => create(ruleSet)}>
            <b>{wordsIn(language, ruleSet).name(ruleSet.id)}</b>{' '}
            <span className="muted">{starterWords({ ruleSet, language }, 'about')}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
