// The checks of `claims` and `rulings`.

import { claimsOf, type Expectation, rulingsOf } from '../../model/claims.js';
import { because, wording } from '../cause.js';
import { checkOnMap, type Found, found, repeats } from '../checks.js';
import type { Flaw } from '../problem.js';
import { inQuotes, isOpen, quote } from '../words.js';
import { NOBODY } from './check-ability.js';
import { hexesOffTheMap, nameChecks } from './check-events.js';
import type { FormulaChecks } from './check-formulas.js';
import type { Survey } from './survey.js';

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
      const { holds, refused, rule, unit, ends = [], targets = [], units = [] } = value;
      const event = refused && { path: [...path, 'refused'], value: refused };
      return [
        ...formulas.check(holds, 'truth', site, [...path, 'holds']),
        // A misspelt event is refused under any rules, so its ruling could never fail.
        ...(event ? names.event(event) : []),
        // A ruling that names its rule may well be about a gap in the map.
        ...(event && rule === undefined ? hexesOffTheMap(survey, event) : []),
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
