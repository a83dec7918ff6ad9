import type { Recipients, Trigger } from '../model/ability.js';
import type { Hex } from '../pathing/hex.js';

interface Placed {
  readonly id: string;
  readonly at: Hex | null;
}

/** What the shared recipients need to know of a rule set. */
export interface Sides<G, U extends Placed> {
  /** Everything that an effect can touch. */
  units(game: G): readonly U[];
  owner(game: G, id: string): U;
  oppose(a: U, b: U): boolean;
  distance(game: G, a: Hex, b: Hex): number;
}

type Test<G, U> = (unit: U, owner: U, trigger: Trigger, game: G) => boolean;

/** The units on the map that pass the test, within the ability's range if it has one. */
export function recipientsWhere<G, U extends Placed>(sides: Sides<G, U>, test: Test<G, U>): Recipients<G> {
  return (game, trigger) => {
    const { range } = trigger.ability;
    const owner = sides.owner(game, trigger.owner);
    return sides
      .units(game)
      .filter(
        (unit) =>
          unit.at !== null &&
          test(unit, owner, trigger, game) &&
          (range === undefined || sides.distance(game, unit.at, trigger.at) <= range),
      )
      .map(({ id }) => id);
  };
}

/** The words for `to` that every rule set understands. */
export function commonRecipients<G, U extends Placed>(sides: Sides<G, U>): Record<string, Recipients<G>> {
  const setItOff = recipientsWhere(
    sides,
    (unit, owner, { other }) => unit.id === other && sides.oppose(owner, unit),
  );
  return {
    self: (_, { owner }) => [owner],
    targets: recipientsWhere(sides, ({ id }, _, { targets }) => targets?.includes(id) === true),
    attacker: setItOff,
    entrant: setItOff,
    opponents: recipientsWhere(sides, (unit, owner) => sides.oppose(owner, unit)),
    allies: recipientsWhere(sides, (unit, owner) => unit.id !== owner.id && !sides.oppose(owner, unit)),
    side: recipientsWhere(sides, (unit, owner) => !sides.oppose(owner, unit)),
  };
}
