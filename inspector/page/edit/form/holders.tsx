// Controls that hold other controls.
import { type ComponentType, useState } from 'react';
import { isObject } from '../../../../model/json.js';
import type { Shape, ShapeOf } from '../../../../scenario/shape.js';
import { partAt } from '../../../../scenario/variants/written.js';
import { Field } from '../../frame/field.js';
import { Icon, IconButton } from '../../frame/icon.js';
import { useWords } from '../../words/words.js';
import { itemsOf, numbered } from './chips.js';
import { aboutKey, type ControlProps, useEditing } from './editing.js';
import { Stepper } from './scalars.js';
import { sampleAt, type Way, waysOf } from './ways.js';

interface HolderProps<Is extends Shape['is']> extends ControlProps<ShapeOf<Is>> {
  /** The control for each part. */
  readonly Control: ComponentType<ControlProps>;
}

const isEffect = (way: Way | undefined): boolean =>
  way?.rest?.shape.is === 'group' && way.rest.shape.keys.get('effect')?.isRequired === true;

export function Either({ path, shape, value, label, onSet, Control }: HolderProps<'either'>) {
  const words = useWords();
  const editing = useEditing();
  const { EffectField } = editing;
  const [isWriting, setWriting] = useState(false);
  const ways = waysOf(editing, path, shape, words);
  const choose = (way: Way | undefined): void =>
    EffectField && isEffect(way) ? setWriting(true) : onSet(way?.sample());
  const chosen = ways.findIndex((way) => way.fits(value));
  const { rest, title = '' } = ways[chosen] ?? {};
  const [key] = rest?.keys ?? [];
  const about = key === undefined ? undefined : aboutKey(words, [...path, key]);
  return (
    <>
      <select
        aria-label={words.t('form.kind-of', { label })}
        value={chosen}
        onChange={({ target }) => choose(ways[Number(target.value)])}
      >
        {(chosen < 0 || (!shape.isRequired && shape.byDefault === undefined)) && (
          <option value={-1}>{words.t('form.none')}</option>
        )}
        {ways.map((way, i) => (
          <option key={way.title} value={i}>
            {way.title}
          </option>
        ))}
      </select>
      {EffectField && ways.some(isEffect) && (
        <EffectField path={path} isOpen={isWriting} onOpen={setWriting} />
      )}
      {rest && !(EffectField && isEffect(ways[chosen])) && (
        <Control
          path={[...path, ...rest.keys]}
          shape={rest.shape}
          value={partAt(value, rest.keys)}
          label={key === undefined ? label : title}
          onSet={(part) => onSet(key === undefined || part === undefined ? part : { [key]: part })}
        />
      )}
      {about && <p className="muted">{about}</p>}
    </>
  );
}

/** A list of numbers, or of anything that needs a line of its own. */
export function Items({ path, shape, value, label, onSet, Control }: HolderProps<'list'>) {
  const { t } = useWords();
  const editing = useEditing();
  const items = itemsOf(value);
  const { item: each } = shape;
  const isNumbers = each.is === 'number';
  return (
    <div className={isNumbers ? 'chips' : 'items'}>
      {numbered(items).map(({ item, i }) => {
        const name = `${label} ${i + 1}`;
        const set = (part: unknown): void =>
          onSet(part === undefined ? items.toSpliced(i, 1) : items.with(i, part));
        if (isNumbers)
          return (
            <Stepper
              key={i}
              isBare
              label={name}
              value={item}
              least={each.least}
              most={each.most}
              onSet={set}
            />
          );
        return (
          <div key={i} className="item">
            <div className="key-value">
              <Control path={[...path, i]} shape={each} value={item} label={name} onSet={set} />
            </div>
            <IconButton
              icon="close"
              label={t('form.remove', { label: name })}
              onClick={() => set(undefined)}
            />
          </div>
        );
      })}
      {isNumbers && items.length > shape.least && (
        <IconButton
          icon="minus"
          label={t('form.remove', { label: `${label} ${items.length}` })}
          onClick={() => onSet(items.slice(0, -1))}
        />
      )}
      {items.length < shape.most && (
        <button
          type="button"
          className="quiet outlined"
          aria-label={t('form.add-to', { label })}
          onClick={() => onSet([...items, items.at(-1) ?? sampleAt(editing, [...path, 0], each)])}
        >
          <Icon name="plus" />
          {t('form.add')}
        </button>
      )}
    </div>
  );
}

/** Entries under names that the designer gives. */
export function Table({ path, shape, value, label, onSet, Control }: HolderProps<'table'>) {
  const { t, own } = useWords();
  const editing = useEditing();
  const table = isObject(value) ? value : {};
  function set(name: string, part: unknown): void {
    const next = { ...table, [name]: part };
    onSet(Object.values(next).some((one) => one !== undefined) ? next : undefined);
  }
  return (
    <div className="items">
      {Object.entries(table).map(([name, part]) => (
        <div key={name} className="item">
          <span>{own(name)}</span>
          <Control
            path={[...path, name]}
            shape={shape.entry}
            value={part}
            label={own(name)}
            onSet={(next) => set(name, next)}
          />
          <IconButton
            icon="close"
            label={t('form.remove', { label: own(name) })}
            onClick={() => set(name, undefined)}
          />
        </div>
      ))}
      <Field
        className="adder"
        aria-label={t('form.add-to', { label })}
        placeholder={t('form.add')}
        value=""
        onCommit={(name) =>
          name && set(name, partAt(table, [name]) ?? sampleAt(editing, [...path, name], shape.entry))
        }
      />
    </div>
  );
}
