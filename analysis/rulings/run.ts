import { type Ruling, rulingsOf } from '../../model/claims.js';
import type { Scenario } from '../../model/game.js';
import type { Entry } from '../../model/journal.js';
import type { RuleSet } from '../../play/rule-set.js';
import { ruleSetFor } from '../../scenario/format.js';
import { type Cause, causeOf } from './cause.js';
import { partingOf } from './journals.js';
import { judge, judgeStep, standing } from './judge.js';
import { type Played, playSteps } from './play.js';
import { asWritten, Words } from './words.js';

export interface RulingOptions {
  /** Default `en`. */
  readonly language?: string;
  /** The same scenario without a variant. With it, each difference names the change that brought it about. */
  readonly before?: Scenario;
}

/** A part of a ruling's answer that is no longer so. All but the ids is plain text. */
export interface RulingDifference extends Cause {
  readonly expected: string;
  readonly now: string;
  /** The place in `play`, from 1, of a step that is refused. */
  readonly step?: number;
  /** The title of `rule`. */
  readonly title?: string;
}

export interface RulingResult {
  readonly question: string;
  readonly ok: boolean;
  /** The designer's own words. */
  readonly answer?: string;
  /** A sentence for each expectation. */
  readonly expected: readonly string[];
  readonly differences: readonly RulingDifference[];
  /** Of a ruling that differs: what the game asks at that point, or how it has ended. */
  readonly waiting?: string;
  /** Of a ruling that differs: the first thing that happens otherwise than in `before`. */
  readonly parting?: { readonly before: string; readonly after: string };
}

interface Run {
  readonly ruling: Ruling;
  readonly words: Words;
  readonly played: Played;
  /** The same steps without the changes. */
  readonly before?: Played;
}

function differencesIn({ ruling: { play, expect }, played, words, before }: Run): RulingDifference[] {
  const { refused, question } = played;
  const asked = before?.question;
  if (!refused)
    return expect.flatMap((expected) => {
      const mismatch = judge(played, words, expected);
      if (!mismatch) return [];
      const cause = causeOf(words, { played, mismatch, play, expected }, before?.game.scenario);
      return [{ expected: words.expectation(expected, asked), now: mismatch.now, ...cause }];
    });
  const { step, event, wasTaken } = refused;
  const mismatch = judgeStep(played, words, refused);
  const isNew =
    !wasTaken && asked && question && (asked.kind !== question.kind || asked.unit !== question.unit);
  const unanswered = isNew ? [words.text('step.unanswered', { question: words.tell(asked) })] : [];
  return [
    {
      expected: words.text('step', { step, event: asWritten(event), choice: words.event(event) }),
      now: [mismatch.now, ...unanswered].join(' '),
      step,
      ...causeOf(words, { played, mismatch, play: play?.slice(0, step) }, before?.game.scenario),
    },
  ];
}

function partingIn({ before, played, words }: Run): RulingResult['parting'] {
  if (!before) return undefined;
  const parting = partingOf(before.journal, played.journal);
  const next = (one: Played, entry?: Entry): string => {
    const itsWords = words.of(one.ruleSet);
    return entry ? itsWords.tell(entry) : standing(one, itsWords);
  };
  const [was, is] = [next(before, parting?.before), next(played, parting?.after)];
  return was === is ? undefined : { before: was, after: is };
}

function runRuling(
  ruleSet: RuleSet,
  scenario: Scenario,
  ruling: Ruling,
  options: RulingOptions,
): RulingResult {
  const { question, answer, play, expect } = ruling;
  const words = new Words(ruleSet, options.language ?? 'en');
  const played = playSteps(ruleSet, scenario, play);
  const ok = !played.refused && expect.every((one) => !judge(played, words, one));
  const expected = expect.map((one) => words.expectation(one, played.question));
  const result = {
    question: words.grammar.own(question),
    ok,
    ...(answer !== undefined && { answer: words.grammar.own(answer) }),
    expected,
    differences: [],
  };
  if (ok) return result;
  // The two games are compared as far as both have been played.
  const taken = played.refused ? play?.slice(0, played.refused.step - 1) : play;
  const before = options.before && playSteps(ruleSet, options.before, taken);
  const run = { ruling, words, played, before };
  const choices = played.refused && played.question ? [words.choices(played.question)] : [];
  const parting = partingIn(run);
  return {
    ...result,
    differences: differencesIn(run).map((one) => ({
      ...one,
      ...(one.rule && { title: words.title(one.rule) }),
    })),
    waiting: [standing(played, words), ...choices].join(' '),
    ...(parting && { parting }),
  };
}

/** Plays each of the scenario's rulings from the start, and says whether its answer still holds. */
export function runRulings(
  ruleSet: RuleSet,
  scenario: Scenario,
  options: RulingOptions = {},
): RulingResult[] {
  const own = ruleSetFor(ruleSet, scenario);
  return rulingsOf(scenario).map((ruling) => runRuling(own, scenario, ruling, options));
}
