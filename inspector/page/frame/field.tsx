import { type InputHTMLAttributes, useState } from 'react';

interface FieldProps extends InputHTMLAttributes<HTMLInputElement> {
  readonly value: string;
  onCommit(text: string): void;
}

/** A box whose text counts on Enter or on leaving it, and a number also at each click of its arrows. */
export function Field({ value, onCommit, ...input }: FieldProps) {
  const [typed, setTyped] = useState<string>();
  const commit = (text = typed): void => {
    setTyped(undefined);
    if (text !== undefined && text !== value) onCommit(text.trim());
  };
  return (
    <input
      {...input}
      value={typed ?? value}
      spellCheck={false}
      onChange={({ target, nativeEvent }) => {
        const isTyped =
          nativeEvent instanceof InputEvent && /^(insert(Text|From|Comp)|delete)/.test(nativeEvent.inputType);
        if (isTyped || input.type !== 'number') setTyped(target.value);
        else commit(target.value);
      }}
      onBlur={() => commit()}
      onKeyDown={({ key }) => {
        if (key === 'Enter') commit();
        if (key === 'Escape') setTyped(undefined);
      }}
    />
  );
}
