import { useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { tell } from '../../../play/tell.js';
import type { Problem } from '../../../scenario/problem.js';
import type { TextFile } from '../page-data.js';
import { layOver } from '../rules/variants.js';
import { useWords, type Words } from '../words/words.js';
import type { Desk } from '../work/desk.js';
import type { Notice } from '../work/notice.js';
import { OPEN_DIALOGS } from './dialog.js';
import { IconButton } from './icon.js';
import { useLasting } from './lasting.js';

const MOST_SHOWN = 20;

export function problemText(problem: Problem, words: Words): string {
  return problem.path ? `${problem.path}: ${words.problem(problem)}` : words.problem(problem);
}

function lay(desk: Desk, { name, text }: TextFile): void {
  const before = desk.getState().work;
  desk.tell(undefined);
  desk.edit((own) => layOver(own, text, desk.ruleSets));
  const { work, notice } = desk.getState();
  if (work !== before && !notice)
    desk.tell({ tone: 'info', key: 'variant.laid', values: { name }, undoes: true });
}

export function NoticeView({ desk, notice }: { desk: Desk; notice: Notice }) {
  const words = useWords();
  const { t, language, ruleSet } = words;
  const {
    tone,
    key,
    values,
    problems = [],
    causes = [],
    details = [],
    refusal,
    link,
    variant,
    undoes,
  } = notice;
  const box = useRef<HTMLDivElement>(null);
  const [dialogs] = useLasting(OPEN_DIALOGS);
  const [raisedIn, raiseIn] = useState<HTMLDialogElement>();
  const dialog = dialogs.find((one) => one === raisedIn);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each notice goes into the dialog that is then on top, where it can be pressed
  useLayoutEffect(() => raiseIn(OPEN_DIALOGS.get().at(-1)), [notice]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is raised afresh, over all else
  useLayoutEffect(() => {
    box.current?.hidePopover();
    box.current?.showPopover();
  }, [notice, dialog]);
  const lines = [
    ...new Set([
      ...problems.map(
        (problem) => `${t('text.line', { line: problem.line })}: ${problemText(problem, words)}`,
      ),
      ...causes.map((cause) => words.problem(cause)),
      ...details,
      ...(refusal ? [tell(ruleSet, refusal, language)] : []),
    ]),
  ];
  const view = (
    <div ref={box} popover="manual" className={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      <div>
        <p>{t(key, values)}</p>
        {lines.length > 0 && (
          <ul>
            {lines.slice(0, MOST_SHOWN).map((line) => (
              <li key={line}>{line}</li>
            ))}
            {lines.length > MOST_SHOWN && <li>{t('notice.more', { count: lines.length - MOST_SHOWN })}</li>}
          </ul>
        )}
        {variant && (
          <button type="button" onClick={() => lay(desk, variant)}>
            {t('keep.lay')}
          </button>
        )}
        {link?.startsWith('file:') && <p className="muted">{t('notice.link-of-file')}</p>}
        {link && (
          <input readOnly aria-label={t('bar.link')} value={link} onFocus={({ target }) => target.select()} />
        )}
      </div>
      {undoes && (
        <button type="button" onClick={() => desk.undo()}>
          {t('bar.undo')}
        </button>
      )}
      <IconButton icon="close" label={t('close')} onClick={() => desk.tell(undefined)} />
    </div>
  );
  return dialog ? createPortal(view, dialog) : view;
}
