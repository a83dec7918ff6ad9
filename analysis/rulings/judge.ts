// Holds one expectation against a position.
import { type Expectation, listedFor, NO_OUTCOME } from '../../model/claims.js';
import type { Choice, Refusal } from '../../model/decision.js';
import type { Entry } from '../../model/journal.js';
import { sameJson } from '../../model/json.js';
import { formulaHolds } from '../../play/claims.js';
import { mobility } from '../../play/mobility.js';
import { finding } from '../../play/sentences/values.js';
import { type Bearing, readBy } from './journals.js';
import type { Played, RefusedStep } from './play.js';
import { asWritten, type Words } from './words.js';

/** The answer as it is now, where that is not the one expected. */
export interface Mismatch {
  readonly now: string;
  /** The rule that gives this answer outright: a refusal's, an ending's or a move's. */
  readonly rule?: string;
  /** Failing that, the entry that did the most to bring it about. */
  readonly entry?: Entry;
  /** The rule to cite if the journal shows no better one. */
  readonly fallback?: string;
  /** Tells the entries that bear on it. */
  readonly bears?: Bearing;
}

const sameSet = (a: readonly string[], b: readonly string[]): boolean =>
  sameJson([...new Set(a)].sort(), [...new Set(b)].sort());

const agrees = (expected: unknown, actual: unknown): boolean => expected === undefined || expected === actual;

const endOf = ({ journal }: Played): Entry | undefined => journal.findLast(({ type }) => type === 'ended');

/** What the game asks, or how it has ended. */
export function standing(played: Played, words: Words): string {
  const end = endOf(played);
  return played.question ? words.asking(played.question) : end ? words.tell(end) : '';
}

/** An event that comes at the wrong time is refused because of whatever has led play elsewhere. */
function byRefusal(played: Played, { reason, rule }: Refusal): Omit<Mismatch, 'now'> {
  if (reason === 'game-over') return { fallback: endOf(played)?.rule };
  return ['not-now', 'wrong-moment'].includes(reason) ? { fallback: rule } : { rule };
}

function refusing(played: Played, words: Words, event: Choice, refusal: Refusal): Mismatch {
  const said = words.text('refused', { event: words.event(event), rule: words.title(refusal.rule) });
  return {
    now: words.withKey(`${said} ${words.tell(refusal)}`, `[${refusal.rule}]`),
    ...byRefusal(played, refusal),
  };
}

function judgeFormula(played: Played, words: Words, formula: string): Mismatch | undefined {
  if (formulaHolds(played.ruleSet, played.game, formula)) return undefined;
  const now = finding(words.grammar, played.game, formula).text;
  const bears = readBy(formula);
  return { now, bears, entry: played.journal.findLast(bears) };
}

function judgeRefused(played: Played, words: Words, event: Choice, rule?: string): Mismatch | undefined {
  const refusal = played.whyNot(event);
  if (!refusal)
    return { now: words.text('accepted', { event: words.event(event) }), fallback: played.question?.rule };
  return agrees(rule, refusal.rule) ? undefined : refusing(played, words, event, refusal);
}

function judgeAccepted(played: Played, words: Words, event: Choice): Mismatch | undefined {
  const refusal = played.whyNot(event);
  return refusal && refusing(played, words, event, refusal);
}

function judgeOffered(played: Played, words: Words, event: Choice): Mismatch | undefined {
  if (played.offers(event)) return undefined;
  const now = words.text('offered.not', { event: words.event(event) });
  return judgeAccepted(played, words, event) ?? { now, fallback: played.question?.rule };
}

