// Which key of a scenario a name such as `miller.health` stands for. It is read from the file and the schema alone.

import { isList, isObject } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { asCause, because, type Cause, wording } from '../cause.js';
import { noSuch } from '../checks.js';
import type { ScenarioFormat } from '../format.js';
import type { Path } from '../problem.js';
import { fold, matchWord, nearestWord, quote, suggestion } from '../words.js';
import { RULE_KEYS } from './read-variant.js';
import { keysAt, partAt } from './written.js';

export type Place = { readonly path: Path } | Cause;

/** Something that has an id. A part of one, such as a faction's gate, goes by `red.gate`. */
interface Named {
  readonly id: string;
  readonly path: Path;
}

/** With room for a part's name after it. */
const LONGEST_ID = 2 * LIMITS.nameLength;

const tidy = (name: string): string => name.trim().normalize('NFC').replace(/\s+/g, ' ');

function namedIn(value: unknown, path: Path): Named[] {
  if (isList(value)) return value.flatMap((item, i) => namedIn(item, [...path, i]));
  if (!isObject(value)) return [];
  const written = partAt(value, ['id']);
  const id = typeof written === 'string' ? tidy(written) : undefined;
  const inside = Object.entries(value)
    .filter(
      ([key]) =>
        !matchWord(key, path.length > 0 ? ['stats'] : [...Object.keys(RULE_KEYS), 'rulings', 'names']),
    )
    .flatMap(([key, part]) => {
      const isPart = id !== undefined && isObject(part) && partAt(part, ['id']) === undefined;
      const own = isPart ? [{ id: `${id}.${key.toLowerCase()}`, path: [...path, key] }] : [];
      return [...own, ...namedIn(part, [...path, key])];
    });
  return id === undefined ? inside : [{ id, path }, ...inside];
}

function optionPlace(format: ScenarioFormat, data: unknown, name: string, all: readonly Named[]): Place {
  const options = keysAt(format, data, ['options']);
  const option = matchWord(name, options);
  if (option) return { path: ['options', option] };
  const unit = matchWord(
    name,
    all.map(({ id }) => id),
  );
  if (unit) return because('setting.unit', { name: quote(unit), unit });
  const cause = noSuch('option', name, options);
  return asCause(nearestWord(name, options) ? cause : wording('setting.or-stat', { cause }));
}

function isMentioned(data: unknown, stat: string): boolean {
  const words = JSON.stringify(data).match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  return matchWord(stat, [...new Set(words)]) !== undefined;
}

function statPlace(
  format: ScenarioFormat,
  data: unknown,
  unit: Named,
  name: string,
  all: readonly Named[],
): Place {
  const keys = keysAt(format, data, unit.path).filter((key) => key !== 'id');
  const key = matchWord(name, keys);
  if (key) return { path: [...unit.path, key] };
  // A designer's own stat may be given to any unit, once one unit has it or a rule reads it.
  const tables = keys.includes('stats') ? all.map(({ path }) => partAt(data, [...path, 'stats'])) : [];
  const ownStats = [...new Set(tables.filter(isObject).flatMap((table) => Object.keys(table)))];
  const inFull = keys.includes('stats') ? /^stats\s*\.\s*(.+)$/i.exec(name)?.[1] : undefined;
  const isNew = inFull !== undefined && isMentioned(data, inFull);
  const stat = isNew ? inFull : matchWord(inFull ?? name, ownStats);
  if (stat) return { path: [...unit.path, 'stats', stat] };
  const valid = inFull === undefined ? [...keys, ...ownStats] : ownStats;
  return because('setting.no-stat', {
    id: quote(unit.id),
    name: quote(inFull ?? name),
    hint: suggestion(inFull ?? name, valid),
  });
}

/** An id may have dots in it, so each dot is tried as its end, the last one first. */
function readings(name: string, all: readonly Named[]): (readonly [Named, stat: string])[] {
  const cuts = [...name.slice(0, LONGEST_ID).matchAll(/\./g)].map(({ index }) => index).reverse();
  return cuts.flatMap((cut) => {
    const [id, stat] = [name.slice(0, cut).trim(), name.slice(cut + 1).trim()];
    const exact = all.filter((one) => one.id === id);
    const folded = fold(id);
    const alike = all.filter((one) => fold(one.id) === folded);
    const isClear = alike.every((one) => one.id === alike[0]?.id);
    return (exact.length > 0 || !isClear ? exact : alike).map((one) => [one, stat] as const);
  });
}

export function placeOf(format: ScenarioFormat, data: unknown, written: string): Place {
  const name = tidy(written);
  const all = namedIn(data, []);
  if (!name.includes('.')) return optionPlace(format, data, name, all);
  const option = /^options\s*\.\s*(.*)$/i.exec(name)?.[1];
  // A unit may share its id with a die or a faction, and then the stat tells which is meant.
  const places = [
    ...(option === undefined ? [] : [optionPlace(format, data, option, [])]),
    ...readings(name, all).map(([unit, stat]) => statPlace(format, data, unit, stat, all)),
  ];
  const id = name.slice(0, name.lastIndexOf('.')).replace(/\.stats$/i, '');
  const ids = all.map((one) => one.id);
  const known = nearestWord(id, ['options']) && !nearestWord(id, ids) ? ['options'] : ids;
  return places.find((place) => 'path' in place) ?? places[0] ?? asCause(noSuch('unit', id, known));
}
