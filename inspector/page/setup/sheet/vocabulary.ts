// The words of a sheet, in any of the page's languages, whichever the page is in.
import type { Path } from '../../../../scenario/problem.js';
import { isRoster, keysOf, type Shape } from '../../../../scenario/shape.js';
import { partAt } from '../../../../scenario/variants/written.js';
import { fold } from '../../../../scenario/words.js';
import { LANGUAGES } from '../../../../texts/languages.js';
import { choicesAt, keyLabel, starterWords } from '../../edit/form/editing.js';
import { writtenAt } from '../../edit/scenario-text.js';
import type { Source } from '../../edit/trial.js';
import { type Words, wordsIn } from '../../words/words.js';
import { allRosters, holdsPieces, holdsSides, type Roster } from '../pieces.js';

const OTHERWISE_CALLED = ['id', 'at', 'health', 'move'] as const;

const plain = (word: string): string => fold(word).replaceAll('ё', 'е');
/** `Health (max):` is `health`. */
const heading = (cell: string): string => plain(cell.replace(/\(.*\)|[:.*]/g, ''));

function fitsCell(shape: Shape): boolean {
  if (shape.is === 'list') return !isRoster(shape) && fitsCell(shape.item);
  return shape.is === 'either'
    ? shape.forms.every(fitsCell)
    : !['group', 'table', 'other'].includes(shape.is);
}

export const cellKeys = ({ shape }: Roster): [string, Shape][] =>
  keysOf(shape.item).filter(([, part]) => fitsCell(part));

export class Vocabulary {
  /** The lists that rows can go to. */
  readonly lists: readonly Roster[];
  /** The keys that a column can fill. */
  readonly keys: readonly string[];
  readonly hasStats: boolean;
  private readonly source: Source;
  private readonly books: readonly Words[];
  private readonly headings: readonly (readonly [key: string, names: readonly string[]])[];
  private readonly listHeadings: readonly string[];
  private readonly spellings = new Map<string, readonly string[]>();

  constructor(source: Source) {
    const all = allRosters(source.ruleSet, writtenAt(source.text)).filter(holdsPieces);
    const isOfSide = ({ path }: Roster): boolean =>
      path.length === 3 &&
      all.some((one) => one.path[0] === path[0] && one.path.length === 1 && holdsSides(one));
    this.source = source;
    this.books = LANGUAGES.map((language) => wordsIn(language, source.ruleSet));
    this.lists = all.filter((one) => !holdsSides(one) && (one.path.length === 1 || isOfSide(one)));
    this.keys = [...new Set(this.lists.flatMap((list) => cellKeys(list).map(([key]) => key)))];
    this.hasStats = this.lists.some(({ shape }) => keysOf(shape.item).some(([key]) => key === 'stats'));
    this.listHeadings = this.listed((words) => words.t('sheet.called.list'));
    const names = (key: string): string[] => [
      key,
      ...this.books.flatMap((words) => [words.word(key), keyLabel(words, key)]),
    ];
    this.headings = [
      ...this.keys.map((key) => [key, names(key).map(heading)] as const),
      ...OTHERWISE_CALLED.filter((key) => this.keys.includes(key)).map(
        (key) => [key, this.listed((words) => words.t(`sheet.called.${key}`))] as const,
      ),
    ];
  }

  private listed(phrase: (words: Words) => string): string[] {
    return this.books.flatMap((words) => phrase(words).split(',')).map(plain);
  }

  /** The key that a heading names, in full or by a start that no other key shares. */
  keyCalled(cell: string): string | undefined {
    const word = heading(cell);
    const whole = this.headings.find(([, names]) => names.includes(word));
    if (whole || word.length < 3) return whole?.[0];
    const begun = this.headings.filter(([, names]) => names.some((name) => name.startsWith(word)));
    return new Set(begun.map(([key]) => key)).size === 1 ? begun[0]?.[0] : undefined;
  }

  namesLists = (cell: string): boolean => this.listHeadings.includes(heading(cell));

  isKnown = (cell: string): boolean => this.namesLists(cell) || this.keyCalled(cell) !== undefined;

  isTotal = (cell: string): boolean =>
    this.listed((words) => words.t('sheet.called.total')).includes(heading(cell));

  flag(cell: string): boolean | undefined {
    const says = (key: 'yes' | 'no'): boolean =>
      this.listed((words) => words.t(`sheet.called.${key}`)).includes(plain(cell));
    return says('yes') || (says('no') ? false : undefined);
  }

  /** Which of these keywords or ids the cell is, as it is written or as any language shows it. */
  among(cell: string, options: readonly string[]): string | undefined {
    const spelt = (option: string): readonly string[] => {
      const all =
        this.spellings.get(option) ??
        this.books.flatMap((words) => [words.word(option), words.own(option)]).map(plain);
      this.spellings.set(option, all);
      return all;
    };
    const word = plain(cell);
    return (
      options.find((option) => plain(option) === word) ??
      options.find((option) => spelt(option).includes(word))
    );
  }

  /** The words that a name at this path can be, as far as they are known. */
  optionsAt(path: Path, shape: Shape): readonly string[] {
    if (shape.is === 'keyword') return shape.words;
    if (shape.is === 'either') return shape.forms.flatMap((form) => this.optionsAt(path, form));
    if (shape.is !== 'text') return [];
    const defined = shape.definedBy ? Object.keys(partAt(this.source.scenario, [shape.definedBy]) ?? {}) : [];
    return (
      choicesAt(this.source, path) ?? [...defined, ...shape.words.map((word) => word.replace(/ .*/, ''))]
    );
  }

  /** A cell names a list by the list's key, by what one of its items is called, or by its side. */
  names(cell: string, { key, owner }: Roster): boolean {
    const singular = this.books.flatMap((words) => starterWords(words, `new.${key}`) ?? []);
    return this.among(cell, [key, ...singular, ...(owner ? [owner] : [])]) !== undefined;
  }

  /** The keyword of this list's items that the cell is, such as a `kind`. */
  keywordIn(cell: string, list: Roster): readonly [key: string, word: string] | undefined {
    const pairs = cellKeys(list).flatMap(([key, shape]) => {
      const word = shape.is === 'keyword' && shape.isRequired ? this.among(cell, shape.words) : undefined;
      return word === undefined ? [] : [[key, word] as const];
    });
    return pairs[0];
  }
}
