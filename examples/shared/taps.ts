const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;

/** Drops the second tap of a double tap, which would answer the next question unseen. Undo and Redo may repeat. */
export function ignoreDoubleTaps(): void {
  let last = { x: 0, y: 0, time: -Infinity };
  const filter = (event: MouseEvent): void => {
    // A click from the keyboard has no `detail`.
    if (event.detail === 0 || (event.target instanceof Element && event.target.closest('footer'))) return;
    const { x, y, timeStamp: time } = event;
    if (time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX)
      event.stopPropagation();
    else last = { x, y, time };
  };
  addEventListener('click', filter, { capture: true });
}
