import { useEffect } from 'react';
import type { Desk } from '../work/desk.js';

function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.matches('input:not([type=checkbox]), textarea, select, [contenteditable], dialog *')
  );
}

/** Keys go by their place, so that they work in a Russian layout too. */
function commandOf(desk: Desk, event: KeyboardEvent, hasTime: boolean): (() => void) | undefined {
  const { code, shiftKey, ctrlKey, metaKey, altKey, target } = event;
  if (ctrlKey || metaKey) {
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : code.replace('Key', '');
    // The scenario's text shares the page's undo; a small field keeps the browser's own.
    if (target instanceof HTMLInputElement && target.type !== 'checkbox' && target.type !== 'range')
      return undefined;
    if (letter === 'Y' || (letter === 'Z' && shiftKey)) return () => desk.redo();
    return letter === 'Z' ? () => desk.undo() : undefined;
  }
  if (code === 'Escape') return () => desk.tell(undefined);
  if (altKey || !hasTime || isTyping(target)) return undefined;
  const { running, isThinking } = desk.getState();
  const stride = shiftKey ? 'decision' : 'microstep';
  return {
    ArrowLeft: () => desk.play.back(stride),
    ArrowRight: () => desk.play.forward(stride),
    BracketLeft: () => desk.play.back('round'),
    BracketRight: () => desk.play.forward('round'),
    KeyP: () => desk.play.run(running === 'game' || isThinking ? 'nothing' : 'game'),
  }[code];
}

export function useShortcuts(desk: Desk, hasTime: boolean): void {
  useEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const command = event.defaultPrevented ? undefined : commandOf(desk, event, hasTime);
      if (!command) return;
      // Escape must still close a menu.
      if (event.code !== 'Escape') event.preventDefault();
      command();
    };
    addEventListener('keydown', hear);
    return () => removeEventListener('keydown', hear);
  }, [desk, hasTime]);
}
