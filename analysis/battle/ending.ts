import type { Battle } from '../../model/battle/battle.js';
import { goalOf } from '../../model/battle/scenario.js';
import { oncePerGame } from '../reading.js';
import type { Check } from '../running/judge.js';
import type { Trial } from '../running/trial.js';
import { momentsOf } from './journal.js';
import { onMap, phaseOf, type Round, roundsOf } from './rounds.js';
import { evaluator } from './written.js';

type EndingReason = 'party' | 'marcher' | 'own' | 'objective' | 'limit' | 'offer';
type Ending = [reason: EndingReason, outcome: string];

function objectiveHolds(state: Battle, rounds: number, tokens: number): boolean {
  if (state.scenario.objective === 'conquer') return onMap(state).every(({ kind }) => kind !== 'enemy');
  const { eliminate, survive = Infinity, survey = Infinity } = goalOf(state.scenario);
  const isGone = (name: string): boolean => {
    const copies = state.units.filter(({ id, origin }) => (origin ?? id) === name);
    return copies.length > 0 && copies.every(({ at }) => at === null);
  };
  return eliminate ? eliminate.every(isGone) : rounds >= survive || tokens >= survey;
}

const tokensBy = (game: Trial<Battle>, upTo: number): number =>
  momentsOf(game, 'collected').filter(({ line }) => line < upTo).length;

/** end.check: the first that holds of those that a turn can bring about, once this many rounds are over. */
function decided(state: Battle, rounds: number, tokens: number): Ending | undefined {
  if (onMap(state).every(({ kind }) => kind !== 'adventurer')) return ['party', 'defeat'];
  if (onMap(state).some((unit) => unit.kind === 'enemy' && unit.at === unit.mark))
    return ['marcher', 'defeat'];
  const own = state.scenario.endings?.find((ending) => evaluator.holds(ending.if, { game: state }));
  if (own) return ['own', `${own.outcome} by ${own.name}`];
  return objectiveHolds(state, rounds, tokens) ? ['objective', 'victory'] : undefined;
}

/** What the end check of this round must come to. */
function verdictOn(game: Trial<Battle>, { start, end }: Round): Ending {
  const { round } = start.entry;
  const tokens = tokensBy(game, end.line);
  const verdict = decided(end.before, round, tokens);
  if (verdict) return verdict;
  if (round >= game.scenario.options.roundLimit) return ['limit', 'unfinished'];
  const answer = game.decisions[end.step - 1];
  if (answer?.question.kind !== 'retreat' || answer.line !== end.line)
    return ['offer', 'the offer to retreat'];
  if (answer.event.type !== 'retreat') return ['offer', 'another round'];
  return ['offer', tokens >= (goalOf(game.scenario).uncover ?? Infinity) ? 'victory' : 'retreat'];
}

const verdictsOf = oncePerGame((game: Trial<Battle>) =>
  roundsOf(game).map((round) => ({ round, verdict: verdictOn(game, round) })),
);

function endsBy(reason: EndingReason): Check<Battle>['check'] {
  return (game, expect) => {
    for (const {
      round,
      verdict: [why, expected],
    } of verdictsOf(game)) {
      const { outcome = 'another round', ending } = round.end.entry;
      const actual = ending === undefined ? outcome : `${outcome} by ${ending}`;
      if (why === reason)
        expect(
          actual === expected,
          `round ${round.start.entry.round} leads to ${actual}, and not to ${expected}`,
          round.end,
        );
    }
  };
}

export const endingProperties: readonly Check<Battle>[] = [
  {
    name: 'ends-only-with-a-round',
    rules: ['battle.end.check', 'battle.end.retreat'],
    claim:
      'A battle ends, and the party may retreat, only at the end of a round and after its effects. With endCheck on turn, it also ends after the turn that decides it.',
    check(game, expect) {
      for (const ended of momentsOf(game, 'ended')) {
        const isQuiet = ended.before.pending.length === 0;
        expect(phaseOf(ended) === 'endOfRound' && isQuiet, `the battle ends in ${ended.entry.state}`, ended);
      }
      for (const { start, end, phases } of roundsOf(game)) {
        for (const { steps, isCutShort } of phases) {
          const closings = steps.filter(({ before, after }) => before.turn && !after.turn);
          for (const step of game.scenario.options.endCheck === 'turn' ? closings : []) {
            const isDecided =
              decided(step.after, start.entry.round - 1, tokensBy(game, step.line)) !== undefined;
            const ends = isCutShort && step === steps.at(-1);
            expect(
              ends === isDecided,
              `the battle ${ends ? 'is not' : 'goes on, though it is'} decided after this turn`,
              step,
            );
          }
          if (isCutShort)
            expect(
              game.scenario.options.endCheck === 'turn' && end.entry.type === 'ended',
              'a round is cut short',
              end,
            );
        }
      }
      const lastLines = new Set(roundsOf(game).map(({ end }) => end.line));
      for (const offer of game.decisions.filter(({ question }) =>
        question.events.some(({ type }) => type === 'retreat'),
      )) {
        expect(lastLines.has(offer.line), 'the party may retreat before the round is over', offer);
      }
    },
  },
  {
    name: 'a-fallen-party-loses',
    rules: ['battle.end.defeat', 'battle.end.check'],
    claim: 'A round that leaves no adventurer ends in defeat, whatever the objective or the companions say.',
    check: endsBy('party'),
  },
  {
    name: 'a-marcher-on-its-mark-wins',
    rules: ['battle.enemy.march', 'battle.end.check'],
    claim: 'A round that leaves a marcher on its mark ends in defeat, even with the objective met.',
    check: endsBy('marcher'),
  },
  {
    name: 'own-endings-come-in-their-place',
    rules: ['battle.end.own', 'battle.end.check'],
    claim:
      'Otherwise the first of the scenario’s own endings that holds ends the battle, even with the objective met.',
    check: endsBy('own'),
  },
  {
    name: 'the-objective-wins',
    rules: ['battle.end.objective', 'battle.end.check'],
    claim: 'Otherwise a round ends in victory if the objective holds.',
    check: endsBy('objective'),
  },
  {
    name: 'the-round-limit-stops-play',
    rules: ['battle.end.round-limit', 'battle.end.check'],
    claim: 'Otherwise the last round allowed leaves the battle unfinished.',
    check: endsBy('limit'),
  },
  {
    name: 'retreat-is-offered',
    rules: ['battle.end.retreat', 'battle.end.objective'],
    claim:
      'After any other round the party chooses to fight on or to retreat, which wins only with uncovered tokens.',
    check: endsBy('offer'),
  },
];
