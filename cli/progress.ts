import { asText, print, type Stream } from './terminal.js';

export interface Progress {
  /** `note` follows the bar, in place of the count and the time left. Cheap enough to call for every game. */
  show(done: number, total: number, note?: string): void;
  /** Wipes the bar, so that what is printed next starts on a clean line. */
  clear(): void;
}

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const LOG_MS = 60_000;
const WIPE_LINE = '\r\x1b[K';

/** Until then, starting up would count for too much in the time left. */
const ESTIMATE_AFTER_MS = 3000;

function roughly(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  const minutes = Math.round(seconds / 60);
  if (seconds < 90) return `${seconds} s`;
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Words such as `40 of 100, about 3 min left`. Between two steps of a slow job, the time counts down. */
function counter(now: () => number): (done: number, total: number) => string {
  const start = { done: 0, at: now() };
  let [first, latest] = [start, start];
  return (done, total) => {
    if (done !== latest.done) latest = { done, at: now() };
    if (first === start) first = latest;
    // The time to the first step includes starting up, so it is left out once there is as much without it.
    const since = latest.at - first.at >= first.at - start.at ? first : start;
    const left = ((latest.at - since.at) * (total - done)) / (done - since.done) - (now() - latest.at);
    const isKnown = done > since.done && latest.at - start.at >= ESTIMATE_AFTER_MS && left > 0;
    return `${done} of ${total}${isKnown ? `, about ${roughly(left)} left` : ''}`;
  };
}

/**
 * A progress bar for standard error. A short job never shows it. Off a terminal it writes nothing, or with
 * `logs` a plain line each minute.
 */
export function progressBar(
  stream: Stream & { readonly columns?: number },
  label: string,
  now: () => number = Date.now,
  { logs = false } = {},
): Progress {
  let drawnAt = now();
  let isShown = false;
  const count = counter(now);
  return {
    show(done, total, note) {
      if (!(stream.isTTY || logs) || now() - drawnAt < (stream.isTTY ? REDRAW_MS : LOG_MS)) return;
      drawnAt = now();
      const words = note ?? count(done, total);
      if (!stream.isTTY) return print(stream, [`${label}: ${words}`]);
      isShown = true;
      const filled = Math.round(BAR_WIDTH * Math.min(1, done / Math.max(total, 1)));
      const line = asText(`${label} [${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${words}`);
      // A line that wraps could not be wiped.
      stream.write(WIPE_LINE + line.slice(0, (stream.columns || 80) - 1));
    },
    clear() {
      if (isShown) stream.write(WIPE_LINE);
      isShown = false;
    },
  };
}
