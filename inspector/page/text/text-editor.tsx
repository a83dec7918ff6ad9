import { useRef } from 'react';
import { Icon, IconButton } from '../frame/icon.js';
import { problemText } from '../frame/notice-view.js';
import { Panel } from '../frame/panel.js';
import { useWords } from '../words/words.js';
import type { Desk } from '../work/desk.js';
import { isUnmended } from '../work/unmended.js';
import type { Work } from '../work/work.js';
import { useEditor } from './use-editor.js';

const MOST_PROBLEMS = 50;

const VERDICTS = { bad: 'text.problems', warning: 'text.warnings', good: 'text.sound' } as const;

export function TextEditor({ desk, work }: { desk: Desk; work: Work }) {
  const words = useWords();
  const { t } = words;
  const box = useRef<HTMLDivElement>(null);
  const listed = work.draft?.problems ?? work.warnings;
  const editor = useEditor(box, { desk, work, words, listed });
  const tone = work.draft ? 'bad' : listed.length > 0 ? 'warning' : 'good';
  const tools = (
    <>
      <span className={`verdict ${tone}`} role="status">
        <Icon name={tone === 'good' ? 'check' : 'close'} />
        {t(VERDICTS[tone], { count: listed.length })}
      </span>
      <IconButton icon="search" label={t('text.search')} onClick={editor.search} />
    </>
  );
  return (
    <Panel area="text" title={t('text.title')} tools={tools}>
      <div ref={box} className="text-box" />
      {tone !== 'good' && (
        <div className={`text-problems ${tone}`}>
          <ul>
            {listed.slice(0, MOST_PROBLEMS).map((problem) => (
              <li key={JSON.stringify(problem)}>
                <button type="button" className="quiet" onClick={() => editor.goTo(problem)}>
                  <b>{t('text.line', { line: problem.line })}</b> {problemText(problem, words)}
                </button>
              </li>
            ))}
          </ul>
          {work.draft && (
            <footer>
              <p className="muted">{t(isUnmended(work) ? 'text.nothing-in-use' : 'text.stale')}</p>
              {!isUnmended(work) && (
                <button type="button" onClick={() => desk.discardDraft()}>
                  {t('keep.discard')}
                </button>
              )}
            </footer>
          )}
        </div>
      )}
    </Panel>
  );
}
