import type { RulingDifference, RulingResult } from '../../analysis/rulings/run.js';
import { rulingText } from '../../analysis/rulings/words.js';
import type { Span } from '../terminal.js';

type Label = 'answer' | 'expected' | 'now' | 'rule' | 'journal' | 'change' | 'before' | 'after' | 'waiting';

/** A ruling whose answer differs: the question, the old answer, and each part that is no longer so. */
export function changedLines(file: string, result: RulingResult, language: string): Span[][] {
  const { question, answer, expected, differences, parting, waiting } = result;
  const line = (label: Label, text: string | undefined, ...more: Span[]): Span[][] =>
    text ? [[['dim', `  ${rulingText(`label.${label}`, {}, language)}: `], text, ...more]] : [];
  const difference = (one: RulingDifference): Span[][] => [
    ...line('expected', one.expected),
    ...line('now', one.now),
    ...line('rule', one.title, ['dim', `  [${one.rule}]`]),
    ...line('journal', one.journal),
    ...line('change', one.change),
  ];
  const isCutShort = differences.some(({ step }) => step !== undefined);
  return [
    [
      ['red', '✗ '],
      ['bold', question],
      ['dim', `  (${file})`],
    ],
    ...line('answer', answer ?? (isCutShort ? expected.join(' ') : undefined)),
    ...differences.flatMap(difference),
    ...line('before', parting?.before),
    ...line('after', parting?.after),
    ...line('waiting', waiting),
    [],
  ];
}
