import { type Refusal, refusal, type Unchecked } from '../model/decision.js';
import type { Correction } from '../model/game.js';
import type { Values } from '../model/json.js';

const SHAPES: Readonly<Record<string, (value: unknown) => boolean>> = {
  unit: (value) => typeof value === 'string',
  at: (value) => typeof value === 'string',
  hp: Number.isInteger,
  counter: Number.isInteger,
  dice: (value) => value === 'seeded' || value === 'manual',
};

const FORMS = ['hp type unit', 'at type unit', 'at hp type unit', 'counter type', 'dice type'];

/** A correction changes one unit, or the counter, or who rolls the dice. */
export function isCorrection(event: Unchecked): event is Correction {
  const fields = Object.keys(event).sort();
  return FORMS.includes(fields.join(' ')) && fields.every((field) => SHAPES[field]?.(event[field]) !== false);
}

export function badCorrection(reason: string, values?: Values): Refusal {
  return refusal('table.correction', reason, values);
}

export function outOfBounds(value: number | undefined, least: number, most: number): Refusal | undefined {
  return value !== undefined && (value < least || value > most)
    ? badCorrection('out-of-bounds', { least, most })
    : undefined;
}
