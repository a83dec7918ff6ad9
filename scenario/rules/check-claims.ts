// The checks of `claims` and `rulings`.

import type { Wording } from '../../formulas/wording.js';
import { claimsOf, type Expectation, rulingsOf } from '../../model/claims.js';
import type { Choice } from '../../model/decision.js';
import { asCause, because, wording } from '../cause.js';
import { checkOnMap, type Found, found, noSuch, repeats } from '../checks.js';
import type { Flaw, Path } from '../problem.js';
import { inQuotes, isOpen, notKnown, quote } from '../words.js';
import { NOBODY } from './check-ability.js';
import type { FormulaChecks } from './check-formulas.js';
import type { Survey } from './survey.js';

/** Each has a search for the nearest name, so a file that is full of them is not read to its end. */
const MOST_FAULTS = 100;

type CheckName = (name: unknown, path: Path) => Flaw[];

function nameCheck(what: 'event' | 'unit' | 'word', names: readonly string[]): CheckName {
  const known = new Set(names);
  const why = (name: string): Wording =>
    what === 'word' ? notKnown(name, names) : noSuch(what, name, names);
  let faults = 0;
  return (name, path) =>
    typeof name !== 'string' || name === '' || known.has(name) || known.has('') || ++faults > MOST_FAULTS
      ? []
      : [{ path, ...asCause(why(name)) }];
}

function nameChecks({
  dialect,
  words: { unit: units = [], faction: factions = [], form: forms = [] },
}: Survey) {
  const [type, unit] = [nameCheck('event', dialect.events), nameCheck('unit', units)];
  const form = nameCheck('word', forms);
  return {
    unit,
    unitOrFaction: nameCheck('unit', [...units, ...factions]),
    event: ({ path, value }: Found<Choice>): Flaw[] => [
      ...type(value.type, [...path, 'type']),
      ...form(value.form, [...path, 'form']),
      // A house rule that no unit has comes up as the table's.
      ...(value.type === 'effect.first' ? [] : ['unit', 'target', 'landmark']).flatMap((key) =>
        unit(value[key], [...path, key]),
      ),
    ],
  };
}

function expectations({ scenario }: Survey): Found<Expectation>[] {
  return found(rulingsOf(scenario), 'rulings').flatMap(({ path, value }) =>
    found(value.expect, ...path, 'expect'),
  );
}

export function checkClaims({ scenario }: Survey, formulas: FormulaChecks): Flaw[] {
  const claims = found(claimsOf(scenario), 'claims');
  const site = { atHand: NOBODY, place: wording('place.claim') };
  return [
    ...claims.flatMap(({ path, value }) =>
      (['always', 'possible'] as const).flatMap((key) =>
        formulas.check(value[key], 'truth', site, [...path, key]),
      ),
    ),
    ...repeats(claims, ({ name }) => name.toLowerCase()).map(([{ path, value }]) => ({
      path: [...path, 'name'],
      ...because('claim.twice', { name: quote(value.name) }),
    })),
  ];
}

/** In a list in brackets a comma ends an entry, so `min(1, 2)` comes as two formulas. Gives each whole one, and its parts. */
function splitFormulas(all: readonly Found<Expectation>[]): { text: string; parts: Found<Expectation>[] }[] {
  const joined: { text: string; parts: Found<Expectation>[] }[] = [];
  for (const one of all) {
    const [last, { holds }] = [joined.at(-1), one.value];
    if (last && holds !== undefined && one.path.at(-1) !== 0 && isOpen(last.text)) {
      last.text += `, ${holds}`;
      last.parts.push(one);
    } else joined.push({ text: holds ?? '', parts: [one] });
  }
  return joined.filter(({ text, parts }) => parts.length > 1 && !isOpen(text));
}

export function checkRulings(survey: Survey, formulas: FormulaChecks): Flaw[] {
  const names = nameChecks(survey);
  const site = { atHand: NOBODY, place: wording('place.ruling') };
  const all = expectations(survey);
  const split = splitFormulas(all);
  const isPart = new Set(split.flatMap(({ parts }) => parts));
  const advice = split.map(({ text, parts: [first] }) => ({
    path: first?.path ?? [],
    ...because('yaml.formula-comma', { text: inQuotes(text) }),
  }));
  const flaws = all
    .filter((one) => !isPart.has(one))
    .flatMap(({ path, value }) => {
      const { holds, refused, unit, ends = [], targets = [], units = [] } = value;
      return [
        ...formulas.check(holds, 'truth', site, [...path, 'holds']),
        // A misspelt event is refused under any rules, so its ruling could never fail.
        ...(refused ? names.event({ path: [...path, 'refused'], value: refused }) : []),
        ...names.unit(unit, [...path, 'unit']),
        ...found(ends, ...path, 'ends').flatMap((hex) => checkOnMap(survey.board, hex.value, hex.path)),
        ...found(targets, ...path, 'targets').flatMap((id) => names.unit(id.value, id.path)),
        ...found(units, ...path, 'units').flatMap((id) => names.unitOrFaction(id.value, id.path)),
      ];
    });
  return [...advice, ...flaws];
}

/** A misspelt step is a difference when the ruling is run, and the scenario can still be played. */
export function warnOfRulings(survey: Survey): Flaw[] {
  const names = nameChecks(survey);
  const rulings = found(rulingsOf(survey.scenario), 'rulings');
  return [
    ...rulings.flatMap(({ path, value }) => found(value.play ?? [], ...path, 'play')).flatMap(names.event),
    ...expectations(survey).flatMap(({ path, value }) =>
      (['accepted', 'offered'] as const).flatMap((key) => {
        const event = value[key];
        return event ? names.event({ path: [...path, key], value: event }) : [];
      }),
    ),
    ...repeats(rulings, ({ question }) => question.toLowerCase()).map(([{ path }]) => ({
      path: [...path, 'question'],
      ...because('ruling.twice'),
    })),
  ];
}
