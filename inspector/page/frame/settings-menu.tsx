import { languagesOf } from '../../../play/topics.js';
import { useWords } from '../words/words.js';
import { Menu } from './menu.js';
import type { Preferences } from './preferences.js';

const THEMES = [undefined, 'light', 'dark'] as const;

export interface SettingsProps {
  readonly preferences: Preferences;
  onPrefer(change: Partial<Preferences>): void;
}

export function SettingsMenu({ preferences: { language, theme }, onPrefer }: SettingsProps) {
  const { t, ruleSet } = useWords();
  return (
    <Menu icon="settings" label={t('bar.settings')}>
      <label>
        {t('bar.language')}
        <select value={language} onChange={({ target }) => onPrefer({ language: target.value })}>
          {Object.entries(languagesOf(ruleSet)).map(([code, name]) => (
            <option key={code} value={code} lang={code}>
              {name}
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
