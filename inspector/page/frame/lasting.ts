import { useSyncExternalStore } from 'react';

/** A value that outlives the components that show it, and so a change of tab. */
export class Lasting<T> {
  private value: T;
  private readonly listeners = new Set<() => void>();

  constructor(initial: T) {
    this.value = initial;
  }

  get = (): T => this.value;

  set = (value: T): void => {
    this.value = value;
    for (const listener of this.listeners) listener();
  };

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}

export function useLasting<T>({ subscribe, get, set }: Lasting<T>): [T, (value: T) => void] {
  return [useSyncExternalStore(subscribe, get), set];
}
