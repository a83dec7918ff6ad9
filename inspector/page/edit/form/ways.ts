// A value that may take several forms is chosen from one list: each keyword, a number, or each kind of group.
import { boardOf } from '../../../../model/game.js';
import { isList, isObject } from '../../../../model/json.js';
import type { Path } from '../../../../scenario/problem.js';
import { type Shape, type ShapeOf, sampleOf } from '../../../../scenario/shape.js';
import { partAt } from '../../../../scenario/variants/written.js';
import { matchWord } from '../../../../scenario/words.js';
import type { Words } from '../../words/words.js';
import type { Source } from '../trial.js';
import { choicesAt } from './editing.js';

export interface Way {
  readonly title: string;
  /** What more there is to fill in, under these keys. */
  readonly rest?: { readonly keys: Path; readonly shape: Shape };
  fits(value: unknown): boolean;
  sample(): unknown;
}

export function sampleAt(source: Source, path: Path, shape: Shape): unknown {
  const [first] = choicesAt(source, shape.is === 'list' ? [...path, 0] : path) ?? [];
  return sampleOf(
    shape,
    { hex: () => boardOf(source).hexes[0] ?? '', name: (key) => first ?? key },
    String(path.at(-1)),
  );
}

function fitsForm({ is }: Shape, value: unknown): boolean {
  if (is === 'list') return isList(value);
  if (is === 'group' || is === 'table') return isObject(value);
  if (is === 'flag') return typeof value === 'boolean';
  return (
    value !== undefined && typeof value !== 'object' && (is !== 'number' || !Number.isNaN(Number(value)))
  );
}

export function waysOf(source: Source, path: Path, { forms }: ShapeOf<'either'>, { t, word }: Words): Way[] {
  return forms.flatMap((shape): Way[] => {
    if (shape.is === 'keyword')
      return shape.words.map((keyword) => ({
        title: word(keyword),
        fits: (value) => typeof value !== 'object' && matchWord(String(value), [keyword]) !== undefined,
        sample: () => keyword,
      }));
    const keys = shape.is === 'group' ? [...shape.keys] : [];
    const main = keys.find(([, { isRequired }]) => isRequired)?.[0];
    // A group that needs none of its keys is a choice of one of them, as `{ survive: 8 }` is.
    if (keys.length > 0 && main === undefined)
      return keys.map(([key, part]) => ({
        title: word(key),
        rest: { keys: [key], shape: { ...part, isRequired: true } },
        fits: (value) => partAt(value, [key]) !== undefined,
        sample: () => ({ [key]: sampleAt(source, [...path, key], part) }),
      }));
    return [
      {
        title: main ? word(main) : t(shape.is === 'number' ? 'form.a-number' : 'form.other'),
        rest: { keys: [], shape },
        fits: (value) => fitsForm(shape, value),
        sample: () => sampleAt(source, path, shape),
      },
    ];
  });
}
