import { useCallback } from 'react';
import { ChartView } from '../chart/chart-view.js';
import { JournalView } from '../journal/journal-view.js';
import { BalancePanel } from './balance/balance-panel.js';
import { useBalance } from './balance/use-balance.js';
import { BoardPanel } from './board/board-panel.js';
import { useTabletop } from './board/table.js';
import { OptionsForm, PieceForm } from './edit/forms.js';
import { TextEditor } from './edit/text-editor.js';
import { Panel } from './frame/panel.js';
import type { Mode } from './frame/preferences.js';
import { QuestionPanel } from './play/question-panel.js';
import { RulesInPlay } from './play/rules-in-play.js';
import { useWords } from './words/words.js';
import type { Desk } from './work/desk.js';
import type { Work } from './work/work.js';

interface PanelsProps {
  readonly desk: Desk;
  readonly work: Work;
  readonly isThinking: boolean;
  readonly mode: Mode;
  onMode(mode: Mode): void;
}

export function Panels({ desk, work, isThinking, mode, onMode }: PanelsProps) {
  const { t, language, ruleSet } = useWords();
  const { timeline } = work;
  const table = useTabletop(desk, work, mode === 'change');
  const balance = useBalance(timeline);
  const { snapshot, transitions, told } = table.frame;
  const goToEntry = useCallback((index: number) => desk.goTo(timeline.frameOfEntry(index)), [desk, timeline]);

  return (
    <main>
      <BoardPanel key={work.name} table={table} heat={mode === 'balance' ? balance.heat : undefined} />
      {mode === 'change' ? (
        <>
          <PieceForm table={table} />
          <OptionsForm table={table} />
          <TextEditor desk={desk} work={work} />
        </>
      ) : (
        <>
          <QuestionPanel table={table} isThinking={isThinking} />
          <Panel area="journal" title={t('panel.journal')}>
            <JournalView
              ruleSet={ruleSet}
              entries={timeline.entries}
              current={told - 1}
              language={language}
              onPick={goToEntry}
            />
          </Panel>
        </>
      )}
      {mode === 'play' && (
        <section className="panel area-side" aria-label={t('panel.chart')}>
          <ChartView ruleSet={ruleSet} snapshot={snapshot} transitions={transitions} language={language} />
          <RulesInPlay table={table} />
        </section>
      )}
      {mode === 'balance' && (
        <BalancePanel
          balance={balance}
          onOpen={(seed, bot) => {
            desk.openSimulated(seed, bot);
            onMode('play');
          }}
        />
      )}
    </main>
  );
}
