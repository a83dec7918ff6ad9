interface SegmentsProps<T extends string> {
  readonly label: string;
  readonly options: readonly T[];
  readonly value: T;
  nameOf(option: T): string;
  onChange(option: T): void;
}

/** A row of buttons, of which one is pressed. */
export function Segments<T extends string>({ label, options, value, nameOf, onChange }: SegmentsProps<T>) {
  return (
    <div className="segments" role="toolbar" aria-label={label}>
      {options.map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {nameOf(option)}
        </button>
      ))}
    </div>
  );
}
