import fc from 'fast-check';
import type { Choice } from '../../model/decision.js';
import { isObject, sameJson } from '../../model/json.js';
import { nth } from '../arbitraries/common.js';
import type { Answered } from '../property.js';
import { pathIn } from '../running/path-in.js';
import type { Trial } from '../running/trial.js';

const ODD_VALUES = [
  undefined,
  null,
  -1,
  1.5,
  Number.NaN,
  '',
  '__proto__',
  'constructor',
  [],
  [null],
  ['Z999'],
  {},
];
const ODD_TYPES = [
  '*',
  '',
  'xstate.error.actor.x',
  'xstate.done.state.x',
  'effect.*',
  'constructor',
  'correct',
];

const anything = fc.anything({
  maxDepth: 1,
  withBigInt: true,
  withNullPrototype: true,
  withSparseArray: true,
});

/** The event with a field too many, a field too few, or one that is wrong. */
function spoiled(event: Choice, values: readonly unknown[]): object[] {
  return [
    { ...event, extra: 1 },
    ...Object.keys(event).flatMap((key) => [
      Object.fromEntries(Object.entries(event).filter(([other]) => other !== key)),
      ...values.map((value) => ({ ...event, [key]: value })),
    ]),
  ];
}

/** A route that is not listed may be legal. The movement properties judge those. */
function couldBeRoute(event: unknown): boolean {
  if (!isObject(event) || event.type !== 'move' || Object.keys(event).length !== 2) return false;
  const { path } = event;
  return (
    Array.isArray(path) &&
    path.length > 0 &&
    path.every((hex) => /^[A-Z]\d\d?$/.test(typeof hex === 'string' ? hex : ''))
  );
}

/** Events that do not answer this decision: the answers to others, spoiled answers, and arbitrary junk. */
export function wrongEvents(game: Trial, { question, event }: Answered, probe: number): unknown[] {
  const junk = fc.sample(anything, { seed: probe, numRuns: 2 });
  const elsewhere = [1, 2, 3].flatMap(
    (turn) => nth(game.decisions, probe >> turn)?.question.events.slice(-3) ?? [],
  );
  const answer = event.type === 'correct' ? question.events : [event];
  return [
    ...junk,
    nth(ODD_VALUES, probe),
    { type: nth(ODD_TYPES, probe) },
    ...elsewhere.filter((other) => !pathIn(other)),
    ...answer.slice(0, 1).flatMap((one) => spoiled(one, [junk[0], nth(ODD_VALUES, probe >> 4)])),
  ].filter((other) => !couldBeRoute(other) && !question.events.some((listed) => sameJson(listed, other)));
}

export const show = (value: unknown): string => fc.stringify(value).slice(0, 200);
