import { Failure } from '../balance/progress.js';
import { surveyFor } from '../formula/place.js';
import { Panel } from '../frame/panel.js';
import type { ScreenProps } from '../frame/screen.js';
import { useWords } from '../words/words.js';
import { ClaimsPanel } from './claims-panel.js';
import { idleTitle, whyIdle } from './idle-words.js';
import { RulebookPanel } from './rulebook-panel.js';
import { RulingsPanel } from './rulings-panel.js';
import { ShippedPanel } from './shipped-panel.js';
import { useReview } from './use-review.js';

function IdlePanel() {
  const words = useWords();
  const { t } = words;
  const { idle, failure } = useReview();
  const lead = idle?.games === undefined ? t('idle.proved') : t('idle.sampled', { count: idle.games });
  return (
    <Panel area="idle" title={t('idle.title')}>
      <Failure cause={failure} />
      {failure === undefined && (
        <p className="muted">
          {!idle ? t('review.working') : idle.rules.length === 0 ? t('idle.none') : lead}
        </p>
      )}
      <ul className="findings">
        {idle?.rules.map((rule, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two rules may be alike in every way
          <li key={index}>
            <p>
              <span className="muted">{t(`idle.kind.${rule.kind}`)}</span> <b>{idleTitle(rule, words)}</b>
            </p>
            <p>{whyIdle(rule, words)}</p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function CheckScreen(screen: ScreenProps) {
  const { t } = useWords();
  const { ruleSet, scenario } = screen.work.timeline;
  const survey = surveyFor(ruleSet, scenario);
  return (
    <div className="check-screen">
      <div className="column">
        {survey ? (
          <>
            <ClaimsPanel {...screen} survey={survey} />
            <RulingsPanel {...screen} />
          </>
        ) : (
          <Panel area="claims" title={t('claims.title')}>
            <p className="muted">{t('claims.no-formulas')}</p>
          </Panel>
        )}
      </div>
      <div className="column">
        <RulebookPanel work={screen.work} />
        <IdlePanel />
        {survey && <ShippedPanel {...screen} />}
      </div>
    </div>
  );
}
