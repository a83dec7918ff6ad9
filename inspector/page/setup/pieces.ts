// Where the pieces of a scenario are written, by what its schema says.
import { isList, isObject } from '../../../model/json.js';
import type { Scene } from '../../../model/scene.js';
import type { RuleSet } from '../../../play/rule-set.js';
import type { Path } from '../../../scenario/problem.js';
import { isRoster, keysOf, type Shape, type ShapeOf, shapeOf } from '../../../scenario/shape.js';
import { partAt } from '../../../scenario/variants/written.js';
import { keyLabel } from '../edit/form/editing.js';
import type { Words } from '../words/words.js';

export interface Roster {
  readonly path: Path;
  readonly key: string;
  readonly shape: ShapeOf<'list'>;
  readonly items: readonly unknown[];
  /** The id of the piece or the side whose list it is. */
  readonly owner?: string;
}

export const idOf = (item: unknown): string => String(partAt(item, ['id']) ?? '');

/** The lists of things with ids that one group of keys holds. */
export function rostersOf(shape: Shape | undefined, data: unknown, path: Path): Roster[] {
  return keysOf(shape).flatMap(([key, part]) => {
    const items = partAt(data, [key]);
    const owner = idOf(data) || undefined;
    return isRoster(part)
      ? [{ path: [...path, key], key, shape: part, items: isList(items) ? items : [], owner }]
      : [];
  });
}

/** Every such list of a scenario, each followed by those within it. */
export function allRosters(ruleSet: RuleSet, data: unknown): Roster[] {
  const within = (shape: Shape, part: unknown, path: Path): Roster[] =>
    rostersOf(shape, part, path).flatMap((roster) => [
      roster,
      ...roster.items.flatMap((item, i) => within(roster.shape.item, item, [...roster.path, i])),
    ]);
  return within(shapeOf(ruleSet), data, []);
}

/** Units and sides have to do with the board, as dice have not. */
export function holdsPieces({ shape }: Roster): boolean {
  return keysOf(shape.item).some(([key, part]) => key === 'health' || part.is === 'hex' || isRoster(part));
}

/** A list of sides: its items hold pieces, and stand nowhere themselves. */
export function holdsSides({ shape }: Roster): boolean {
  const keys = keysOf(shape.item);
  return keys.some(([, part]) => isRoster(part)) && !keys.some(([key]) => key === 'at');
}

/** Where a scenario describes a piece: under its id, or, for `red.gate`, under the key `gate` of `red`. */
export function pathOfPiece(ruleSet: RuleSet, data: unknown, id: string): Path | undefined {
  const all = allRosters(ruleSet, data).filter(holdsPieces);
  const paths = all.flatMap((roster) =>
    roster.items.flatMap((item, i) => [
      ...(idOf(item) === id && !holdsSides(roster) ? [[...roster.path, i]] : []),
      ...keysOf(roster.shape.item).flatMap(([key]) =>
        `${idOf(item)}.${key}` === id ? [[...roster.path, i, key]] : [],
      ),
    ]),
  );
  return paths[0];
}

/** The hexes on which something stands, in any part of this data. */
export function hexesIn(data: unknown): string[] {
  if (isList(data)) return data.flatMap(hexesIn);
  if (!isObject(data)) return [];
  return Object.entries(data).flatMap(([key, part]) =>
    key.toLowerCase() === 'at' && typeof part === 'string' ? [part.toUpperCase()] : hexesIn(part),
  );
}

/** The item of a list that holds this path, as a side holds its gate. */
export const itemAround = (path: Path): Path =>
  path.slice(0, path.findLastIndex((step) => typeof step === 'number') + 1);

/** The piece on the board that stands for this item, if one does. */
export function pieceIdAt({ pieces }: Scene, data: unknown, path: Path): string | undefined {
  const item = partAt(data, path);
  const id = idOf(item);
  const part = pieces.find(
    (piece) => piece.id.startsWith(`${id}.`) && partAt(item, [piece.id.slice(id.length + 1)]),
  );
  return (part ?? pieces.find((piece) => piece.id === id))?.id;
}

export function rosterName({ key, owner }: Roster, words: Words): string {
  return keyLabel(words, key) + (owner ? ` (${words.own(owner)})` : '');
}

/** The keys of a piece, with its place at their head. */
export function hexFirst(shape: Shape): [string, Shape][] {
  return keysOf(shape).sort(([a], [b]) => Number(b === 'at') - Number(a === 'at'));
}
