import {
  type FocusEvent,
  type KeyboardEvent,
  memo,
  type ReactNode,
  useCallback,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Entry } from '../../model/journal.js';
import { own } from '../../model/json.js';
import type { RuleSet } from '../../play/rule-set.js';
import { JournalLine } from './line.js';
import { createTeller } from './rows.js';
import { journalTexts } from './texts.js';

interface JournalViewProps {
  readonly ruleSet: RuleSet;
  /** The whole game, with whatever was undone. */
  readonly entries: readonly Entry[];
  /** The index of the last entry in force, or -1. The last of all, unless given. */
  readonly current?: number;
  readonly language?: string;
  onPick?(index: number): void;
}

/** Only a few pages round the current line are in the document, so a step costs the same in any game. */
const PAGE = 100;
const CLEARANCE = 40;

/** Unlike `scrollIntoView`, it leaves the page round the list where it is. */
function keepInView(list: HTMLElement, line: Element): void {
  const [outer, inner] = [list.getBoundingClientRect(), line.getBoundingClientRect()];
  const clearance = Math.min(CLEARANCE, outer.height / 4);
  const [above, below] = [inner.top - outer.top - clearance, inner.bottom - outer.bottom + clearance];
  list.scrollTop += above < 0 ? above : Math.max(0, Math.min(above, below));
}

/** The account of a game, by round and phase, with the current line marked. It fills its parent. */
export const JournalView = memo(function JournalView(props: JournalViewProps): ReactNode {
  const { ruleSet, entries, current = entries.length - 1, language = 'en', onPick } = props;
  const texts = journalTexts(language, ruleSet);
  const tell = useMemo(() => createTeller(ruleSet, language), [ruleSet, language]);
  const rows = useMemo(() => tell(entries), [tell, entries]);
  const now = rows.findLastIndex(({ index, entry }) => entry && index <= current);
  const nowRow = rows[now];

  const page = Math.floor(Math.max(0, now) / PAGE);
  const [asked, setAsked] = useState({ page, earlier: 0, later: 0 });
  const more = asked.page === page ? asked : { page, earlier: 0, later: 0 };
  const from = Math.max(0, (page - 1 - more.earlier) * PAGE);
  const to = (page + 2 + more.later) * PAGE;
  const shown = rows.slice(from, to);

  const list = useRef<HTMLElement>(null);
  const nowAt = nowRow?.index;
  // biome-ignore lint/correctness/useExhaustiveDependencies: in another language the lines have other heights
  useLayoutEffect(() => {
    const view = list.current;
    const line = view?.querySelector(`[data-index="${nowAt}"]`);
    if (!view) return;
    const show = (): void => (line ? keepInView(view, line) : view.scrollTo(0, 0));
    show();
    // A list that was hidden, or is made shorter, loses sight of the line.
    const observer = new ResizeObserver(show);
    observer.observe(view);
    return () => observer.disconnect();
  }, [nowAt, language]);

  // A caller's new function on every step must not draw every line again.
  const latestPick = useRef(onPick);
  useLayoutEffect(() => {
    latestPick.current = onPick;
  });
  const pick = useCallback((index: number) => latestPick.current?.(index), []);

  const [focused, setFocused] = useState<number>();
  const stop =
    shown.find(({ index, entry }) => entry && index === focused) ??
    nowRow ??
    shown.find(({ entry }) => entry);
  const onFocus = ({ target }: FocusEvent): void =>
    setFocused(Number(target.closest<HTMLElement>('[data-index]')?.dataset.index));
  const onKeyDown = (event: KeyboardEvent): void => {
    const lines = [...event.currentTarget.querySelectorAll<HTMLElement>('button.journal-text')];
    const at = lines.findIndex((line) => line.parentElement?.matches(':focus-within'));
    const next = own({ ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: lines.length - 1 }, event.key);
    if (next === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    lines[next]?.focus();
  };

  return (
    <section ref={list} className="journal-view" lang={language} aria-label={texts.journal}>
      {rows.length === 0 && <p className="journal-empty">{texts.empty}</p>}
      {from > 0 && (
        <button
          type="button"
          className="journal-more"
          onClick={() => setAsked({ ...more, earlier: more.earlier + 3 })}
        >
          {texts.earlier}
        </button>
      )}
      <ol onKeyDown={onKeyDown} onFocus={onFocus} onBlur={() => setFocused(undefined)}>
        {shown.map((row, i) => (
          <JournalLine
            key={`${row.index} ${row.kind}`}
            {...{ ruleSet, language, row }}
            time={from + i < now ? 'past' : from + i > now ? 'future' : 'now'}
            isStop={row === stop}
            onPick={onPick && pick}
          />
        ))}
      </ol>
      {to < rows.length && (
        <button
          type="button"
          className="journal-more"
          onClick={() => setAsked({ ...more, later: more.later + 3 })}
        >
          {texts.later}
        </button>
      )}
    </section>
  );
});
