import { useId } from 'react';
import { isList } from '../../../model/json.js';
import { label } from '../../../play/catalogue.js';
import type { Path } from '../../../scenario/problem.js';
import type { Tabletop } from '../board/table.js';
import { Field } from '../frame/field.js';
import { Panel } from '../frame/panel.js';
import { useWords } from '../words/words.js';
import { setValue } from './scenario-text.js';
import { type Control, controlsAt, placeOf } from './settings.js';

function Input({ id, control, onSet }: { id: string; control: Control; onSet(value: unknown): void }) {
  const { t, word } = useWords();
  const { kind, value, keywords, least, most } = control;
  const text = isList(value) ? value.join(', ') : String(value ?? '');
  switch (kind) {
    case 'flag':
      return (
        <input
          id={id}
          type="checkbox"
          checked={value === true}
          onChange={({ target }) => onSet(target.checked)}
        />
      );
    case 'keyword':
      return (
        <select id={id} value={text} onChange={({ target }) => onSet(target.value)}>
          {text === '' && <option hidden />}
          {keywords.map((keyword) => (
            <option key={keyword} value={keyword}>
              {word(keyword)}
            </option>
          ))}
        </select>
      );
    case 'number':
      return (
        <Field
          id={id}
          type="number"
          min={least}
          max={most}
          value={text}
          onCommit={(typed) => onSet(typed ? Number(typed) : null)}
        />
      );
    case 'list':
      return (
        <Field
          id={id}
          title={t('edit.list-help')}
          value={text}
          onCommit={(typed) => onSet(typed.split(',').flatMap((item) => item.trim() || []))}
        />
      );
    case 'text':
      return <Field id={id} value={text} onCommit={(typed) => onSet(typed || null)} />;
  }
}

function Form({
  table: { desk, work },
  path,
  nameOf,
}: {
  table: Tabletop;
  path: Path;
  nameOf(key: string): string;
}) {
  const id = useId();
  const { ruleSet, scenario } = work.timeline;
  return controlsAt(ruleSet, scenario, path).map((control) => (
    <div key={control.path.join()} className={`setting ${control.kind}`}>
      <label htmlFor={id + control.name}>{nameOf(control.name)}</label>
      <Input
        id={id + control.name}
        control={control}
        onSet={(value) => desk.edit((text) => setValue(text, control.path, value))}
      />
    </div>
  ));
}

export function PieceForm({ table }: { table: Tabletop }) {
  const { t, word, piece } = useWords();
  const { subject, work } = table;
  const place = subject && placeOf(work.timeline.scenario, subject.id);
  const nameOf = (key: string): string => (key === 'at' || key === 'hp' ? t(`edit.${key}`) : word(key));
  return (
    <Panel
      area="question"
      name={t('panel.piece')}
      title={subject ? `${t('panel.piece')}: ${piece(subject)}` : t('panel.piece')}
    >
      <div className="form stats">
        {place ? (
          <Form table={table} path={place.path} nameOf={nameOf} />
        ) : (
          <p className="muted">{t('edit.select')}</p>
        )}
      </div>
    </Panel>
  );
}

export function OptionsForm({ table }: { table: Tabletop }) {
  const { t, ruleSet, language } = useWords();
  const hasOptions = controlsAt(ruleSet, table.work.timeline.scenario, ['options']).length > 0;
  return (
    <Panel area="journal" title={t('panel.options')}>
      <div className="form options">
        <Form table={table} path={['options']} nameOf={(key) => label(ruleSet, 'option', key, language)} />
        {!hasOptions && <p className="muted">{t('edit.no-options')}</p>}
      </div>
    </Panel>
  );
}
