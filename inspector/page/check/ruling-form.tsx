import { useId, useMemo, useState } from 'react';
import { onOneLine } from '../../../analysis/dead-rules/dead-rules.js';
import { playSteps } from '../../../analysis/rulings/play.js';
import { Words } from '../../../analysis/rulings/words.js';
import type { Expectation, Ruling } from '../../../model/claims.js';
import { must, sameJson } from '../../../model/json.js';
import { RULE_LIMITS } from '../../../scenario/rules/dialect.js';
import { FormulaField } from '../formula/formula-field.js';
import { claimPlace, flawIn, surveyFor } from '../formula/place.js';
import { Dialog } from '../frame/dialog.js';
import { useWords } from '../words/words.js';
import type { Desk } from '../work/desk.js';
import type { Work } from '../work/work.js';
import { expectationsIn } from './expectations.js';
import { withRuling } from './ruling-text.js';

export interface RulingDraft {
  readonly index: number;
  readonly ruling: Ruling;
  readonly purpose: 'kept' | 'edit' | 'anew';
}

interface RulingFormProps extends RulingDraft {
  readonly desk: Desk;
  readonly work: Work;
  onClose(): void;
}

export function RulingForm({ desk, work, index, ruling, purpose, onClose }: RulingFormProps) {
  const { t, language } = useWords();
  const id = useId();
  const { ruleSet, scenario } = work.timeline;
  const [question, setQuestion] = useState(ruling.question);
  const [answer, setAnswer] = useState(ruling.answer ?? '');
  const [chosen, choose] = useState(ruling.expect);
  const [formula, setFormula] = useState('');
  const { played, others, place } = useMemo(() => {
    const played = playSteps(ruleSet, scenario, ruling.play);
    const all = played.refused ? [] : expectationsIn(played);
    const survey = must(surveyFor(ruleSet, scenario), 'a rule set with formulas');
    const others = all.filter((one) => !ruling.expect.some((kept) => sameJson(kept, one)));
    return { played, others, place: must(claimPlace(survey), 'a place for a formula') };
  }, [ruleSet, scenario, ruling]);
  const typed = formula.trim() === '' ? [] : [{ holds: formula.trim() }];
  const expect = [...chosen, ...typed];
  const isSound =
    question.trim() !== '' && expect.length > 0 && !(typed.length > 0 && flawIn(place, formula));
  const isUnsaved = !sameJson(
    [question, answer, expect],
    [ruling.question, ruling.answer ?? '', ruling.expect],
  );

  function save(): void {
    if (!isSound) return;
    desk.tell(undefined);
    desk.edit((text) =>
      withRuling(text, ruleSet, index, {
        ...ruling,
        question: onOneLine(question),
        answer: onOneLine(answer),
        expect,
      }),
    );
    if (desk.getState().notice?.tone !== 'bad') onClose();
  }

  const words = new Words(ruleSet, language);
  const box = (one: Expectation) => (
    <label key={JSON.stringify(one)} className="tick">
      <input
        type="checkbox"
        checked={chosen.some((other) => sameJson(other, one))}
        onChange={({ target }) =>
          choose(target.checked ? [...chosen, one] : chosen.filter((other) => !sameJson(other, one)))
        }
      />
      {words.expectation(one, played.question)}
    </label>
  );
  const actions = (
    <button type="submit" form={id} className="primary" disabled={!isSound}>
      {t('ruling.save')}
    </button>
  );
  return (
    <Dialog title={t(`ruling.form.${purpose}`)} actions={actions} isUnsaved={isUnsaved} onClose={onClose}>
      <form
        id={id}
        className="check-form"
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        {purpose !== 'edit' && <p className="muted">{t(`ruling.hint.${purpose}`)}</p>}
        <label>
          {t('ruling.question')}
          <textarea
            value={question}
            maxLength={RULE_LIMITS.text}
            onChange={({ target }) => setQuestion(target.value)}
          />
        </label>
        <label>
          {t('ruling.answer')}
          <textarea
            value={answer}
            maxLength={RULE_LIMITS.answer}
            placeholder={t('check.optional')}
            onChange={({ target }) => setAnswer(target.value)}
          />
        </label>
        <fieldset>
          <legend>{t('ruling.expect')}</legend>
          {ruling.expect.map(box)}
          {expect.length === 0 && <p className="bad-text">{t('ruling.expect-one')}</p>}
          <details>
            <summary>{t('ruling.more')}</summary>
            {others.map(box)}
            <FormulaField
              label={t('ruling.formula')}
              value={formula}
              place={place}
              game={played.game}
              onChange={setFormula}
            />
          </details>
        </fieldset>
      </form>
    </Dialog>
  );
}
