import { MAX_SEED } from '../../../model/dice.js';
import type { Tabletop } from '../board/table.js';
import { Field } from '../frame/field.js';
import { Menu, MenuItem } from '../frame/menu.js';
import { useWords } from '../words/words.js';

/** Who rolls the dice, and which dice the page rolls. */
export function DiceMenu({ table: { desk, work, frame, question } }: { table: Tabletop }) {
  const { t } = useWords();
  const isByHand = frame.game.dice === 'manual';
  const restart = (typed: string): void => {
    if (/^\d+$/.test(typed) && Number(typed) <= MAX_SEED) desk.play.restart(Number(typed));
    else desk.tell({ tone: 'bad', key: 'notice.bad-seed', values: { most: MAX_SEED } });
  };
  return (
    <Menu icon="die" label={t('ask.dice')} worded>
      <label>
        {t('ask.manual')}
        <input
          type="checkbox"
          checked={isByHand}
          disabled={!question}
          onChange={({ target }) => desk.play.setDice(target.checked ? 'manual' : 'seeded')}
        />
      </label>
      <label htmlFor="seed">
        {t('ask.seed')}
        <Field
          id="seed"
          className="seed"
          inputMode="numeric"
          value={String(work.timeline.seed)}
          onCommit={restart}
        />
      </label>
      <p className="muted">{t('ask.seed-help')}</p>
      <MenuItem icon="redo" onClick={() => desk.play.playAgain()}>
        {t('ask.new-game')}
      </MenuItem>
    </Menu>
  );
}
