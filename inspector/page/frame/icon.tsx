// Drawn, not typed, so that they look the same whatever fonts a machine has.
const STROKES = {
  undo: 'M6 3 2.5 6.5 6 10M3 6.5h6.5a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10 3l3.5 3.5L10 10m3-3.5H6.5a3.5 3.5 0 0 0 0 7H9',
  open: 'M2 13V3h4l1.5 2H13v2M2 13l2-6h11l-2 6z',
  save: 'M8 2v8M4.5 7 8 10.5 11.5 7M2.5 13.5h11',
  link: 'M6.5 9.5l3-3M7.5 4.5l1-1a2.8 2.8 0 0 1 4 4l-1 1m-3 3-1 1a2.8 2.8 0 0 1-4-4l1-1',
  help: 'M5.5 5.5a2.5 2.5 0 1 1 4 2C8.5 8.2 8 8.7 8 10m0 3v.01',
  close: 'M4 4l8 8m0-8-8 8',
  check: 'M3 8.5l3.5 3.5L13 4.5',
  back: 'M10 3.5 5.5 8l4.5 4.5',
  next: 'M6 3.5 10.5 8 6 12.5',
  'back-twice': 'M8 3.5 3.5 8 8 12.5m4.5-9L8 8l4.5 4.5',
  'next-twice': 'M8 3.5 12.5 8 8 12.5m-4.5-9L8 8l-4.5 4.5',
  'back-thrice': 'M5.5 4 2 8l3.5 4m4-8L6 8l3.5 4m4-8L10 8l3.5 4',
  'next-thrice': 'M10.5 4 14 8l-3.5 4m-4-8L10 8l-3.5 4m-4-8L6 8l-3.5 4',
  die: 'M4.5 2.5h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2M5.5 5.5v.01M8 8v.01m2.5 2.5v.01',
  ruler: 'M1.5 5h13v6h-13zM5 5v2.5M8 5v2.5M11 5v2.5',
  start: 'M4 3.5v9m8-9L7.5 8l4.5 4.5',
  end: 'M12 3.5v9m-8-9L8.5 8 4 12.5',
  play: 'M5 3v10l8-5z',
  pause: 'M5 3v10h1V3zm5 0v10h1V3z',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  down: 'M3.5 6 8 10.5 12.5 6',
  up: 'M3.5 10 8 5.5l4.5 4.5',
  more: 'M3 7.6v.8m5-.8v.8m5-.8v.8',
  edit: 'M2.5 13.5l.7-3.2 7.8-7.8 2.5 2.5-7.8 7.8zM9.5 4l2.5 2.5',
  copy: 'M5.5 5.5h8v8h-8zM2.5 10.5v-8h8',
  trash: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9',
  share: 'M8 10V2M5 4.5 8 1.8l3 2.7M3 8v5.5h10V8',
  settings:
    'M2 4.5h6m3 0h3M2 11.5h3m3 0h6M9.5 3a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3m-3 7a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3',
  text: 'M5 4.5 1.5 8 5 11.5m6-7L14.5 8 11 11.5M9 3 7 13',
  'tab-play': 'M4.5 2.5v11l9-5.5z',
  'tab-setup': 'M8 1.5l5.6 3.25v6.5L8 14.5l-5.6-3.25v-6.5z',
  'tab-rules': 'M5.5 2h5v3.5h-5zM2 10.5h4.5V14H2zm7.5 0H14V14H9.5zM8 5.5V8m-3.75 2.5V8h7.5v2.5',
  'tab-balance': 'M3.5 13.5v-5m4.5 5v-11m4.5 11V6',
  'tab-check': 'M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8M5.3 8.2l2 2 3.5-4',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9m3.3 7.8L14 14',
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
  readonly pressed?: boolean;
  readonly opens?: string;
  onClick?(): void;
}

export function IconButton({ icon, label, worded, pressed, opens, ...button }: IconButtonProps) {
  return (
    <button
      type="button"
      className="quiet icon-button"
      aria-pressed={pressed}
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
