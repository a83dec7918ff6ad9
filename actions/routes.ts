import { pausesRoute, recipientsOf } from '../guards/effects.js';
import type { AbilityRules, Bearer, Effect } from '../model/ability.js';
import { changed } from '../model/copying.js';
import type { SharedFact, SharedNote } from '../model/entries.js';
import type { Game, Route } from '../model/game.js';
import { must } from '../model/json.js';
import type { Hex } from '../pathing/hex.js';

/** One step: puts the unit on the hex, and sets off whatever reacts to that. `game.route` is as before the step. */
export type EnterHex<G, F> = (game: G, note: (fact: F) => void, unit: string, hex: Hex) => G;

export function setOut<G extends Game>(
  game: G,
  unit: string,
  rule: string,
  from: Hex,
  path: readonly Hex[],
): G {
  return changed(game, { route: { unit, rule, from, entered: [], ahead: [...path] } });
}

function noteMove(note: SharedNote, { unit, rule, from, entered }: Route): void {
  note({ type: 'moved', rule, unit, from, path: entered });
}

/**
 * Walks the route until it ends or something reacts (move.triggers).
 * `moved` is written once, when it is known how far the unit got.
 */
export function walk<G extends Game, F>(
  game: G,
  note: (fact: NoInfer<F> | SharedFact) => void,
  rules: AbilityRules<G>,
  step: EnterHex<G, F>,
): G {
  let route = must(game.route, 'a route');
  let next = game;
  const onTheWay: F[] = [];
  for (const hex of route.ahead) {
    const stepped = step(next, (fact) => onTheWay.push(fact), route.unit, hex);
    route = { ...route, entered: [...route.entered, hex], ahead: route.ahead.slice(1) };
    next = changed(stepped, { route: route.ahead.length > 0 ? route : null });
    if (next.pending.length === 0) continue;
    if (pausesRoute(next, rules)) break;
    next = changed(next, { pending: [] });
  }
  if (next.route)
    note({
      type: 'passing',
      rule: 'move.triggers',
      unit: route.unit,
      at: route.entered.at(-1) ?? route.from,
    });
  else noteMove(note, route);
  for (const fact of onTheWay) note(fact);
  return next;
}

/** move.triggers: a unit that is defeated on the way stops there. */
export function haltRoute<G extends Game>(game: G, note: SharedNote, unit: string): G {
  if (game.route?.unit !== unit) return game;
  noteMove(note, game.route);
  return changed(game, { route: null });
}

/** Ends a walk that is under way. A unit cannot stop on a hex that it shares, such as one that it is only crossing. */
export function stopping<G extends Game & { readonly units: readonly Bearer[] }>(
  rules: Pick<AbilityRules<G>, 'recipients' | 'formulas'>,
): Effect<G> {
  return {
    applies(game, trigger) {
      const { route, units } = game;
      const at = route?.entered.at(-1);
      if (!route || at === undefined || !recipientsOf(game, rules, trigger).includes(route.unit))
        return false;
      return units.every((unit) => (unit.at === at) === (unit.id === route.unit));
    },
    apply: (game, note, { recipients }) => recipients.reduce((next, id) => haltRoute(next, note, id), game),
  };
}
