import { useRef } from 'react';
import type { Problem } from '../../../scenario/problem.js';
import { Icon } from '../frame/icon.js';
import { problemText } from '../frame/notice-view.js';
import { Panel } from '../frame/panel.js';
import { useWords } from '../words/words.js';
import type { Desk } from '../work/desk.js';
import type { Work } from '../work/work.js';

/** Typing with no longer a pause than this is undone as one. */
const BURST_MS = 1500;
const MOST_PROBLEMS = 50;

export function TextEditor({ desk, work }: { desk: Desk; work: Work }) {
  const { t } = useWords();
  const box = useRef<HTMLTextAreaElement>(null);
  const burst = useRef({ last: -Infinity });
  const { text, problems = [] }: { text: string; problems?: readonly Problem[] } = work.draft ?? work;
  const lines = text.split('\n').map((line, i) => ({ number: i + 1, line }));
  const isBroken = problems.length > 0;
  const listed = work.draft ? problems : work.warnings;
  const marked = new Set(listed.map(({ line }) => line));
  const tone = isBroken ? 'bad' : listed.length > 0 ? 'warning' : 'good';
  const verdict = { bad: 'edit.problems', warning: 'edit.warnings', good: 'edit.sound' } as const;

  function goTo({ line, column }: Problem): void {
    const offset = lines.slice(0, line - 1).reduce((sum, one) => sum + one.line.length + 1, column - 1);
    box.current?.focus({ preventScroll: true });
    box.current?.setSelectionRange(offset, offset);
    box.current?.parentElement?.querySelector(`[data-line="${line}"]`)?.scrollIntoView({ block: 'nearest' });
  }

  const status = (
    <span className={`verdict ${tone}`} role="status">
      <Icon name={isBroken ? 'close' : 'check'} />
      {t(verdict[tone], { count: listed.length })}
    </span>
  );
  return (
    <Panel area="side" title={t('panel.text')} tools={status}>
      <div className="editor">
        {/* An unseen copy of the text, wrapped alike, carries the line numbers and gives the box its height. */}
        <div className="sheet">
          <div aria-hidden="true">
            {lines.map(({ number, line }) => (
              <div
                key={number}
                data-line={number}
                className={marked.has(number) ? `faulty ${tone}` : undefined}
              >
                {line || ' '}
              </div>
            ))}
          </div>
          <textarea
            ref={box}
            aria-label={t('panel.text')}
            aria-invalid={isBroken}
            spellCheck={false}
            autoCapitalize="off"
            value={text}
            onChange={({ target, timeStamp }) => {
              if (timeStamp - burst.current.last > BURST_MS) burst.current = { last: timeStamp };
              burst.current.last = timeStamp;
              desk.type(target.value, burst.current);
            }}
          />
        </div>
      </div>
      {listed.length > 0 && (
        <div className={`problems ${tone}`}>
          {listed.slice(0, MOST_PROBLEMS).map((problem) => (
            <button
              key={JSON.stringify(problem)}
              type="button"
              className="quiet"
              onClick={() => goTo(problem)}
            >
              <b>{t('edit.line', { line: problem.line })}</b> {problemText(problem)}
            </button>
          ))}
          {isBroken && <p className="muted">{t('edit.stale')}</p>}
        </div>
      )}
    </Panel>
  );
}
