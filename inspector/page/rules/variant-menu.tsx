import { useState } from 'react';
import { Dialog } from '../frame/dialog.js';
import { download } from '../frame/files.js';
import { Menu, MenuItem } from '../frame/menu.js';
import { useWords } from '../words/words.js';
import { stemOf } from '../work/file-name.js';
import type { Editing } from './form/rule-dialog.js';
import { LayDialog } from './lay-dialog.js';
import { PartsField, usualParts } from './parts-field.js';
import { variantOf } from './variants.js';

function SaveDialog({ work, onClose }: Editing & { onClose(): void }) {
  const { t } = useWords();
  const [name, setName] = useState(work.timeline.scenario.name ?? '');
  const [parts, setParts] = useState(() => usualParts(work.text));
  const save = (): void => {
    download(`${stemOf(work.name)}.variant.yaml`, variantOf(work.text, parts, name.trim() || undefined));
    onClose();
  };
  const action = (
    <button type="button" className="primary" disabled={parts.length === 0} onClick={save}>
      {t('variant.do-save')}
    </button>
  );
  return (
    <Dialog title={t('variant.save')} actions={action} onClose={onClose}>
      <p className="muted">{t('variant.about')}</p>
      <label className="rule-field">
        {t('variant.name')}
        <input value={name} maxLength={200} onChange={({ target }) => setName(target.value)} />
      </label>
      <PartsField text={work.text} parts={parts} onChange={setParts} />
    </Dialog>
  );
}

export function VariantMenu(editing: Editing) {
  const { t } = useWords();
  const [opened, open] = useState<'lay' | 'save'>();
  const close = (): void => open(undefined);
  return (
    <>
      <Menu icon="copy" label={t('variant.menu')} worded>
        <MenuItem icon="open" onClick={() => open('lay')}>
          {t('variant.lay')}
        </MenuItem>
        <MenuItem icon="save" onClick={() => open('save')}>
          {t('variant.save')}
        </MenuItem>
      </Menu>
      {opened === 'lay' && <LayDialog {...editing} onClose={close} />}
      {opened === 'save' && <SaveDialog {...editing} onClose={close} />}
    </>
  );
}
