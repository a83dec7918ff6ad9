import type { Part, Wording, WordingValues } from '../formulas/wording.js';
import { problemTexts } from '../texts/en/problems/index.js';
import { englishFrom } from '../texts/worded.js';

/** Why something is wrong: in English, and as data from which another language says it. */
export interface Cause {
  readonly cause: string;
  /** A rule set of one's own may give none. */
  readonly wording?: Wording;
}

export type ProblemKey = keyof typeof problemTexts;

export function wording(key: ProblemKey, values?: WordingValues): Wording {
  return values ? { key, values } : { key };
}

export const inEnglish = englishFrom(problemTexts);

export function asCause(part: Part): Cause {
  return typeof part === 'string' ? { cause: part } : { cause: inEnglish(part), wording: part };
}

export function because(key: ProblemKey, values?: WordingValues): Cause {
  return asCause(wording(key, values));
}

/** A cause as a part of a longer message, or of a flaw at another place. */
export function partOf({ cause, wording: data }: Cause): Part {
  return data ?? cause;
}

/** Without the place that a flaw or a problem has beside it. */
export function causeAlone({ cause, wording: data }: Cause): Cause {
  return data ? { cause, wording: data } : { cause };
}

export function isAbout({ wording: data }: Cause, ...keys: readonly ProblemKey[]): boolean {
  return keys.some((key) => key === data?.key);
}
