import type { Scenario } from '../../../model/game.js';
import type { SkillDefinition, StatusDefinition } from '../../../model/house-rules.js';
import { timing } from '../../../play/sentences/ability.js';
import { sayDefinition } from '../../../play/sentences/definitions.js';
import { Grammar } from '../../../play/sentences/grammar.js';
import type { Survey } from '../../../scenario/rules/survey.js';
import { matchWord } from '../../../scenario/words.js';
import { sheddingPlace } from '../formula/place.js';
import { useWords } from '../words/words.js';
import { valueAt, without, withValue } from './change/data.js';
import { withDefinition, withFormulasFollowing } from './change/ties.js';
import { ChoiceKey, FormulaKey, SeveralKey, TextKey } from './form/fields.js';
import { type Editing, RuleDialog } from './form/rule-dialog.js';

export type Definition = SkillDefinition & StatusDefinition;
export type Named = Definition & { readonly name?: string };
export type DefinitionKey = Survey['dialect']['skillsKey'] | 'statuses';

interface DefinitionDialogProps extends Editing {
  readonly survey: Survey;
  readonly of: DefinitionKey;
  /** The name of the one that is being changed. */
  readonly old?: string;
  readonly start: Named;
  onClose(): void;
}

/** A skill or a status, but for its abilities, which have forms of their own. */
export function DefinitionDialog({ desk, work, survey, of, old, start, onClose }: DefinitionDialogProps) {
  const { t, word, language, ruleSet } = useWords();
  const { scenario } = work.timeline;
  const { dialect } = survey;
  const grammar = new Grammar(ruleSet, language);
  const others = Object.keys(valueAt(scenario, [of]) ?? {}).filter((name) => name !== old);
  const stock = of === 'statuses' ? dialect.statuses : Object.keys(dialect.skills);
  const taken = [...others, ...others.filter((one) => stock.includes(one)).map(word)];
  const whyNot = ({ name = '' }: Named): string | undefined =>
    name.trim() === '' ? t('rule.needs-name') : matchWord(name, taken) && t('rule.name-taken');
  const nameOf = (draft: Named): string => {
    const name = (draft.name ?? '').trim().replace(/\s+/g, ' ');
    if (whyNot(draft)) return old ?? '?';
    const called = stock.find((one) => name !== old && matchWord(name, [word(one)]));
    return matchWord(name, stock) ?? called ?? name;
  };

  function put(draft: Named): Scenario {
    const name = nameOf(draft);
    const defined = withDefinition(scenario, of, name, without(draft, ['name']), old);
    return withFormulasFollowing(ruleSet, defined, old ?? name, name);
  }

  return (
    <RuleDialog
      desk={desk}
      work={work}
      title={t(`rule.one-of.${of}`)}
      start={() => (start.name && stock.includes(start.name) ? { ...start, name: word(start.name) } : start)}
      put={put}
      parts={(draft) => [[[of, nameOf(draft)], []]]}
      flawsOf={(draft) => [whyNot(draft) || []].flat().map((cause) => ({ path: ['name'], cause }))}
      say={(draft) => (draft.abilities || old ? sayDefinition(grammar, draft) : t('rule.abilities-next'))}
      onClose={onClose}
    >
      {(draft, change) => (
        <>
          <TextKey keys={['name']} label={t('rule.key.name')} />
          {stock.includes(nameOf(draft)) && <p className="muted">{t('rule.replaces-stock')}</p>}
          <TextKey keys={['text']} label={t('rule.key.text')} />
          {of === 'statuses' ? (
            <ChoiceKey
              keys={['shed', 'when']}
              label={t('rule.shed')}
              placeholder={t('rule.shed-never')}
              choices={dialect.words.shedTimings.map((value) => ({ value, text: timing(grammar, value) }))}
              onPick={(when) =>
                change(withValue(draft, ['shed'], when ? { ...draft.shed, when } : undefined))
              }
            />
          ) : (
            <>
              <ChoiceKey
                keys={['takes']}
                label={t('rule.takes')}
                placeholder={t('rule.takes.nothing')}
                choices={(['number', 'unit'] as const)
                  .filter((value) => value === 'number' || survey.reserves)
                  .map((value) => ({ value, text: t(`rule.takes.${value}`) }))}
              />
              <SeveralKey
                keys={['only']}
                label={t('rule.only')}
                choices={dialect.kinds.map((value) => ({ value, text: word(value) }))}
              />
            </>
          )}
          {draft.shed && (
            <FormulaKey
              keys={['shed', 'if']}
              label={t('rule.key.if')}
              placeholder={t('rule.always')}
              place={sheddingPlace(survey, draft.shed.when)}
            />
          )}
        </>
      )}
    </RuleDialog>
  );
}
