import type { Battle } from '../../model/battle/battle.js';

/** For the party, which makes every decision. A retreat or an unfinished battle is neither won nor lost. */
export function battleVerdict({ outcome }: Battle): 'won' | 'lost' | undefined {
  if (outcome === 'victory') return 'won';
  return outcome === 'defeat' ? 'lost' : undefined;
}
