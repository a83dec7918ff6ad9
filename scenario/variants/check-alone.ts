import type { Part } from '../../formulas/wording.js';
import { pathAsWritten } from '../as-written.js';
import { because, isAbout, type ProblemKey, partOf } from '../cause.js';
import { schemasOf } from '../findings.js';
import type { ScenarioFormat } from '../format.js';
import type { Flaw, Problem } from '../problem.js';
import { inOrder } from '../read-scenario.js';
import { hasHint } from '../words.js';
import { RULE_KEYS, type Variant } from './read-variant.js';

/** How the checks say that a name was not found. A scenario may have that unit, phase, status, stat or tag. */
const NOT_FOUND: readonly ProblemKey[] = [
  'not-known',
  'no-such',
  'formula.unknown',
  'formula.unknown-word',
  'formula.no-field',
  'stat.unknown',
  'phase.unused',
  'skill.code',
];

const isNotFound = (flaw: Flaw): boolean => isAbout(flaw, ...NOT_FOUND);

/** That there are no names to choose from is no news in a variant. */
function withoutEmptyHint(flaw: Flaw): Part {
  const { wording: why } = flaw;
  return why && hasHint(why, 'hint.none')
    ? { ...why, values: { ...why.values, hint: undefined } }
    : partOf(flaw);
}

/** Checks a variant as the rules of a scenario with no map and no units. A name that it leaves to the scenario is a warning. */
export function checkAlone(
  { rules, document }: Variant,
  formats: readonly ScenarioFormat[],
): { readonly problems: readonly Problem[]; readonly warnings: readonly Problem[] } {
  const { data, warnings = [], locate } = document;
  const format = formats.find(({ id }) => id === rules);
  const empty = format && schemasOf(format)[1].safeParse(data).data;
  const flaws = (empty ? format.check(empty) : []).filter(({ path }) =>
    Object.hasOwn(RULE_KEYS, path[0] ?? ''),
  );
  const placed = (flaw: Flaw): Problem => locate({ ...flaw, path: pathAsWritten(data, flaw.path) });
  const left = flaws
    .filter(isNotFound)
    .map((flaw) => placed({ ...flaw, ...because('variant.unless', { cause: withoutEmptyHint(flaw) }) }));
  return {
    problems: inOrder(flaws.filter((flaw) => !isNotFound(flaw)).map(placed)),
    warnings: inOrder([...warnings, ...left]),
  };
}
