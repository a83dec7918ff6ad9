import {
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import type { Piece } from '../../../model/scene.js';
import type { Hex } from '../../../pathing/hex.js';
import { type Extent, hexByKey, type Point } from './geometry.js';
import type { Tabletop } from './table.js';
import { type BoardTool, piecesOn } from './tool.js';

/** Asks about a hex. Asking again about the same one counts only if it is insisted on, by a press or a key. */
export type Pointing = (hex: Hex, isInsistent?: boolean) => void;

/** A finger that rests this long drags. One that moves sooner scrolls the page. */
const HOLD_MS = 350;
const STILL_PIXELS = 10;
/** A quick stroke is reported in leaps, so the way between them is looked at this often. */
const STROKE_PIXELS = 8;

interface Press {
  readonly from: Hex;
  readonly origin: Point;
  /** A mouse may drag at once, and a finger after its hold. */
  mayDrag: boolean;
  isDragging: boolean;
  last: Point;
  lastHex: Hex;
}

const placeOf = ({ clientX, clientY }: MouseEvent): Point => [clientX, clientY];
const gapBetween = ([x, y]: Point, [toX, toY]: Point): number => Math.hypot(toX - x, toY - y);

/** A captured pointer's events stay with one element, so the hex is found by its place. */
function hexAt([x, y]: Point): Hex | undefined {
  return document.elementFromPoint(x, y)?.closest('[data-hex]')?.getAttribute('data-hex') ?? undefined;
}

function hexesBetween(from: Point, to: Point): Set<Hex> {
  const count = Math.ceil(gapBetween(from, to) / STROKE_PIXELS);
  const along = (axis: 0 | 1, i: number): number => from[axis] + ((to[axis] - from[axis]) * (i + 1)) / count;
  return new Set(Array.from({ length: count }, (_, i) => hexAt([along(0, i), along(1, i)]) ?? []).flat());
}

/**
 * The mouse, a finger and the keyboard on the board: pointing, picking, carrying a piece, and painting.
 * The `extent` that it gives stays the same throughout a stroke, even one that grows the map.
 */
export function useGestures(
  table: Tabletop,
  tool: BoardTool,
  whole: Extent,
  pointed: Hex | undefined,
  point: Pointing,
) {
  const { scene } = table;
  const svg = useRef<SVGSVGElement>(null);
  const press = useRef<Press>(undefined);
  /** The click that ends a drag or a hold picks nothing. */
  const wasDragged = useRef(false);
  const [carried, setCarried] = useState<Piece>();
  const [steady, setSteady] = useState<Extent>();

  function beginDrag(pressed: Press): void {
    pressed.isDragging = true;
    wasDragged.current = true;
    if (tool.paint) {
      setSteady(whole);
      tool.paint(pressed.from, pressed);
    } else if (tool.drop) setCarried(piecesOn(scene, pressed.from)[0]);
  }

  function end(hex?: Hex): void {
    press.current = undefined;
    setCarried(undefined);
    setSteady(undefined);
    if (carried && hex && hex !== carried.at) tool.drop?.(carried, hex);
  }

  function pick(hex: Hex): void {
    if (tool.paint) tool.paint(hex, {});
    else tool.pick?.(hex);
  }

  const onEscape = useEffectEvent(({ key, target }: globalThis.KeyboardEvent) => {
    if (key !== 'Escape' || (target instanceof Element && target.closest('dialog, input, [contenteditable]')))
      return;
    end();
    tool.cancel?.();
  });
  useEffect(() => {
    const listening = new AbortController();
    // React's own listeners for touch are passive, and so cannot keep the page from scrolling.
    svg.current?.addEventListener(
      'touchmove',
      (event) => press.current?.isDragging && event.preventDefault(),
      {
        passive: false,
        signal: listening.signal,
      },
    );
    addEventListener('keydown', (event) => onEscape(event), listening);
    return () => listening.abort();
  }, []);

  const pointer = {
    ref: svg,
    onPointerDown(event: PointerEvent): void {
      const origin = placeOf(event);
      const from = hexAt(origin);
      wasDragged.current = false;
      // A second finger makes it a pinch.
      if (!event.isPrimary) end();
      if (!from || event.button !== 0 || !event.isPrimary) return;
      const mayDrag = event.pointerType === 'mouse';
      const pressed = { from, origin, mayDrag, isDragging: false, last: origin, lastHex: from };
      press.current = pressed;
      point(from, true);
      event.currentTarget.setPointerCapture(event.pointerId);
      if (mayDrag) return;
      setTimeout(() => {
        if (press.current !== pressed) return;
        pressed.mayDrag = true;
        beginDrag(pressed);
      }, HOLD_MS);
    },
    onPointerMove(event: PointerEvent): void {
      const [place, pressed] = [placeOf(event), press.current];
      if (pressed && !pressed.mayDrag && gapBetween(pressed.origin, place) > STILL_PIXELS) end();
      if (event.pointerType === 'touch' && !pressed?.mayDrag) return;
      const hex = hexAt(place);
      if (hex) point(hex);
      if (!pressed?.mayDrag) return;
      if (!pressed.isDragging && hex !== pressed.from) beginDrag(pressed);
      if (!pressed.isDragging || !tool.paint) return;
      for (const crossed of hexesBetween(pressed.last, place)) {
        if (crossed !== pressed.lastHex) tool.paint(crossed, pressed);
        pressed.lastHex = crossed;
      }
      pressed.last = place;
    },
    onPointerUp: (event: PointerEvent) => press.current && end(hexAt(placeOf(event))),
    onPointerCancel: () => end(),
    onClick(event: MouseEvent): void {
      const hex = hexAt(placeOf(event));
      if (hex && !wasDragged.current) pick(hex);
    },
    // With the focus, the board would take the arrow keys that step through the game.
    onMouseDown(event: MouseEvent): void {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    },
    onContextMenu: (event: MouseEvent) => press.current && event.preventDefault(),
  };

  function onKeyDown(event: KeyboardEvent): void {
    const here = pointed ?? table.subject?.at ?? table.board.hexes[0] ?? 'A1';
    const next = event.shiftKey ? undefined : hexByKey(here, event.key, whole);
    if (next) point(next, true);
    else if (event.key === 'Enter' || event.key === ' ') {
      if (carried) end(here);
      else if (!event.repeat) pick(here);
    } else if (event.code === 'KeyM' && tool.drop) setCarried(piecesOn(scene, here)[0]);
    else return;
    event.preventDefault();
  }

  return { carried, extent: steady ?? whole, pointer, onKeyDown };
}
