import { useWords } from '../words/words.js';
import type { Desk } from '../work/desk.js';
import { isUnmended } from '../work/unmended.js';
import type { Work } from '../work/work.js';
import { copyLink, saveRecord, saveScenario, saveText } from './files.js';
import { Menu, MenuItem } from './menu.js';

export function ShareMenu({ desk, work }: { desk: Desk; work: Work }) {
  const { t } = useWords();
  const hasGame = !isUnmended(work);
  return (
    <Menu icon="share" label={t('bar.share')} worded>
      <MenuItem icon="link" disabled={!hasGame} onClick={() => void copyLink(desk)}>
        {t('bar.link')}
      </MenuItem>
      <MenuItem icon="save" onClick={() => saveScenario(desk)}>
        {t(work.draft ? 'keep.save-draft' : 'bar.save-scenario')}
      </MenuItem>
      {work.draft && hasGame && (
        <MenuItem icon="save" onClick={() => saveText(work)}>
          {t('keep.save-sound')}
        </MenuItem>
      )}
      <MenuItem icon="save" disabled={!hasGame} onClick={() => saveRecord(desk)}>
        {t('bar.save-record')}
      </MenuItem>
    </Menu>
  );
}
