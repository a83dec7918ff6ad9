import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import type { Piece } from '../../../model/scene.js';
import type { Hex } from '../../../pathing/hex.js';
import { type Extent, hexByKey } from './geometry.js';
import type { Tabletop } from './table.js';
import { dropPiece, paintHex, pickHex, piecesOn } from './touch.js';

/** Asks about a hex. Asking again about the same one counts only if it is insisted on, by a press or a key. */
export type Pointing = (hex: Hex, isInsistent?: boolean) => void;

/** A finger's events stay with the element that it first touched, so the hex is found by its place. */
function hexUnder({ clientX, clientY }: PointerEvent): Hex | undefined {
  return (
    document.elementFromPoint(clientX, clientY)?.closest('[data-hex]')?.getAttribute('data-hex') ?? undefined
  );
}

/** The pointer and the keyboard on the board: pointing, picking, carrying a piece, and painting. Under a heat map they only point. */
export function useGestures(
  table: Tabletop,
  extent: Extent,
  pointed: Hex | undefined,
  point: Pointing,
  isCovered: boolean,
) {
  const { scene, brush, route, hold } = table;
  const press = useRef<{ readonly from: Hex; last: Hex }>(undefined);
  const [carried, setCarried] = useState<Piece>();

  function drop(hex: Hex | undefined): void {
    setCarried(undefined);
    if (carried && hex) dropPiece(table, carried, hex);
  }

  const pointer = {
    onPointerDown(event: PointerEvent): void {
      const hex = hexUnder(event);
      if (!hex || event.button !== 0) return;
      point(hex, true);
      if (isCovered) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { from: hex, last: hex };
      paintHex(table, hex, press.current);
    },
    onPointerMove(event: PointerEvent): void {
      const hex = hexUnder(event);
      const pressed = press.current;
      if (!hex) return;
      point(hex);
      if (!pressed || hex === pressed.last) return;
      pressed.last = hex;
      if (brush !== undefined) paintHex(table, hex, pressed);
      else if (!route) setCarried(piecesOn(scene, pressed.from)[0]);
    },
    onPointerUp(event: PointerEvent): void {
      const hex = hexUnder(event);
      const from = press.current?.from;
      press.current = undefined;
      if (carried) drop(hex);
      else if (hex && hex === from && brush === undefined) pickHex(table, hex);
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
    else if (isCovered) return;
    else if (event.key === 'Enter' || event.key === ' ') {
      if (carried) drop(here);
      else pickHex(table, here);
    } else if (event.code === 'KeyM') setCarried(piecesOn(scene, here)[0]);
    else if (event.key === 'Escape') {
      drop(undefined);
      hold({ selected: undefined, narrowed: undefined, route: undefined, brush: undefined });
      return;
    } else return;
    event.preventDefault();
  }

  return { carried, pointer, onKeyDown };
}
