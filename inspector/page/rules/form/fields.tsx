// The plain fields of a rule's form. Each shows what the checks say of its key.
import { type ReactNode, useId, useState } from 'react';
import { isList } from '../../../../model/json.js';
import type { Path } from '../../../../scenario/problem.js';
import { HexPicker } from '../../board/hex-picker.js';
import { isUnder } from '../../edit/trial.js';
import { FormulaField } from '../../formula/formula-field.js';
import type { FormulaPlace } from '../../formula/place.js';
import { useWords } from '../../words/words.js';
import { valueAt } from '../change/data.js';
import { useForm } from './context.js';

interface FieldProps {
  readonly keys: Path;
  readonly label: string;
  readonly placeholder?: string;
}

export interface Choice {
  readonly value: string;
  readonly text: string;
}

const WHOLE = /^(0|-?[1-9]\d{0,8})$/;
const asNumber = (text: string): string | number => (WHOLE.test(text) ? Number(text) : text);

function useKey(keys: Path) {
  const { draft, flaws, warnings, isInsistent, set } = useForm();
  const { problem } = useWords();
  const value = valueAt(draft, keys);
  const [flaw, warning] = [flaws, warnings].map((all) => all.find(({ path }) => isUnder(path, keys)));
  const shown = value !== undefined || isInsistent ? (flaw ?? warning) : undefined;
  const id = useId();
  return {
    value,
    text: String(value ?? ''),
    control: { id, 'aria-describedby': `${id}note`, 'aria-invalid': shown !== undefined && shown === flaw },
    note: shown && (
      <span id={`${id}note`} className={shown === flaw ? 'bad-text' : 'rule-warning'}>
        {problem(shown)}
      </span>
    ),
    set: (next: unknown): void => set(keys, next === '' ? undefined : next),
  };
}

function Labelled({ id, label, children }: { id: string; label: string; children: ReactNode }) {
  return (
    <div className="rule-field">
      <label htmlFor={id}>{label}</label>
      {children}
    </div>
  );
}

interface TextProps extends FieldProps {
  readonly as?: 'number';
  /** Words that it may be in place of a number. */
  readonly words?: readonly string[];
}

export function TextKey({ keys, label, placeholder, as, words = [] }: TextProps) {
  const { text, control, note, set } = useKey(keys);
  const read = (typed: string) => (as === 'number' ? asNumber(typed) : typed);
  return (
    <Labelled id={control.id} label={label}>
      <input
        {...control}
        value={text}
        placeholder={placeholder}
        list={words.length > 0 ? `${control.id}words` : undefined}
        autoComplete="off"
        onChange={({ target }) => set(read(target.value))}
      />
      <datalist id={`${control.id}words`}>
        {words.map((word) => (
          <option key={word} value={word} />
        ))}
      </datalist>
      {note}
    </Labelled>
  );
}

/** Hexes are typed, or picked on a map under the field. */
export function HexesKey({ keys, label, isOne }: FieldProps & { readonly isOne: boolean }) {
  const { game } = useForm();
  const { value, control, note, set } = useKey(keys);
  const chosen = [value ?? []].flat();
  const [typed, setTyped] = useState(chosen.join(', '));
  function type(text: string): void {
    setTyped(text);
    set(isOne ? text.trim().toUpperCase() : (text.toUpperCase().match(/[^\s,;]+/g) ?? undefined));
  }
  function toggle(hex: string): void {
    const others = isOne ? [] : chosen.filter((one) => one !== hex);
    type((chosen.includes(hex) ? others : [...others, hex]).join(', '));
  }
  return (
    <Labelled id={control.id} label={label}>
      <input {...control} value={typed} autoComplete="off" onChange={({ target }) => type(target.value)} />
      {note}
      <HexPicker game={game} chosen={chosen} onPick={toggle} />
    </Labelled>
  );
}

export function FlagKey({ keys, label }: FieldProps) {
  const { value, control, note, set } = useKey(keys);
  return (
    <div className="rule-field">
      <label className="rule-flag">
        <input
          {...control}
          type="checkbox"
          checked={value === true}
          onChange={({ target }) => set(target.checked || undefined)}
        />
        {label}
      </label>
      {note}
    </div>
  );
}

interface ChoiceProps extends FieldProps {
  readonly choices: readonly Choice[];
  /** For a choice that stands for more than the value of its key. */
  readonly value?: string;
  onPick?(value: string): void;
}

/** With a `placeholder`, it may be left unset. */
export function ChoiceKey({ keys, label, placeholder, choices, value, onPick }: ChoiceProps) {
  const { text, control, note, set } = useKey(keys);
  const chosen = value ?? text;
  return (
    <Labelled id={control.id} label={label}>
      <select {...control} value={chosen} onChange={({ target }) => (onPick ?? set)(target.value)}>
        {placeholder !== undefined && <option value="">{placeholder}</option>}
        {!choices.some((choice) => choice.value === chosen) &&
          (chosen !== '' || placeholder === undefined) && <option value={chosen}>{chosen}</option>}
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.text}
          </option>
        ))}
      </select>
      {note}
    </Labelled>
  );
}

export function SeveralKey({ keys, label, choices }: FieldProps & { readonly choices: readonly Choice[] }) {
  const { value, note, set } = useKey(keys);
  const chosen = isList(value) ? value : [];
  const toggle = (word: string): void => {
    const next = chosen.includes(word) ? chosen.filter((one) => one !== word) : [...chosen, word];
    set(next.length > 0 ? next : undefined);
  };
  return (
    <fieldset className="rule-several">
      <legend>{label}</legend>
      {choices.map(({ value: word, text }) => (
        <label key={word} className="rule-flag">
          <input type="checkbox" checked={chosen.includes(word)} onChange={() => toggle(word)} />
          {text}
        </label>
      ))}
      {note}
    </fieldset>
  );
}

export function FormulaKey({
  keys,
  label,
  placeholder,
  place,
}: FieldProps & { readonly place: FormulaPlace }) {
  const { game, unit } = useForm();
  const { text, note, set } = useKey(keys);
  return (
    <FormulaField
      label={label}
      value={text}
      place={place}
      game={game}
      unit={unit}
      placeholder={placeholder}
      note={note}
      onChange={(typed) => set(place.type === 'number' ? asNumber(typed) : typed)}
    />
  );
}
