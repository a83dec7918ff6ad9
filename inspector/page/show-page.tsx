import { createRoot } from 'react-dom/client';
import { must } from '../../model/json.js';
import type { RuleSet } from '../../play/rule-set.js';
import { App } from './app.js';
import { CHANGES_PATH, type Change, type PageData } from './page-data.js';
import { Desk } from './work/desk.js';
import { isLink } from './work/link.js';
import { keep, keptWork } from './work/storage.js';

function followLinks(desk: Desk): void {
  const follow = (): void => {
    const { hash } = location;
    if (hash.length < 2) return;
    // Left in the address, the link would replace later work at every reload.
    history.replaceState(null, '', location.pathname + location.search);
    void desk.openLink(hash);
  };
  follow();
  addEventListener('hashchange', follow);
  // A link to a page on another disk cannot be followed, but it can be pasted.
  addEventListener('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text') ?? '';
    const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if (!isTyping && isLink(text)) void desk.openLink(text);
  });
}

function watchFile(desk: Desk): void {
  new EventSource(CHANGES_PATH).addEventListener('message', ({ data }) => {
    const change: Change = JSON.parse(data);
    if (change.type === 'rules') location.reload();
    else if (change.type === 'file') desk.fileChanged(change.file);
    else desk.tell({ tone: 'bad', key: 'notice.unreadable', details: change.lines });
  });
}

export function showPage(ruleSets: readonly RuleSet[]): void {
  const data: PageData = JSON.parse(must(document.getElementById('data')?.textContent, "the page's data"));
  const desk = new Desk(ruleSets, data, keptWork());
  keep(desk);
  followLinks(desk);
  if (data.watching) watchFile(desk);
  createRoot(must(document.getElementById('page'), 'a place for the page')).render(
    <App desk={desk} data={data} />,
  );
}
