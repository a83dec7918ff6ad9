import type { Scene } from '../../../model/scene.js';
import { PAGE_TEXTS } from '../../../texts/index.js';

const COLOURS = ['blue', 'red', 'green', 'purple', 'grey', 'gold', 'amber', 'orange', 'teal'] as const;

const plain = (name: string): string => name.toLowerCase().replaceAll('ё', 'е');

/** By their names in every language, since a scenario looks the same in each. */
const BY_NAME = new Map(
  Object.values(PAGE_TEXTS).flatMap((texts) =>
    COLOURS.flatMap((colour) =>
      plain(texts[`colour.${colour}`])
        .split(' ')
        .map((name) => [name, colour] as const),
    ),
  ),
);

/** A side that is named for a colour has that colour; the others take what is left. */
export function colourOf({ sides }: Pick<Scene, 'sides'>, side: string | null): string {
  if (side === null) return 'side-none';
  const named = sides.map((one) => BY_NAME.get(plain(one)));
  const isOwner = (index: number): boolean =>
    named[index] !== undefined && named.indexOf(named[index]) === index;
  const spare = COLOURS.filter((colour) => !named.includes(colour));
  const index = sides.indexOf(side);
  const others = sides.filter((_, i) => !isOwner(i));
  return `side-${isOwner(index) ? named[index] : spare[others.indexOf(side) % spare.length]}`;
}
