import { LANGUAGE_NAMES, LANGUAGES } from '../../../texts/languages.js';
import { useWords } from '../words/words.js';
import { Menu } from './menu.js';
import type { Preferences } from './preferences.js';

const THEMES = [undefined, 'light', 'dark'] as const;

export interface SettingsProps {
  readonly preferences: Preferences;
  onPrefer(change: Partial<Preferences>): void;
}

export function SettingsMenu({ preferences: { language, theme }, onPrefer }: SettingsProps) {
  const { t } = useWords();
  return (
    <Menu icon="settings" label={t('bar.settings')}>
      <label>
        {t('bar.language')}
        <select
          value={language}
          onChange={({ target }) => onPrefer({ language: LANGUAGES[target.selectedIndex] })}
        >
          {LANGUAGES.map((code) => (
            <option key={code} value={code} lang={code}>
              {LANGUAGE_NAMES[code]}
            </option>
          ))}
        </select>
      </label>
      <label>
        {t('bar.theme')}
        <select
          value={theme ?? 'system'}
          onChange={({ target }) => onPrefer({ theme: THEMES[target.selectedIndex] })}
        >
          {THEMES.map((one) => (
            <option key={one ?? 'system'} value={one ?? 'system'}>
              {t(`bar.${one ?? 'system'}`)}
            </option>
          ))}
        </select>
      </label>
    </Menu>
  );
}
