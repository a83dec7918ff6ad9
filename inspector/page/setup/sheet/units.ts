// From the rows of a sheet to pieces in the scenario's text.
import type { Path } from '../../../../scenario/problem.js';
import { keysOf } from '../../../../scenario/shape.js';
import { fold } from '../../../../scenario/words.js';
import { insertItems } from '../../edit/scenario-text.js';
import { type Setting, setSideBySide } from '../../edit/side-by-side.js';
import { isUnder, type Source, tryText } from '../../edit/trial.js';
import { blankItem, fellowsOf, freeHexes } from '../adding.js';
import { idOf, type Roster } from '../pieces.js';
import { cellValue, isBlank, numberIn } from './cells.js';
import { keyOf, type Reading } from './columns.js';
import type { Row, Sheet, SheetProblem } from './rows.js';
import { cellKeys, type Vocabulary } from './vocabulary.js';

export interface Unit {
  readonly row: number;
  readonly list: Roster;
  /** Where the piece of this name is, if the scenario has it already. */
  readonly updates?: number;
  /** What its cells say. */
  readonly given: Readonly<Record<string, unknown>>;
  /** What it needs, and the sheet has no column for. */
  readonly supplied: Readonly<Record<string, unknown>>;
  /** The columns in which it has a value that its list has no key for. */
  readonly unused: readonly number[];
}

export interface Import {
  readonly units: readonly Unit[];
  readonly problems: readonly SheetProblem[];
  /** The scenario with the units in it. It is sound if there are no problems. */
  readonly text: string;
}

interface Job {
  readonly sheet: Sheet;
  readonly reading: Reading;
  readonly source: Source;
  readonly vocabulary: Vocabulary;
}

const titleOf = ({ sheet }: Job, column: number): string | undefined =>
  sheet.header?.cells[column] || undefined;
const placeOf = ({ items }: Roster, id: string): number =>
  items.findIndex((item) => fold(idOf(item)) === fold(id));

function listFor(job: Job, { number: row, cells }: Row, id: string): Roster | SheetProblem {
  const { reading, vocabulary } = job;
  let lists = vocabulary.lists;
  for (const [i, cell] of cells.entries()) {
    if (reading.meanings[i] !== 'list' || isBlank(cell)) continue;
    lists = lists.filter((list) => vocabulary.names(cell, list) || vocabulary.keywordIn(cell, list));
    if (lists.length === 0)
      return { row, column: titleOf(job, i), key: 'sheet.no-list', values: { cell: `"${cell}"` } };
  }
  const usual = vocabulary.lists[reading.list];
  const suits = (list: Roster): number =>
    4 * Number(placeOf(list, id) >= 0) +
    2 * Number(list.key === usual?.key) +
    Number(list.owner === usual?.owner);
  return lists.toSorted((a, b) => suits(b) - suits(a))[0] ?? { row, key: 'sheet.empty' };
}

function unitOf(job: Job, row: Row, id: string): Unit | SheetProblem {
  const { sheet, reading, source, vocabulary } = job;
  const { number, cells } = row;
  const list = listFor(job, row, id);
  if (!('shape' in list)) return list;
  const headed = sheet.header ? sheet.header.cells.findLastIndex(Boolean) + 1 : Infinity;
  // A separator inside a cell has pushed the rest of the row along.
  const isShifted = cells.some((cell, i) => cell && i >= headed && reading.meanings[i] === 'skip');
  if (isShifted && cells.length > (sheet.header?.cells.length ?? 0))
    return { row: number, key: 'sheet.too-wide' };
  const shapes = new Map(cellKeys(list));
  const blank = blankItem(source.ruleSet, list);
  const place = placeOf(list, id);
  const given = new Map<string, unknown>([['id', place < 0 ? id : idOf(list.items[place])]]);
  const stats = new Map<string, unknown>();
  const unused: number[] = [];
  for (const [i, meaning] of reading.meanings.entries()) {
    const [cell = '', key = ''] = [cells[i], keyOf(meaning)];
    const shape = shapes.get(key);
    if (meaning === 'skip' || key === 'id') continue;
    if (isBlank(cell)) {
      if (shape?.isRequired && shape.is !== 'hex' && place < 0)
        return { row: number, column: titleOf(job, i), key: 'sheet.blank' };
    } else if (meaning === 'list') {
      const keyword = vocabulary.keywordIn(cell, list);
      if (keyword) given.set(...keyword);
    } else if (meaning === 'stat')
      stats.set(titleOf(job, i)?.replace(/\s+/g, '_') ?? `stat${i + 1}`, numberIn(cell) ?? cell);
    else if (shape) given.set(key, cellValue(cell, shape, [...list.path, 0, key], vocabulary, blank[key]));
    else unused.push(i);
  }
  if (stats.size > 0) given.set('stats', Object.fromEntries(stats));
  const isLacking = ([key, value]: [string, unknown]): boolean =>
    place < 0 && !given.has(key) && (value === '' || !reading.meanings.includes(`key:${key}`));
  return {
    row: number,
    list,
    updates: place < 0 ? undefined : place,
    given: Object.fromEntries(given),
    supplied: Object.fromEntries(Object.entries(blank).filter(isLacking)),
    unused,
  };
}

