import type { HouseEnding } from '../../../model/house-rules.js';
import { sayEnding } from '../../../play/sentences/definitions.js';
import { Grammar } from '../../../play/sentences/grammar.js';
import type { Survey } from '../../../scenario/rules/survey.js';
import { moveItem } from '../edit/scenario-text.js';
import { endingPlace } from '../formula/place.js';
import { Section } from '../frame/section.js';
import { useWords } from '../words/words.js';
import { freeName, without, withValue } from './change/data.js';
import { changeRules } from './change/save.js';
import { tryOut } from './change/trial.js';
import { ChoiceKey, FormulaKey, TextKey } from './form/fields.js';
import { keysOf } from './form/keys.js';
import { type Editing, RuleDialog } from './form/rule-dialog.js';
import { AddButton, RuleRow } from './rule-row.js';
import { keyed, useOpened } from './use-opened.js';

export function Endings({ desk, work, survey }: Editing & { readonly survey: Survey }) {
  const { t, own, name, language, ruleSet } = useWords();
  const { scenario } = work.timeline;
  const { endings = [] } = survey.scenario;
  const grammar = new Grammar(ruleSet, language);
  const { opened, open, close } = useOpened(endings);
  const outcomes = keysOf(ruleSet, ['endings', 0], ['outcome'])[0]?.words;
  const [result, results = []] = outcomes
    ? (['outcome', outcomes] as const)
    : (['winner', survey.words.team] as const);
  const fresh = (): Partial<HouseEnding> => ({
    name: freeName(
      t('rule.new-ending'),
      endings.map((one) => one.name),
    ),
    [result]: results[0],
  });

  function remove(index: number): void {
    const changed = without(scenario, ['endings', index]);
    if (tryOut(ruleSet, changed).flaws.length > 0) desk.tell({ tone: 'bad', key: 'rule.last-ending' });
    else changeRules(desk, changed);
  }

  return (
    <Section
      title={t('rule.endings')}
      hint={t(endings.length > 1 ? 'rule.endings-order' : 'rule.endings-hint')}
    >
      {endings.length > 0 && (
        <ul className="rule-list">
          {keyed(endings).map(({ item, index }) => (
            <RuleRow
              key={item.name}
              work={work}
              path={['endings', index]}
              name={own(item.name)}
              text={item.text}
              sentence={sayEnding(grammar, item)}
              order={{
                index,
                count: endings.length,
                move: (to) => desk.edit((text) => moveItem(text, ['endings'], index, to)),
              }}
              onEdit={() => open(index)}
              onRemove={() => remove(index)}
            />
          ))}
        </ul>
      )}
      <AddButton label={t('rule.add-ending')} onClick={() => open(endings.length)} />
      {opened && (
        <RuleDialog<Partial<HouseEnding>>
          desk={desk}
          work={work}
          title={t('rule.ending')}
          start={() => opened.item ?? fresh()}
          put={(draft) => withValue(scenario, ['endings', opened.index], draft)}
          parts={() => [[['endings', opened.index], []]]}
          say={(draft) =>
            draft.if ? sayEnding(grammar, { ...draft, name: '', if: draft.if }) : t('rule.ending-empty')
          }
          onClose={close}
        >
          {() => (
            <>
              <TextKey keys={['name']} label={t('rule.key.name')} />
              <FormulaKey keys={['if']} label={t('rule.ends-if')} place={endingPlace(survey)} />
              <ChoiceKey
                keys={[result]}
                label={t(`rule.key.${result}`)}
                choices={results.map((value) => ({ value, text: name(value) }))}
              />
              <TextKey keys={['text']} label={t('rule.key.text')} />
            </>
          )}
        </RuleDialog>
      )}
    </Section>
  );
}
