import { isList } from '../../../../model/json.js';
import { LIMITS } from '../../../../model/limits.js';
import type { Path } from '../../../../scenario/problem.js';
import type { Shape } from '../../../../scenario/shape.js';
import type { Vocabulary } from './vocabulary.js';

export const isBlank = (cell: string): boolean => /^([-–—−]*|n\/a)$/i.test(cell);

/** A spreadsheet may show 7 as `7,0`, `7.00` or `7E+00`. */
export function numberIn(cell: string): number | undefined {
  const typed = cell.normalize('NFKC');
  const number = /^[+-]?\d+([.,]\d+)?(e[+-]?\d+)?$/i.test(typed)
    ? Number(typed.replace(',', '.'))
    : undefined;
  return Number.isInteger(number) ? number : undefined;
}

/** What is not understood stays as it was typed, for the reader of scenarios to say what is wrong with it. */
export function cellValue(
  cell: string,
  shape: Shape,
  path: Path,
  vocabulary: Vocabulary,
  usual?: unknown,
): unknown {
  const options = (): readonly string[] => vocabulary.optionsAt(path, shape);
  switch (shape.is) {
    case 'number':
      return numberIn(cell) ?? cell;
    case 'flag':
      return vocabulary.flag(cell) ?? cell;
    case 'hex':
      return cell.toUpperCase();
    case 'either':
      return numberIn(cell) ?? vocabulary.among(cell, options()) ?? cell;
    case 'list': {
      // A number in place of a list is that many of the usual item, as `3` is of dice.
      const count = numberIn(cell) ?? -1;
      if (isList(usual) && new Set(usual).size === 1 && count >= 0 && count <= LIMITS.listLength)
        return Array.from({ length: count }, () => usual[0]);
      return cell
        .split(/[,;|\n]/)
        .map((item) => item.trim())
        .filter(Boolean)
        .map((item, i) => cellValue(item, shape.item, [...path, i], vocabulary));
    }
    default: {
      const word = cell.replace(/\s+/g, ' ');
      const [, head = '', argument] = /^(.+?) ?(\d+)$/.exec(word) ?? /^(\S+) (.+)$/.exec(word) ?? [];
      const skill = shape.is === 'text' && shape.definedBy ? vocabulary.among(head, options()) : undefined;
      return vocabulary.among(word, options()) ?? (skill ? `${skill} ${argument}` : word);
    }
  }
}
