import type { Wording } from '../../formulas/wording.js';
import { isObject } from '../../model/json.js';
import { asCause, isAbout, wording } from '../cause.js';
import { type Document, readDocument } from '../document.js';
import { findingsOf, schemasOf } from '../findings.js';
import type { ScenarioFormat } from '../format.js';
import type { Flaw, Problem } from '../problem.js';
import { formatFor, inOrder, whyNotVersion } from '../read-scenario.js';
import { matchWord, nearestWord, quote, suggestion } from '../words.js';
import { keysAt } from './written.js';

/** The keys that are rules, and how a variant's value joins the scenario's. */
export const RULE_KEYS = {
  options: 'merge',
  flow: 'replace',
  houseRules: 'add',
  endings: 'add',
  stepCosts: 'merge',
  skills: 'merge',
  talents: 'merge',
  statuses: 'merge',
  claims: 'add',
} as const;

const RULES = Object.keys(RULE_KEYS);
const HEADER = ['$schema', 'format', 'rules', 'name', 'description', 'names'];
const NOT_A_VARIANT = wording('not-a-variant');

/** A file of rules whose form is sound. The names in it are judged when it is laid over a scenario. */
export interface Variant {
  /** What messages call it, such as the name of its file. */
  readonly label: string;
  /** The id of its rule set. */
  readonly rules: string;
  readonly document: Document;
}

export type VariantRead =
  | { readonly ok: true; readonly variant: Variant }
  | { readonly ok: false; readonly problems: readonly Problem[] };

/** It has rules and nothing that only a scenario has. It may still have problems. */
export function isVariant({ data }: Document, formats: readonly ScenarioFormat[]): boolean {
  if (!isObject(data)) return false;
  const keys = Object.keys(data).filter((key) => !matchWord(key, HEADER));
  if (matchWord('map', keys)) return false;
  const ofScenarios = formats
    .flatMap((format) => keysAt(format, {}, []))
    .filter((key) => !RULES.includes(key));
  return keys.some((key) => nearestWord(key, RULES)) && !keys.some((key) => matchWord(key, ofScenarios));
}

function strayKeys(written: readonly string[], format: ScenarioFormat): Flaw[] {
  const known = keysAt(format, {}, []);
  const rules = RULES.filter((key) => known.includes(key));
  const whyNot = (key: string): Wording => {
    if (matchWord(key, known)) return wording('variant.scenario-key', { key: quote(key), list: rules });
    return matchWord(key, RULES)
      ? wording('variant.no-such-key', { id: quote(format.id), hint: suggestion(key, rules) })
      : wording('key.unknown', { hint: suggestion(key, rules) });
  };
  return written
    .filter((key) => !matchWord(key, [...HEADER, ...rules]))
    .map((key) => ({ path: [key], at: 'key', ...asCause(whyNot(key)) }));
}

function flawsOfForm(data: Readonly<Record<string, unknown>>, format: ScenarioFormat): Flaw[] {
  const [strict] = schemasOf(format);
  const issues = strict.safeParse(data, { reportInput: true }).error?.issues ?? [];
  const judged = ['format', 'name', 'description', 'names', ...RULES].filter((key) =>
    matchWord(key, Object.keys(data)),
  );
  const inValues = issues.filter(({ path: [key] }) => judged.some((one) => one === key));
  return [...strayKeys(Object.keys(data), format), ...inValues.flatMap((issue) => findingsOf(issue, []))];
}

function labelled(document: Document, variant: string): Document {
  const label = (problem: Problem): Problem => ({
    ...problem,
    ...(isAbout(problem, 'not-a-scenario') && asCause(NOT_A_VARIANT)),
    variant,
  });
  return {
    data: document.data,
    problems: document.problems.map(label),
    warnings: document.warnings?.map(label),
    locate: (flaw, at) => label(document.locate(flaw, at)),
  };
}

export function checkVariant(
  written: Document,
  formats: readonly ScenarioFormat[],
  label: string,
): VariantRead {
  const document = labelled(written, label);
  const { data, problems, locate } = document;
  const refuse = (flaws: readonly Flaw[]): VariantRead => ({
    ok: false,
    problems: inOrder([...problems, ...flaws.map((flaw) => locate(flaw))]),
  });
  if (data === undefined) return refuse([]);
  if (!isObject(data)) return refuse([{ path: [], ...asCause(NOT_A_VARIANT) }]);
  const tooNew = whyNotVersion(data);
  if (tooNew) return refuse([tooNew]);
  const { format, flaw } = formatFor(data, formats);
  const flaws = [...(flaw ? [flaw] : []), ...(format ? flawsOfForm(data, format) : [])];
  if (!format || problems.length + flaws.length > 0) return refuse(flaws);
  return { ok: true, variant: { label, rules: format.id, document } };
}

export function readVariant(text: string, formats: readonly ScenarioFormat[], label: string): VariantRead {
  return checkVariant(readDocument(text, 'typed'), formats, label);
}
