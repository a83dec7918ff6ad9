import { type ComponentType, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { PlayedScenario } from '../chart/rule-note.js';
import { BalanceScreen } from './balance/balance-screen.js';
import { CheckScreen } from './check/check-screen.js';
import { TextEditor } from './edit/text-editor.js';
import { useDrop } from './frame/files.js';
import { NoticeView } from './frame/notice-view.js';
import { usePreferences } from './frame/preferences.js';
import { SafetyNet } from './frame/safety-net.js';
import type { Mode, ScreenProps } from './frame/screen.js';
import { useShortcuts } from './frame/shortcuts.js';
import { useSingleClicks } from './frame/single-clicks.js';
import { TopBar } from './frame/top-bar.js';
import type { PageData } from './page-data.js';
import { PlayScreen } from './play/play-screen.js';
import { TimeBar } from './play/time-bar.js';
import { RulesScreen } from './rules/rules-screen.js';
import { SetupScreen } from './setup/setup-screen.js';
import { WordsContext, wordsIn } from './words/words.js';
import type { Desk } from './work/desk.js';

const SCREENS: Readonly<Record<Mode, ComponentType<ScreenProps>>> = {
  play: PlayScreen,
  setup: SetupScreen,
  rules: RulesScreen,
  balance: BalanceScreen,
  check: CheckScreen,
};

const hasText = (mode: Mode): boolean => mode === 'setup' || mode === 'rules';

export function App({ desk, data }: { desk: Desk; data: PageData }) {
  const state = useSyncExternalStore(desk.subscribe, desk.getState);
  const { work, notice } = state;
  const { ruleSet, scenario } = work.timeline;
  const [preferences, prefer] = usePreferences();
  const [mode, setMode] = useState<Mode>('play');
  const [isTextOpen, setTextOpen] = useState(false);
  const words = useMemo(() => wordsIn(preferences.language, ruleSet), [preferences.language, ruleSet]);
  const isDropping = useDrop(desk);
  useSingleClicks();
  useShortcuts(desk, mode === 'play');
  useEffect(() => {
    document.title = `${scenario.name ?? work.name} · Battlechart`;
  }, [scenario.name, work.name]);

  function showText(): void {
    setTextOpen(true);
    setMode((now) => (hasText(now) ? now : 'setup'));
  }
  const isBroken = work.draft !== undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a text is shown once, when it is found broken
  useEffect(() => {
    if (isBroken) showText();
  }, [isBroken]);

  const Screen = SCREENS[mode];
  const screen = { desk, state, work, onMode: setMode };
  const showsText = hasText(mode) ? isTextOpen : undefined;
  return (
    <WordsContext value={words}>
      <PlayedScenario value={scenario}>
        <div className={`page mode-${mode}`}>
          <TopBar
            {...screen}
            data={data}
            mode={mode}
            showsText={showsText}
            preferences={preferences}
            onText={setTextOpen}
            onPrefer={prefer}
          />
          <div className="workspace">
            <main className="screen">
              <SafetyNet key={mode} showing={work} apology={words.t('app.crashed')}>
                <Screen {...screen} />
              </SafetyNet>
            </main>
            {showsText && (
              <aside className="text-side">
                <TextEditor desk={desk} work={work} />
              </aside>
            )}
          </div>
          {mode === 'play' && (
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
      </PlayedScenario>
    </WordsContext>
  );
}
