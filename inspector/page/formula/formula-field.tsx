import { type ReactNode, useId, useMemo, useState } from 'react';
import type { Game } from '../../../model/game.js';
import { Icon } from '../frame/icon.js';
import { useWords } from '../words/words.js';
import { commonFormulas, inWords, joined } from './common.js';
import { completeFormula } from './completion.js';
import { LineEditor } from './line-editor.js';
import { type FormulaPlace, flawIn } from './place.js';
import { needsOf, valueNow } from './value.js';

interface FormulaFieldProps {
  readonly label: string;
  readonly value: string;
  readonly place: FormulaPlace;
  /** The position on show. */
  readonly game: Game;
  /** The unit that stands for `self` until the designer picks another. */
  readonly unit?: string;
  /** What holds while it is empty. */
  readonly placeholder?: string;
  /** Shown in place of its value, unless the formula itself is at fault. */
  readonly note?: ReactNode;
  onChange(text: string): void;
}

function Value({ value, place, game, unit }: Pick<FormulaFieldProps, 'value' | 'place' | 'game' | 'unit'>) {
  const words = useWords();
  const [picked, pick] = useState<string>();
  const pieces = words.ruleSet.scene(game).pieces.filter(({ tags }) => !tags?.includes('face-down'));
  const self =
    pieces.find(({ id }) => id === (picked ?? unit)) ?? pieces.find(({ at }) => at !== null) ?? pieces[0];
  const found = valueNow(place, value, words, game, self?.id);
  if (!found) return null;
  return (
    <>
      {needsOf(place, value) === 'a unit' && (
        <select
          className="quiet"
          aria-label={words.t('formula.for-whom')}
          value={self?.id}
          onChange={({ target }) => pick(target.value)}
        >
          {pieces.map((piece) => (
            <option key={piece.id} value={piece.id}>
              {words.t('formula.for', { unit: words.piece(piece) })}
            </option>
          ))}
        </select>
      )}
      <output data-holds={found.holds}>
        {found.holds !== undefined && <Icon name={found.holds ? 'check' : 'close'} />} {found.text}
      </output>
    </>
  );
}

/** The list is made only when it is about to be opened, since each of its formulas is checked and put into words. */
function Common({ label, value, place, onChange }: FormulaFieldProps) {
  const words = useWords();
  const [isWanted, want] = useState(false);
  const isFurther = place.type === 'truth' && value.trim() !== '';
  return (
    <select
      aria-label={words.t('formula.common-for', { label })}
      value=""
      onPointerEnter={() => want(true)}
      onFocus={() => want(true)}
      onBlur={() => want(false)}
      onChange={({ target }) => onChange(joined(place, value, target.value))}
    >
      <option value="" hidden>
        {words.t(isFurther ? 'formula.further' : 'formula.common')}
      </option>
      {isWanted &&
        commonFormulas(place).map(([topic, formulas]) => (
          <optgroup key={topic} label={words.t(`formula.topic.${topic}`)}>
            {formulas.map((text) => (
              <option key={text} value={text}>
                {inWords(place, text, words)}
              </option>
            ))}
          </optgroup>
        ))}
    </select>
  );
}

/** A formula's field, which completes names, marks its fault, and shows its value in the position on show. */
export function FormulaField(props: FormulaFieldProps) {
  const { label, value, place, placeholder = '', note, onChange } = props;
  const words = useWords();
  const id = useId();
  const isEmpty = value.trim() === '';
  const flaw = useMemo(() => (isEmpty ? undefined : flawIn(place, value)), [isEmpty, place, value]);
  return (
    <div className="formula-field">
      <span id={`${id}label`} className="label">
        {label}
      </span>
      <div className="formula-row">
        <LineEditor
          value={value}
          placeholder={placeholder}
          labelId={`${id}label`}
          noteId={`${id}note`}
          faultAt={flaw && (flaw.after?.length ?? 0)}
          complete={(context) => completeFormula(context, 0, place, words)}
          onChange={onChange}
        />
        <Common {...props} />
      </div>
      <div id={`${id}note`} className="formula-note">
        {flaw ? (
          <span className="bad-text">{words.problem(flaw)}</span>
        ) : (
          note || (!isEmpty && <Value {...props} />)
        )}
      </div>
    </div>
  );
}
