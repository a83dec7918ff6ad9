// What can be said of a ruling's position, as parts of its answer.
import { judge } from '../../../analysis/rulings/judge.js';
import { type Played, playSteps } from '../../../analysis/rulings/play.js';
import { Words } from '../../../analysis/rulings/words.js';
import {
  type Expectation,
  LISTED_ENTRIES,
  listedFor,
  NO_OUTCOME,
  type Ruling,
} from '../../../model/claims.js';
import type { Choice } from '../../../model/decision.js';
import type { Scenario } from '../../../model/game.js';
import { mobility } from '../../../play/mobility.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { parsed } from '../../../play/sentences/formula.js';
import { RULE_LIMITS } from '../../../scenario/rules/dialect.js';

function outcomeIn({ game, journal }: Played): Expectation {
  const winner = journal.findLast(({ type }) => type === 'ended')?.winner;
  return { outcome: game.outcome ?? NO_OUTCOME, ...(winner !== undefined && { winner }) };
}

function standingIn(played: Played): Expectation {
  const { kind, by, unit } = played.question ?? {};
  return kind === undefined ? outcomeIn(played) : { asked: kind, by, ...(unit !== undefined && { unit }) };
}

function endsIn({ ruleSet, game }: Played, unit: string): Expectation {
  const found = mobility(ruleSet, game, unit);
  return { unit, ends: 'reason' in found ? [] : found.moves.map(({ to }) => to) };
}

function targetsIn({ question }: Played): Expectation {
  const targets = question?.events.flatMap(({ target }) => (typeof target === 'string' ? [target] : []));
  return { targets: [...new Set(targets)] };
}

function listedIn({ journal }: Played, type: NonNullable<Expectation['journal']>): Expectation {
  return { journal: type, units: journal.filter((entry) => entry.type === type).map(listedFor) };
}

function legalityIn(played: Played, event: Choice): Expectation {
  const refusal = played.whyNot(event);
  return refusal ? { refused: event, rule: refusal.rule } : { accepted: event };
}

/** A formula cannot name a piece whose id has a quote in it, nor read one that lies face down. */
function piecesIn({ ruleSet, game }: Played): string[] {
  return ruleSet
    .scene(game)
    .pieces.filter(({ id, tags }) => !id.includes('"') && !tags?.includes('face-down'))
    .flatMap(({ id, at, hp }) => [
      ...(hp === undefined ? [] : [`unit("${id}").hp = ${at === null ? 0 : hp}`]),
      ...(at === null ? [] : [`unit("${id}").at = "${at}"`]),
    ]);
}

const holdsIn = (played: Played, expected: Expectation): boolean =>
  !judge(played, new Words(played.ruleSet, 'en'), expected);

function choicesIn(played: Played): Expectation[] {
  const { unit, events = [] } = played.question ?? {};
  return [
    standingIn(played),
    ...(unit !== undefined && events.some(({ type }) => type === 'move') ? [endsIn(played, unit)] : []),
    ...(events.some((event) => 'target' in event) ? [targetsIn(played)] : []),
  ];
}

/** All that the form offers, each of which holds here. */
export function expectationsIn(played: Played): Expectation[] {
  return [
    ...choicesIn(played),
    ...piecesIn(played).map((holds) => ({ holds })),
    ...LISTED_ENTRIES.map((type) => listedIn(played, type)).filter(
      ({ units = [] }) => units.length > 0 && units.length <= RULE_LIMITS.play,
    ),
  ].filter((expected) => holdsIn(played, expected));
}

/** What the game asks now, and what the last decision has done to the pieces. `before` is the position before it. */
export function likelyIn(played: Played, before: Played): Expectation[] {
  const old = new Set(piecesIn(before));
  const changed = piecesIn(played).filter((formula) => !old.has(formula));
  return [...choicesIn(played), ...changed.map((holds) => ({ holds }))]
    .filter((expected) => holdsIn(played, expected))
    .slice(0, RULE_LIMITS.expectations);
}

/** A comparison with a fixed value gets today's value. Any other formula is turned round. */
function formulaAnew({ ruleSet: { sentences }, game }: Played, text: string): string {
  const formula = parsed(text);
  const source = ({ start, end }: { start: number; end: number }): string => text.slice(start, end);
  if (sentences && formula.is === 'pair' && formula.operator === '=') {
    const left = source(formula.left);
    if (formula.right.is === 'number') return `${left} = ${sentences.number(game, left)}`;
    const word = formula.right.is === 'word' && sentences.word(game, left);
    if (word) return `${left} = "${word}"`;
  }
  return `not (${text})`;
}

function anew(played: Played, expected: Expectation): Expectation {
  const { holds, refused, accepted, offered, ends, unit, targets, journal, outcome } = expected;
  const event = refused ?? accepted ?? offered;
  if (holdsIn(played, expected)) return expected;
  if (holds !== undefined) return { holds: formulaAnew(played, holds) };
  if (event) return legalityIn(played, event);
  if (ends) return endsIn(played, unit ?? '');
  if (targets) return targetsIn(played);
  if (journal) return listedIn(played, journal);
  return outcome === undefined ? standingIn(played) : outcomeIn(played);
}

/** The ruling with the answer that the rules now give. If a step of its play is refused, that is the answer. */
export function acceptedAnew(ruleSet: RuleSet, scenario: Scenario, ruling: Ruling): Ruling {
  const played = playSteps(ruleSet, scenario, ruling.play);
  if (!played.refused) return { ...ruling, expect: ruling.expect.map((one) => anew(played, one)) };
  const { step, event, wasTaken } = played.refused;
  if (wasTaken)
    return acceptedAnew(ruleSet, scenario, { ...ruling, play: ruling.play?.toSpliced(step - 1, 1) });
  return {
    ...ruling,
    play: ruling.play?.slice(0, step - 1),
    expect: [legalityIn(played, event), standingIn(played)],
  };
}
