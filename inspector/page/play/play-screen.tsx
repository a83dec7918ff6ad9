import { useCallback } from 'react';
import { ChartView } from '../../chart/chart-view.js';
import { JournalView } from '../../journal/journal-view.js';
import { BoardPanel } from '../board/board-panel.js';
import { Roster } from '../board/roster.js';
import { useTabletop } from '../board/table.js';
import { Panel } from '../frame/panel.js';
import type { ScreenProps } from '../frame/screen.js';
import { useWords } from '../words/words.js';
import { playTool } from './play-tool.js';
import { QuestionPanel } from './question-panel.js';
import { RulesInPlay } from './rules-in-play.js';

export function PlayScreen({ desk, state, work }: ScreenProps) {
  const { t, language, ruleSet } = useWords();
  const { timeline } = work;
  const table = useTabletop(desk, work, false);
  const { snapshot, transitions, told } = table.frame;
  const goToEntry = useCallback(
    (index: number) => desk.play.goTo(timeline.frameOfEntry(index)),
    [desk, timeline],
  );
  return (
    <div className="play-screen">
      <BoardPanel key={work.name} table={table} tool={playTool(table)} />
      <QuestionPanel table={table} isThinking={state.isThinking} />
      <Roster table={table} />
      <Panel area="journal" title={t('panel.journal')}>
        <JournalView
          ruleSet={ruleSet}
          entries={timeline.entries}
          current={told - 1}
          language={language}
          onPick={goToEntry}
        />
      </Panel>
      <section className="panel area-side" aria-label={t('panel.chart')}>
        <ChartView ruleSet={ruleSet} snapshot={snapshot} transitions={transitions} language={language} />
        <RulesInPlay table={table} />
      </section>
    </div>
  );
}
