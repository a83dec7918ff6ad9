import { CheckBadge } from '../check/marks.js';
import { ScenariosButton } from '../library/scenarios-button.js';
import { useWords } from '../words/words.js';
import { Help } from './help.js';
import { Icon, IconButton } from './icon.js';
import { MODES, type Mode, type ScreenProps } from './screen.js';
import { SettingsMenu, type SettingsProps } from './settings-menu.js';
import { ShareMenu } from './share-menu.js';

interface TopBarProps extends ScreenProps, SettingsProps {
  readonly mode: Mode;
  /** Whether the scenario's text is open, in a tab that can show it. */
  readonly showsText?: boolean;
  onText(isOpen: boolean): void;
}

export function TopBar(props: TopBarProps) {
  const { desk, state, work, mode, showsText, preferences, onMode, onText, onPrefer } = props;
  const { t } = useWords();
  return (
    <header className="top-bar">
      <div className="whereabouts">
        <h1>
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M8 0l7 4v8l-7 4-7-4V4zM8 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5" fillRule="evenodd" />
          </svg>
          <span className="if-roomy">Battlechart</span>
        </h1>
        <ScenariosButton state={state} onMode={onMode} />
      </div>
      <nav className="tabs" aria-label={t('mode.label')}>
        {MODES.map((one) => (
          <button key={one} type="button" aria-pressed={one === mode} onClick={() => onMode(one)}>
            <Icon name={`tab-${one}`} />
            {t(`mode.${one}`)}
            {one === 'check' && <CheckBadge state={state} mode={mode} />}
          </button>
        ))}
      </nav>
      <div className="actions">
        {showsText !== undefined && (
          <IconButton
            icon="text"
            label={t('bar.text')}
            worded
            pressed={showsText}
            onClick={() => onText(!showsText)}
          />
        )}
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
        <ShareMenu desk={desk} work={work} />
        <SettingsMenu preferences={preferences} onPrefer={onPrefer} />
        <Help />
      </div>
    </header>
  );
}
