import type { Branch, Names, State } from '../chart.js';
import type { Phase } from '../flow.js';
import { resolving } from '../resolving.js';
import type { OnslaughtNames, OnslaughtState } from './bindings.js';
import { factionTurn } from './turn.js';

/** Whatever endings a scenario has. Its own machine has a guard for each in place of this. */
const ANY_ENDING: readonly Branch<OnslaughtNames>[] = [
  { guard: 'ownEndingHolds', actions: ['endAsWritten'], target: '#victory' },
];

const round = (flow: readonly Phase[], endings: readonly Branch<Names>[]): State<Names> => ({
  description: 'Each faction takes one turn, in the scenario’s order.',
  rules: ['onslaught.wave.rounds'],
  initial: 'startOfRound',
  states: {
    startOfRound: resolving({
      phase: 'start-of-round',
      description: 'A new round begins with the first faction.',
      rules: ['onslaught.wave.rounds', 'onslaught.talent.fountain'],
      entry: ['beginRound', 'triggerStartOfRound'],
      after: [{ target: 'factionTurn' }],
    }),
    factionTurn: factionTurn(flow),
    afterTurn: {
      id: 'afterTurn',
      phase: 'end-of-turn',
      description: 'The wave is over if no minion is left. Otherwise the next faction plays.',
      rules: ['onslaught.wave.own-end', 'onslaught.wave.end', 'onslaught.wave.rounds'],
      always: [
        ...endings,
        { guard: 'waveIsOver', actions: ['endWave'], target: '#waveOver' },
        { guard: 'factionHasYetToPlay', target: 'factionTurn' },
        { target: 'endOfRound' },
      ],
    },
    endOfRound: {
      phase: 'end-of-round',
      description: 'A wave in which nothing happens any more is called off.',
      rules: ['onslaught.wave.stalemate', 'onslaught.wave.round-limit'],
      always: [
        { guard: 'isStalemate', actions: ['endInStalemate'], target: '#stalemate' },
        { guard: 'roundLimitIsReached', actions: ['stopAtRoundLimit'], target: '#unfinished' },
        { target: 'startOfRound' },
      ],
    },
  },
});

function ending(id: string, description: string, ...rules: string[]): OnslaughtState {
  return { id, type: 'final', description, rules };
}

export const onslaughtChart = (
  flow: readonly Phase[],
  endings: readonly Branch<Names>[] = ANY_ENDING,
): State<Names> => ({
  description: 'One wave: factions send minions and heroes towards their marks, round after round.',
  rules: ['onslaught.wave.rounds'],
  initial: 'ready',
  always: [
    { guard: 'gateFellToEffect', actions: ['winByGate'], target: '.gateFallen' },
    { guard: 'turnRunsAway', actions: ['stopRunawayTurn'], target: '.unfinished' },
  ],
  states: {
    ready: {
      description: 'The wave waits to be started.',
      rules: ['table.start'],
      asks: 'start',
      on: { start: { target: 'arrivals' } },
    },
    arrivals: resolving({
      phase: 'set-up',
      description: 'Abilities timed on arriving resolve.',
      rules: ['onslaught.ability'],
      entry: ['triggerArrivals'],
      after: [{ target: 'round' }],
    }),
    round: round(flow, endings),
    victory: ending(
      'victory',
      'One of the scenario’s own endings holds, and names the winner.',
      'onslaught.wave.own-end',
    ),
    waveOver: ending('waveOver', 'No faction has a minion left.', 'onslaught.wave.end'),
    gateFallen: ending(
      'gateFallen',
      'A gate has fallen, and the attacker’s team wins.',
      'onslaught.wave.gate-falls',
    ),
    stalemate: ending(
      'stalemate',
      'Three whole rounds have passed with nothing to show.',
      'onslaught.wave.stalemate',
    ),
    unfinished: ending(
      'unfinished',
      'The last round allowed has passed, or the game has met another limit.',
      'onslaught.wave.round-limit',
      'table.limits',
    ),
  },
});
