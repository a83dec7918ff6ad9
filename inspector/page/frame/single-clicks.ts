import { useEffect } from 'react';

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 30;

/**
 * The first half of a double click changes what lies under the pointer, so the second would answer a question
 * that nobody has seen. It is dropped inside any element that has `data-single-click`.
 */
export function useSingleClicks(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let isFinger = false;
    let lastTap: MouseEvent | undefined;

    // Browsers count a mouse's clicks by the system's setting, but not all of them count taps.
    function isSecondHalf(click: MouseEvent): boolean {
      const isByKey = click.detail === 0;
      if (isByKey || !isFinger) return !isByKey && click.detail % 2 === 0;
      const isRepeat =
        lastTap !== undefined &&
        click.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
        Math.hypot(click.clientX - lastTap.clientX, click.clientY - lastTap.clientY) < DOUBLE_TAP_PIXELS;
      lastTap = isRepeat ? undefined : click;
      return isRepeat;
    }

    addEventListener('pointerdown', ({ pointerType }) => (isFinger = pointerType !== 'mouse'), options);
    addEventListener(
      'click',
      (click) => {
        const isGuarded = click.target instanceof Element && click.target.closest('[data-single-click]');
        if (!isSecondHalf(click) || !isGuarded) return;
        click.stopPropagation();
        click.preventDefault();
      },
      options,
    );
    return () => listening.abort();
  }, []);
}
