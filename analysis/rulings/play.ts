// Plays the steps of a ruling. It needs a session, since only the actor takes corrections.
import type { Choice, Question, Refusal } from '../../model/decision.js';
import type { Game, Scenario } from '../../model/game.js';
import type { Entry } from '../../model/journal.js';
import { isObject, sameJson } from '../../model/json.js';
import { waitingQuestion, whyNot } from '../../play/choices.js';
import type { GameRecord } from '../../play/record.js';
import type { RuleSet } from '../../play/rule-set.js';
import { Session } from '../../play/session.js';

export interface RefusedStep {
  /** Its place in `play`, from 1. */
  readonly step: number;
  readonly event: Choice;
  readonly refusal: Refusal;
  /** The machine has just taken this very step, as the only choice. */
  readonly wasTaken: boolean;
}

/** The position after a ruling's play, or before the step that was refused. */
export interface Played {
  readonly ruleSet: RuleSet;
  readonly game: Game;
  readonly question?: Question;
  readonly journal: readonly Entry[];
  readonly refused?: RefusedStep;
  /** An event that leaves fields out stands for any listed one that has the rest. */
  offers(event: Choice): boolean;
  whyNot(event: Choice): Refusal | undefined;
  record(): GameRecord;
}

function fits(written: Choice, event: unknown): boolean {
  return isObject(event) && Object.entries(written).every(([key, value]) => sameJson(value, event[key]));
}

/** A ruling enters every die as a `roll`, whichever event the question has for it. */
function asAsked(event: Choice, question: Question | undefined): Choice {
  const type = question?.chance ? question.events[0]?.type : undefined;
  return event.type === 'roll' && type ? { ...event, type } : event;
}

export function playSteps(ruleSet: RuleSet, scenario: Scenario, play: readonly Choice[] = []): Played {
  const session = new Session(ruleSet, { scenario, dice: 'manual' });
  const asked = (): Question | undefined => waitingQuestion(session.getSnapshot());
  session.send({ type: 'start' });
  let refused: RefusedStep | undefined;
  for (const [index, event] of play.entries()) {
    if (index === 0 && event.type === 'start') continue;
    const refusal = session.send(asAsked(event, asked()));
    if (!refusal) continue;
    const latest = session.steps.at(-1)?.entries ?? [];
    const wasTaken = latest.some((entry) => entry.type === 'decided' && fits(event, entry.event));
    refused = { step: index + 1, event, refusal, wasTaken };
    break;
  }
  const [snapshot, question] = [session.getSnapshot(), asked()];
  const offers = (event: Choice): boolean =>
    question?.events.some((listed) => fits(asAsked(event, question), listed)) ?? false;
  return {
    ruleSet: session.ruleSet,
    game: snapshot.context,
    question,
    journal: session.journal().filter(({ type }) => type !== 'decided'),
    refused,
    offers,
    record: session.record,
    whyNot: (event) => (offers(event) ? undefined : whyNot(snapshot, asAsked(event, question))),
  };
}
