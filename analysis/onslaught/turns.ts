import { unitOf } from '../../model/game.js';
import type { FactionSheet } from '../../model/onslaught/scenario.js';
import { type Figure, factionOf, type Wave } from '../../model/onslaught/wave.js';
import type { Stretch } from '../journal-reader.js';
import type { Moment, Played, Spot } from '../property.js';
import { type Asked, between, everythingAsked, oncePerGame } from '../reading.js';
import { ofType, stretches, type WaveMoment } from './journal.js';

/** The five steps of a turn, with what closes two of them, and then whatever follows the turn. */
const STAGES = [
  'startOfTurn',
  'movement',
  'quickStrikes',
  'spiresFire',
  'exploration',
  'attack',
  'gatesStrike',
  'endOfTurn',
  'afterTurn',
] as const;
export type Stage = (typeof STAGES)[number];

export function stageOf({ entry }: Moment): Stage {
  const [, turn, step = 'startOfTurn', part = ''] = entry.state.split('.', 4);
  if (turn !== 'factionTurn') return 'afterTurn';
  if (part.startsWith('quickStrike')) return 'quickStrikes';
  return STAGES.find((stage) => stage === (part === 'gatesStrike' ? part : step)) ?? 'afterTurn';
}

export const placeOf = (stage: Stage): number => STAGES.indexOf(stage);

/** A unit being called to move. */
export interface CalledUnit extends Spot {
  readonly unit: Figure;
  readonly state: Wave;
}

export interface PlayedTurn extends Stretch<Wave, WaveMoment<'turn-started'>> {
  readonly faction: FactionSheet;
  /** No gate fell in it. */
  readonly isWhole: boolean;
  readonly asked: readonly Asked<Wave>[];
  readonly calls: readonly CalledUnit[];
  during(stage: Stage): readonly Moment<Wave>[];
  /** How things stood once that stage was over. */
  after(stage: Stage): { readonly state: Wave; readonly at: Spot };
}

function turnOf(turn: Stretch<Wave, PlayedTurn['start']>, asked: readonly Asked<Wave>[]): PlayedTurn {
  const { start, end, moments } = turn;
  const places = moments.map((moment) => placeOf(stageOf(moment)));
  const staged = STAGES.map((_, place) => moments.filter((_, index) => places[index] === place));
  const chosen = asked.flatMap(({ event, state, step, line }) =>
    event.type === 'move-unit' ? [{ unit: unitOf(state, String(event.unit)), state, step, line }] : [],
  );
  const forced = ofType(moments, 'called-out').map(({ entry, before: state, step, line }) => ({
    unit: unitOf(state, entry.unit),
    state,
    step,
    line,
  }));
  return {
    ...turn,
    faction: factionOf(start.after, start.entry.faction),
    isWhole: end.entry.outcome !== 'gate-fallen',
    asked,
    calls: [...chosen, ...forced].sort((a, b) => a.line - b.line || a.step - b.step),
    during: (stage) => staged[placeOf(stage)] ?? [],
    after(stage) {
      const next = moments.find((_, index) => (places[index] ?? 0) > placeOf(stage));
      return { state: next?.before ?? end.after, at: next ?? end };
    },
  };
}

export const turnsOf = oncePerGame((game: Played<Wave>): PlayedTurn[] => {
  const asked = everythingAsked(game);
  return stretches(game.moments(), 'turn-started').map((turn) =>
    turnOf(
      turn,
      between(asked, turn.start.line, turn.end.line + 1).filter(
        ({ line, snapshot }) => snapshot || line <= turn.end.line,
      ),
    ),
  );
});

/** The id under which a minion's whole group moves and attacks. */
export const groupsOf = oncePerGame(({ scenario }: Played<Wave>) => {
  const units = scenario.factions.flatMap((faction) => faction.units);
  const tops = new Map(units.flatMap(({ id, group }) => group.map((member) => [member.id, id] as const)));
  return (id = ''): string => tops.get(id) ?? id;
});

export const isUnit = ({ kind }: Figure): boolean => kind === 'hero' || kind === 'minion';

export const isActive = ({ at, inactive }: Figure): boolean => at !== null && !inactive;

export const isAi = (state: Wave, { faction }: Figure): boolean =>
  faction === null || factionOf(state, faction).control === 'ai';

export const unitsOf = (state: Wave, { faction }: PlayedTurn): Figure[] =>
  state.units.filter((unit) => unit.faction === faction.id && isUnit(unit));

export const topOfStack = (state: Wave, turn: PlayedTurn): Figure | undefined =>
  unitsOf(state, turn).find(({ place }) => place === 'stack');

/** For each turn, the line on which each group first struck. */
const strikesOf = oncePerGame((game: Played<Wave>) => {
  const groupOf = groupsOf(game);
  const firstLines = ({ moments }: PlayedTurn): Map<string, number> =>
    new Map(
      ofType(moments, 'attacked')
        .toReversed()
        .map(({ entry, line }) => [groupOf(entry.unit), line]),
    );
  return oncePerGame(firstLines);
});

export function hasStruck(game: Played<Wave>, turn: PlayedTurn, { id }: Figure, before = Infinity): boolean {
  return (strikesOf(game)(turn).get(groupsOf(game)(id)) ?? Infinity) < before;
}

export const partiesTo = ({ entry, before }: WaveMoment<'attacked'>): [attacker: Figure, target: Figure] => [
  unitOf(before, entry.unit),
  unitOf(before, entry.target),
];
