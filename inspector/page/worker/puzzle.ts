import type { Choice } from '../../../model/decision.js';
import type { GameRecord } from '../../../play/record.js';
import { replay } from '../../../play/replay.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { asSeating, type Bots, createBots } from '../../../play/seating.js';
import { tell } from '../../../play/tell.js';

/** A position for a bot to think about. */
export interface Puzzle {
  /** The game so far. */
  readonly record: GameRecord;
  readonly bot: Bots;
  readonly luck: number;
  /** The bot takes every decision that is left, and not only the next. */
  readonly toEnd?: boolean;
}

export type Answer = { readonly event: Choice; readonly isLast: boolean } | { readonly failure: string };

/** These take long enough over a decision to freeze the page, so they think in the worker. */
export function isSlow(bots: Bots): boolean {
  return Object.values(asSeating(bots)).includes('search');
}

export function* answersTo(ruleSet: RuleSet, { record, bot: name, luck, toEnd }: Puzzle): Generator<Answer> {
  try {
    const { session } = replay(ruleSet, record);
    const bot = createBots(name, session.ruleSet, luck);
    for (let event = bot(session.getSnapshot()); event; event = bot(session.getSnapshot())) {
      const refused = session.send(event);
      if (refused) throw new Error(tell(session.ruleSet, refused));
      const isLast = !toEnd || session.getSnapshot().status !== 'active';
      yield { event, isLast };
      if (isLast) return;
    }
    throw new Error('The game waits for no decision, and has not ended');
  } catch (error) {
    yield { failure: error instanceof Error ? error.message : String(error) };
  }
}
