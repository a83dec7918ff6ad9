// What the review shows outside the Check tab.

import { rulingsOf } from '../../../model/claims.js';
import type { Path } from '../../../scenario/problem.js';
import { classes } from '../frame/classes.js';
import type { Mode } from '../frame/screen.js';
import { useWords } from '../words/words.js';
import type { DeskState } from '../work/desk-state.js';
import { isAt, whyIdle } from './idle-words.js';
import { countsOf } from './review.js';
import { useReview, useReviewing } from './use-review.js';

/** It is always in the page, so it keeps the review going. Someone who only plays does not pay for one. */
export function CheckBadge({ state, mode }: { state: DeskState; mode: Mode }) {
  const hasRulings = rulingsOf(state.work.timeline.scenario).length > 0;
  useReviewing(state, mode !== 'play' && (mode !== 'balance' || hasRulings));
  const { own, shipped, idle } = countsOf(useReview());
  return (
    own + shipped + idle > 0 && (
      <span className={classes('check-badge', { bad: own > 0 })} aria-hidden="true">
        {own > 0 ? own : shipped + idle}
      </span>
    )
  );
}

export function ReviewLine({ onOpen }: { onOpen(): void }) {
  const { t } = useWords();
  const review = useReview();
  const { own, shipped, idle } = countsOf(review);
  const held = (review.own?.length ?? 0) + (review.shipped?.held ?? 0);
  const parts = [
    own > 0 && t('review.own', { count: own }),
    shipped > 0 && t('review.shipped', { count: shipped }),
    idle > 0 && t('review.idle', { count: idle }),
    review.failure !== undefined && t('review.failed'),
  ].filter(Boolean);
  const calm = review.isDone ? t(held > 0 ? 'review.holds' : 'review.nothing') : t('review.working');
  return (
    <p className={classes('review-line', { 'bad-text': own > 0, muted: parts.length === 0 })}>
      <output>{parts.length > 0 ? parts.join(' ') : calm}</output>{' '}
      {parts.length > 0 && (
        <button type="button" className="link" onClick={onOpen}>
          {t('review.open')}
        </button>
      )}
    </p>
  );
}

export function NeverApplies({ path }: { path: Path }) {
  const words = useWords();
  const { scenario, idle } = useReview();
  const rule = scenario && idle?.rules.find((one) => isAt(one, scenario, path));
  return (
    rule && (
      <span className="never-applies">
        <span className="status unsure">
          {idle?.games === undefined
            ? words.t('idle.never-can')
            : words.t('idle.never-did', { count: idle.games })}
        </span>{' '}
        {whyIdle(rule, words)}
      </span>
    )
  );
}
