import { Fragment, useState } from 'react';
import { BOT_NAMES } from '../../../play/bot-names.js';
import { useWords } from '../words/words.js';
import { Dialog } from './dialog.js';
import { IconButton } from './icon.js';

const TOPICS = [
  ['mode.play', 'help.play'],
  ['panel.time', 'help.time'],
  ['mode.setup', 'help.setup'],
  ['mode.rules', 'help.rules'],
  ['mode.balance', 'help.balance'],
  ['mode.check', 'help.check'],
  ['help.touch', 'help.touch-text'],
] as const;

const KEYS = [
  [['←', '→'], 'help.key-microstep'],
  [['Shift ←', 'Shift →'], 'help.key-decision'],
  [['[', ']'], 'help.key-round'],
  [['P'], 'help.key-play'],
  [['← ↑ ↓ →', 'Enter'], 'help.key-board'],
  [['M', 'Enter'], 'help.key-carry'],
  [['Ctrl Z', 'Ctrl Shift Z'], 'help.key-undo'],
] as const;

export function Help() {
  const { t } = useWords();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="help" label={t('bar.help')} onClick={() => setOpen(true)} />
      {isOpen && <HelpDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function HelpDialog({ onClose }: { onClose(): void }) {
  const { t } = useWords();
  return (
    <Dialog title={t('app.title')} onClose={onClose}>
      <dl className="help-list">
        {TOPICS.map(([title, text]) => (
          <Fragment key={title}>
            <dt>{t(title)}</dt>
            <dd>{t(text)}</dd>
          </Fragment>
        ))}
      </dl>
      <h3>{t('help.bots')}</h3>
      <dl className="help-list">
        {BOT_NAMES.map((name) => (
          <Fragment key={name}>
            <dt>{t(`player.${name}`)}</dt>
            <dd>{t(`bot.${name}`)}</dd>
          </Fragment>
        ))}
      </dl>
      <h3>{t('help.keys')}</h3>
      <dl className="help-list">
        {KEYS.map(([keys, text]) => (
          <Fragment key={text}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{t(text)}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
