import { useId, useMemo, useState } from 'react';
import { claimFormula, claimsOf } from '../../../model/claims.js';
import { must } from '../../../model/json.js';
import { asSentence } from '../../../play/sentences/grammar.js';
import { RULE_LIMITS } from '../../../scenario/rules/dialect.js';
import type { Survey } from '../../../scenario/rules/survey.js';
import { withNamesTidied } from '../edit/follow.js';
import { insertItems, setValue } from '../edit/scenario-text.js';
import { inWords } from '../formula/common.js';
import { FormulaField } from '../formula/formula-field.js';
import { claimPlace, flawIn } from '../formula/place.js';
import { Dialog } from '../frame/dialog.js';
import { Segments } from '../frame/segments.js';
import { useWords } from '../words/words.js';
import type { Desk } from '../work/desk.js';
import type { Work } from '../work/work.js';

const KINDS = ['always', 'possible'] as const;

interface ClaimFormProps {
  readonly desk: Desk;
  readonly work: Work;
  readonly survey: Survey;
  /** Past the last claim, it makes a new one. */
  readonly index: number;
  onClose(): void;
}

export function ClaimForm({ desk, work: { timeline, at }, survey, index, onClose }: ClaimFormProps) {
  const words = useWords();
  const { t } = words;
  const id = useId();
  const old = claimsOf(timeline.scenario)[index];
  const [kind, setKind] = useState<(typeof KINDS)[number]>(
    old?.possible === undefined ? 'always' : 'possible',
  );
  const [formula, setFormula] = useState(old ? claimFormula(old) : '');
  const [name, setName] = useState(old?.name ?? '');
  const place = useMemo(() => must(claimPlace(survey), 'a place for a claim'), [survey]);
  const isSound = formula.trim() !== '' && !flawIn(place, formula);
  const isUnsaved = formula !== (old?.[kind] ?? '') || name !== (old?.name ?? '');
  const said = isSound ? `${t(`claim.${kind}`)}: ${inWords(place, formula, words)}` : '';

  function save(): void {
    if (!isSound) return;
    desk.tell(undefined);
    const called = name.trim() || t('claim.numbered', { number: freeNumber() });
    const claim = { name: called, [kind]: formula.trim(), ...(old?.text && { text: old.text }) };
    desk.edit((text) =>
      old
        ? withNamesTidied(text, setValue(text, ['claims', index], claim), timeline.ruleSet)
        : insertItems(text, ['claims'], [claim]),
    );
    if (desk.getState().notice?.tone !== 'bad') onClose();
  }

  function freeNumber(): number {
    const taken = claimsOf(timeline.scenario).map((claim) => claim.name);
    let number = index + 1;
    while (taken.includes(t('claim.numbered', { number }))) number += 1;
    return number;
  }

  const actions = (
    <button type="submit" form={id} className="primary" disabled={!isSound}>
      {t('claim.save')}
    </button>
  );
  return (
    <Dialog
      title={t(old ? 'claim.edit' : 'claims.add')}
      actions={actions}
      isUnsaved={isUnsaved}
      onClose={onClose}
    >
      <form
        id={id}
        className="check-form"
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <Segments
          label={t('claim.kind')}
          options={KINDS}
          value={kind}
          nameOf={(one) => t(`claim.${one}`)}
          onChange={(one) => setKind(one)}
        />
        <p className="muted">{t(`claim.hint.${kind}`)}</p>
        <FormulaField
          label={t('claim.formula')}
          value={formula}
          place={place}
          game={timeline.frame(at).game}
          onChange={setFormula}
        />
        <label>
          {t('claim.name')}
          <input
            value={name}
            maxLength={RULE_LIMITS.claimName}
            placeholder={t('check.optional')}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        {isSound && <p className="read-back">{asSentence(said)}</p>}
      </form>
    </Dialog>
  );
}
