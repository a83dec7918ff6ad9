import { type ComponentType, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { PlayedScenario } from '../chart/rule-note.js';
import { BalanceScreen } from './balance/balance-screen.js';
import { CheckScreen } from './check/check-screen.js';
import { useDrop } from './frame/files.js';
import { NoticeView } from './frame/notice-view.js';
import { usePreferences } from './frame/preferences.js';
import { SafetyNet } from './frame/safety-net.js';
import type { Mode, ScreenProps } from './frame/screen.js';
import { useShortcuts } from './frame/shortcuts.js';
import { useSingleClicks } from './frame/single-clicks.js';
import { TopBar } from './frame/top-bar.js';
import { titleOf } from './library/about.js';
import { Banners } from './library/banners.js';
import { PlayScreen } from './play/play-screen.js';
import { TimeBar } from './play/time-bar.js';
import { RulesScreen } from './rules/rules-screen.js';
import { SetupScreen } from './setup/setup-screen.js';
import { TextEditor } from './text/text-editor.js';
import { UnmendedScreen } from './text/unmended-screen.js';
import { WordsContext, wordsIn } from './words/words.js';
import type { Desk } from './work/desk.js';
import { isUnmended } from './work/unmended.js';

const SCREENS: Readonly<Record<Mode, ComponentType<ScreenProps>>> = {
  play: PlayScreen,
  setup: SetupScreen,
  rules: RulesScreen,
  balance: BalanceScreen,
  check: CheckScreen,
};

const hasText = (mode: Mode): boolean => mode === 'setup' || mode === 'rules';

export function App({ desk }: { desk: Desk }) {
  const state = useSyncExternalStore(desk.subscribe, desk.getState);
  const { work, notice } = state;
  const { ruleSet, scenario } = work.timeline;
  const [preferences, prefer] = usePreferences();
  const [tab, setMode] = useState<Mode>('play');
  const hasGame = !isUnmended(work);
  const mode = hasGame ? tab : 'setup';
  const [isTextOpen, setTextOpen] = useState(false);
  const words = useMemo(() => wordsIn(preferences.language, ruleSet), [preferences.language, ruleSet]);
  const isDropping = useDrop();
  useSingleClicks();
  useShortcuts(desk, mode === 'play');
  const title = titleOf(work, words);
  useEffect(() => {
    document.title = `${title} · Battlechart`;
  }, [title]);

  function showText(): void {
    setTextOpen(true);
    setMode((now) => (hasText(now) ? now : 'setup'));
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: the editor is opened once, and stays when the file is mended
  useEffect(() => {
    if (!hasGame) showText();
  }, [hasGame]);

  const Screen = hasGame ? SCREENS[mode] : UnmendedScreen;
  const screen = { desk, state, work, onMode: setMode };
  const showsText = hasText(mode) ? isTextOpen || !hasGame : undefined;
  return (
    <WordsContext value={words}>
      <PlayedScenario value={scenario}>
        <div className={`page mode-${mode}`}>
          <TopBar
            {...screen}
            mode={mode}
            showsText={showsText}
            preferences={preferences}
            onText={setTextOpen}
            onPrefer={prefer}
          />
          <Banners state={state} onMend={showsText ? undefined : showText} />
          <div className="workspace">
            <main className="screen">
              <SafetyNet key={mode} showing={work} apology={words.t('app.crashed')}>
                <Screen {...screen} />
              </SafetyNet>
            </main>
            {showsText && (
              <aside className="text-side">
                <TextEditor key={state.id} desk={desk} work={work} />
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
