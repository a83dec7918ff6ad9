import { useCallback, useState } from 'react';
import { tell } from '../../../play/tell.js';
import { ChartView } from '../../chart/chart-view.js';
import { JournalView } from '../../journal/journal-view.js';
import { BoardPanel } from '../board/board-panel.js';
import { Roster } from '../board/roster.js';
import { type Tabletop, useTabletop } from '../board/table.js';
import { KeepRuling } from '../check/keep-ruling.js';
import { Lasting, useLasting } from '../frame/lasting.js';
import { TOUCH, useMedia } from '../frame/media.js';
import type { ScreenProps } from '../frame/screen.js';
import { Segments } from '../frame/segments.js';
import { useWords, type Words } from '../words/words.js';
import { playTool } from './play-tool.js';
import { QuestionPanel } from './question-panel.js';
import { RulesInPlay } from './rules-in-play.js';

/** As in play.css: every panel is in view at once. */
const WIDE = '(min-width: 1000px) and (min-height: 560px)';
const READINGS = ['journal', 'abilities'] as const;
const reading = new Lasting<(typeof READINGS)[number]>('journal');
const LATEST_LINES = 3;
const SMALL_TALK = ['decided', 'ranked', 'round-started', 'turn-started', 'turn-ended'];

/** Where the journal is out of sight, the strip under the board tells what came of the last decision. */
function latestNews(
  { work: { timeline }, frame, at }: Tabletop,
  { ruleSet, language }: Words,
): string | undefined {
  const lines = timeline
    .entriesBetween(timeline.restAfter(frame.step - 1), at)
    .filter(({ type }) => !SMALL_TALK.includes(type))
    .slice(-LATEST_LINES);
  return lines.map((entry) => tell(ruleSet, entry, language)).join(' ') || undefined;
}

function JournalPanel({ table }: { table: Tabletop }) {
  const { t, language, ruleSet } = useWords();
  const { desk, work, frame } = table;
  const { timeline } = work;
  const [wish, setWish] = useLasting(reading);
  const shown = ruleSet.sentences ? wish : 'journal';
  const goToEntry = useCallback(
    (index: number) => desk.play.goTo(timeline.frameOfEntry(index)),
    [desk, timeline],
  );
  return (
    <div className="panel area-journal">
      <header>
        <Segments
          label={t('panel.reading')}
          options={ruleSet.sentences ? READINGS : [shown]}
          value={shown}
          nameOf={(one) => t(`panel.${one}`)}
          onChange={setWish}
        />
        <KeepRuling desk={desk} work={work} />
      </header>
      {shown === 'journal' ? (
        <JournalView
          ruleSet={ruleSet}
          entries={timeline.entries}
          current={frame.told - 1}
          language={language}
          onPick={goToEntry}
        />
      ) : (
        <RulesInPlay table={table} />
      )}
    </div>
  );
}

export function PlayScreen({ desk, state, work }: ScreenProps) {
  const words = useWords();
  const { t, language, ruleSet } = words;
  const table = useTabletop(desk, work, false);
  const isTouch = useMedia(TOUCH);
  const isWide = useMedia(WIDE);
  const [whyPanel, setWhyPanel] = useState<Element | null>(null);
  const { snapshot, transitions } = table.frame;
  return (
    <div className="play-screen">
      <div className="play-table">
        <BoardPanel
          key={state.id}
          table={table}
          tool={playTool(table)}
          hint={(!isWide && latestNews(table, words)) || t(isTouch ? 'board.touch-hint' : 'board.hint')}
          whyIn={whyPanel}
        />
        <QuestionPanel table={table} state={state} />
      </div>
      <div className="play-pieces">
        <Roster table={table} />
        {isWide && <div ref={setWhyPanel} className="panel area-why" />}
      </div>
      <div className="play-rules">
        <section className="panel area-chart" aria-label={t('panel.chart')}>
          <ChartView ruleSet={ruleSet} snapshot={snapshot} transitions={transitions} language={language} />
        </section>
        <JournalPanel table={table} />
      </div>
    </div>
  );
}
