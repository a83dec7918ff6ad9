import { createRoot } from 'react-dom/client';
import { must } from '../../model/json.js';
import type { RuleSet } from '../../play/rule-set.js';
import { App } from './app.js';
import { LibraryContext } from './library/context.js';
import { Library } from './library/library.js';
import { Shelf } from './library/shelf.js';
import { CHANGES_PATH, type Change, type PageData } from './page-data.js';
import { isLink } from './work/link.js';

async function openLibrary(ruleSets: readonly RuleSet[], data: PageData): Promise<Library> {
  const shelf = new Shelf();
  const tabs = new BroadcastChannel('battlechart.v2');
  tabs.addEventListener('message', (message) => void shelf.reread(String(message.data)));
  await shelf.load();
  // A tab that slept has missed messages, and one that closed has sent none.
  addEventListener('focus', () => void shelf.load());
  return new Library(ruleSets, data, shelf, {
    page: location.pathname,
    written: (id) => tabs.postMessage(id),
  });
}

function keepOnLeaving(library: Library): void {
  const park = () => {
    library.keeper.settle();
    return library.shelf.park();
  };
  // A phone may end a hidden tab with no further event.
  document.addEventListener('visibilitychange', () => document.hidden && park());
  addEventListener('pagehide', park);
  addEventListener('beforeunload', (event) => {
    if (park().some((kept) => library.isOwn(kept))) event.preventDefault();
  });
}

async function followLinks(library: Library): Promise<void> {
  const follow = async (): Promise<void> => {
    const { hash } = location;
    if (hash.length < 2) return;
    // Left in the address, the link would be opened again at every reload.
    history.replaceState(null, '', location.pathname + location.search);
    await library.openLink(hash);
  };
  addEventListener('hashchange', follow);
  // A link to a page on another disk cannot be followed, but it can be pasted.
  addEventListener('paste', ({ target, clipboardData, defaultPrevented }) => {
    const text = clipboardData?.getData('text') ?? '';
    const isTyping = target instanceof Element && target.closest('input, textarea, [contenteditable]');
    if (!isTyping && !defaultPrevented && isLink(text)) void library.openLink(text);
  });
  await follow();
}

function watchFile(library: Library): void {
  const changes = new EventSource(CHANGES_PATH);
  changes.addEventListener('open', () => library.isCutOff.set(false));
  changes.addEventListener('error', () => library.isCutOff.set(true));
  changes.addEventListener('message', ({ data }) => {
    const change: Change = JSON.parse(data);
    if (change.type === 'rules') location.reload();
    else if (change.type === 'file') library.fileChanged(change.file);
    else library.desk.tell({ tone: 'bad', key: 'notice.unreadable', details: change.lines });
  });
}

export async function showPage(ruleSets: readonly RuleSet[]): Promise<void> {
  const data: PageData = JSON.parse(must(document.getElementById('data')?.textContent, "the page's data"));
  const library = await openLibrary(ruleSets, data);
  keepOnLeaving(library);
  await followLinks(library);
  if (data.watching) watchFile(library);
  createRoot(must(document.getElementById('page'), 'a place for the page')).render(
    <LibraryContext value={library}>
      <App desk={library.desk} />
    </LibraryContext>,
  );
}
