import { watcher } from '../guards/watching.js';
import type { Ability, Bearer, Cause, Trigger } from '../model/ability.js';
import { changed } from '../model/copying.js';
import type { Game } from '../model/game.js';
import { must } from '../model/json.js';

function triggerOf(game: Game, bearer: Bearer, ability: Ability, cause?: Cause): Trigger {
  return {
    owner: bearer.id,
    at: must(bearer.at, `${bearer.id} on the map`),
    ability,
    chain: [...(game.firing?.chain ?? []), `${bearer.origin ?? bearer.id}#${ability.name}`],
    ...cause,
  };
}

/** Puts these abilities on the stack, but none within its own consequences (effects.order). */
export function queue<G extends Game>(
  game: G,
  bearer: Bearer,
  abilities: readonly Ability[],
  cause?: Cause,
): G {
  if (abilities.length === 0 || bearer.at === null) return game;
  watcher?.setOff(abilities, bearer);
  const triggers = abilities
    .map((ability) => triggerOf(game, bearer, ability, cause))
    .filter(({ chain }) => new Set(chain).size === chain.length);
  return changed(game, { pending: [...game.pending, ...triggers] });
}

/** Sets off the abilities with this timing, of those bearers that are on the map. */
export function setOff<G extends Game>(game: G, when: string, bearers: readonly Bearer[], cause?: Cause): G {
  let next = game;
  for (const bearer of bearers) {
    if (bearer.abilities.length === 0) continue;
    const due = bearer.abilities.filter((ability) => ability.when === when);
    next = queue(next, bearer, due, cause);
  }
  return next;
}
