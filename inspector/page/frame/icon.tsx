// Drawn, not typed, so that they look the same whatever fonts a machine has.
const STROKES = {
  undo: 'M6 3 2.5 6.5 6 10M3 6.5h6.5a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10 3l3.5 3.5L10 10m3-3.5H6.5a3.5 3.5 0 0 0 0 7H9',
  open: 'M2 13V3h4l1.5 2H13v2M2 13l2-6h11l-2 6z',
  save: 'M8 2v8M4.5 7 8 10.5 11.5 7M2.5 13.5h11',
  link: 'M6.5 9.5l3-3M7.5 4.5l1-1a2.8 2.8 0 0 1 4 4l-1 1m-3 3-1 1a2.8 2.8 0 0 1-4-4l1-1',
  sun: 'M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1v1.5m0 11V15M1 8h1.5m11 0H15M3 3l1 1m8 8 1 1M3 13l1-1m8-8 1-1',
  moon: 'M13.5 9.5A6 6 0 0 1 6.5 2.5a6 6 0 1 0 7 7',
  help: 'M5.5 5.5a2.5 2.5 0 1 1 4 2C8.5 8.2 8 8.7 8 10m0 3v.01',
  close: 'M4 4l8 8m0-8-8 8',
  check: 'M3 8.5l3.5 3.5L13 4.5',
  back: 'M10 3.5 5.5 8l4.5 4.5',
  next: 'M6 3.5 10.5 8 6 12.5',
  start: 'M4 3.5v9m8-9L7.5 8l4.5 4.5',
  end: 'M12 3.5v9m-8-9L8.5 8 4 12.5',
  play: 'M5 3v10l8-5z',
  pause: 'M5 3v10h1V3zm5 0v10h1V3z',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  move: 'M4 2v11l3-3 2 4.5 1.7-.8L8.8 9.5H13z',
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly disabled?: boolean;
  /** The label is printed too, where there is room. */
  readonly worded?: boolean;
  readonly opens?: string;
  onClick?(): void;
}

export function IconButton({ icon, label, worded, opens, ...button }: IconButtonProps) {
  return (
    <button
      type="button"
      className="quiet"
      aria-label={label}
      title={label}
      popoverTarget={opens}
      {...button}
    >
      <Icon name={icon} />
      {worded && <span className="if-roomy">{label}</span>}
    </button>
  );
}
