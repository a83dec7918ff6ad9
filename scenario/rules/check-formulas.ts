import { checkFormula, type Setting } from '../../formulas/check.js';
import type { ValueType } from '../../formulas/language.js';
import { FormulaFault } from '../../formulas/syntax.js';
import type { Wording } from '../../formulas/wording.js';
import { asCause, wording } from '../cause.js';
import type { Flaw, Path } from '../problem.js';
import { hasHint, nearestWord, notKnown, suggestion } from '../words.js';
import type { Survey } from './survey.js';

/** Where a formula stands. */
export type Site = Pick<Setting, 'atHand' | 'place'>;

/** The words that are a whole value in any spelling, and what else the value could be. */
export interface LoneWords {
  readonly words: readonly string[];
  readonly otherwise?: Wording;
}

export interface FormulaChecks {
  /** A value that is no text is no formula, and has no flaw here. */
  check(value: unknown, type: ValueType, site: Site, path: Path, lone?: LoneWords): Flaw[];
  /** The most steps that all those checked so far can take. */
  steps(): number;
}

/** Each has a search for the nearest name, so a file that is full of them is not read to its end. */
const MOST_FAULTS = 100;

const ONE_WORD = /^[\p{L}_-]+$/u;

function aboutLoneWord(text: string, why: Wording, { words, otherwise }: LoneWords): Wording {
  if (!ONE_WORD.test(text) || why.key !== 'formula.unknown') return why;
  if (nearestWord(text, words) !== undefined) return notKnown(text, words);
  return hasHint(why, 'hint.one-of') ? notKnown(text, words, otherwise) : why;
}

export function formulaChecks(survey: Survey): FormulaChecks {
  const { dialect, board, grounds, stats, table, tags, statuses, words } = survey;
  const places = [...Object.keys(dialect.language.grounds ?? {}), ...grounds, ...board.hexes];
  const setting = {
    language: dialect.language,
    stats,
    marks: [...Object.keys(table), ...statuses, ...tags],
    hexes: board.hexes,
    places,
    words: { ground: grounds, at: board.hexes, start: board.hexes, ...words },
    hint: suggestion,
  };
  const known = new Map<string, number | FormulaFault>();
  let steps = 0;
  let faults = 0;
  return {
    steps: () => steps,
    check(text, type, site, path, lone) {
      if (typeof text !== 'string' || faults >= MOST_FAULTS) return [];
      const key = `${type}\n${JSON.stringify(site.place)}\n${site.atHand}\n${text}`;
      const result = known.get(key) ?? checkFormula(text, type, { ...setting, ...site });
      known.set(key, result);
      if (!(result instanceof FormulaFault)) {
        steps += result;
        return [];
      }
      faults += 1;
      const isN = result.wording.key === 'formula.unknown' && result.wording.values?.name === 'N';
      const why = isN ? wording('formula.n') : result.wording;
      return [
        {
          path,
          ...asCause(lone ? aboutLoneWord(text, why, lone) : why),
          after: text.slice(0, result.offset),
        },
      ];
    },
  };
}
