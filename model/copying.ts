// In Node 20, the copy that `{ ...game }` makes has a new hidden class each time. Copying a copy then takes a
// microsecond, and every read of a field is slow too. A rule set can therefore write its fields out once, as a literal.

type Scenario = object;

export type Copy<T> = (value: T) => T;

function sizeOf(value: object): number {
  let size = 0;
  for (const _ in value) size += 1;
  return size;
}

/** `literal` names the fields that the value always has. A value with others, such as a designer's own, is spread. */
export function copier<T extends object>(literal: Copy<T>): Copy<T> {
  let usual: number | undefined;
  return (value) => {
    usual ??= sizeOf(literal(value));
    return sizeOf(value) === usual ? literal(value) : { ...value };
  };
}

interface Copiers {
  game(game: object): object;
  unit(unit: object): object;
}

const SPREADING: Copiers = { game: (game) => ({ ...game }), unit: (unit) => unit };

// Shared actions know no rule set, so a game's copiers are found by its scenario, as its board is.
const known = new WeakMap<Scenario, Copiers>();
let last: { readonly scenario: Scenario | undefined; readonly copiers: Copiers } = {
  scenario: undefined,
  copiers: SPREADING,
};

/** The game as `copiers` would make it. They make every later copy of it too. */
export function copiedBy<G extends { readonly scenario: Scenario; readonly units: readonly object[] }>(
  copiers: { game(game: G): G; unit(unit: G['units'][number]): G['units'][number] },
  game: G,
): G {
  known.set(game.scenario, copiers);
  last = { scenario: game.scenario, copiers };
  return Object.assign(copiers.game(game), { units: game.units.map(copiers.unit) });
}

function copiersOf({ scenario }: { readonly scenario?: Scenario }): Copiers {
  if (last.scenario !== scenario)
    last = { scenario, copiers: (scenario && known.get(scenario)) ?? SPREADING };
  return last.copiers;
}

/** As `{ ...game, ...change }`. */
export function changed<G extends object, Field extends keyof G>(
  game: G,
  change: { readonly [Name in Field]: NoInfer<G[Name]> },
): G;
export function changed(game: object, change: object): object {
  return Object.assign(copiersOf(game).game(game), change);
}

/** The unit, with the hidden class that the game's other units have. */
export function sameShape<U extends object>(game: object, unit: U): U;
export function sameShape(game: object, unit: object): object {
  return copiersOf(game).unit(unit);
}

/** `{ ...a, ...b }`. In Node 20, a spread that gains a key builds a new hidden class every time. */
export function joined<A extends object, B extends object>(a: A, b: B): A & B {
  return Object.assign({}, a, b);
}
