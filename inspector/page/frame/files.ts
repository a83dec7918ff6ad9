import { useEffect, useState } from 'react';
import { MAX_RECORD_BYTES } from '../../../play/read-record.js';
import { formatRecord } from '../../../play/record.js';
import { decodeFile } from '../../../scenario/decode.js';
import type { Desk } from '../work/desk.js';
import { toFragment } from '../work/link.js';
import type { Work } from '../work/work.js';

export async function openPicked(desk: Desk, file: File | undefined): Promise<void> {
  if (!file) return;
  const { name } = file;
  if (file.size > MAX_RECORD_BYTES)
    return desk.tell({ tone: 'bad', key: 'notice.too-large', values: { name } });
  // A folder that is dropped cannot be read at all.
  const bytes = await file.arrayBuffer().catch(() => undefined);
  const decoded = bytes && decodeFile(new Uint8Array(bytes));
  if (decoded?.ok) desk.open({ name, text: decoded.text });
  else desk.tell({ tone: 'bad', key: 'notice.not-text', values: { name } });
}

/** Opens a file that is dropped anywhere on the page. True while one hovers over it. */
export function useDrop(desk: Desk): boolean {
  const [isHovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      const hear = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        setHovering(type === 'dragover');
        if (type === 'drop') void openPicked(desk, event.dataTransfer.files[0]);
      };
      addEventListener(type, hear, listening);
    }
    return () => listening.abort();
  }, [desk]);
  return isHovering;
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const stemOf = (name: string): string => name.replace(/(\.record)?\.\w+$/, '');

export function saveScenario({ name, text, draft }: Work): void {
  download(`${stemOf(name)}.${text.trimStart().startsWith('{') ? 'json' : 'yaml'}`, draft?.text ?? text);
}

export function saveRecord({ name, timeline }: Work): void {
  download(`${stemOf(name)}.record.json`, formatRecord(timeline.record()));
}

export async function copyLink(desk: Desk): Promise<void> {
  const link = `${location.href.split('#')[0]}${await toFragment(desk.saved())}`;
  try {
    await navigator.clipboard.writeText(link);
    desk.tell({ tone: 'info', key: 'notice.link-copied', link });
  } catch {
    desk.tell({ tone: 'info', key: 'notice.link-made', link });
  }
}
