import { useId } from 'react';
import { Words as RulebookWords } from '../../../analysis/rulebook/words.js';
import { own } from '../../../model/json.js';
import { label } from '../../../play/catalogue.js';
import type { HasReadings } from '../../../play/readings/parts.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { removeAndTidy, setValue } from '../edit/scenario-text.js';
import { Field } from '../frame/field.js';
import { useWords } from '../words/words.js';
import { tryOut } from './change/trial.js';
import { type Key, keysOf, nameOf } from './form/keys.js';
import type { Editing } from './form/rule-dialog.js';

type Value = string | number | boolean;

interface OptionProps {
  readonly option: Key;
  readonly value?: Value;
  readonly usual?: Value;
  onSet(value: Value | undefined): void;
}

function Option({ option, value, usual, onSet }: OptionProps) {
  const { t, word, language, ...words } = useWords();
  const ruleSet: RuleSet & HasReadings = words.ruleSet;
  const id = useId();
  const name = nameOf(option);
  const title = label(ruleSet, 'option', name, language);
  const book = ruleSet.readings && new RulebookWords(ruleSet, language);
  const published = own(ruleSet.readings?.published ?? {}, name);

  if (option.kind === 'word' && option.words.length > 0)
    return (
      <fieldset className="rule-option">
        <legend>{title}</legend>
        {option.words.map((reading) => (
          <label key={reading}>
            <input type="radio" name={id} checked={reading === value} onChange={() => onSet(reading)} />
            <span>
              {book?.find(`option.${name}.${reading}`) ?? word(reading)}{' '}
              {reading === published && <span className="verdict good">{t('rule.published')}</span>}{' '}
              {reading === usual && <span className="muted">{t('rule.default')}</span>}
            </span>
          </label>
        ))}
        {ruleSet.readings?.published && !published && <p className="muted">{t('rule.not-published')}</p>}
      </fieldset>
    );
  const isNumber = option.kind === 'number';
  return (
    <div className="rule-option">
      <label htmlFor={id}>{title}</label>
      {option.kind === 'flag' ? (
        <input
          id={id}
          type="checkbox"
          checked={value === true}
          onChange={({ target }) => onSet(target.checked)}
        />
      ) : (
        <Field
          id={id}
          type={isNumber ? 'number' : 'text'}
          min={option.least}
          value={String(value ?? '')}
          onCommit={(typed) => onSet(typed === '' ? undefined : isNumber ? Number(typed) : typed)}
        />
      )}
      <p>
        {book?.find(`option.${name}`, { [name]: value })}{' '}
        {usual !== undefined && usual !== value && (
          <span className="muted">{t('rule.default-is', { value: word(String(usual)) })}</span>
        )}
      </p>
    </div>
  );
}

/** Each option with what it does. One that is put back to its default leaves the text. */
export function Options({ desk, work }: Editing) {
  const { t, ...words } = useWords();
  const ruleSet: RuleSet & HasReadings = words.ruleSet;
  const { scenario } = work.timeline;
  const usual = {
    ...tryOut(ruleSet, { ...scenario, options: {} }).scenario?.options,
    ...ruleSet.readings?.defaults,
  };
  const options = keysOf(ruleSet, ['options']).filter(({ keys }) => keys.length === 1);
  if (options.length === 0) return <p className="section muted">{t('rule.no-options')}</p>;
  return options.map((option) => {
    const name = nameOf(option);
    const path = ['options', name];
    return (
      <Option
        key={name}
        option={option}
        value={own(scenario.options, name) ?? own(usual, name)}
        usual={own(usual, name)}
        onSet={(value) =>
          desk.edit((text) =>
            value === undefined || value === own(usual, name)
              ? removeAndTidy(text, path)
              : setValue(text, path, value),
          )
        }
      />
    );
  });
}
