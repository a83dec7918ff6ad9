import { useEffect, useState } from 'react';
import type { ClaimStatus } from '../../../analysis/claims.js';
import { type Claim, claimFormula, claimsOf } from '../../../model/claims.js';
import { sayCondition } from '../../../play/sentences/definitions.js';
import { Grammar } from '../../../play/sentences/grammar.js';
import { finding as valuesIn } from '../../../play/sentences/values.js';
import type { Survey } from '../../../scenario/rules/survey.js';
import { Failure, Progress } from '../balance/progress.js';
import { withNamesTidied } from '../edit/follow.js';
import { removeAndTidy } from '../edit/scenario-text.js';
import { IconButton } from '../frame/icon.js';
import { useLasting } from '../frame/lasting.js';
import { Panel } from '../frame/panel.js';
import type { ScreenProps } from '../frame/screen.js';
import { useWords } from '../words/words.js';
import type { ClaimFinding } from '../worker/claims.js';
import { workerRunner } from '../worker/runner.js';
import { ClaimForm } from './claim-form.js';
import {
  ClaimJudge,
  type ClaimsState,
  findingOn,
  isAbout,
  MORE_GAMES,
  openClaims,
  widerBounds,
} from './claims.js';
import { openGame } from './open-game.js';

const judge = new ClaimJudge(workerRunner());

/** Only what is certain is green or red. */
const TONES: Readonly<Record<ClaimStatus, string>> = {
  proved: 'good',
  met: 'good',
  failed: 'bad',
  'ruled-out': 'bad',
  held: 'unsure',
  'not-seen': 'unsure',
  'cut-short': 'unsure',
};

interface RowProps {
  readonly screen: ScreenProps;
  readonly claim: Claim;
  readonly finding?: ClaimFinding;
  onEdit(): void;
  onRemove(): void;
}

function ClaimRow({ screen, claim, finding, onEdit, onRemove }: RowProps) {
  const { t, own, ruleSet, language } = useWords();
  const grammar = new Grammar(ruleSet, language);
  const { status, shown, games: count, foundIn } = finding ?? {};
  const said = `${t(claim.always === undefined ? 'claim.possible' : 'claim.always')}: ${sayCondition(grammar, claimFormula(claim))}.`;
  return (
    <li>
      <div className="finding-head">
        <b>{own(claim.name)}</b>
        <span className={`status ${status ? TONES[status] : 'unknown'}`}>
          {t(`claim.${status ?? 'unjudged'}`, { count })}
        </span>
        <IconButton icon="edit" label={t('claim.edit')} onClick={onEdit} />
        <IconButton icon="trash" label={t('claim.remove')} onClick={onRemove} />
      </div>
      <p>{said}</p>
      {status && !shown && <p className="muted">{t(`claim.means.${status}`)}</p>}
      {shown && (
        <div className="line">
          <p className="muted">
            {valuesIn(grammar, shown.game, claimFormula(claim)).text}{' '}
            {foundIn ? t('claim.found-in', { found: foundIn, count }) : ''}
          </p>
          <button type="button" onClick={() => openGame(screen, shown.record)}>
            {t(shown.isShortest ? 'claim.open-shortest' : 'claim.open')}
          </button>
        </div>
      )}
    </li>
  );
}

function Further({ state }: { state: ClaimsState }) {
  const { t, number } = useWords();
  const { scenario, running, searched, sampled } = state;
  if (running) {
    const label = t(`claims.${running.job}`, { done: number(running.done), most: number(running.most) });
    return <Progress {...running} label={label} isBound onStop={() => judge.stop()} />;
  }
  if (!scenario || openClaims(state).length === 0) return null;
  return (
    <>
      {searched && (
        <p className="muted">
          {t(searched.cutBy === 'states' ? 'claims.cut-states' : 'claims.cut-choices', {
            count: number(searched.done),
          })}
        </p>
      )}
      <div className="line">
        {widerBounds(state).length > 0 && (
          <button type="button" onClick={() => judge.searchFurther(scenario)}>
            {t('claims.search-further')}
          </button>
        )}
        {(sampled?.done ?? 0) < MORE_GAMES && (
          <button type="button" onClick={() => judge.playMore(scenario)}>
            {t('claims.play-more', { count: MORE_GAMES })}
          </button>
        )}
      </div>
    </>
  );
}

export function ClaimsPanel({ survey, ...screen }: ScreenProps & { survey: Survey }) {
  const { t } = useWords();
  const { desk, work } = screen;
  const { ruleSet, scenario } = work.timeline;
  const [last] = useLasting(judge.state);
  const state = isAbout(last, scenario) ? last : {};
  const [editing, edit] = useState<number>();
  useEffect(() => void judge.follow(scenario), [scenario]);
  const claims = claimsOf(scenario);
  const add = (
    <button type="button" onClick={() => edit(claims.length)}>
      {t('claims.add')}
    </button>
  );
  return (
    <Panel area="claims" title={t('claims.title')} tools={add}>
      {claims.length === 0 && <p className="muted">{t('claims.intro')}</p>}
      <ul className="findings">
        {claims.map((claim, index) => (
          <ClaimRow
            key={claim.name}
            screen={screen}
            claim={claim}
            finding={findingOn(state, claim.name)}
            onEdit={() => edit(index)}
            onRemove={() =>
              desk.edit((text) => withNamesTidied(text, removeAndTidy(text, ['claims', index]), ruleSet))
            }
          />
        ))}
      </ul>
      <Failure cause={state.failure ?? state.searched?.faults?.[0]?.cause} />
      <Further state={state} />
      {editing !== undefined && (
        <ClaimForm desk={desk} work={work} survey={survey} index={editing} onClose={() => edit(undefined)} />
      )}
    </Panel>
  );
}
