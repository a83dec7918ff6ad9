import { useState } from 'react';
import { createPortal } from 'react-dom';
import { rulingsOf } from '../../../model/claims.js';
import { surveyFor } from '../formula/place.js';
import { IconButton } from '../frame/icon.js';
import { useWords } from '../words/words.js';
import type { Desk } from '../work/desk.js';
import type { Work } from '../work/work.js';
import { RulingForm } from './ruling-form.js';
import { rulingHere } from './ruling-here.js';
import { withNewRuling } from './ruling-text.js';

/** One press keeps the ruling. The form that follows is only for rewording it. */
export function KeepRuling({ desk, work }: { desk: Desk; work: Work }) {
  const words = useWords();
  const { timeline, at } = work;
  const [index, setIndex] = useState<number>();
  if (!surveyFor(timeline.ruleSet, timeline.scenario)) return null;
  const rulings = rulingsOf(timeline.scenario);
  const kept = index === undefined ? undefined : rulings[index];

  function keep(): void {
    desk.edit((text) => withNewRuling(text, rulingHere(work, words)));
    desk.play.run('nothing');
    if (rulingsOf(desk.getState().work.timeline.scenario).length > rulings.length) setIndex(rulings.length);
  }

  return (
    <>
      <IconButton
        icon="tab-check"
        label={words.t('ruling.keep')}
        worded
        disabled={timeline.frame(at).step === 0}
        onClick={keep}
      />
      {kept &&
        index !== undefined &&
        createPortal(
          <RulingForm
            desk={desk}
            work={work}
            index={index}
            ruling={kept}
            purpose="kept"
            onClose={() => setIndex(undefined)}
          />,
          document.body,
        )}
    </>
  );
}
