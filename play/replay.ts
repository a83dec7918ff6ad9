import type { AnyStateMachine } from 'xstate';
import type { Choice, Refusal } from '../model/decision.js';
import type { Game, Scenario } from '../model/game.js';
import { earlierOptions, migrate, type Options } from '../scenario/migration.js';
import { checkOf, type GameRecord } from './record.js';
import type { RuleSet } from './rule-set.js';
import { Session, type SessionOptions } from './session.js';
import { tell } from './tell.js';

/** The first place where a record and today's rules part. */
export interface Divergence {
  /** Counted from 1. One past the last step if only the ending differs. */
  readonly step: number;
  readonly event?: Choice;
  readonly refusal?: Refusal;
  readonly cause: string;
}

interface Replayed<M extends AnyStateMachine> {
  readonly session: Session<M>;
  readonly divergence?: Divergence;
  /** The options that were set because the record is of an earlier version of the rules. */
  readonly earlierOptions?: Options;
}

function playSteps(session: Session, { steps, outcome }: GameRecord): Divergence | undefined {
  for (const [index, { event, check }] of steps.entries()) {
    const step = index + 1;
    const refusal = session.send(event);
    if (refusal)
      return {
        step,
        event,
        refusal,
        cause: `it is refused by ${refusal.rule}: ${tell(session.ruleSet, refusal)}`,
      };
    if (checkOf(session.steps[index]?.entries ?? []) !== check) {
      session.undo();
      return { step, event, cause: 'it is legal, but what follows is not what the record says' };
    }
  }
  const now = session.record().outcome;
  if (now === outcome) return undefined;
  const standing = (result: string | null): string =>
    result === null ? 'is still running' : `has ended in ${result}`;
  return {
    step: steps.length + 1,
    cause: `the record says that the game ${standing(outcome)}, but it ${standing(now)}`,
  };
}

/** Plays a record again. If it no longer fits the rules, the session stands just before the first step that differs. */
export function replay<M extends AnyStateMachine>(
  ruleSet: RuleSet<Scenario, Game, M>,
  record: GameRecord,
  options?: SessionOptions,
): Replayed<M> {
  const session = new Session(ruleSet, migrate(ruleSet, record), options);
  const earlier = earlierOptions(ruleSet, record);
  const replayed = Object.keys(earlier).length > 0 ? { session, earlierOptions: earlier } : { session };
  const divergence = playSteps(session, record);
  if (!divergence) return replayed;
  const versions = `it was saved under version ${record.rulesVersion} of the rules, and this is version ${ruleSet.version}`;
  const cause =
    record.rulesVersion === ruleSet.version ? divergence.cause : `${divergence.cause} (${versions})`;
  return { ...replayed, divergence: { ...divergence, cause } };
}
