// The names and events in a ruling.

import type { Wording } from '../../formulas/wording.js';
import type { Choice } from '../../model/decision.js';
import { isList, own } from '../../model/json.js';
import { asCause, because } from '../cause.js';
import { checkOnMap, type Found, noSuch } from '../checks.js';
import type { Flaw, Path } from '../problem.js';
import { notKnown } from '../words.js';
import { grantedBy, type Survey, writtenAbilities } from './survey.js';

/** Each has a search for the nearest name, so a file that is full of them is not read to its end. */
const MOST_FAULTS = 100;

type CheckName = (name: unknown, path: Path) => Flaw[];

function nameCheck(what: 'event' | 'unit' | 'die' | 'word', names: readonly string[]): CheckName {
  const known = new Set(names);
  const why = (name: string): Wording =>
    what === 'word' ? notKnown(name, names) : noSuch(what, name, names);
  let faults = 0;
  return (name, path) =>
    typeof name !== 'string' || name === '' || known.has(name) || known.has('') || ++faults > MOST_FAULTS
      ? []
      : [{ path, ...asCause(why(name)) }];
}

function actionsOf(survey: Survey): string[] {
  const granted = survey.holders.flatMap(({ skills }) =>
    skills.flatMap((one) => grantedBy(survey.table, one)),
  );
  return [...writtenAbilities(survey), ...granted].flatMap(({ when, name }) =>
    when === 'action' ? name : [],
  );
}

function strayKeys({ dialect }: Survey, { path, value }: Found<Choice>): Flaw[] {
  const taken = own(dialect.events, value.type);
  if (!taken) return [];
  return Object.keys(value)
    .filter((key) => key !== 'type' && value[key] !== undefined && !taken.includes(key))
    .map((key) => ({
      path: [...path, key],
      at: 'key',
      ...because('event.stray-key', { type: value.type, key, keys: taken.join(', ') || undefined }),
    }));
}

export function hexesOffTheMap({ board }: Survey, { path, value }: Found<Choice>): Flaw[] {
  const check = (hex: unknown, ...keys: Path): Flaw[] =>
    typeof hex === 'string' ? checkOnMap(board, hex, [...path, ...keys]) : [];
  const route = isList(value.path) ? value.path : [];
  return [...check(value.at, 'at'), ...route.flatMap((hex, step) => check(hex, 'path', step))];
}

export function nameChecks(survey: Survey) {
  const { unit: units = [], faction: factions = [], form: forms = [], which: dice = [] } = survey.words;
  const [type, unit] = [nameCheck('event', Object.keys(survey.dialect.events)), nameCheck('unit', units)];
  const [form, die] = [nameCheck('word', forms), nameCheck('die', dice)];
  const action = nameCheck('word', actionsOf(survey));
  return {
    unit,
    unitOrFaction: nameCheck('unit', [...units, ...factions]),
    event: ({ path, value }: Found<Choice>): Flaw[] => [
      ...type(value.type, [...path, 'type']),
      ...strayKeys(survey, { path, value }),
      ...form(value.form, [...path, 'form']),
      ...die(value.die, [...path, 'die']),
      ...(value.type === 'use' ? action(value.ability, [...path, 'ability']) : []),
      // A house rule that no unit has comes up as the table's.
      ...(value.type === 'effect.first' ? [] : ['unit', 'target', 'landmark']).flatMap((key) =>
        unit(value[key], [...path, key]),
      ),
    ],
  };
}
