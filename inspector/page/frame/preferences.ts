import { useEffect, useState } from 'react';
import * as z from 'zod';
import { LANGUAGES } from '../../../texts/languages.js';
import { recall, remember } from '../library/web-storage.js';

const KEY = 'battlechart.v1.preferences';

const shape = z.object({
  /** A rule set may add to ours. */
  language: z.string().regex(/^[a-z]{2,3}(-[A-Z]{2})?$/),
  /** The system's, unless given. */
  theme: z.enum(['light', 'dark']).optional(),
  /** Journal lines a second. */
  speed: z.number().positive(),
});

export type Preferences = z.output<typeof shape>;

function defaults(): Preferences {
  return { language: LANGUAGES.find((code) => navigator.language.startsWith(code)) ?? 'en', speed: 2 };
}

export function usePreferences(): [Preferences, (change: Partial<Preferences>) => void] {
  const [preferences, setPreferences] = useState(() => recall(KEY, shape) ?? defaults());
  const { language, theme } = preferences;
  useEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme ?? 'system';
  }, [language, theme]);
  return [
    preferences,
    (change) => {
      remember(KEY, { ...preferences, ...change });
      setPreferences({ ...preferences, ...change });
    },
  ];
}
