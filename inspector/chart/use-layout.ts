import { useEffect, useState } from 'react';
import type { ChartState } from '../../play/chart/graph.js';
import type { Layout } from './layout.js';
import type { PreparedChart } from './prepared-chart.js';

interface LayoutResult {
  readonly layout?: Layout;
  readonly error?: string;
}

/** The layout for these unfolded states. While a new one is being made, the last one stays. */
export function useLayout(chart: PreparedChart, unfolded: readonly ChartState[]): LayoutResult {
  const [last, setLast] = useState<LayoutResult>({});
  const known = chart.known(unfolded);
  if (known && known !== last.layout) setLast({ layout: known });

  useEffect(() => {
    if (known) return;
    let isWanted = true;
    chart.layOut(unfolded).then(
      (layout) => isWanted && setLast({ layout }),
      (error: unknown) => isWanted && setLast({ error: String(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [chart, unfolded, known]);

  const isDrawn = last.layout !== undefined;
  useEffect(() => {
    if (!isDrawn) return;
    const stop = new AbortController();
    // A layout that fails is reported when it is asked for.
    chart.prepare(stop.signal).catch(() => {});
    return () => stop.abort();
  }, [chart, isDrawn]);

  return known ? { layout: known } : last;
}
