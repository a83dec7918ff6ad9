import type { Choice } from '../../model/decision.js';
import { isList } from '../../model/json.js';
import type { Hex } from '../../pathing/index.js';

/** The hexes that a move enters. Nothing for any other event. */
export function pathIn({ type, path }: Choice): readonly Hex[] | undefined {
  return type === 'move' && isList(path) ? path.map(String) : undefined;
}
