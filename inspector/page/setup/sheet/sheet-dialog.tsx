import { useDeferredValue, useMemo, useRef, useState } from 'react';
import { LIMITS } from '../../../../model/limits.js';
import { keyLabel, useEditing } from '../../edit/form/editing.js';
import { Dialog } from '../../frame/dialog.js';
import { Icon } from '../../frame/icon.js';
import { useWords, type Words } from '../../words/words.js';
import { focusOnOpening } from '../brushes.js';
import { rosterName } from '../pieces.js';
import { sourceOf, useSetup } from '../use-setup.js';
import { guessReading, type Reading } from './columns.js';
import { Preview, sayValue } from './preview.js';
import { decodeSheet, readSheet, type SheetProblem, sayProblem } from './rows.js';
import { type Import, importOf } from './units.js';
import { Vocabulary } from './vocabulary.js';

const MOST_PROBLEMS = 8;

/** What was filled in or left out, so that none of it is a surprise. */
function notesOn({ units }: Import, words: Words): string[] {
  const { t } = words;
  const supplied = units.flatMap((unit) =>
    Object.entries(unit.supplied).map(([key, value]) =>
      key === 'at' ? t('sheet.free-hex') : `${keyLabel(words, key).toLowerCase()} ${sayValue(value, words)}`,
    ),
  );
  return [
    ...(supplied.length > 0 ? [`${t('sheet.supplied')} ${[...new Set(supplied)].join('; ')}.`] : []),
    ...(units.some(({ unused }) => unused.length > 0) ? [t('sheet.unused')] : []),
  ];
}

export function SheetDialog({ onClose }: { onClose(): void }) {
  const words = useWords();
  const { t } = words;
  const { change } = useEditing();
  const { desk, work } = useSetup();
  const picker = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [unread, setUnread] = useState<SheetProblem>();
  const [chosen, setChosen] = useState<{ readonly heading: string; readonly reading: Reading }>();
  const pasted = useDeferredValue(typed);

  const source = useMemo(() => sourceOf(work), [work]);
  const vocabulary = useMemo(() => new Vocabulary(source), [source]);
  const read = useMemo(
    () => (pasted.trim() ? readSheet(pasted, vocabulary.isKnown) : undefined),
    [pasted, vocabulary],
  );
  const sheet = read && 'rows' in read ? read : undefined;
  // The designer's choices outlast the mending of a cell, but not a change of the table's layout.
  const heading = JSON.stringify([sheet?.header, sheet?.width, sheet?.rows.map(({ number }) => number)]);
  const guess = useMemo(() => sheet && guessReading(sheet, vocabulary), [sheet, vocabulary]);
  const reading = chosen?.heading === heading ? chosen.reading : guess;
  const result = useMemo(
    () => sheet && reading && importOf({ sheet, reading, source, vocabulary }),
    [sheet, reading, source, vocabulary],
  );
  const problems = unread ? [unread] : read && !('rows' in read) ? [read] : (result?.problems ?? []);
  const lines = [...new Set(problems.map((problem) => sayProblem(problem, words)))];
  const count = result?.units.length ?? 0;

  function take(given: string | SheetProblem): void {
    setTyped(typeof given === 'string' ? given : '');
    setUnread(typeof given === 'string' ? undefined : given);
  }
  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > LIMITS.fileBytes) return take({ key: 'sheet.too-large' });
    // A folder that is dropped cannot be read at all.
    const bytes = await file.arrayBuffer().catch(() => undefined);
    const given = bytes ? decodeSheet(new Uint8Array(bytes)) : '';
    take(typeof given === 'string' && !given.trim() ? { key: 'sheet.empty' } : given);
  }
  function add(): void {
    if (!result || change(() => result.text) === undefined) return;
    desk.tell({ tone: 'info', key: 'sheet.done', values: { count }, undoes: true });
    onClose();
  }

  const isReady = count > 0 && problems.length === 0 && pasted === typed;
  const actions = (
    <button type="button" className="primary" disabled={!isReady} onClick={add}>
      {t('sheet.take', { count })}
    </button>
  );
  return (
    <Dialog title={t('sheet.title')} isWide actions={actions} onClose={onClose}>
      <div className="sheet-import">
        <p className="muted">{t('sheet.help')}</p>
        <textarea
          ref={focusOnOpening}
          aria-label={t('sheet.rows')}
          placeholder={t('sheet.example')}
          rows={sheet ? 3 : 7}
          wrap="off"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => take(target.value)}
          onDrop={(event) => {
            if (event.dataTransfer.files.length === 0) return;
            // The page would take the file for a scenario.
            event.preventDefault();
            event.stopPropagation();
            event.currentTarget.dispatchEvent(
              new DragEvent('dragleave', { bubbles: true, dataTransfer: event.dataTransfer }),
            );
            void open(event.dataTransfer.files[0]);
          }}
        />
        <div className="sheet-tools">
          <button type="button" onClick={() => picker.current?.click()}>
            <Icon name="open" />
            {t('sheet.file')}
          </button>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ target }) =>
              void open(target.files?.[0]).then(() => Object.assign(target, { value: '' }))
            }
          />
          {reading && vocabulary.lists.length > 1 && (
            <label>
              {t('sheet.into')}{' '}
              <select
                value={reading.list}
                onChange={({ target }) =>
                  setChosen({ heading, reading: { ...reading, list: target.selectedIndex } })
                }
              >
                {vocabulary.lists.map((list, i) => (
                  <option key={list.path.join()} value={i}>
                    {rosterName(list, words)}
                  </option>
                ))}
              </select>
            </label>
          )}
        </div>
        {lines.length > 0 && (
          <ul className="bad-text" role="alert">
            {lines.slice(0, MOST_PROBLEMS).map((line) => (
              <li key={line}>{line}</li>
            ))}
            {lines.length > MOST_PROBLEMS && (
              <li>{t('notice.more', { count: lines.length - MOST_PROBLEMS })}</li>
            )}
          </ul>
        )}
        {sheet && reading && result && (
          <>
            <Preview
              {...{ sheet, reading, vocabulary, result }}
              onChange={(next) => setChosen({ heading, reading: next })}
            />
            {notesOn(result, words).map((note) => (
              <p key={note} className="muted">
                {note}
              </p>
            ))}
          </>
        )}
      </div>
    </Dialog>
  );
}
