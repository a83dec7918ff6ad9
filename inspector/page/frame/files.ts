import { useEffect, useState } from 'react';
import { MAX_RECORD_BYTES } from '../../../play/read-record.js';
import { formatRecord } from '../../../play/record.js';
import { decodeFile } from '../../../scenario/decode.js';
import type { TextKey } from '../../../texts/en/page.js';
import { useLibrary } from '../library/context.js';
import type { Library } from '../library/library.js';
import type { TextFile } from '../page-data.js';
import type { Desk } from '../work/desk.js';
import { stemOf } from '../work/file-name.js';
import { toFragment } from '../work/link.js';
import type { Notice } from '../work/notice.js';
import { typedText } from '../work/saved.js';

/** Nothing if it is not text, of which the desk has told. */
export async function textOfFile(desk: Desk, file: File | undefined): Promise<TextFile | undefined> {
  if (!file) return undefined;
  const { name } = file;
  const isTooLarge = file.size > MAX_RECORD_BYTES;
  // A folder that is dropped cannot be read at all.
  const bytes = isTooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
  const decoded = bytes && decodeFile(new Uint8Array(bytes));
  if (decoded?.ok) return { name, text: decoded.text };
  desk.tell({ tone: 'bad', key: isTooLarge ? 'notice.too-large' : 'notice.not-text', values: { name } });
  return undefined;
}

/** Each joins the user's scenarios, and the last stays open. */
export async function openPicked(library: Library, files: Iterable<File>): Promise<void> {
  let refusal: Notice | undefined;
  for (const picked of [...files]) {
    const file = await textOfFile(library.desk, picked);
    if (!file || !library.openFile(file)) refusal = library.desk.getState().notice;
  }
  if (refusal) library.desk.tell(refusal);
}

/** Opens a file that is dropped anywhere on the page. True while one hovers over it. */
export function useDrop(): boolean {
  const library = useLibrary();
  const [isHovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      const hear = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        setHovering(type === 'dragover');
        if (type === 'drop') void openPicked(library, event.dataTransfer.files);
      };
      addEventListener(type, hear, listening);
    }
    return () => listening.abort();
  }, [library]);
  return isHovering;
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveText({ name, text }: TextFile): void {
  download(`${stemOf(name)}.${text.trimStart().startsWith('{') ? 'json' : 'yaml'}`, text);
}

/** As it stands in the editor. */
export function saveScenario(desk: Desk): void {
  const work = desk.saved();
  saveText({ name: work.name, text: typedText(work) });
  if (work.draft !== undefined) desk.tell({ tone: 'warning', key: 'keep.saved-draft' });
}

export function saveRecord(desk: Desk): void {
  const { name, timeline, draft } = desk.getState().work;
  download(`${stemOf(name)}.record.json`, formatRecord(timeline.record()));
  if (draft) desk.tell({ tone: 'warning', key: 'keep.record-without-draft' });
}

export async function copyLink(desk: Desk): Promise<void> {
  const work = desk.saved();
  const link = `${location.href.split('#')[0]}${await toFragment(work)}`;
  const tell = (key: TextKey): void =>
    desk.tell(
      work.draft === undefined
        ? { tone: 'info', key, link }
        : { tone: 'warning', key: 'keep.link-without-draft', link },
    );
  try {
    await navigator.clipboard.writeText(link);
    tell('notice.link-copied');
  } catch {
    tell('notice.link-made');
  }
}
