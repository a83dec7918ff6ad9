import type { Battle } from '../../model/battle/battle.js';
import { goalOf } from '../../model/battle/scenario.js';
import type { Played, Property } from '../property.js';
import { oncePerGame } from '../reading.js';
import { momentsOf } from './journal.js';
import { isOnMap, onMap, phaseOf, type Round, roundsOf } from './rounds.js';

type EndingReason = 'party' | 'marcher' | 'objective' | 'limit' | 'offer';

function objectiveHolds(state: Battle, round: number, tokens: number): boolean {
  if (state.scenario.objective === 'conquer') return onMap(state).every(({ kind }) => kind !== 'enemy');
  const { eliminate, survive = Infinity, survey = Infinity } = goalOf(state.scenario);
  return eliminate ? eliminate.every((id) => !isOnMap(state, id)) : round >= survive || tokens >= survey;
}

/** end.check: the first of these that holds, and the outcome that it gives. */
function verdictOn(game: Played<Battle>, { start, end }: Round): [EndingReason, string] {
  const state = end.before;
  const { round } = start.entry;
  const tokens = momentsOf(game, 'collected').filter(({ line }) => line < end.line).length;
  if (onMap(state).every(({ kind }) => kind !== 'adventurer')) return ['party', 'defeat'];
  if (onMap(state).some((unit) => unit.kind === 'enemy' && unit.at === unit.mark))
    return ['marcher', 'defeat'];
  if (objectiveHolds(state, round, tokens)) return ['objective', 'victory'];
  if (round >= game.scenario.options.roundLimit) return ['limit', 'unfinished'];
  const answer = game.decisions[end.step - 1];
  if (answer?.question.kind !== 'retreat' || answer.line !== end.line)
    return ['offer', 'the offer to retreat'];
  if (answer.event.type !== 'retreat') return ['offer', 'another round'];
  return ['offer', tokens >= (goalOf(game.scenario).uncover ?? Infinity) ? 'victory' : 'retreat'];
}

const verdictsOf = oncePerGame((game: Played<Battle>) =>
  roundsOf(game).map((round) => ({ round, verdict: verdictOn(game, round) })),
);

function endsBy(reason: EndingReason): Property<Battle>['check'] {
  return (game, expect) => {
    for (const {
      round,
      verdict: [why, expected],
    } of verdictsOf(game)) {
      const actual = round.end.entry.outcome ?? 'another round';
      if (why === reason)
        expect(
          actual === expected,
          `round ${round.start.entry.round} leads to ${actual}, and not to ${expected}`,
          round.end,
        );
    }
  };
}

export const endingProperties: readonly Property<Battle>[] = [
  {
    name: 'ends-only-with-a-round',
    rules: ['battle.end.check', 'battle.end.retreat'],
    claim: 'A battle ends, and the party may retreat, only at the end of a round and after its effects.',
    check(game, expect) {
      for (const ended of momentsOf(game, 'ended')) {
        const isQuiet = ended.before.pending.length === 0;
        expect(phaseOf(ended) === 'endOfRound' && isQuiet, `the battle ends in ${ended.entry.state}`, ended);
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
