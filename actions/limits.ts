import { chainIsTooLong } from '../guards/limits.js';
import type { Ending, SharedNote } from '../model/entries.js';
import type { Game } from '../model/game.js';
import type { PlayLimit } from '../model/limits.js';
import { limitOf } from '../model/table/options.js';
import { endGame } from './table.js';

const REASONS = { turnLimit: 'turn-limit', chainLimit: 'chain-limit', abilityLimit: 'ability-limit' };

/** As many names as a line of the journal can bear. */
const MOST_NAMED = 12;

function commonest(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_NAMED)
    .map(([name]) => name);
}

/** table.limits. Each of the abilities to blame is given as `unit#ability`. */
export function endAtLimit<G extends Game>(
  game: G,
  note: SharedNote,
  option: PlayLimit,
  blamed: readonly string[],
): G {
  return endGame(game, note, 'table.limits', 'unfinished', {
    reason: REASONS[option],
    limit: limitOf(game.scenario, option),
    abilities: commonest(blamed.map((key) => key.slice(key.indexOf('#') + 1))),
    units: commonest(blamed.map((key) => key.slice(0, key.indexOf('#')))),
  } satisfies Ending);
}

export function stopRunawayEffects<G extends Game>(game: G, note: SharedNote): G {
  const chains = (game.firing ? [game.firing, ...game.pending] : game.pending).map(({ chain }) => chain);
  if (!chainIsTooLong(game))
    return endAtLimit(
      game,
      note,
      'abilityLimit',
      chains.flatMap((chain) => chain.slice(-2)),
    );
  // The ability at the end of a chain has set nothing off yet.
  return endAtLimit(
    game,
    note,
    'chainLimit',
    chains.flatMap((chain) => chain.slice(0, -1)),
  );
}
