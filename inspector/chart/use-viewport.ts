import { type RefObject, useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { FONT_SIZE } from './measure.js';
import type { Point, Rect, Size } from './sizes.js';

// Panning is the browser's own scrolling, which brings scroll bars and touch with it.

const LEGIBLE = 10 / FONT_SIZE;
const SCALES = { least: 0.08, most: 3 };
const SLACK = 8;
const DRAG_STARTS = 4;

export interface Viewport {
  readonly ref: RefObject<HTMLDivElement | null>;
  readonly scale: number;
  readonly isWhole: boolean;
  zoom(factor: number): void;
  /** The whole chart, or if it shows already, the size for reading. */
  fit(): void;
  pan(by: Point): void;
  /** Brings into view the first of these that fits, or else the last. */
  reveal(rects: readonly Rect[]): void;
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

function useSize(ref: Viewport['ref']): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const view = ref.current;
    if (!view) return;
    // The outer size, which a scroll bar that comes and goes does not change.
    const observer = new ResizeObserver(() =>
      setSize({ width: view.offsetWidth, height: view.offsetHeight }),
    );
    observer.observe(view, { box: 'border-box' });
    return () => observer.disconnect();
  }, [ref]);
  return size;
}

function useDragging(ref: Viewport['ref']): void {
  useEffect(() => {
    const view = ref.current;
    if (!view) return;
    const stop = new AbortController();
    const options = { signal: stop.signal };
    let grip: (Point & { readonly left: number; readonly top: number }) | undefined;
    const take = ({
      pointerType,
      button,
      clientX,
      clientY,
      target,
      offsetX,
      offsetY,
    }: PointerEvent): void => {
      const isOnBar = target === view && (offsetX >= view.clientWidth || offsetY >= view.clientHeight);
      const isGrip = pointerType === 'mouse' && button === 0 && !isOnBar;
      grip = isGrip ? { x: clientX, y: clientY, left: view.scrollLeft, top: view.scrollTop } : undefined;
    };
    const drag = ({ buttons, clientX, clientY, pointerId }: PointerEvent): void => {
      if (!grip || buttons !== 1) return;
      const [x, y] = [clientX - grip.x, clientY - grip.y];
      // Captured, the click that ends a drag falls on the background, and selects nothing.
      if (Math.hypot(x, y) > DRAG_STARTS) view.setPointerCapture(pointerId);
      if (view.hasPointerCapture(pointerId)) view.scrollTo(grip.left - x, grip.top - y);
    };
    view.addEventListener('pointerdown', take, options);
    view.addEventListener('pointermove', drag, options);
    view.addEventListener('lostpointercapture', () => (grip = undefined), options);
    return () => stop.abort();
  }, [ref]);
}

/** Where the picture's corner is, as seen from the view's. */
function cornerOf(view: HTMLElement): Point {
  const [outer, inner] = [view, view.querySelector('svg') ?? view].map((one) => one.getBoundingClientRect());
  return { x: (inner?.x ?? 0) - (outer?.x ?? 0), y: (inner?.y ?? 0) - (outer?.y ?? 0) };
}

export function useViewport(picture: Size | undefined): Viewport {
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  useDragging(ref);
  const [chosen, setChosen] = useState<number | 'whole'>();
  const across = picture ? (size.width - 3 * SLACK) / picture.width : 1;
  const down = picture ? (size.height - 2 * SLACK) / picture.height : 1;
  const whole = clamp(Math.min(across, down), SCALES.least, 1.5);
  const scale = chosen === 'whole' ? whole : (chosen ?? clamp(across, LEGIBLE, 1));

  // The point of the picture that a zoom must keep where it is.
  const pivot = useRef<{ readonly picture: Point; readonly view: Point }>(undefined);
  const zoom = useCallback(
    (factor: number, about?: Point): void => {
      const view = ref.current;
      const next = clamp(scale * factor, SCALES.least, SCALES.most);
      if (!view || next === scale) return;
      const { x, y } = about ?? { x: view.clientWidth / 2, y: view.clientHeight / 2 };
      const corner = cornerOf(view);
      pivot.current = { view: { x, y }, picture: { x: (x - corner.x) / scale, y: (y - corner.y) / scale } };
      setChosen(next);
    },
    [scale],
  );
  useLayoutEffect(() => {
    const [view, kept] = [ref.current, pivot.current];
    pivot.current = undefined;
    if (!view || !kept) return;
    const { x, y } = cornerOf(view);
    view.scrollBy(x + kept.picture.x * scale - kept.view.x, y + kept.picture.y * scale - kept.view.y);
  }, [scale]);

  useEffect(() => {
    const view = ref.current;
    // A pinch on a touchpad comes as a wheel with Ctrl. React's own wheel listener could not cancel it.
    const onWheel = (event: WheelEvent): void => {
      if (!view || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      const { x, y } = view.getBoundingClientRect();
      zoom(Math.exp(-clamp(event.deltaY, -25, 25) / 125), { x: event.clientX - x, y: event.clientY - y });
    };
    view?.addEventListener('wheel', onWheel, { passive: false });
    return () => view?.removeEventListener('wheel', onWheel);
  }, [zoom]);

  // It changes with the view's size and with a fit, so that what was in sight is brought back. A zoom leaves it be.
  const fitted = typeof chosen === 'number' ? 0 : scale;
  const reveal = useCallback(
    (rects: readonly Rect[]): void => {
      const view = ref.current;
      if (!view || !picture || size.height === 0) return;
      const now = fitted || (view.querySelector('svg')?.clientWidth ?? 0) / picture.width;
      const corner = cornerOf(view);
      const along = (axis: 'x' | 'y', extent: 'width' | 'height', room: number): number => {
        const span = (one: Rect) => ({ start: corner[axis] + one[axis] * now, length: one[extent] * now });
        const rect = rects.find((one) => one[extent] * now <= room - SLACK) ?? rects.at(-1);
        if (!rect) return 0;
        const { start, length } = span(rect);
        const shift = start >= 0 && start + length <= room ? 0 : start + length / 2 - room / 2;
        // What holds it is too large to show whole, so none of the view is spent outside that.
        const outer = rects[rects.indexOf(rect) - 1];
        if (!outer) return shift;
        const around = span(outer);
        return clamp(shift, around.start - SLACK, around.start + around.length - room + SLACK);
      };
      view.scrollBy(along('x', 'width', view.clientWidth), along('y', 'height', view.clientHeight));
    },
    [picture, size, fitted],
  );

  return {
    ref,
    scale,
    isWhole: chosen === 'whole',
    zoom,
    reveal,
    fit: () => setChosen(chosen === 'whole' ? undefined : 'whole'),
    pan: ({ x, y }) => ref.current?.scrollBy(x, y),
  };
}
