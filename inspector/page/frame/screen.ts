import type { Desk } from '../work/desk.js';
import type { DeskState } from '../work/desk-state.js';
import type { Work } from '../work/work.js';

export const MODES = ['play', 'setup', 'rules', 'balance', 'check'] as const;
export type Mode = (typeof MODES)[number];

/** What the frame gives the screen of each tab. Only the screen of the open tab is mounted. */
export interface ScreenProps {
  readonly desk: Desk;
  readonly state: DeskState;
  readonly work: Work;
  onMode(mode: Mode): void;
}
