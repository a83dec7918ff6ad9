// A new piece comes with all that it needs to be legal: a name of its own, and a hex that the checks accept.
import { boardOf } from '../../../model/game.js';
import { isList, isObject, own } from '../../../model/json.js';
import { type Hex, straightDistance } from '../../../pathing/hex.js';
import type { RuleSet } from '../../../play/rule-set.js';
import type { Path } from '../../../scenario/problem.js';
import { keysOf, type Shape, sampleOf } from '../../../scenario/shape.js';
import { partAt } from '../../../scenario/variants/written.js';
import { fold } from '../../../scenario/words.js';
import { type Mended, mended, removeItem } from '../edit/mend.js';
import { insertItems, writtenAt } from '../edit/scenario-text.js';
import { type Source, tryText } from '../edit/trial.js';
import { Rejection } from '../work/notice.js';
import { allRosters, hexesIn, idOf, type Roster } from './pieces.js';

const MOST_HEXES_TRIED = 12;

/** Gives ids that nothing has yet: `wolf`, `wolf2`, `wolf3`. */
function namer({ ruleSet, scenario }: Source): (wanted: string) => string {
  const taken = new Set(
    allRosters(ruleSet, scenario).flatMap(({ items }) => items.map((one) => fold(idOf(one)))),
  );
  return (wanted) => {
    const stem = wanted.replace(/(?<=\D)\d+$/, '').slice(0, 56);
    let name = wanted;
    for (let n = 2; taken.has(fold(name)); n++) name = `${stem}${n}`;
    taken.add(fold(name));
    return name;
  };
}

/** The free hexes: those nearest to `fellows` first, or without any, those farthest from everyone. */
export function freeHexes({ ruleSet, scenario, marked }: Source, fellows: readonly Hex[]): Hex[] {
  const pieces = allRosters(ruleSet, scenario).flatMap(({ items }) => items);
  const taken = new Set(pieces.flatMap((piece) => hexesIn({ ...Object(piece), abilities: [] })));
  const isMarked = new Set(marked);
  const from = (fellows.length > 0 ? fellows : [...taken]).slice(-20);
  const gap = (hex: Hex): number =>
    from.reduce((least, one) => Math.min(least, straightDistance(hex, one)), 999);
  return boardOf({ scenario })
    .hexes.filter((hex) => !taken.has(hex))
    .map((hex) => ({
      hex,
      rank: (isMarked.has(hex) ? 10_000 : 0) + (fellows.length > 0 ? gap(hex) : -gap(hex)),
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ hex }) => hex);
}

/** Those of its own list, or else of its side. Sides keep apart. */
export function fellowsOf({ scenario }: Source, { path, items }: Roster): Hex[] {
  const standing = items.flatMap((item) => hexesIn({ at: partAt(item, ['at']) }));
  return standing.length > 0 || path.length === 1 ? standing : hexesIn(partAt(scenario, path.slice(0, -1)));
}

/** The keys that every item of this list needs, with the rule set's own figures where it gives some. */
export function blankItem(ruleSet: RuleSet, { key, shape, items }: Roster): Record<string, unknown> {
  const sample = sampleOf(shape.item, { hex: () => '', name: () => '' }, key, items.length);
  // Of a name that the schema cannot guess, a fellow's will do.
  const known = keysOf(shape.item).flatMap(([name, { is, isRequired }]) => {
    const fellows = partAt(items.at(-1), [name]);
    return is === 'text' && isRequired ? [[name, fellows ?? name]] : [];
  });
  return { ...Object(sample), ...Object.fromEntries(known), ...own(ruleSet.starter?.items ?? {}, key) };
}

interface Renewal {
  name(wanted: string): string;
  hex(): Hex;
}

/** The item with a new id and a free hex for itself, and for each piece within it. */
function renewed(shape: Shape, item: unknown, renewal: Renewal): unknown {
  if (shape.is === 'list' && isList(item)) return item.map((one) => renewed(shape.item, one, renewal));
  if (shape.is !== 'group' || !isObject(item)) return item;
  const pairs = Object.entries(item).map(([written, value]) => {
    const [key, part] = keysOf(shape).find(([name]) => fold(name) === fold(written)) ?? [];
    if (key === 'id') return [written, renewal.name(String(value))];
    if (part?.is === 'hex' && (key === 'at' || value === '')) return [written, renewal.hex()];
    return [written, part && key !== 'abilities' && key !== 'faces' ? renewed(part, value, renewal) : value];
  });
  return Object.fromEntries(pairs);
}

function hexesFrom(free: readonly Hex[]): () => Hex {
  let next = 0;
  return () => {
    const hex = free[next++];
    if (hex === undefined) throw new Rejection('setup.no-room');
    return hex;
  };
}

export interface Added extends Mended {
  readonly path: Path;
}

/** Tries the place asked for, then the ends of the list, then other hexes. If none is legal, the first is returned, to be refused. */
export function withItem(source: Source, roster: Roster, item: unknown, index = roster.items.length): Added {
  const { ruleSet, text } = source;
  const free = freeHexes(source, fellowsOf(source, roster));
  const canStand = keysOf(roster.shape.item).some(([key]) => key === 'at');
  const stride = Math.max(1, Math.floor(free.length / MOST_HEXES_TRIED));

  function attempt(value: unknown, at: number, skipped: number): Added {
    const hex = hexesFrom([...free.slice(skipped), ...free.slice(0, skipped)]);
    const fresh = renewed(roster.shape.item, value, { name: namer(source), hex });
    return { ...mended(insertItems(text, roster.path, [fresh], at), ruleSet), path: [...roster.path, at] };
  }

  const first = attempt(item, index, 0);
  if (tryText(first.text, ruleSet).isSound) return first;
  const standing = canStand ? { ...Object(item), at: '' } : item;
  const others = [
    ...roster.items.slice(0, MOST_HEXES_TRIED).map((_, at) => () => attempt(item, at, 0)),
    ...free.slice(0, MOST_HEXES_TRIED).map((_, i) => () => attempt(standing, index, i * stride)),
  ];
  for (const next of others) {
    const added = next();
    if (tryText(added.text, ruleSet).isSound) return added;
  }
  return first;
}

export function withCopy(source: Source, roster: Roster, index: number): Added {
  return withItem(source, roster, writtenAt(source.text, [...roster.path, index]), index + 1);
}

/** Hands a piece to another side, as it is. It goes to the end of that side's list, or else to its head. */
export function withMoved({ text, ruleSet }: Source, from: Path, { path, items }: Roster): Added {
  const rest = removeItem(text, ruleSet, from);
  const at = (index: number): Added => ({
    text: insertItems(rest, path, [writtenAt(text, from)], index),
    also: [],
    path: [...path, index],
  });
  const last = at(items.length);
  return tryText(last.text, ruleSet).isSound ? last : at(0);
}
