import { useState } from 'react';
import { playSteps } from '../../../analysis/rulings/play.js';
import { type Ruling, rulingsOf } from '../../../model/claims.js';
import { withNamesTidied } from '../edit/follow.js';
import { removeAndTidy } from '../edit/scenario-text.js';
import { IconButton } from '../frame/icon.js';
import { Panel } from '../frame/panel.js';
import type { ScreenProps } from '../frame/screen.js';
import { useWords } from '../words/words.js';
import { Differences } from './differences.js';
import { acceptedAnew } from './expectations.js';
import { openGame } from './open-game.js';
import { type RulingDraft, RulingForm } from './ruling-form.js';
import { withRuling } from './ruling-text.js';
import { useReview } from './use-review.js';

export function RulingsPanel(screen: ScreenProps) {
  const { t, own } = useWords();
  const { desk, work } = screen;
  const { ruleSet, scenario } = work.timeline;
  const results = useReview().own;
  const [draft, setDraft] = useState<RulingDraft>();
  const rulings = rulingsOf(scenario);

  /** An answer in the designer's own words may no longer be true, and only they can reword it. */
  function accept(index: number, old: Ruling): void {
    const ruling = acceptedAnew(ruleSet, scenario, old);
    if (old.answer) setDraft({ index, ruling, purpose: 'anew' });
    else desk.edit((text) => withRuling(text, ruleSet, index, ruling));
  }

  return (
    <Panel area="rulings" title={t('rulings.title')}>
      {rulings.length === 0 && <p className="muted">{t('rulings.intro')}</p>}
      <ul className="findings">
        {rulings.map((ruling, index) => {
          const result = results?.[index];
          const status = result ? (result.ok ? 'good' : 'bad') : 'unknown';
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: two rulings may ask the same
            <li key={index}>
              <div className="finding-head">
                <b>{own(ruling.question)}</b>
                <span className={`status ${status}`}>{t(`ruling.${status}`)}</span>
                <IconButton
                  icon="edit"
                  label={t('ruling.form.edit')}
                  onClick={() => setDraft({ index, ruling, purpose: 'edit' })}
                />
                <IconButton
                  icon="trash"
                  label={t('ruling.remove')}
                  onClick={() =>
                    desk.edit((text) =>
                      withNamesTidied(text, removeAndTidy(text, ['rulings', index]), ruleSet),
                    )
                  }
                />
              </div>
              {result?.ok && ruling.answer && <p>{own(ruling.answer)}</p>}
              {result?.ok && <p className="muted">{result.expected.join(' ')}</p>}
              {result?.ok === false && <Differences result={result} />}
              <div className="line">
                <button
                  type="button"
                  onClick={() => openGame(screen, playSteps(ruleSet, scenario, ruling.play).record())}
                >
                  {t('ruling.open')}
                </button>
                {result?.ok === false && (
                  <button type="button" onClick={() => accept(index, ruling)}>
                    {t('ruling.form.anew')}
                  </button>
                )}
              </div>
            </li>
          );
        })}
      </ul>
      {draft && <RulingForm desk={desk} work={work} {...draft} onClose={() => setDraft(undefined)} />}
    </Panel>
  );
}
