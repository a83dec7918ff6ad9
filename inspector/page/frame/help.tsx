import { Fragment } from 'react';
import { BOT_NAMES } from '../../../play/bot-names.js';
import { useWords } from '../words/words.js';
import { IconButton } from './icon.js';

const TOPICS = [
  ['mode.play', 'help.play'],
  ['panel.time', 'help.time'],
  ['mode.change', 'help.change'],
  ['mode.balance', 'help.balance'],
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

export function Help({ id }: { id: string }) {
  const { t } = useWords();
  return (
    <div id={id} className="help" popover="auto" role="dialog" aria-label={t('bar.help')}>
      <header>
        <h2>{t('app.title')}</h2>
        <IconButton icon="close" label={t('close')} opens={id} />
      </header>
      <dl>
        {TOPICS.map(([title, text]) => (
          <Fragment key={title}>
            <dt>{t(title)}</dt>
            <dd>{t(text)}</dd>
          </Fragment>
        ))}
      </dl>
      <h3>{t('help.bots')}</h3>
      <dl>
        {BOT_NAMES.map((name) => (
          <Fragment key={name}>
            <dt>{t(`player.${name}`)}</dt>
            <dd>{t(`bot.${name}`)}</dd>
          </Fragment>
        ))}
      </dl>
      <h3>{t('help.keys')}</h3>
      <dl>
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
    </div>
  );
}
