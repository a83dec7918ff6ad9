import { keyOf } from '../../machines/own-flow.js';
import type { Battle, Unit } from '../../model/battle/battle.js';
import { unitOf } from '../../model/game.js';
import type { FlowStep } from '../../model/house-rules.js';
import { own } from '../../model/json.js';
import { type ChartStep, entersAt, stepsOf } from '../chart-steps.js';
import type { Stretch } from '../journal-reader.js';
import type { Moment, Played } from '../property.js';
import { between, everythingAsked, oncePerGame } from '../reading.js';
import type { Trial } from '../running/trial.js';
import { type BattleMoment, ofType, stretches } from './journal.js';

export type BattleStep = ChartStep<Battle>;

/** The phases in which one kind of unit takes its turns, in their stock order. */
export const KIND_IN: Readonly<Record<string, Unit['kind']>> = {
  adventurers: 'adventurer',
  companions: 'companion',
  enemies: 'enemy',
};

/** A place in the round, with the key of its state. */
interface Place extends FlowStep {
  readonly key: string;
}

/** round.order, table.flow */
export const placesIn = oncePerGame(({ scenario }: Played<Battle>): Place[] => {
  const taken = new Set(['startOfRound']);
  const flow = (scenario.flow ?? Object.keys(KIND_IN).map((phase) => ({ phase }))).map((step) => {
    const kind = own(KIND_IN, step.phase);
    const first = kind ? `${kind}Turns` : keyOf(step.phase);
    let key = first;
    for (let copy = 2; taken.has(key); copy++) key = `${first}-${copy}`;
    taken.add(key);
    return { ...step, key };
  });
  return [
    { phase: 'start-of-round', key: 'startOfRound' },
    ...flow,
    { phase: 'end-of-round', key: 'endOfRound' },
  ];
});

export const phaseOf = ({ entry }: Moment): string => entry.state.split('.', 2)[1] ?? '';

export interface PlayedTurn extends Stretch<Battle, BattleMoment<'turn-started'>> {
  /** As its turn begins. */
  readonly unit: Unit;
  readonly steps: readonly BattleStep[];
}

export interface PlayedPhase {
  readonly place: Place;
  /** The step that enters it, and those that stay within it. */
  readonly opening: BattleStep;
  readonly steps: readonly BattleStep[];
  readonly moments: readonly Moment<Battle>[];
  readonly turns: readonly PlayedTurn[];
  /** It was not passed over. */
  readonly isPlayed: boolean;
  /** Play went from it straight to the end check. */
  readonly isCutShort: boolean;
}

export interface Round extends Stretch<Battle, BattleMoment<'round-started'>> {
  readonly phases: readonly PlayedPhase[];
  readonly turns: readonly PlayedTurn[];
  during(key: string): readonly Moment<Battle>[];
}

/** Cuts a list before each item that opens a part. */
function parts<T>(items: readonly T[], opens: (item: T) => boolean): [T, ...T[]][] {
  const found: [T, ...T[]][] = [];
  for (const item of items) {
    if (opens(item)) found.push([item]);
    else found.at(-1)?.push(item);
  }
  return found;
}

function turnsAmong(moments: readonly Moment<Battle>[], steps: readonly BattleStep[]): PlayedTurn[] {
  const own = parts(steps, (step) => ofType(step.moments, 'turn-started').length > 0);
  return stretches(moments, 'turn-started').map((turn, index) => ({
    ...turn,
    unit: unitOf(turn.start.after, turn.start.entry.unit),
    steps: own[index]?.filter(({ after }) => after.turn?.unit === turn.start.entry.unit) ?? [],
  }));
}

export const roundsOf = oncePerGame((game: Trial<Battle>): Round[] => {
  const byRound = parts(stepsOf(game), (step) => step.to[1] === 'startOfRound' && entersAt(step, 2));
  return stretches(game.moments(), 'round-started').map((round, index) => {
    const byKey = new Map(placesIn(game).map(({ key }): [string, Moment<Battle>[]] => [key, []]));
    for (const moment of round.moments) byKey.get(phaseOf(moment))?.push(moment);
    const during = (key: string): readonly Moment<Battle>[] => byKey.get(key) ?? [];
    const phases = parts(byRound[index] ?? [], (step) => entersAt(step, 2)).flatMap((steps, nth, all) => {
      const [opening] = steps;
      const place = placesIn(game).find(({ key }) => key === opening.to[1]);
      if (!place) return [];
      const moments = during(place.key);
      return {
        place,
        opening,
        steps,
        moments,
        turns: turnsAmong(moments, steps),
        isPlayed: steps.some(({ to }) => to[2] !== 'opening'),
        isCutShort: all[nth + 1]?.[0].to[2] === 'endCheck',
      };
    });
    return { ...round, phases, turns: phases.flatMap(({ turns }) => turns), during };
  });
});

export const phasesOf = oncePerGame((game: Trial<Battle>) => roundsOf(game).flatMap(({ phases }) => phases));

export const turnsOf = oncePerGame((game: Trial<Battle>) => roundsOf(game).flatMap(({ turns }) => turns));

export const askedIn = oncePerGame((game: Played<Battle>) => everythingAsked(game));

export const onMap = ({ units }: Battle): Unit[] => units.filter(({ at }) => at !== null);

export const isOnMap = (state: Battle, id: string): boolean =>
  state.units.some((unit) => unit.id === id && unit.at !== null);

/** It may have been revived since. */
export const fell = (moments: readonly Moment<Battle>[], id: string): boolean =>
  moments.some(({ entry }) => entry.type === 'defeated' && entry.unit === id);

/** Those on the map at first that do not fall among these moments. */
export const lasting = (from: Battle, moments: readonly Moment<Battle>[]): Unit[] =>
  onMap(from).filter(({ id }) => !fell(moments, id));

export const opponentsOf = (state: Battle, unit: Unit): Unit[] =>
  onMap(state).filter(({ kind }) => (kind === 'enemy') !== (unit.kind === 'enemy'));

export const fatigueFace = ({ scenario }: Played<Battle>): number => scenario.options.fatigueAfter + 1;

/** Its step has changed nothing yet, so `before` is the very state in which it happened. */
export function comesFirst(game: Trial<Battle>, { line, after }: Moment<Battle>): boolean {
  const earlier = between(game.moments(), line - 3, line - 1).filter((moment) => moment.after === after);
  return earlier.every(({ entry }) => entry.type === 'ability-used');
}
