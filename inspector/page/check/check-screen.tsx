import { useTabletop } from '../board/table.js';
import { Panel } from '../frame/panel.js';
import type { ScreenProps } from '../frame/screen.js';
import { RulesInPlay } from '../play/rules-in-play.js';
import { useWords } from '../words/words.js';

export function CheckScreen({ desk, work }: ScreenProps) {
  const { t } = useWords();
  return (
    <Panel area="side" title={t('mode.check')}>
      <RulesInPlay table={useTabletop(desk, work, true)} />
    </Panel>
  );
}
