import { useEffect } from 'react';
import type { Desk } from '../work/desk.js';

const SMALL_FIELD = 'input:not([type=checkbox], [type=radio], [type=range])';
const TAKES_KEYS = `${SMALL_FIELD}, [type=radio], textarea, select, [contenteditable], dialog, dialog *`;

const matches = (target: EventTarget | null, selector: string): boolean =>
  target instanceof Element && target.matches(selector);

/** Keys go by their place, so that they work in a Russian layout too. */
function commandOf(desk: Desk, event: KeyboardEvent, hasTime: boolean): (() => void) | undefined {
  const { code, shiftKey, ctrlKey, metaKey, altKey, target } = event;
  if (ctrlKey || metaKey) {
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : code.replace('Key', '');
    // The scenario's text shares the page's undo; a small field keeps the browser's own.
    if (matches(target, SMALL_FIELD)) return undefined;
    if (letter === 'Y' || (letter === 'Z' && shiftKey)) return () => desk.redo();
    return letter === 'Z' ? () => desk.undo() : undefined;
  }
  if (code === 'Escape') return () => desk.tell(undefined);
  if (altKey || !hasTime || matches(target, TAKES_KEYS)) return undefined;
  const stride = shiftKey ? 'decision' : 'microstep';
  return {
    ArrowLeft: () => desk.play.back(stride),
    ArrowRight: () => desk.play.forward(stride),
    BracketLeft: () => desk.play.back('round'),
    BracketRight: () => desk.play.forward('round'),
    KeyP: () => desk.play.toggleRunning(),
  }[code];
}

/** A list that was used with the mouse would keep the arrow keys, and change again at the next. */
function releaseLists(options: AddEventListenerOptions): void {
  let isByPointer = false;
  addEventListener('pointerdown', () => (isByPointer = true), options);
  addEventListener('keydown', () => (isByPointer = false), options);
  addEventListener(
    'change',
    ({ target }) => isByPointer && target instanceof HTMLSelectElement && target.blur(),
    options,
  );
}

export function useShortcuts(desk: Desk, hasTime: boolean): void {
  useEffect(() => {
    const listening = new AbortController();
    const hear = (event: KeyboardEvent): void => {
      const command = event.defaultPrevented ? undefined : commandOf(desk, event, hasTime);
      if (!command) return;
      // Escape must still close a menu.
      if (event.code !== 'Escape') event.preventDefault();
      command();
    };
    addEventListener('keydown', hear, listening);
    if (hasTime) releaseLists(listening);
    return () => listening.abort();
  }, [desk, hasTime]);
}
