import { useState } from 'react';
import type { Definitions as Table } from '../../../model/house-rules.js';
import { sayDefinition, sayShedding } from '../../../play/sentences/definitions.js';
import { Grammar } from '../../../play/sentences/grammar.js';
import type { Survey } from '../../../scenario/rules/survey.js';
import { Dialog } from '../frame/dialog.js';
import { Icon } from '../frame/icon.js';
import { Section } from '../frame/section.js';
import { useWords } from '../words/words.js';
import { AbilityList } from './ability-list.js';
import { changeRules } from './change/save.js';
import { copyOfStock, withoutDefinition } from './change/ties.js';
import { type Definition, DefinitionDialog, type DefinitionKey, type Named } from './definition-dialog.js';
import type { Editing } from './form/rule-dialog.js';
import { AddButton, RuleRow } from './rule-row.js';
import { useOpened } from './use-opened.js';

interface StockListProps {
  readonly title: string;
  readonly stock: Table<Definition>;
  onPick(copy: Named): void;
  onClose(): void;
}

function StockList({ title, stock, onPick, onClose }: StockListProps) {
  const { word, language, ruleSet } = useWords();
  const grammar = new Grammar(ruleSet, language);
  const sorted = Object.entries(stock).toSorted(([a], [b]) => word(a).localeCompare(word(b), language));
  return (
    <Dialog title={title} onClose={onClose}>
      <ul className="rule-list">
        {sorted.map(([name, definition]) => (
          <li key={name} className="rule-row">
            <button
              type="button"
              className="quiet rule-said"
              onClick={() => onPick({ name, ...copyOfStock(definition) })}
            >
              <span>
                <b>{word(name)} </b>
                <span>{sayDefinition(grammar, definition)}</span>
              </span>
              <Icon name="copy" />
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** The scenario's own skills, talents or statuses. */
export function Definitions({
  survey,
  of,
  ...editing
}: Editing & { readonly survey: Survey; readonly of: DefinitionKey }) {
  const { t, name: called, language, ruleSet } = useWords();
  const { desk, work } = editing;
  const grammar = new Grammar(ruleSet, language);
  const table: Table<Definition> = (of === 'statuses' ? survey.scenario.statuses : survey.ownSkills) ?? {};
  const stock = (of === 'statuses' ? ruleSet.sentences?.statuses : ruleSet.sentences?.skills) ?? {};
  const all = Object.entries(table).map(([name, one]) => ({ name, ...one }));
  const { opened, open, close } = useOpened(all);
  const [isPicking, setPicking] = useState(false);
  const [copy, setCopy] = useState<Named>({});
  const begin = (start: Named): void => {
    setPicking(false);
    setCopy(start);
    open(all.length);
  };
  const remove = (name: string): boolean =>
    changeRules(desk, withoutDefinition(work.timeline.scenario, of, name, Object.hasOwn(stock, name)));

  return (
    <Section title={t(`rule.${of}`)} hint={t(of === 'statuses' ? 'rule.statuses-hint' : 'rule.skills-hint')}>
      {all.length > 0 && (
        <ul className="rule-list">
          {all.map((one, index) => (
            <RuleRow
              key={one.name}
              work={work}
              path={[of, one.name]}
              name={called(one.name) + { number: ' N', unit: ' ID', none: '' }[one.takes ?? 'none']}
              text={one.text}
              sentence={
                one.abilities?.length ? sayShedding(grammar, one).join(' ') : sayDefinition(grammar, one)
              }
              onEdit={() => open(index)}
              onRemove={() => remove(one.name)}
            >
              <div className="rule-abilities">
                <AbilityList {...editing} path={[of, one.name, 'abilities']} />
              </div>
            </RuleRow>
          ))}
        </ul>
      )}
      <div className="rule-more">
        <AddButton label={t(`rule.add.${of}`)} onClick={() => begin({})} />
        <button type="button" className="quiet outlined" onClick={() => setPicking(true)}>
          <Icon name="copy" /> {t(`rule.copy.${of}`)}
        </button>
      </div>
      {isPicking && (
        <StockList
          title={t(`rule.copy.${of}`)}
          stock={stock}
          onPick={begin}
          onClose={() => setPicking(false)}
        />
      )}
      {opened && (
        <DefinitionDialog
          {...editing}
          survey={survey}
          of={of}
          old={opened.item?.name}
          start={opened.item ?? copy}
          onClose={close}
        />
      )}
    </Section>
  );
}
