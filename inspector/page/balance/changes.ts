// What has been changed in a scenario, for any rule set.
import type { Scenario } from '../../../model/game.js';
import { isList, isObject, own, sameJson } from '../../../model/json.js';
import { playedPart } from './play-alike.js';

export interface Change {
  /** The keys that lead to it. An item of a list goes by its id or name, which stands for the list's key too. */
  readonly place: readonly ({ readonly key: string } | { readonly item: string })[];
  readonly before: unknown;
  readonly after: unknown;
}

type Place = Change['place'];
type Group = Readonly<Record<string, unknown>>;

/** Nothing, unless each item has a name of its own. */
function byName(list: unknown): Group | undefined {
  if (list !== undefined && !isList(list)) return undefined;
  const items = list ?? [];
  const named = items.flatMap((item) => {
    const name = isObject(item) && (item.id ?? item.name);
    return typeof name === 'string' ? [[name, item] as const] : [];
  });
  return new Map(named).size === items.length ? Object.fromEntries(named) : undefined;
}

function within(before: Group, after: Group, placeOf: (name: string) => Place): Change[] {
  return Object.keys({ ...before, ...after }).flatMap((name) =>
    changesAt(placeOf(name), own(before, name), own(after, name)),
  );
}

function changesAt(place: Place, before: unknown, after: unknown): Change[] {
  if (sameJson(before, after)) return [];
  const isItem = 'item' in (place.at(-1) ?? {});
  const [old, now] = [before, after].map((part) =>
    part === undefined && !isItem && place.length < 2 ? {} : part,
  );
  const [olds, nows] = [byName(before), byName(after)];
  const inner =
    isObject(old) && isObject(now)
      ? within(old, now, (key) => [...place, { key }])
      : olds && nows
        ? within(olds, nows, (item) => [...place.slice(0, -1), { item }])
        : [];
  return inner.length > 0 ? inner : [{ place, before, after }];
}

export function changesBetween(before: Scenario, after: Scenario): Change[] {
  return changesAt([], playedPart(before), playedPart(after));
}
