// A game's decisions, kept so that they still make sense once units, hexes or other decisions are gone.
import type { Choice, Question } from '../../model/decision.js';
import { whyNot } from '../../play/choices.js';
import { declining } from '../running/player.js';
import type { Trial, TrialPlayer } from '../running/trial.js';
import type { Simpler } from './data.js';

export interface Answer {
  /** The kind of question, and whose it was. */
  readonly asked: string;
  readonly event: Choice;
}

const askedIn = ({ kind, unit }: Question): string => `${kind} ${unit}`;

export function answersOf({ decisions }: Trial, until = Infinity): Answer[] {
  return decisions
    .filter(({ step }) => step <= until)
    .map(({ question, event }) => ({ asked: askedIn(question), event }));
}

const valuesIn = (event: Choice): unknown[] => Object.values(event).flat();

/** Of the listed events of its type, the one most like it. The last value counts most: it is where a move ends. */
function likest({ events }: Question, wanted: Choice): Choice | undefined {
  const values = valuesIn(wanted);
  const likeness = (event: Choice): number => {
    const own = valuesIn(event);
    return own.filter((value) => values.includes(value)).length + (own.at(-1) === values.at(-1) ? 9 : 0);
  };
  return events.filter(({ type }) => type === wanted.type).toSorted((a, b) => likeness(b) - likeness(a))[0];
}

/** Gives each question the next answer that was given to its like, as nearly as it can, or else declines. */
export function answering(answers: readonly Answer[]): TrialPlayer {
  const left = [...answers];
  return (question, snapshot) => {
    const index = left.findIndex(({ asked }) => asked === askedIn(question));
    const event = index < 0 ? undefined : left.splice(index, 1)[0]?.event;
    if (event && !whyNot(snapshot, event)) return event;
    return (event && likest(question, event)) ?? declining(question);
  };
}

/** Without a stretch of them, the longest stretches first. */
export function fewerAnswers(answers: readonly Answer[]): Simpler<Answer[]>[] {
  const fewer: Simpler<Answer[]>[] = [];
  for (let size = answers.length; size >= Math.max(1, answers.length / 24); size >>= 1)
    for (let start = 0; start < answers.length; start += size)
      fewer.push(() => answers.toSpliced(start, size));
  return fewer;
}
