// The values of a scenario that a sweep can vary. They come from the rule set's schema.
import type { SweptValue } from '../../../analysis/simulation/study.js';
import { MOST_CELLS } from '../../../analysis/simulation/sweep-values.js';
import { isObject } from '../../../model/json.js';
import type { Piece } from '../../../model/scene.js';
import type { Path } from '../../../scenario/problem.js';
import { controlsAt, placeOf } from '../edit/settings.js';
import type { Timeline } from '../work/timeline.js';

export interface Sweepable {
  /** As `--sweep` has it. */
  readonly name: string;
  /** An option has none. */
  readonly piece?: Piece;
  readonly key: string;
  readonly path: Path;
  readonly value: unknown;
  /** All that it can be, unless it is a number. */
  readonly values?: readonly SweptValue[];
  readonly least?: number;
  readonly most?: number;
}

/** One setting of a sweep. The bounds of a number are as they were typed. */
export interface Dial {
  readonly name: string;
  readonly from: string;
  readonly to: string;
  readonly step: string;
}

export function sweepablesOf(timeline: Timeline): Sweepable[] {
  const { ruleSet, scenario } = timeline;
  const at = (place: Path, piece?: Piece): Sweepable[] =>
    controlsAt(ruleSet, scenario, place).flatMap(
      ({ name: key, kind, keywords, path, value, least, most }): Sweepable[] => {
        const one = { name: piece ? `${piece.id}.${key}` : key, piece, key, path, value };
        if (kind === 'number') return [{ ...one, least, most }];
        if (key === 'kind' || (kind !== 'flag' && kind !== 'keyword')) return [];
        return [{ ...one, values: kind === 'flag' ? [false, true] : keywords }];
      },
    );
  const ofPieces = ruleSet.scene(timeline.frame(0).game).pieces.flatMap((piece) => {
    const place = placeOf(scenario, piece.id);
    if (!place) return [];
    const { stats } = place.section;
    const own = Object.entries(isObject(stats) ? stats : {}).map(([key, value]) => ({
      name: `${piece.id}.stats.${key}`,
      piece,
      key,
      path: [...place.path, 'stats', key],
      value,
    }));
    return [...at(place.path, piece), ...own];
  });
  return [...ofPieces, ...at(['options'])];
}

const REACH = 2;

/** A few values round the present one. */
export function dialFor({ name, value, least = 0, most = Infinity }: Sweepable): Dial {
  const now = typeof value === 'number' ? value : least;
  return {
    name,
    from: String(Math.max(now - REACH, least)),
    to: String(Math.min(now + REACH, most)),
    step: '1',
  };
}

/** None, unless the bounds are whole numbers. It stops just past the most that a sweep can have. */
export function valuesOf({ values }: Sweepable, dial: Dial): readonly SweptValue[] {
  if (values) return values;
  const [from = 0, to = 0, step = 0] = [dial.from, dial.to, dial.step].map((text) =>
    text.trim() === '' ? Number.NaN : Number(text),
  );
  if (![from, to, step].every(Number.isInteger) || step < 1) return [];
  const length = Math.min(Math.floor(Math.abs(to - from) / step) + 1, MOST_CELLS + 1);
  return Array.from({ length }, (_, index) => Math.min(from, to) + index * step);
}
