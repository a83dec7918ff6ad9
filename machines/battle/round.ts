import type { Branch, Names, State } from '../chart.js';
import { inOrder, type Phase, type StockFlow } from '../flow.js';
import { resolving } from '../resolving.js';
import { adventurerTurns } from './adventurer-turns.js';
import type { BattleNames, BattlePhase, BattleState } from './bindings.js';
import { companionTurns } from './companion-turns.js';
import { enemyTurns } from './enemy-turns.js';

const fatigue = (next: string): BattleState => ({
  description: 'The counter shows the fatigue face.',
  rules: ['battle.fatigue.round', 'battle.fatigue.damage'],
  initial: 'tiring',
  states: {
    tiring: {
      description: 'Each adventurer gains overfatigue, and takes 1 true damage for each on its track.',
      rules: ['battle.fatigue.damage', 'battle.track.overflow'],
      always: [{ guard: 'adventurerIsDue', actions: ['sufferFatigue'] }, { target: 'reactions' }],
    },
    reactions: resolving({
      description: 'Abilities that the damage set off resolve.',
      rules: ['battle.effects.order'],
      after: [{ target: next }],
    }),
  },
});

const startOfRound: BattlePhase = (next) => ({
  id: 'startOfRound',
  phase: 'start-of-round',
  description: 'The counter rises, abilities resolve, and fatigue bites.',
  rules: ['battle.round.counter', 'battle.round.start-effects', 'battle.fatigue.round'],
  tags: ['phase'],
  entry: ['beginPhase'],
  initial: 'counter',
  states: {
    counter: {
      description: 'The round counter rises by 1, except in the first round.',
      rules: ['battle.round.counter', 'battle.fatigue.round'],
      always: [
        { guard: 'isFirstRound', actions: ['beginRound'], target: 'startEffects' },
        { actions: ['raiseCounter', 'beginRound'], target: 'startEffects' },
      ],
    },
    startEffects: resolving({
      description: 'Start-of-round abilities resolve. One that lowers the counter can put fatigue off.',
      rules: ['battle.round.start-effects', 'battle.fatigue.relief', 'battle.effects.order'],
      entry: ['triggerStartOfRound'],
      after: [{ guard: 'isFatigueRound', target: 'fatigue' }, { target: next }],
    }),
    fatigue: fatigue(next),
  },
});

/** Whatever endings a scenario has. Its own machine has a guard for each in place of these. */
const ANY_ENDING: readonly Branch<BattleNames>[] = [
  { guard: 'ownEndingWins', actions: ['endAsWritten'], target: '#victory' },
  { guard: 'ownEndingLoses', actions: ['endAsWritten'], target: '#defeat' },
];

const endOfRound =
  (endings: readonly Branch<Names>[]): Phase =>
  (next) => ({
    id: 'endOfRound',
    phase: 'end-of-round',
    description: 'Abilities resolve, and only then is the end of the battle checked.',
    rules: ['battle.round.end-effects', 'battle.end.check'],
    tags: ['phase'],
    initial: 'endEffects',
    states: {
      endEffects: resolving({
        description: 'End-of-round abilities resolve.',
        rules: ['battle.round.end-effects', 'battle.fatigue.relief', 'battle.effects.order'],
        // Not on the phase, since an end check after a turn must still read that turn.
        entry: ['beginPhase', 'triggerEndOfRound'],
        after: [{ target: 'endCheck' }],
      }),
      endCheck: {
        id: 'endCheck',
        description: 'The first of these that holds ends the battle.',
        rules: [
          'battle.end.check',
          'battle.end.defeat',
          'battle.enemy.march',
          'battle.end.own',
          'battle.end.objective',
          'battle.end.round-limit',
        ],
        always: [
          { guard: 'partyIsDefeated', actions: ['loseByDefeat'], target: '#defeat' },
          { guard: 'marcherIsOnMark', actions: ['loseToMarcher'], target: '#defeat' },
          ...endings,
          { guard: 'objectiveIsMet', actions: ['winByObjective'], target: '#victory' },
          { guard: 'roundLimitIsReached', actions: ['stopAtRoundLimit'], target: '#unfinished' },
          { target: 'offerToRetreat' },
        ],
      },
      offerToRetreat: {
        description: 'The party may retreat, now and at no other moment.',
        rules: ['battle.end.retreat'],
        asks: 'retreat',
        on: {
          'fight-on': { actions: ['fightOn'], target: next },
          retreat: { target: 'retreating' },
        },
      },
      retreating: {
        description: 'A party that was sent to uncover tokens wins by leaving with them.',
        rules: ['battle.end.retreat', 'battle.end.objective'],
        always: [
          { guard: 'carriesTheTokens', actions: ['winByObjective'], target: '#victory' },
          { actions: ['leaveTheField'], target: '#retreat' },
        ],
      },
    },
  });

export const STOCK_FLOW: StockFlow = {
  adventurers: adventurerTurns,
  companions: companionTurns,
  enemies: enemyTurns,
};

/** The flow, within the fixed frame that counts the rounds and ends the battle. */
export function round(flow: readonly Phase[], endings: readonly Branch<Names>[] = ANY_ENDING): State<Names> {
  return {
    id: 'round',
    description: 'The phases of the flow, between the start and the end of the round.',
    rules: ['battle.round.order'],
    initial: 'startOfRound',
    states: inOrder([startOfRound, ...flow, endOfRound(endings)], '#startOfRound'),
  };
}