/** Rows of one name are several pieces: `wolf`, `wolf2`, `wolf3`. */
function readRows(job: Job): (Unit | SheetProblem)[] {
  const column = job.reading.meanings.indexOf('key:id');
  if (column < 0) return [{ key: 'sheet.no-names', row: job.sheet.header?.number }];
  const rows = job.sheet.rows.filter(({ number }) => !job.reading.skipped.includes(number));
  const nameOf = ({ cells }: Row): string => (cells[column] ?? '').replace(/\s+/g, ' ');
  const typed = new Set(rows.map((row) => fold(nameOf(row))));
  const seen = new Set<string>();
  return rows.map((row) => {
    const name = nameOf(row);
    if (isBlank(name)) return { row: row.number, column: titleOf(job, column), key: 'sheet.blank' };
    let id = name;
    for (let n = 2; seen.has(fold(id)) || (id !== name && typed.has(fold(id))); n++) id = `${name}${n}`;
    seen.add(fold(id));
    return unitOf(job, row, id);
  });
}

/** Each that must stand somewhere, and is not told where, gets a free hex near its fellows. */
function withHexes(source: Source, units: readonly Unit[]): (Unit | SheetProblem)[] {
  const taken = new Set(units.map(({ given }) => given.at));
  const lists = new Set(units.map(({ list }) => list));
  const free = new Map([...lists].map((list) => [list, freeHexes(source, fellowsOf(source, list))]));
  return units.map((unit) => {
    if (unit.supplied.at !== '') return unit;
    const at = free.get(unit.list)?.find((hex) => !taken.has(hex));
    taken.add(at);
    return at ? { ...unit, supplied: { ...unit.supplied, at } } : { row: unit.row, key: 'setup.no-room' };
  });
}

function itemOf({ list, given, supplied }: Unit): Record<string, unknown> {
  const all = { ...supplied, ...given };
  const keys = ['id', ...keysOf(list.shape.item).map(([key]) => key), ...Object.keys(all)];
  return Object.fromEntries(keys.filter((key) => key in all).map((key) => [key, all[key]]));
}

function settingsOf({ list, updates, given }: Unit): Setting[] {
  if (updates === undefined) return [];
  const { stats = {}, ...keys } = given;
  const at = [...list.path, updates];
  return [
    ...Object.entries(keys).map(([key, value]): Setting => [[...at, key], value]),
    ...Object.entries(Object(stats)).map(([name, value]): Setting => [[...at, 'stats', name], value]),
  ];
}

/** The first cell of every row, then the second, and so on. */
function updated(text: string, rows: readonly (readonly Setting[])[]): string {
  const firsts = rows.flatMap((row) => row.slice(0, 1));
  return firsts.length === 0
    ? text
    : updated(
        setSideBySide(text, firsts),
        rows.map((row) => row.slice(1)),
      );
}

export function importOf(job: Job): Import {
  const { source, reading } = job;
  const isUnit = (one: Unit | SheetProblem): one is Unit => 'given' in one;
  const read = readRows(job);
  const standing = withHexes(source, read.filter(isUnit));
  const units = standing.filter(isUnit);
  const added = (list: Roster): Unit[] =>
    units.filter((unit) => unit.list === list && unit.updates === undefined);
  const text = job.vocabulary.lists.reduce(
    (now, list) => insertItems(now, list.path, added(list).map(itemOf)),
    updated(source.text, units.map(settingsOf)),
  );
  const pathOf = (unit: Unit): Path => [
    ...unit.list.path,
    unit.updates ?? unit.list.items.length + added(unit.list).indexOf(unit),
  ];
  const paths = new Map(units.map((unit) => [unit, pathOf(unit)]));
  const flaws = tryText(text, source.ruleSet).flaws.map((flaw): SheetProblem => {
    const [unit, path = []] = [...paths].find(([, one]) => isUnder(flaw.path, one)) ?? [];
    const [key, stat] = flaw.path.slice(path.length);
    const column = key === 'stats' ? String(stat) : titleOf(job, reading.meanings.indexOf(`key:${key}`));
    return { row: unit?.row, column: unit && column, cause: flaw };
  });
  const problems = [...[...read, ...standing].flatMap((one) => (isUnit(one) ? [] : [one])), ...flaws];
  return { units, text, problems: problems.sort((a, b) => (a.row ?? 1e9) - (b.row ?? 1e9)) };
}