function judgeEnds(played: Played, words: Words, expected: Expectation): Mismatch | undefined {
  const { unit = '', ends = [] } = expected;
  const answer = mobility(played.ruleSet, played.game, unit);
  if ('reason' in answer)
    return ends.length === 0 && !expected.mayStay
      ? undefined
      : { now: words.tell(answer), fallback: answer.rule };
  const { mover, moves, mayStay, rule } = answer;
  const hexes = moves.map(({ to }) => to);
  // To list the unit's own hex is to say that it may stay.
  const elsewhere = ends.filter((hex) => hex !== mover.from);
  const staying = expected.mayStay ?? (ends.includes(mover.from) || undefined);
  if (sameSet(elsewhere, hexes) && agrees(staying, mayStay)) return undefined;
  const hex = [...elsewhere, ...(staying ? [mover.from] : [])].find((one) => answer.whyNot(one));
  const refusal = hex === undefined ? undefined : answer.whyNot(hex);
  const now = [
    words.text('standing', { unit, at: mover.from }),
    words.ends(unit, hexes, mayStay),
    ...(refusal ? [words.text('barred', { hex, why: words.tell(refusal) })] : []),
  ];
  return { now: now.join(' '), rule: refusal?.rule ?? rule };
}

function judgeOutcome(played: Played, words: Words, expected: Expectation): Mismatch | undefined {
  const end = endOf(played);
  const isSame =
    expected.outcome === (played.game.outcome ?? NO_OUTCOME) &&
    agrees(expected.winner, end?.winner) &&
    agrees(expected.rule, end?.rule);
  if (isSame) return undefined;
  return end
    ? { now: words.withKey(words.tell(end), `(${end.outcome})`), rule: end.rule }
    : { now: words.text('outcome.none') };
}

function judgeAsked(played: Played, words: Words, expected: Expectation): Mismatch | undefined {
  const { question } = played;
  const keys = ['by', 'unit', 'rule'] as const;
  if (!question) return { now: standing(played, words), fallback: endOf(played)?.rule };
  if (expected.asked === question.kind && keys.every((key) => agrees(expected[key], question[key])))
    return undefined;
  return { now: words.withKey(standing(played, words), `(${question.kind})`), fallback: question.rule };
}

function judgeTargets(played: Played, words: Words, expected: readonly string[]): Mismatch | undefined {
  const events = played.question?.events ?? [];
  const offered = events.flatMap(({ target }) => (typeof target === 'string' ? [target] : []));
  if (sameSet(expected, offered)) return undefined;
  const target = expected.find((id) => !offered.includes(id));
  const type = events.find((event) => 'target' in event)?.type ?? 'target';
  const refusal = target === undefined ? undefined : played.whyNot({ type, target });
  return {
    now: words.targets(offered),
    fallback: played.question?.rule,
    ...(refusal && byRefusal(played, refusal)),
  };
}

function judgeJournal(played: Played, words: Words, expected: Expectation): Mismatch | undefined {
  const { journal: type = 'moved', units = [] } = expected;
  const bears: Bearing = (entry) => entry.type === type;
  const entries = played.journal.filter(bears);
  const listed = entries.map(listedFor);
  if (sameJson(units, listed)) return undefined;
  const first = [...listed, undefined].findIndex((id, index) => id !== units[index]);
  return { now: words.listed(type, listed), entry: entries[first], bears };
}

/** Nothing if the expectation holds. */
export function judge(played: Played, words: Words, expected: Expectation): Mismatch | undefined {
  const { holds, refused, accepted, offered, ends, outcome, asked, targets } = expected;
  if (holds !== undefined) return judgeFormula(played, words, holds);
  if (refused) return judgeRefused(played, words, refused, expected.rule);
  if (accepted) return judgeAccepted(played, words, accepted);
  if (offered) return judgeOffered(played, words, offered);
  if (ends) return judgeEnds(played, words, expected);
  if (outcome !== undefined) return judgeOutcome(played, words, expected);
  if (asked !== undefined) return judgeAsked(played, words, expected);
  return targets ? judgeTargets(played, words, targets) : judgeJournal(played, words, expected);
}

export function judgeStep(played: Played, words: Words, refused: RefusedStep): Mismatch {
  const { step, refusal, wasTaken } = refused;
  const values = { step, event: asWritten(refused.event), choice: words.event(refused.event) };
  if (wasTaken) return { now: words.text('step.made', values), rule: 'table.only-answer' };
  const why = words.withKey(words.tell(refusal), `[${refusal.rule}]`);
  return { now: words.text('step.refused', { ...values, why }), ...byRefusal(played, refusal) };
}
