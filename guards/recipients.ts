import type { Recipients, Trigger } from '../model/ability.js';
import type { Hex } from '../pathing/hex.js';

interface Placed {
  readonly id: string;
  readonly at: Hex | null;
}

/** What the shared recipients need to know of a rule set. */
export interface Sides<G> {
  /** Everything that an effect can touch. */
  units(game: G): readonly Placed[];
  oppose(game: G, a: string, b: string): boolean;
  distance(game: G, a: Hex, b: Hex): number;
}

type Test<G> = (game: G, trigger: Trigger, id: string) => boolean;

/** The units on the map that pass the test, within the ability's range if it has one. */
export function recipientsWhere<G>(sides: Sides<G>, test: Test<G>): Recipients<G> {
  return (game, trigger) => {
    const { range = Infinity } = trigger.ability;
    return sides
      .units(game)
      .filter(
        ({ id, at }) =>
          at !== null && test(game, trigger, id) && sides.distance(game, at, trigger.at) <= range,
      )
      .map(({ id }) => id);
  };
}

/** The words for `to` that every rule set understands. */
export function commonRecipients<G>(sides: Sides<G>): Record<string, Recipients<G>> {
  const opposes: Test<G> = (game, { owner }, id) => sides.oppose(game, owner, id);
  const setItOff = recipientsWhere(
    sides,
    (game, trigger, id) => id === trigger.other && opposes(game, trigger, id),
  );
  return {
    self: (_, { owner }) => [owner],
    targets: recipientsWhere(sides, (_, { targets }, id) => targets?.includes(id) === true),
    attacker: setItOff,
    entrant: setItOff,
    opponents: recipientsWhere(sides, opposes),
    allies: recipientsWhere(
      sides,
      (game, trigger, id) => id !== trigger.owner && !opposes(game, trigger, id),
    ),
    side: recipientsWhere(sides, (game, trigger, id) => !opposes(game, trigger, id)),
  };
}
