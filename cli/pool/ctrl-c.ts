/** What a shell reports for a command that Ctrl-C ended. */
export const EXIT_STOPPED = 130;

/** While the job runs, Ctrl-C aborts its signal instead of ending the program. */
export async function untilCtrlC<T>(job: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  // Not `once`: under npx one Ctrl-C arrives twice, from the terminal and from npm.
  process.on('SIGINT', abort);
  try {
    return await job(controller.signal);
  } finally {
    process.off('SIGINT', abort);
  }
}
