import { Panel } from '../frame/panel.js';
import type { ScreenProps } from '../frame/screen.js';
import { useWords } from '../words/words.js';

/** It stands in for every screen until a file that was opened with problems has none. */
export function UnmendedScreen({ work }: ScreenProps) {
  const { t } = useWords();
  return (
    <Panel area="unmended" title={t('text.unmended-title')}>
      <p>{t('text.unmended', { name: work.name })}</p>
    </Panel>
  );
}
