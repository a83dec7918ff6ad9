import { useMemo } from 'react';
import type { Written } from '../../../model/house-rules.js';
import { isObject } from '../../../model/json.js';
import { sayEffect } from '../../../play/sentences/ability.js';
import { Grammar } from '../../../play/sentences/grammar.js';
import type { EffectFieldProps } from '../edit/form/editing.js';
import { Icon } from '../frame/icon.js';
import { valueAt, without, withValue } from '../rules/change/data.js';
import { AbilityForm } from '../rules/form/ability-form.js';
import { RuleDialog } from '../rules/form/rule-dialog.js';
import { useWords } from '../words/words.js';
import { useSetup } from './use-setup.js';

const FRESH: Written = { effect: 'damage', to: 'targets' };

const isEffect = (face: unknown): face is Written => isObject(face);

/** A face of a die that has an effect, as its sentence, which opens the form of a rule. */
export function FaceEffect({ path, isOpen, onOpen }: EffectFieldProps) {
  const { t, language, ruleSet } = useWords();
  const { desk, work } = useSetup();
  const { scenario } = work.timeline;
  const address = JSON.stringify(path.slice(0, -1));
  const home = useMemo(
    () => ({ ruleSet, scenario, list: JSON.parse(address) }),
    [ruleSet, scenario, address],
  );
  const written = valueAt(scenario, path);
  // A face with no name is called by its effect, and goes on being so when that is changed.
  const face = isEffect(written) && (written.name === written.effect ? without(written, ['name']) : written);
  const say = (draft: Written): string =>
    t('rule.face-says', {
      effect: sayEffect(new Grammar(ruleSet, language), {
        effect: '',
        ...draft,
        range: typeof draft.range === 'number' ? draft.range : undefined,
      }),
    });
  return (
    <>
      {face && (
        <button type="button" className="quiet rule-said" onClick={() => onOpen(true)}>
          <span>{say(face)}</span>
          <Icon name="edit" />
        </button>
      )}
      {isOpen && (
        <RuleDialog
          desk={desk}
          work={work}
          title={t('rule.face')}
          start={() => face || FRESH}
          put={(draft) => withValue(scenario, path, draft)}
          parts={() => [[path, []]]}
          say={say}
          onClose={() => onOpen(false)}
        >
          {(draft, change) => <AbilityForm home={home} ability={draft} onChange={change} />}
        </RuleDialog>
      )}
    </>
  );
}
