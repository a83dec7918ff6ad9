import type { ReactNode } from 'react';
import { BADGE_PATHS } from './badges.js';

const PATHS = {
  ...BADGE_PATHS,
  fit: 'M-5-2V-5H-2M2-5H5V-2M5 2V5H2M-2 5H-5V2',
  follow: 'M-3.4 0a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0-6.8 0M0-6V-3.4M0 6V3.4M-6 0H-3.4M6 0H3.4M0 0h.01',
  unfoldAll: 'M-3.5-2L0-5.2L3.5-2M-3.5 2L0 5.2L3.5 2',
  foldAll: 'M-3.5-5L0-1.8L3.5-5M-3.5 5L0 1.8L3.5 5',
  export: 'M0-5V2M-3-.8L0 2.2L3-.8M-5 3V5H5V3',
  cross: 'M-3.5-3.5L3.5 3.5M3.5-3.5L-3.5 3.5',
  tick: 'M-4 .3L-1.3 3L4-3',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): ReactNode {
  return (
    <svg className="chart-icon" viewBox="-7 -7 14 14" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly isPressed?: boolean;
  onPress(): void;
}

export function Tool({ icon, label, isPressed, onPress }: ToolProps): ReactNode {
  return (
    <button
      type="button"
      className="chart-tool"
      title={label}
      aria-label={label}
      aria-pressed={isPressed}
      onClick={onPress}
    >
      <Icon name={icon} />
    </button>
  );
}
