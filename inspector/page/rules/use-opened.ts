import { useState } from 'react';
import { sameJson } from '../../../model/json.js';

interface Opened<T> {
  readonly index: number;
  /** Absent for a new one. */
  readonly item?: T;
}

/** The item of a list whose form is open. If an undo or the text changes that item, the form closes. */
export function useOpened<T>(items: readonly T[]) {
  const [opened, setOpened] = useState<Opened<T>>();
  const isStale = opened?.item !== undefined && !sameJson(opened.item, items[opened.index]);
  if (isStale) setOpened(undefined);
  return {
    opened:
      opened && !isStale
        ? { ...opened, index: opened.item === undefined ? items.length : opened.index }
        : undefined,
    open: (index: number): void => setOpened({ index, item: items[index] }),
    close: (): void => setOpened(undefined),
  };
}

/** Keys for a list in which two items may be equal. An item keeps its key, and so the keyboard, as it moves. */
export function keyed<T>(items: readonly T[]): { key: string; item: T; index: number }[] {
  const texts = items.map((item) => JSON.stringify(item));
  return items.map((item, index) => {
    const copy = texts.slice(0, index).filter((text) => text === texts[index]).length;
    return { key: `${texts[index]} ${copy}`, item, index };
  });
}
