import type { AnyStateMachine } from 'xstate';
import type { Wording, WordingValues } from '../formulas/wording.js';
import type { Choice, Refusal } from '../model/decision.js';
import type { Game, Scenario } from '../model/game.js';
import type { Cause } from '../scenario/cause.js';
import { earlierOptions, migrate, type Options } from '../scenario/migration.js';
import { replayProblems } from '../texts/en/problems/replays.js';
import { englishFrom } from '../texts/worded.js';
import { playableFor, type RulesOrMachine } from './playable.js';
import { checkOf, type GameRecord } from './record.js';
import type { RuleSet } from './rule-set.js';
import { type LightSession, Session, type SessionOptions } from './session.js';
import { tell } from './tell.js';

/** The first place where a record and today's rules part. */
export interface Divergence extends Cause {
  /** Counted from 1. One past the last step if only the ending differs. */
  readonly step: number;
  readonly event?: Choice;
  readonly refusal?: Refusal;
}

interface Replayed<M extends AnyStateMachine, R> {
  readonly session: Session<M, R>;
  readonly divergence?: Divergence;
  /** The options that were set because the record is of an earlier version of the rules. */
  readonly earlierOptions?: Options;
}

// Only these few messages, so that a bundle that replays has none of those about files.
const inEnglish = englishFrom(replayProblems);

function because(key: keyof typeof replayProblems, values?: WordingValues): Required<Cause> {
  return { cause: inEnglish({ key, values }), wording: { key, values } };
}

function playSteps(session: LightSession, { steps, outcome }: GameRecord): Divergence | undefined {
  for (const [index, { event, check }] of steps.entries()) {
    const step = index + 1;
    const refusal = session.send(event);
    if (refusal)
      return {
        step,
        event,
        refusal,
        ...because('replay.refused', { rule: refusal.rule, refusal: tell(session.ruleSet, refusal) }),
      };
    if (checkOf(session.steps[index]?.entries ?? []) !== check) {
      session.undo();
      return { step, event, ...because('replay.differs') };
    }
  }
  const now = session.record().outcome;
  if (now === outcome) return undefined;
  const standing = (result: string | null): Wording =>
    result === null ? { key: 'replay.running' } : { key: 'replay.ended', values: { outcome: result } };
  return {
    step: steps.length + 1,
    ...because('replay.outcome', { saved: standing(outcome), now: standing(now) }),
  };
}

/** Plays a record again. If it no longer fits the rules, the session stands just before the first step that differs. */
export function replay<M extends AnyStateMachine, R = RuleSet<Scenario, Game, M>>(
  rules: RulesOrMachine<M, R>,
  record: GameRecord,
  options?: SessionOptions,
): Replayed<M, R> {
  const ruleSet = playableFor<M, R>(rules, record.scenario);
  const session = new Session<M, R>(rules, migrate(ruleSet, record), options);
  const earlier = earlierOptions(ruleSet, record);
  const replayed = Object.keys(earlier).length > 0 ? { session, earlierOptions: earlier } : { session };
  const divergence = playSteps(session, record);
  if (!divergence) return replayed;
  if (record.rulesVersion === ruleSet.version) return { ...replayed, divergence };
  const values = { cause: divergence.wording, saved: record.rulesVersion, version: ruleSet.version };
  return { ...replayed, divergence: { ...divergence, ...because('replay.version', values) } };
}
