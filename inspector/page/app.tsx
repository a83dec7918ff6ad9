import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { useDrop } from './frame/files.js';
import { NoticeView } from './frame/notice-view.js';
import { type Mode, usePreferences } from './frame/preferences.js';
import { SafetyNet } from './frame/safety-net.js';
import { useShortcuts } from './frame/shortcuts.js';
import { TopBar } from './frame/top-bar.js';
import type { PageData } from './page-data.js';
import { Panels } from './panels.js';
import { TimeBar } from './play/time-bar.js';
import { WordsContext, wordsIn } from './words/words.js';
import type { Desk } from './work/desk.js';

export function App({ desk, data }: { desk: Desk; data: PageData }) {
  const state = useSyncExternalStore(desk.subscribe, desk.getState);
  const { work, notice } = state;
  const { ruleSet, scenario } = work.timeline;
  const [preferences, prefer] = usePreferences();
  const [mode, setMode] = useState<Mode>(work.draft ? 'change' : 'play');
  const words = useMemo(() => wordsIn(preferences.language, ruleSet), [preferences.language, ruleSet]);
  const isDropping = useDrop(desk);
  useShortcuts(desk, mode !== 'change');
  useEffect(() => {
    document.title = `${scenario.name ?? work.name} · Battlechart`;
  }, [scenario.name, work.name]);

  return (
    <WordsContext value={words}>
      <div className={`page mode-${mode}`}>
        <TopBar
          desk={desk}
          state={state}
          data={data}
          mode={mode}
          preferences={preferences}
          onMode={setMode}
          onPrefer={prefer}
        />
        <SafetyNet showing={work} apology={words.t('app.crashed')}>
          <Panels desk={desk} work={work} isThinking={state.isThinking} mode={mode} onMode={setMode} />
        </SafetyNet>
        {mode !== 'change' && (
          <TimeBar
            desk={desk}
            state={state}
            speed={preferences.speed}
            onSpeed={(speed) => prefer({ speed })}
          />
        )}
        {notice && <NoticeView desk={desk} notice={notice} />}
        {isDropping && <div className="drop-zone">{words.t('bar.drop')}</div>}
      </div>
    </WordsContext>
  );
}
