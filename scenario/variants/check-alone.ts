import { pathAsWritten } from '../as-written.js';
import { schemasOf } from '../findings.js';
import type { ScenarioFormat } from '../format.js';
import type { Flaw, Problem } from '../problem.js';
import { inOrder } from '../read-scenario.js';
import { RULE_KEYS, type Variant } from './read-variant.js';

/** How the checks say that a name was not found. A scenario may have that unit, phase, status, stat or tag. */
const NOT_FOUND = /is not known|there is no (?!function)|has no field|no unit has |no ability has /;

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
    .filter(({ cause }) => NOT_FOUND.test(cause))
    .map((flaw) =>
      placed({
        ...flaw,
        cause: `unless the scenario supplies it, ${flaw.cause.replace(/; there are none$/, '')}`,
      }),
    );
  return {
    problems: inOrder(flaws.filter(({ cause }) => !NOT_FOUND.test(cause)).map(placed)),
    warnings: inOrder([...warnings, ...left]),
  };
}
