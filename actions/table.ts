import type { Choice, Question } from '../model/decision.js';
import type { SharedFact, SharedNote } from '../model/entries.js';
import type { Correction, Game } from '../model/game.js';
import type { Note } from '../model/journal.js';
import type { Values } from '../model/json.js';
import { throwDice } from './dice.js';

/** A game ends once: the first ending stands. */
export function endGame<G extends Game>(
  game: G,
  note: SharedNote,
  rule: string,
  outcome: string,
  values?: Values,
): G {
  if (game.outcome !== null) return game;
  note({ type: 'ended', rule, outcome, round: game.round, ...values });
  return { ...game, outcome };
}

/** table.only-answer */
export function decided({ kind: question, unit }: Question, event: Choice): SharedFact {
  const rule = 'table.only-answer';
  return unit === undefined
    ? { type: 'decided', rule, question, event }
    : { type: 'decided', rule, question, unit, event };
}

/** Journals a correction. The dice are the table's to change; the rest is the rule set's. */
export function applyCorrection<G extends Game>(
  game: G,
  note: Note,
  correction: Correction,
  correct?: (game: G, note: Note, correction: Correction) => G,
): G {
  note({ ...correction, type: 'corrected', rule: 'table.correction' });
  if (!correction.dice) return correct?.(game, note, correction) ?? game;
  const switched = { ...game, dice: correction.dice };
  return game.roll?.waiting.length ? throwDice(switched, note, game.roll) : switched;
}
