import type { Wording } from '../../formulas/wording.js';
import { ALWAYS } from '../../model/ability.js';
import type { FlowStep } from '../../model/house-rules.js';
import { asCause, wording } from '../cause.js';
import { type Found, flawIf, found } from '../checks.js';
import type { Flaw } from '../problem.js';
import { matchWord, nearestWord, quote, suggestion } from '../words.js';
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
): Wording | undefined {
  if (phase === '' || dialect.phases.includes(phase)) return undefined;
  const timing = matchWord(phase, [...timingsOf(dialect), ALWAYS]);
  if (timing) return wording('phase.is-timing', { timing });
  if (!PHASE_NAME.test(phase)) return wording('phase.name');
  // Where it is the ability that has the slip, that is reported there.
  const isMeant =
    nearestWord(
      phase,
      [...used].filter((when) => !timings.includes(when)),
    ) !== undefined;
  if (used.has(phase) || isMeant) return undefined;
  return wording('phase.unused', { phase: quote(phase), hint: suggestion(phase, dialect.phases) });
}

function checkStep(survey: Survey, formulas: FormulaChecks, { path, value }: Found<FlowStep>): Flaw[] {
  const site = { atHand: NOBODY, place: wording('place.flow') };
  const hasTurns = survey.dialect.phases.includes(TURNS);
  const isMisplaced = (key: 'for' | 'by'): boolean =>
    value[key] !== undefined && !(hasTurns && value.phase === TURNS);
  return [
    ...(['for', 'by'] as const).flatMap((key) =>
      flawIf(isMisplaced(key), [...path, key], wording('phase.key', { phase: TURNS, key })),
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
    return cause ? [{ path: [...path, 'phase'], ...asCause(cause) }] : [];
  });
  const isIdle =
    misnamed.length === 0 && !flow.some(({ phase }) => phase === '' || survey.busyPhases.includes(phase));
  return [
    ...misnamed,
    ...flawIf(isIdle, ['flow'], wording('flow.idle', { list: survey.busyPhases })),
    ...steps.flatMap((step) => checkStep(survey, formulas, step)),
  ];
}
