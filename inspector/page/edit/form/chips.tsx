import { useState } from 'react';
import { isList } from '../../../../model/json.js';
import type { ShapeOf } from '../../../../scenario/shape.js';
import { matchWord } from '../../../../scenario/words.js';
import { Field } from '../../frame/field.js';
import { IconButton } from '../../frame/icon.js';
import { useWords } from '../../words/words.js';
import type { ControlProps } from './editing.js';
import { useOptions } from './scalars.js';

/** A lone value stands for a list of one. */
export const itemsOf = (value: unknown): readonly unknown[] =>
  isList(value) ? value : value === undefined ? [] : [value];

/** Items have no identity but their place, so that is their key. */
export const numbered = <T,>(items: readonly T[]): { item: T; i: number }[] =>
  items.map((item, i) => ({ item, i }));

/** A list of words. A tap on one shows the arrows that move it. */
export function Chips({ path, shape, value, label, onSet }: ControlProps<ShapeOf<'list'>>) {
  const { t, own } = useWords();
  const items = itemsOf(value).map(String);
  const { options, nameOf } = useOptions({ path: [...path, items.length], shape: shape.item });
  const [held, setHeld] = useState<number>();
  const shown = (item: string): string => (options ? nameOf(matchWord(item, options) ?? item) : own(item));
  function move(from: number, to: number): void {
    onSet(items.toSpliced(from, 1).toSpliced(to, 0, items[from] ?? ''));
    setHeld(to);
  }
  const add = (item: string): void => (item ? onSet([...items, item]) : undefined);
  const addLabel = t('form.add-to', { label });
  return (
    <div className="chips">
      {numbered(items).map(({ item, i }) => (
        <span key={i} className="word-chip">
          {held === i && i > 0 && (
            <IconButton icon="back" label={t('form.earlier')} onClick={() => move(i, i - 1)} />
          )}
          <button
            type="button"
            className="quiet"
            aria-pressed={held === i}
            onClick={() => setHeld(held === i ? undefined : i)}
          >
            {shown(item)}
          </button>
          {held === i && i < items.length - 1 && (
            <IconButton icon="next" label={t('form.later')} onClick={() => move(i, i + 1)} />
          )}
          <IconButton
            icon="close"
            label={t('form.remove', { label: shown(item) })}
            onClick={() => {
              setHeld(undefined);
              onSet(items.toSpliced(i, 1));
            }}
          />
        </span>
      ))}
      {items.length < shape.most &&
        (options ? (
          <select
            className="quiet outlined adder"
            aria-label={addLabel}
            value=""
            onChange={({ target }) => add(target.value)}
          >
            <option value="">{t('form.add')}</option>
            {options.map((option) => (
              <option key={option} value={option}>
                {nameOf(option)}
              </option>
            ))}
          </select>
        ) : (
          <Field
            className="adder"
            aria-label={addLabel}
            placeholder={t('form.add')}
            value=""
            onCommit={add}
          />
        ))}
    </div>
  );
}
