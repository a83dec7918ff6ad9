import { useEffect, useState } from 'react';
import type { Atlas } from './atlas.js';
import type { ChartState } from './graph.js';
import type { Layout } from './layout.js';

interface Drawn {
  readonly layout?: Layout;
  readonly error?: string;
}

/** The layout for these unfolded states. While a new one is being made, the last one stays. */
export function useLayout(atlas: Atlas, unfolded: readonly ChartState[]): Drawn {
  const [last, setLast] = useState<Drawn>({});
  const known = atlas.known(unfolded);
  if (known && known !== last.layout) setLast({ layout: known });

  useEffect(() => {
    if (known) return;
    let isWanted = true;
    atlas.layOut(unfolded).then(
      (layout) => isWanted && setLast({ layout }),
      (error: unknown) => isWanted && setLast({ error: String(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [atlas, unfolded, known]);

  const isDrawn = last.layout !== undefined;
  useEffect(() => {
    if (!isDrawn) return;
    const stop = new AbortController();
    // A layout that fails is reported when it is asked for.
    atlas.prepare(stop.signal).catch(() => {});
    return () => stop.abort();
  }, [atlas, isDrawn]);

  return known ? { layout: known } : last;
}
