import { ALWAYS } from '../../model/ability.js';
import type { FlowStep } from '../../model/house-rules.js';
import { type Found, flawIf, found } from '../checks.js';
import type { Flaw } from '../problem.js';
import { hint, matchWord, nearestWord, quote } from '../words.js';
import { NOBODY } from './check-ability.js';
import type { FormulaChecks } from './check-formulas.js';
import { timingsOf } from './dialect.js';
import { type Survey, writtenAbilities } from './survey.js';

const TURNS = 'turns';

/** It becomes the name of a state, in which a dot or a "#" has a meaning of its own. */
const PHASE_NAME = /^\p{L}[\p{L}\p{M}\p{N} _'’-]*$/u;

function whyNotPhase(
  { dialect, timings }: Survey,
  phase: string,
  used: ReadonlySet<string>,
): string | undefined {
  if (phase === '' || dialect.phases.includes(phase)) return undefined;
  const timing = matchWord(phase, [...timingsOf(dialect), ALWAYS]);
  if (timing) return `${timing} is a timing, which comes by itself; give a phase of your own another name`;
  if (!PHASE_NAME.test(phase))
    return 'the name of a phase starts with a letter, and holds only letters, digits, spaces and hyphens';
  // Where it is the ability that has the slip, that is reported there.
  const isMeant =
    nearestWord(
      phase,
      [...used].filter((when) => !timings.includes(when)),
    ) !== undefined;
  if (used.has(phase) || isMeant) return undefined;
  const unused = `${quote(phase)} is no phase of the game, and no ability has it as its "when"`;
  return `${unused}; ${hint(phase, dialect.phases)}`;
}

function checkStep(survey: Survey, formulas: FormulaChecks, { path, value }: Found<FlowStep>): Flaw[] {
  const site = { atHand: NOBODY, place: 'in the flow' };
  const hasTurns = survey.dialect.phases.includes(TURNS);
  const isMisplaced = (key: 'for' | 'by'): boolean =>
    value[key] !== undefined && !(hasTurns && value.phase === TURNS);
  return [
    ...(['for', 'by'] as const).flatMap((key) =>
      flawIf(isMisplaced(key), [...path, key], `only a battle's phase "${TURNS}" takes "${key}"`),
    ),
    ...formulas.check(value.if, 'truth', site, [...path, 'if']),
    ...formulas.check(value.for, 'group', site, [...path, 'for']),
    ...formulas.check(value.by, 'number', { ...site, atHand: ['it'] }, [...path, 'by']),
  ];
}

export function checkFlow(survey: Survey, formulas: FormulaChecks): Flaw[] {
  const { flow } = survey.scenario;
  if (!flow) return [];
  const used = new Set(writtenAbilities(survey).map(({ when = '' }) => when));
  const steps = found(flow, 'flow');
  const misnamed = steps.flatMap(({ path, value }) => {
    const cause = whyNotPhase(survey, value.phase, used);
    return cause ? [{ path: [...path, 'phase'], cause }] : [];
  });
  const isIdle =
    misnamed.length === 0 && !flow.some(({ phase }) => phase === '' || survey.busyPhases.includes(phase));
  return [
    ...misnamed,
    ...flawIf(
      isIdle,
      ['flow'],
      `nobody acts in any phase of this flow; add one of: ${survey.busyPhases.join(', ')}`,
    ),
    ...steps.flatMap((step) => checkStep(survey, formulas, step)),
  ];
}
