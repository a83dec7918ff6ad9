import { must, sameJson } from '../../model/json.js';
import { OTHER_SIDES } from '../../play/seating.js';
import { addCellTotals, isPaired, kindOf, type RunRange, rangeText, type Study } from './study.js';

export type Merged =
  { readonly ok: true; readonly study: Study } | { readonly ok: false; readonly problems: readonly string[] };

const KINDS = {
  plain: 'a plain simulation',
  comparison: 'a comparison',
  ladder: 'a ladder',
  sweep: 'a sweep',
};

function kindText(study: Study): string {
  const isBoth = study.cells.some(({ rung, totals }) => rung && isPaired(totals));
  return isBoth ? 'a ladder with a comparison' : KINDS[kindOf(study)];
}

function botsText({ fingerprint: { bots } }: Study): string {
  const seats = Object.entries(bots).map(([side, bot]) => (side === OTHER_SIDES ? bot : `${side}=${bot}`));
  return seats.sort().join(' ');
}

/** The first way in which a part is not of the same study, since the later ones tend to follow from it. */
function mismatch(part: Study, first: Study, firstName: string): string | undefined {
  const told = (cause: string, text: (study: Study) => unknown): string | false =>
    text(part) !== text(first) && `${cause}: ${text(part)}, where ${firstName} has ${text(first)}`;
  const untold = (cause: string, value: (study: Study) => unknown): string | false =>
    !sameJson(value(part), value(first)) && `${cause} than ${firstName}`;
  return (
    told('it comes from another version of Battlechart', (one) => one.fingerprint.version ?? 'none') ||
    told('it is a scenario of another rule set', (one) => one.fingerprint.rules) ||
    told('it comes from another version of the rule set', (one) => one.fingerprint.rulesVersion) ||
    told('it is another kind of run', kindText) ||
    untold('it sweeps other settings or values', (one) => one.cells.map(({ set }) => set)) ||
    untold('it comes from another scenario, variant or setting', (one) => one.fingerprint.scenarios) ||
    told('it counts the wins of another side', (one) => one.counted?.join(' and ')) ||
    told('it was played by another bot', botsText) ||
    told('it was played at another effort', (one) => one.fingerprint.effort) ||
    untold('it was played with another version of the rules module', (one) => one.fingerprint.module) ||
    told('its games are numbered in another way', (one) => `${one.numbering}s`) ||
    undefined
  );
}

type NamedRange = RunRange & { readonly name: string };

const endOf = ({ first, runs }: RunRange): number => first + runs;

function overlaps(inOrder: readonly NamedRange[], numbering: Study['numbering']): string[] {
  let furthest: NamedRange | undefined;
  return inOrder.flatMap((range) => {
    const before = furthest;
    if (!before || endOf(range) > endOf(before)) furthest = range;
    if (!before || range.first >= endOf(before)) return [];
    const shared = { first: range.first, runs: Math.min(endOf(range), endOf(before)) - range.first };
    return [`${range.name}: it overlaps ${before.name}: both have ${rangeText(numbering, shared)}`];
  });
}

function joined(inOrder: readonly RunRange[]): RunRange[] {
  const ranges: { first: number; runs: number }[] = [];
  for (const { first, runs } of inOrder) {
    const last = ranges.at(-1);
    if (last && endOf(last) === first) last.runs += runs;
    else ranges.push({ first, runs });
  }
  return ranges;
}

/**
 * Adds up separate ranges of one study, in any order. Parts that overlap, or that were not played alike,
 * are refused. `names` are what the problems call the parts.
 */
export function mergeStudies(parts: readonly Study[], names: readonly string[] = []): Merged {
  const [first, ...others] = parts;
  if (!first) return { ok: false, problems: ['There is nothing to merge'] };
  const nameOf = (place: number): string => names[place] ?? `part ${place + 1}`;
  const strangers = parts.flatMap((part, place) => {
    const cause = mismatch(part, first, nameOf(0));
    return cause ? [`${nameOf(place)}: ${cause}`] : [];
  });
  const ranges = parts
    .flatMap((part, place) => part.ranges.map((range) => ({ ...range, name: nameOf(place) })))
    .filter(({ runs }) => runs > 0)
    .sort((a, b) => a.first - b.first);
  const problems = strangers.length > 0 ? strangers : overlaps(ranges, first.numbering);
  if (problems.length > 0) return { ok: false, problems };
  const cells = first.cells.map((cell, place) => ({
    ...cell,
    totals: others.reduce(
      (sum, part) => addCellTotals(sum, must(part.cells[place], 'a cell').totals),
      cell.totals,
    ),
  }));
  return { ok: true, study: { ...first, ranges: joined(ranges), cells } };
}
