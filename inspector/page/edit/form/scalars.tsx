import type { ReactNode } from 'react';
import type { ShapeOf } from '../../../../scenario/shape.js';
import { matchWord } from '../../../../scenario/words.js';
import { Field } from '../../frame/field.js';
import { Icon, IconButton } from '../../frame/icon.js';
import { useWords } from '../../words/words.js';
import { isSamePath } from '../trial.js';
import { type ControlProps, choicesAt, useEditing } from './editing.js';

interface RowProps {
  readonly label: string;
  readonly about?: string;
  /** The control goes under the label, and not beside it. */
  readonly isWide?: boolean;
  readonly children: ReactNode;
}

/** Its control carries the label as its own name too. */
export function Row({ label, about, isWide, children }: RowProps) {
  return (
    <div className={isWide ? 'key-row wide' : 'key-row'}>
      <div className="key-name">
        <b>{label}</b>
        {about && <span className="muted">{about}</span>}
      </div>
      <div className="key-value">{children}</div>
    </div>
  );
}

interface StepperProps {
  readonly label: string;
  readonly value: unknown;
  readonly least?: number;
  readonly most?: number;
  /** It has no buttons, for a row of many. */
  readonly isBare?: boolean;
  onSet(value: number | undefined): void;
}

export function Stepper({ label, value, least = -Infinity, most = Infinity, isBare, onSet }: StepperProps) {
  const { t } = useWords();
  const now = value === undefined ? undefined : Number(value);
  const step = (by: -1 | 1) => {
    const next = now === undefined ? Math.max(least, 1) : now + by;
    return (
      <button
        type="button"
        className="quiet icon-button"
        tabIndex={-1}
        aria-label={t(by < 0 ? 'form.less' : 'form.more', { label })}
        disabled={next < least || next > most || (now === undefined && by < 0)}
        onClick={() => onSet(next)}
      >
        <Icon name={by < 0 ? 'minus' : 'plus'} />
      </button>
    );
  };
  return (
    <span className="stepper">
      {!isBare && step(-1)}
      <Field
        type="number"
        aria-label={label}
        placeholder="–"
        min={Number.isFinite(least) ? least : undefined}
        max={Number.isFinite(most) ? most : undefined}
        value={String(now ?? '')}
        onCommit={(typed) => onSet(typed ? Number(typed) : undefined)}
      />
      {!isBare && step(1)}
    </span>
  );
}

export function Flag({ label, value, onSet }: ControlProps) {
  return (
    <label className="flag">
      <input
        type="checkbox"
        aria-label={label}
        checked={/^(true|yes)$/i.test(String(value))}
        onChange={({ target }) => onSet(target.checked)}
      />
    </label>
  );
}

/** The words that a keyword or a name can be, if they are known, and how each is shown. */
export function useOptions({ path, shape }: Pick<ControlProps, 'path' | 'shape'>) {
  const editing = useEditing();
  const { word, name } = useWords();
  if (shape.is === 'keyword') return { options: shape.words, nameOf: word };
  const stock = shape.is === 'text' && shape.words.length > 0 ? shape.words : undefined;
  const choices = shape.is === 'text' ? choicesAt(editing, path) : undefined;
  const defined =
    shape.is === 'text' && shape.definedBy
      ? Object.keys(Object(editing.scenario)[shape.definedBy] ?? {})
      : [];
  return { options: choices ?? (stock && [...stock, ...defined]), nameOf: choices ? name : word };
}

/** A keyword or a name: from a list if there is one, else as it is typed. */
export function Word(props: ControlProps) {
  const { label, shape, value, onSet } = props;
  const { t } = useWords();
  const { options, nameOf } = useOptions(props);
  const written = String(value ?? '');
  if (!options)
    return <Field aria-label={label} value={written} onCommit={(typed) => onSet(typed || undefined)} />;
  const chosen = matchWord(written, options) ?? written;
  const canBeNone = !shape.isRequired && shape.byDefault === undefined;
  return (
    <select aria-label={label} value={chosen} onChange={({ target }) => onSet(target.value || undefined)}>
      {canBeNone && <option value="">{t('form.none')}</option>}
      {[...new Set([...options, chosen])].filter(Boolean).map((option) => (
        <option key={option} value={option}>
          {nameOf(option)}
        </option>
      ))}
    </select>
  );
}

export function HexField({ path, label, value, onSet }: ControlProps<ShapeOf<'hex'>>) {
  const { t } = useWords();
  const editing = useEditing();
  const isAwaited = editing.awaited !== undefined && isSamePath(editing.awaited, path);
  return (
    <span className="hex-field">
      <Field
        aria-label={label}
        placeholder="–"
        autoCapitalize="characters"
        value={String(value ?? '')}
        onCommit={(typed) => onSet(typed.toUpperCase() || undefined)}
      />
      <IconButton
        icon="tab-setup"
        label={t('form.pick-hex', { label })}
        pressed={isAwaited}
        onClick={() => editing.awaitHex(isAwaited ? undefined : path)}
      />
    </span>
  );
}
