import { useRef } from 'react';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../texts/languages.js';
import type { PageData } from '../page-data.js';
import { useWords } from '../words/words.js';
import type { Desk, DeskState } from '../work/desk.js';
import { copyLink, openPicked, saveRecord, saveScenario } from './files.js';
import { Help } from './help.js';
import { IconButton } from './icon.js';
import { MODES, type Mode, type Preferences } from './preferences.js';

interface TopBarProps {
  readonly desk: Desk;
  readonly state: DeskState;
  readonly data: PageData;
  readonly mode: Mode;
  readonly preferences: Preferences;
  onMode(mode: Mode): void;
  onPrefer(change: Partial<Preferences>): void;
}

function ScenarioPicker({ desk, state: { work }, data: { file, samples } }: TopBarProps) {
  const { t, word } = useWords();
  const files = [...samples, ...(file ? [file] : [])];
  return (
    <select
      className="scenario-picker"
      aria-label={t('bar.scenario')}
      value=""
      onChange={({ target }) => {
        const picked = files[Number(target.value)];
        if (picked) desk.open(picked);
      }}
    >
      <option value="" hidden>
        {work.timeline.scenario.name ?? work.name}
      </option>
      {file && (
        <optgroup label={t('bar.yours')}>
          <option value={samples.length}>{file.name}</option>
        </optgroup>
      )}
      {[...new Set(samples.map(({ rules }) => rules))].map((rules) => (
        <optgroup key={rules} label={word(rules)}>
          {samples.map(
            (sample, i) =>
              sample.rules === rules && (
                <option key={sample.name} value={i}>
                  {sample.title}
                </option>
              ),
          )}
        </optgroup>
      ))}
    </select>
  );
}

export function TopBar(props: TopBarProps) {
  const { desk, state, mode, preferences, onMode, onPrefer } = props;
  const { t } = useWords();
  const picker = useRef<HTMLInputElement>(null);
  const isDark = preferences.theme
    ? preferences.theme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  return (
    <header className="top-bar">
      <h1>
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M8 0l7 4v8l-7 4-7-4V4zM8 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5" fillRule="evenodd" />
        </svg>
        <span className="if-roomy">Battlechart</span>
      </h1>
      <ScenarioPicker {...props} />
      <nav className="segments" aria-label={t('mode.label')}>
        {MODES.map((one) => (
          <button key={one} type="button" aria-pressed={one === mode} onClick={() => onMode(one)}>
            {t(`mode.${one}`)}
          </button>
        ))}
      </nav>
      <div className="actions">
        <IconButton
          icon="undo"
          label={t('bar.undo')}
          disabled={state.past.length === 0}
          onClick={() => desk.undo()}
        />
        <IconButton
          icon="redo"
          label={t('bar.redo')}
          disabled={state.future.length === 0}
          onClick={() => desk.redo()}
        />
        <IconButton icon="open" label={t('bar.open')} worded onClick={() => picker.current?.click()} />
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            void openPicked(desk, target.files?.[0]);
            target.value = '';
          }}
        />
        <IconButton icon="save" label={t('bar.save')} worded opens="save-menu" />
        <div id="save-menu" className="menu" popover="auto">
          <button
            type="button"
            className="quiet"
            popoverTarget="save-menu"
            onClick={() => saveScenario(state.work)}
          >
            {t('bar.save-scenario')}
          </button>
          <button
            type="button"
            className="quiet"
            popoverTarget="save-menu"
            onClick={() => saveRecord(state.work)}
          >
            {t('bar.save-record')}
          </button>
        </div>
        <IconButton icon="link" label={t('bar.link')} worded onClick={() => void copyLink(desk)} />
        <select
          className="quiet"
          aria-label={t('bar.language')}
          value={preferences.language}
          onChange={({ target }) => onPrefer({ language: LANGUAGES[target.selectedIndex] })}
        >
          {LANGUAGES.map((code) => (
            <option key={code} value={code} lang={code}>
              {LANGUAGE_NAMES[code]}
            </option>
          ))}
        </select>
        <IconButton
          icon={isDark ? 'sun' : 'moon'}
          label={t(isDark ? 'bar.light' : 'bar.dark')}
          onClick={() => onPrefer({ theme: isDark ? 'light' : 'dark' })}
        />
        <IconButton icon="help" label={t('bar.help')} opens="help" />
        <Help id="help" />
      </div>
    </header>
  );
}
