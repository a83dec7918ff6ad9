import { useMemo, useState } from 'react';
import type { FlowStep, Written } from '../../../model/house-rules.js';
import { sameJson } from '../../../model/json.js';
import { sayAbility } from '../../../play/sentences/ability.js';
import { sayFlowStep } from '../../../play/sentences/definitions.js';
import { Grammar } from '../../../play/sentences/grammar.js';
import type { Survey } from '../../../scenario/rules/survey.js';
import { fold, matchWord } from '../../../scenario/words.js';
import { phasePlaces } from '../formula/place.js';
import { useWords } from '../words/words.js';
import { freeName, withValue } from './change/data.js';
import { type RulesScenario, withPhaseRenamed } from './change/ties.js';
import { tryOut } from './change/trial.js';
import { AbilityPart } from './form/ability-form.js';
import { FormulaKey, TextKey } from './form/fields.js';
import { started } from './form/fits.js';
import { type Editing, RuleDialog } from './form/rule-dialog.js';

/** A phase of one's own is refused while nothing happens in it, so a new one is made together with its first rule. */
interface Draft {
  readonly step: Partial<FlowStep>;
  readonly rule?: Written;
}

interface PhaseDialogProps extends Editing {
  readonly survey: Survey;
  readonly flow: readonly FlowStep[];
  /** Past the end of the flow, for a new phase of one's own. */
  readonly index: number;
  onClose(): void;
}

export function PhaseDialog({ desk, work, survey, flow, index, onClose }: PhaseDialogProps) {
  const { t, language, ruleSet } = useWords();
  const { scenario } = work.timeline;
  const grammar = new Grammar(ruleSet, language);
  const old = flow[index];
  const rules = survey.scenario.houseRules ?? [];
  const places = useMemo(() => phasePlaces(survey), [survey]);
  const phase = old?.phase ?? freeName(t('rule.new-phase'), survey.timings);
  const isOwn = !survey.dialect.phases.includes(phase);
  const base = useMemo(
    (): RulesScenario => ({ ...scenario, flow: old ? flow : [...flow, { phase }] }),
    [scenario, flow, old, phase],
  );
  const home = useMemo(() => ({ ruleSet, scenario: base, list: ['houseRules'] }), [ruleSet, base]);
  const fits = (key: string): boolean =>
    !tryOut(ruleSet, withValue(base, ['flow', index, key], '1')).flaws.some(
      ({ path, after }) => path[0] === 'flow' && path[2] === key && after === undefined,
    );
  const [formulas] = useState(() =>
    (['for', 'by', 'if'] as const).filter((key) => key === 'if' || fits(key)),
  );
  const isTaken = ({ step }: Draft): boolean =>
    matchWord(step.phase ?? '', [...survey.dialect.phases, ...survey.timings]) !== undefined &&
    fold(step.phase ?? '') !== fold(phase);

  function put(draft: Draft): RulesScenario {
    const { step, rule } = draft;
    if (sameJson(old, step)) return scenario;
    const withStep = withValue(base, ['flow', index], { ...step, phase });
    const whole = withValue(withStep, ['houseRules', rules.length], rule);
    return isOwn && !isTaken(draft) ? withPhaseRenamed(whole, phase, step.phase ?? '') : whole;
  }

  function start(): Draft {
    if (old) return { step: old };
    const name = freeName(
      t('rule.new-rule'),
      rules.map((one) => one.name),
    );
    return { step: { phase }, rule: { ...started(home, 'timed', { name, when: phase }), to: 'units' } };
  }

  return (
    <RuleDialog
      desk={desk}
      work={work}
      title={t(isOwn ? 'rule.own-phase' : 'rule.phase')}
      start={start}
      put={put}
      parts={() => [
        [['flow', index], ['step']],
        [['houseRules', rules.length], ['rule']],
      ]}
      flawsOf={(draft) => (isTaken(draft) ? [{ path: ['step', 'phase'], cause: t('rule.name-taken') }] : [])}
      say={({ step: { phase: name = '…', ...step }, rule }) =>
        [
          sayFlowStep(grammar, { ...step, phase: name }),
          ...(rule ? [sayAbility(grammar, { ...rule, when: name, isHouse: true })] : []),
        ].join(' ')
      }
      onClose={onClose}
    >
      {(draft, change) => (
        <>
          {isOwn && <TextKey keys={['step', 'phase']} label={t('rule.phase-name')} />}
          {formulas.map((key) => {
            const place = places([key]);
            const field = { label: t(`rule.phase.${key}`), placeholder: t(`rule.phase.no-${key}`) };
            return place && <FormulaKey key={key} keys={['step', key]} place={place} {...field} />;
          })}
          <TextKey keys={['step', 'text']} label={t('rule.phase.text')} />
          {draft.rule && (
            <>
              <h3>{t('rule.in-phase')}</h3>
              <AbilityPart
                part="rule"
                home={home}
                ability={draft.rule}
                isOfPhase
                onChange={(rule) => change({ ...draft, rule })}
              />
            </>
          )}
        </>
      )}
    </RuleDialog>
  );
}
