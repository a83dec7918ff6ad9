import { useWords } from '../words/words.js';
import type { Desk } from '../work/desk.js';
import type { Work } from '../work/work.js';
import { copyLink, saveRecord, saveScenario } from './files.js';
import { Menu, MenuItem } from './menu.js';

export function ShareMenu({ desk, work }: { desk: Desk; work: Work }) {
  const { t } = useWords();
  return (
    <Menu icon="share" label={t('bar.share')} worded>
      <MenuItem icon="link" onClick={() => void copyLink(desk)}>
        {t('bar.link')}
      </MenuItem>
      <MenuItem icon="save" onClick={() => saveScenario(work)}>
        {t('bar.save-scenario')}
      </MenuItem>
      <MenuItem icon="save" onClick={() => saveRecord(work)}>
        {t('bar.save-record')}
      </MenuItem>
    </Menu>
  );
}
