import type { Battle, Unit } from '../../model/battle/battle.js';
import type { Status } from '../../model/battle/scenario.js';
import { unitOf } from '../../model/game.js';
import type { Stretch } from '../journal-reader.js';
import type { Moment, Played } from '../property.js';
import { everythingAsked, oncePerGame } from '../reading.js';
import { type BattleMoment, stretches } from './journal.js';

export const PHASES: readonly string[] = [
  'startOfRound',
  'adventurerTurns',
  'companionTurns',
  'enemyTurns',
  'endOfRound',
];

export const phaseOf = ({ entry }: Moment): string => entry.state.split('.', 2)[1] ?? '';

export interface PlayedTurn extends Stretch<Battle, BattleMoment<'turn-started'>> {
  /** As its turn begins. */
  readonly unit: Unit;
}

export interface Round extends Stretch<Battle, BattleMoment<'round-started'>> {
  readonly turns: readonly PlayedTurn[];
  during(phase: string): readonly Moment<Battle>[];
}

function roundOf(round: Stretch<Battle, Round['start']>): Round {
  const phases = new Map<string, Moment<Battle>[]>(PHASES.map((phase) => [phase, []]));
  for (const moment of round.moments) phases.get(phaseOf(moment))?.push(moment);
  const turns = [...phases.values()]
    .flatMap((moments) => stretches(moments, 'turn-started'))
    .map((turn) => ({ ...turn, unit: unitOf(turn.start.after, turn.start.entry.unit) }))
    .sort((a, b) => a.start.line - b.start.line);
  return { ...round, turns, during: (phase) => phases.get(phase) ?? [] };
}

export const roundsOf = oncePerGame((game: Played<Battle>) =>
  stretches(game.moments(), 'round-started').map(roundOf),
);

export const turnsOf = oncePerGame((game: Played<Battle>) => roundsOf(game).flatMap(({ turns }) => turns));

export const askedIn = oncePerGame((game: Played<Battle>) => everythingAsked(game));

export const onMap = ({ units }: Battle): Unit[] => units.filter(({ at }) => at !== null);

export const isOnMap = (state: Battle, id: string): boolean =>
  state.units.some((unit) => unit.id === id && unit.at !== null);

/** Those on the map at both moments. */
export const lasting = (from: Battle, to: Battle): Unit[] => onMap(from).filter(({ id }) => isOnMap(to, id));

export const opponentsOf = (state: Battle, unit: Unit): Unit[] =>
  onMap(state).filter(({ kind }) => (kind === 'enemy') !== (unit.kind === 'enemy'));

export const fatigueFace = ({ scenario }: Played<Battle>): number => scenario.options.fatigueAfter + 1;

export const hasStatus = (unit: Unit, status: Status): boolean =>
  (unit.kind === 'adventurer' ? unit.track : unit.statuses).includes(status);
