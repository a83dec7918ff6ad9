import type { Scenario } from '../../../../model/game.js';
import type { RuleSet } from '../../../../play/rule-set.js';
import { findingsOf, schemasOf } from '../../../../scenario/findings.js';
import type { Flaw } from '../../../../scenario/problem.js';
import { isUnder } from '../../edit/trial.js';

interface Outcome {
  /** As the rule set reads it, with a stand-in for each bad value. */
  readonly scenario?: Scenario;
  readonly flaws: readonly Flaw[];
  readonly warnings: readonly Flaw[];
}

/** What the reader of files would say of a scenario that a form has changed. */
export function tryOut(ruleSet: RuleSet, { basedOn: _, ...data }: Scenario): Outcome {
  const [strict, forgiving] = schemasOf(ruleSet);
  const read = strict.safeParse(data, { reportInput: true });
  const findings = read.error?.issues.flatMap((issue) => findingsOf(issue, [])) ?? [];
  const scenario = read.data ?? forgiving.safeParse(data).data;
  const isEcho = ({ path }: Flaw): boolean => findings.some((one) => isUnder(path, one.path));
  const flaws = [...findings, ...(scenario ? ruleSet.check(scenario) : []).filter((one) => !isEcho(one))];
  return { scenario, flaws, warnings: (scenario && flaws.length === 0 && ruleSet.warn?.(scenario)) || [] };
}
