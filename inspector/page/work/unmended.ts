// A file that has problems opens in the editor, though there is no scenario in it to play yet.
import { LIMITS } from '../../../model/limits.js';
import { looksLikeRecord } from '../../../play/read-record.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { readDocument } from '../../../scenario/document.js';
import type { Problem } from '../../../scenario/problem.js';
import { readScenario } from '../../../scenario/read-scenario.js';
import { isVariant } from '../../../scenario/variants/read-variant.js';
import type { TextFile } from '../page-data.js';
import { asTyped, type Work } from './work.js';

/** Nothing for a sound scenario, and for what no typing will make into one. */
export function mendableProblems(
  { text }: TextFile,
  ruleSets: readonly RuleSet[],
): readonly Problem[] | undefined {
  if (looksLikeRecord(text) || text.length > LIMITS.fileBytes) return undefined;
  const read = readScenario(asTyped(text), ruleSets);
  return read.ok || isVariant(readDocument(text, 'typed'), ruleSets) ? undefined : read.problems;
}

/** Work always has a game. That of `standIn` is never shown. */
export function unmended({ name, text }: TextFile, problems: readonly Problem[], standIn: Work): Work {
  return { ...standIn, name, text: '', warnings: [], draft: { text: asTyped(text), problems } };
}

export const isUnmended = ({ text }: { readonly text: string }): boolean => text === '';
