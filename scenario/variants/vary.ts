import { joined, type Part } from '../../formulas/wording.js';
import type { Scenario } from '../../model/game.js';
import { isObject, sameJson } from '../../model/json.js';
import { because, partOf, wording } from '../cause.js';
import type { Document } from '../document.js';
import type { ScenarioFormat } from '../format.js';
import { formatProblem, type Problem, pathText, wholeFileProblem } from '../problem.js';
import { checkScenario, formatFor, type ScenarioRead } from '../read-scenario.js';
import { quote } from '../words.js';
import { checkAlone } from './check-alone.js';
import { layVariant } from './lay-variant.js';
import type { Variant } from './read-variant.js';
import { laySetting, type Setting } from './setting.js';

export type Change = Variant | Setting;

function isRepeatedIn(variant: Variant, later: readonly Change[]): boolean {
  return later.some((other) => 'document' in other && sameJson(variant.document.data, other.document.data));
}

function laid(
  scenario: Document,
  change: Change,
  later: readonly Change[],
  format: ScenarioFormat,
  file: Part,
): Document | Problem {
  if (!('document' in change)) return laySetting(scenario, change, format);
  const { locate } = change.document;
  if (change.rules !== format.id)
    return locate({
      path: ['rules'],
      ...because('variant.other-rules', { rules: quote(change.rules), file, id: quote(format.id) }),
    });
  if (!isRepeatedIn(change, later)) return layVariant(scenario, change);
  const warning = locate({ path: [], ...because('variant.twice') });
  return { ...scenario, warnings: [...(scenario.warnings ?? []), warning] };
}

/** A problem that its file does not have by itself names the other party to it. */
function blamed(
  problems: readonly Problem[],
  alone: readonly Problem[],
  changes: readonly Change[],
  file: Part,
): Problem[] {
  const known = new Set(alone.map((problem) => formatProblem(problem)));
  const labels = changes.map(({ label }) => label);
  return problems.map((problem) => {
    if (problem.setting !== undefined || known.has(formatProblem(problem))) return problem;
    const cause = partOf(problem);
    return {
      ...problem,
      ...(problem.variant === undefined
        ? because('variant.with', { cause, labels: joined('and', labels) })
        : because('variant.over', { cause, file })),
    };
  });
}

/**
 * Checks a scenario with each change laid over it in turn. Only the result has to be sound, so a unit may
 * have a skill that a variant defines. `file` is what messages call the scenario.
 */
export function checkVaried<F extends ScenarioFormat>(
  scenario: Document,
  changes: readonly Change[],
  formats: readonly F[],
  file: Part = wording('variant.the-scenario'),
): ScenarioRead<F> {
  const format = changes.length > 0 && isObject(scenario.data) && formatFor(scenario.data, formats).format;
  if (!format) return checkScenario(scenario, formats);
  let document = scenario;
  const refusals: Problem[] = [];
  for (const [index, change] of changes.entries()) {
    const next = laid(document, change, changes.slice(index + 1), format, file);
    if ('locate' in next) document = next;
    else refusals.push(next);
  }
  const read = checkScenario(document, formats);
  if (read.ok && refusals.length === 0) return read;
  const bare = checkScenario(scenario, formats);
  const alone = [
    ...(bare.ok ? [] : bare.problems),
    ...changes.flatMap((change) => ('document' in change ? checkAlone(change, formats).problems : [])),
  ];
  const problems = read.ok ? [] : blamed(read.problems, alone, changes, file);
  return { ok: false, problems: [...problems, ...refusals], warnings: read.warnings };
}

/** The same for a scenario that has been read already, and so has no lines. */
export function varyScenario<F extends ScenarioFormat>(
  ruleSet: F,
  scenario: Scenario,
  changes: readonly Change[],
): ScenarioRead<F> {
  const locate: Document['locate'] = (flaw) => ({
    ...wholeFileProblem(partOf(flaw)),
    path: pathText(flaw.path),
  });
  return checkVaried({ data: scenario, problems: [], locate }, changes, [ruleSet]);
}
