import { type Refusal, refusal, type Unchecked } from '../model/decision.js';
import type { Correction } from '../model/game.js';
import type { OwnTraits } from '../model/house-rules.js';
import { isList, isObject, own, type Values } from '../model/json.js';
import { LIMITS } from '../model/limits.js';

type Shapes = Readonly<Record<string, (value: unknown) => boolean>>;

const isText = (value: unknown): boolean => typeof value === 'string';
const isTexts = (value: unknown): boolean => isList(value) && value.every(isText);
const isWhole = Number.isInteger;

/** Every field of the object has a shape, and fits it. */
const fits = (fields: object, shapes: Shapes): boolean =>
  Object.entries(fields).every(([name, value]) => own(shapes, name)?.(value));

const hasOnly = (value: unknown, shapes: Shapes): boolean =>
  isObject(value) && Object.keys(value).length === Object.keys(shapes).length && fits(value, shapes);

const HP_AND_HEX: Shapes = { hp: isWhole, at: isText };

const OF_A_UNIT: Shapes = {
  ...HP_AND_HEX,
  statuses: isTexts,
  track: isTexts,
  ready: isTexts,
  upgrades: isTexts,
  tenacity: isWhole,
  bonusHp: isWhole,
  slots: (value) => isList(value) && value.every((slot) => hasOnly(slot, { die: isText, value: isWhole })),
  stats: (value) => isObject(value) && Object.keys(value).length > 0 && Object.values(value).every(isWhole),
};

/** A correction changes one unit, or the counter, or who rolls the dice, or it brings in a reserve. */
export function isCorrection(event: Unchecked, takesEveryForm = false): event is Correction {
  const { type: _, ...all } = event;
  const { unit, ...fields } = all;
  if (isText(unit))
    return Object.keys(fields).length > 0 && fits(fields, takesEveryForm ? OF_A_UNIT : HP_AND_HEX);
  return (
    hasOnly(all, { counter: isWhole }) ||
    hasOnly(all, { dice: (value) => value === 'seeded' || value === 'manual' }) ||
    (takesEveryForm && hasOnly(all, { reserve: isText, at: isText }))
  );
}

export function badCorrection(reason: string, values?: Values): Refusal {
  return refusal('table.correction', reason, values);
}

/** `field` is for any number but HP and the counter. */
export function outOfBounds(
  value: number | undefined,
  least: number,
  most: number,
  field?: string,
): Refusal | undefined {
  return value !== undefined && (value < least || value > most)
    ? badCorrection('out-of-bounds', { least, most, ...(field && { field }) })
    : undefined;
}

/** Refuses the first of these fields that the correction has, since its unit has none of them. */
export function lacking(correction: Correction, ...fields: (keyof Correction)[]): Refusal | undefined {
  const field = fields.find((one) => one in correction);
  return field && badCorrection('no-such-field', { unit: correction.unit, field });
}

export function unknownName(
  field: string,
  names: readonly string[] = [],
  known: readonly string[],
): Refusal | undefined {
  const name = names.find((one) => !known.includes(one));
  return name === undefined
    ? undefined
    : badCorrection('unknown-name', { field, name, known: [...new Set(known)] });
}

export function tooLong(field: string, list: readonly unknown[] = [], most: number): Refusal | undefined {
  return list.length > most ? badCorrection('too-long', { field, most }) : undefined;
}

/** Refuses the first name that is listed more often than it may be. */
export function tooMany(
  names: readonly string[] = [],
  mostOf: (name: string) => number,
): Refusal | undefined {
  const counts = new Map<string, number>();
  for (const name of names) {
    const [count, most] = [counts.get(name) ?? 0, mostOf(name)];
    if (count >= most) return badCorrection('too-many', { name, most });
    counts.set(name, count + 1);
  }
  return undefined;
}

/** What a unit of either rule set may have. An effect can give it any stat that one of the `others` has. */
export function whyNotTraits(
  { statuses, stats = {} }: Correction,
  knownStatuses: Iterable<string>,
  unit: OwnTraits,
  others: readonly OwnTraits[],
): Refusal | undefined {
  // Formulas take no notice of case, so the unit's own spelling must be the one that is kept.
  const spellings = new Map(
    [...others, unit].flatMap((one) =>
      Object.keys(one.stats ?? {}).map((name) => [name.toLowerCase(), name]),
    ),
  );
  return (
    unknownName('statuses', statuses, [...knownStatuses]) ??
    tooMany(statuses, () => 1) ??
    unknownName('stats', Object.keys(stats), [...spellings.values()]) ??
    Object.entries(stats)
      .map(([name, value]) => outOfBounds(value, 0, LIMITS.stat, name))
      .find(Boolean)
  );
}
