// Finds the entry of a journal that made a difference.
import { parseFormula } from '../../formulas/parse.js';
import type { Formula } from '../../formulas/syntax.js';
import type { Entry } from '../../model/journal.js';
import { isList, isObject, own, sameJson } from '../../model/json.js';

function allParts(formula: Formula): Formula[] {
  const parts = Object.values(formula)
    .flat()
    .filter((part): part is Formula => typeof part === 'object');
  return [formula, ...parts.flatMap(allParts)];
}

/** The ids in each `unit("…")` of a formula. */
function unitsNamed(formula: string): string[] {
  return allParts(parseFormula(formula))
    .flatMap((part) => (part.is === 'call' && part.name === 'unit' ? part.args : []))
    .flatMap((id) => (id.is === 'word' ? [id.value] : []));
}

const HARM = ['damaged', 'unharmed', 'healed', 'defeated'];

/** The types of entry that bear on a name or a field, besides those that have a value of that name. */
const BEARING: Readonly<Record<string, readonly string[]>> = {
  hp: HARM,
  count: ['defeated', 'deployed'],
  any: ['defeated', 'deployed', 'moved'],
  exists: ['defeated', 'deployed'],
  at: ['moved', 'stayed', 'displaced', 'teleported', 'defeated'],
  round: ['round-started', 'counter-changed'],
  has: ['status-gained', 'status-shed', 'status-resisted'],
};

export type Bearing = (entry: Entry) => boolean;

/** Tells the entries that change something that the formula reads. */
export function readBy(formula: string): Bearing {
  const units = unitsNamed(formula);
  const names = allParts(parseFormula(formula))
    .flatMap((part) => ('name' in part ? [part.name] : part.is === 'pair' ? [part.operator] : []))
    .filter((name) => name !== 'unit');
  return (entry) =>
    (units.length === 0 || entry.unit === undefined || units.includes(entry.unit)) &&
    names.some((name) => name in entry || entry.stat === name || own(BEARING, name)?.includes(entry.type));
}

/** The entry's own rule, unless a house rule has changed its sum. */
export function ruleOf({ rule, sum }: Entry): string {
  const term = (isList(sum) ? sum : []).findLast((one) => isObject(one) && one.house);
  return isObject(term) && typeof term.rule === 'string' ? term.rule : rule;
}

/** The first place where two journals differ. One of the two may have ended there. */
export interface Parting {
  readonly before?: Entry;
  readonly after?: Entry;
  /** The newer journal goes on as the older does, but without its entry. */
  readonly isLeftOut: boolean;
}

/** A flow may give the states other names. */
const happened = ({ state: _, phase: __, ...fact }: Entry): object => fact;

const isSame = (a?: Entry, b?: Entry): boolean =>
  a !== undefined && b !== undefined && sameJson(happened(a), happened(b));

/** `bears` narrows both journals. A phase's announcement is no happening. */
export function partingOf(
  older: readonly Entry[],
  newer: readonly Entry[],
  bears: Bearing = ({ type }) => type !== 'announced',
): Parting | undefined {
  const [was, is] = [older.filter(bears), newer.filter(bears)];
  const at = (was.length > is.length ? was : is).findIndex((_, index) => !isSame(was[index], is[index]));
  if (at < 0) return undefined;
  const [before, after] = [was[at], is[at]];
  const isLater = (entry: Entry | undefined, journal: readonly Entry[]): boolean =>
    journal.slice(at + 1).some((other) => other.type === entry?.type && other.rule === entry.rule);
  const isLeftOut = !after || (after.type !== before?.type && isLater(after, was) && !isLater(before, is));
  return { before, after, isLeftOut };
}
