import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import type { Piece } from '../../../model/scene.js';
import type { Hex } from '../../../pathing/hex.js';
import { type Extent, hexByKey } from './geometry.js';
import type { Tabletop } from './table.js';
import { type BoardTool, piecesOn } from './tool.js';

/** Asks about a hex. Asking again about the same one counts only if it is insisted on, by a press or a key. */
export type Pointing = (hex: Hex, isInsistent?: boolean) => void;

/** A finger's events stay with the element that it first touched, so the hex is found by its place. */
function hexUnder({ clientX, clientY }: PointerEvent): Hex | undefined {
  return (
    document.elementFromPoint(clientX, clientY)?.closest('[data-hex]')?.getAttribute('data-hex') ?? undefined
  );
}

/** The pointer and the keyboard on the board: pointing, picking, carrying a piece, and painting. */
export function useGestures(
  table: Tabletop,
  tool: BoardTool,
  extent: Extent,
  pointed: Hex | undefined,
  point: Pointing,
) {
  const { scene } = table;
  const press = useRef<{ readonly from: Hex; last: Hex }>(undefined);
  const [carried, setCarried] = useState<Piece>();

  function drop(hex: Hex | undefined): void {
    setCarried(undefined);
    if (carried && hex && hex !== carried.at) tool.drop?.(carried, hex);
  }

  const pointer = {
    onPointerDown(event: PointerEvent): void {
      const hex = hexUnder(event);
      if (!hex || event.button !== 0) return;
      point(hex, true);
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { from: hex, last: hex };
      tool.paint?.(hex, press.current);
    },
    onPointerMove(event: PointerEvent): void {
      const hex = hexUnder(event);
      const pressed = press.current;
      if (!hex) return;
      point(hex);
      if (!pressed || hex === pressed.last) return;
      pressed.last = hex;
      if (tool.paint) tool.paint(hex, pressed);
      else if (tool.drop) setCarried(piecesOn(scene, pressed.from)[0]);
    },
    onPointerUp(event: PointerEvent): void {
      const hex = hexUnder(event);
      const from = press.current?.from;
      press.current = undefined;
      if (carried) drop(hex);
      else if (hex && hex === from && !tool.paint) tool.pick?.(hex);
    },
    onPointerCancel(): void {
      press.current = undefined;
      drop(undefined);
    },
  };

  function onKeyDown(event: KeyboardEvent): void {
    const here = pointed ?? table.subject?.at ?? table.board.hexes[0] ?? 'A1';
    const next = event.shiftKey ? undefined : hexByKey(here, event.key, extent);
    if (next) point(next, true);
    else if (event.key === 'Enter' || event.key === ' ') {
      if (carried) drop(here);
      else if (tool.paint) tool.paint(here, {});
      else tool.pick?.(here);
    } else if (event.code === 'KeyM' && tool.drop) setCarried(piecesOn(scene, here)[0]);
    else if (event.key === 'Escape') {
      drop(undefined);
      tool.cancel?.();
      return;
    } else return;
    event.preventDefault();
  }

  return { carried, pointer, onKeyDown };
}
