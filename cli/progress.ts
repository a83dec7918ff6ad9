import { asText, type Stream } from './terminal.js';

export interface Progress {
  /** `note` follows the bar. Cheap enough to call for every game. */
  show(done: number, total: number, note?: string): void;
  /** Wipes the bar, so that what is printed next starts on a clean line. */
  clear(): void;
}

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const WIPE_LINE = '\r\x1b[K';

/** A progress bar for standard error. Off a terminal it writes nothing, and a short job never shows it. */
export function progressBar(
  stream: Stream & { readonly columns?: number },
  label: string,
  now: () => number = Date.now,
): Progress {
  let drawnAt = now();
  let isShown = false;
  return {
    show(done, total, note = `${done} of ${total}`) {
      if (!stream.isTTY || now() - drawnAt < REDRAW_MS) return;
      drawnAt = now();
      isShown = true;
      const filled = Math.round(BAR_WIDTH * Math.min(1, done / Math.max(total, 1)));
      const line = asText(`${label} [${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${note}`);
      // A line that wraps could not be wiped.
      stream.write(WIPE_LINE + line.slice(0, (stream.columns || 80) - 1));
    },
    clear() {
      if (isShown) stream.write(WIPE_LINE);
      isShown = false;
    },
  };
}
