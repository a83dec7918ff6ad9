import { isList, type Json } from '../../model/json.js';
import { readDocument } from '../document.js';
import type { ScenarioFormat } from '../format.js';
import type { ScenarioRead } from '../read-scenario.js';
import { readVariant } from './read-variant.js';
import { checkVaried } from './vary.js';

/** What `--with` and `--set` are to a command. */
export interface Changes {
  /** The texts of variants. A problem in the first has `variant: 'variant 1'`, and so on. */
  readonly with?: readonly string[];
  /** By names such as `fatigueAfter` and `miller.health`. */
  readonly set?: Readonly<Record<string, Json>>;
}

export function readVaried<F extends ScenarioFormat>(
  text: string,
  formats: readonly F[],
  { with: texts = [], set = {} }: Changes,
): ScenarioRead<F> {
  if (!isList(texts) || texts.some((one) => typeof one !== 'string'))
    throw new TypeError('"with" is a list that holds the text of each variant');
  const reads = texts.map((one, index) => readVariant(one, formats, `variant ${index + 1}`));
  const problems = reads.flatMap((read) => (read.ok ? [] : read.problems));
  if (problems.length > 0) return { ok: false, problems, warnings: [] };
  const variants = reads.flatMap((read) => (read.ok ? [read.variant] : []));
  const settings = Object.entries(set).map(([name, given]) => {
    const value = typeof given === 'string' ? given : (JSON.stringify(given) ?? '');
    return { label: `${name}=${value}`, name, value };
  });
  return checkVaried(readDocument(text, 'typed'), [...variants, ...settings], formats);
}
