import type { GameRecord } from '../../../play/record.js';
import type { ScreenProps } from '../frame/screen.js';
import { Timeline } from '../work/timeline.js';

/** Shows the end of a game of the scenario on the desk. The record's copy may differ from it in names or rulings. */
export function openGame({ desk, work, onMode }: ScreenProps, record: GameRecord): void {
  const { ruleSet, scenario } = work.timeline;
  const timeline = new Timeline(ruleSet, { ...record, scenario });
  desk.play.showGame(timeline, timeline.end, { tone: 'info', key: 'check.opened', undoes: true });
  // A bot that holds a side would play on from the very position that was to be seen.
  desk.play.run('nothing');
  onMode('play');
}
