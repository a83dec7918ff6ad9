import type { StateValue } from 'xstate';
import { unitOf } from '../../model/game.js';
import type { FactionSheet } from '../../model/onslaught/scenario.js';
import { EXTRAS, type Figure, factionOf, type Wave } from '../../model/onslaught/wave.js';
import type { Stretch } from '../journal-reader.js';
import type { Moment, Played, Spot } from '../property.js';
import { type Asked, between, everythingAsked, oncePerGame } from '../reading.js';
import { holds } from './in-force.js';
import { isOfType, ofType, stretches, type WaveMoment } from './journal.js';
import { placeOf, type Stage, type StageKind, stagesIn } from './stages.js';

/** A unit being called to move. */
export interface CalledUnit extends Spot {
  readonly unit: Figure;
  readonly state: Wave;
}

export interface PlayedStage extends Stage {
  readonly faction: FactionSheet;
  /** Its step has no condition, or that held as its moment came. */
  readonly isDue: boolean;
  /** It was due, and no gate fell before it was over. */
  readonly isWhole: boolean;
  readonly moments: readonly Moment<Wave>[];
  readonly asked: readonly Asked<Wave>[];
  readonly calls: readonly CalledUnit[];
  /** How things stood as it began, and once it was over. */
  readonly before: Wave;
  readonly after: Wave;
  /** What follows it. */
  readonly next: Spot;
}

export interface PlayedTurn extends Stretch<Wave, WaveMoment<'turn-started'>> {
  readonly faction: FactionSheet;
  /** Every stage of the flow, due or not. */
  readonly stages: readonly PlayedStage[];
}

/** table.flow: the tally that a stage begins afresh for a figure, if its step comes again. */
export function tallyRenewed({ kind, isRepeat }: Stage, figure: Figure): keyof typeof EXTRAS | undefined {
  if (!isRepeat) return undefined;
  if (kind === 'movement') return 'moved';
  return kind === (figure.kind === 'spire' ? 'spiresFire' : 'attack') ? 'attacked' : undefined;
}

/** The journal says nothing of this. Extra moves and attacks that have been used do not come back. */
function renewed(state: Wave, stage: Stage): Wave {
  const { turn } = state;
  if (!turn || !stage.isRepeat) return state;
  const tally = stage.kind === 'movement' ? 'moved' : 'attacked';
  const isRenewed = (id: string): boolean => tallyRenewed(stage, unitOf(state, id)) === tally;
  const used = turn[tally].filter((id, index) => isRenewed(id) && turn[tally].indexOf(id) < index);
  const extras = used.reduce(
    (left, id) => left.filter((_, index) => index !== left.indexOf(id)),
    turn[EXTRAS[tally]] ?? [],
  );
  return {
    ...state,
    turn: { ...turn, [tally]: turn[tally].filter((id) => !isRenewed(id)), [EXTRAS[tally]]: extras },
  };
}

function pathOf(value: StateValue = ''): string {
  if (typeof value === 'string') return value;
  const [key = ''] = Object.keys(value);
  return `${key}.${pathOf(value[key])}`;
}

function callsIn(moments: readonly Moment<Wave>[], asked: readonly Asked<Wave>[]): CalledUnit[] {
  const chosen = asked.flatMap(({ event, state, step, line }) =>
    event.type === 'move-unit' ? [{ unit: unitOf(state, String(event.unit)), state, step, line }] : [],
  );
  const forced = ofType(moments, 'called-out').map(({ entry, before: state, step, line }) => ({
    unit: unitOf(state, entry.unit),
    state,
    step,
    line,
  }));
  return [...chosen, ...forced].sort((a, b) => a.line - b.line || a.step - b.step);
}

function turnOf(
  game: Played<Wave>,
  stretch: Stretch<Wave, PlayedTurn['start']>,
  all: readonly Asked<Wave>[],
): PlayedTurn {
  const { start } = stretch;
  const nextRound = stretch.moments.findIndex((moment) => isOfType(moment, 'round-started'));
  const moments = nextRound < 0 ? stretch.moments : stretch.moments.slice(0, nextRound);
  const end: Moment<Wave> = moments.at(-1) ?? start;
  const faction = factionOf(start.after, start.entry.faction);
  const flow = stagesIn(game.scenario);
  const places = moments.map(({ entry }) =>
    entry.type === 'ended' ? flow.length : placeOf(flow, entry.state),
  );
  const reached = end.entry.outcome === 'gate-fallen' ? (places.at(-2) ?? 0) : flow.length;
  const questions = between(all, start.line, end.line + 1).filter(
    ({ line, snapshot }) => snapshot || line <= end.line,
  );
  const askedIn = questions.map(({ snapshot, line }) =>
    placeOf(flow, snapshot ? pathOf(snapshot.value) : (moments[line - start.line]?.entry.state ?? '')),
  );
  let [state, isDue] = [start.after, true];
  const stages = flow.map((stage, place): PlayedStage => {
    if (stage.opens) isDue = place <= reached && (stage.step.if === undefined || holds(state, stage.step.if));
    const within = moments.filter((_, index) => places[index] === place);
    const asked = questions.filter((_, index) => askedIn[index] === place);
    const before = isDue ? renewed(state, stage) : state;
    const next = moments.find((_, index) => (places[index] ?? 0) > place);
    const last = within.at(-1);
    // One step of the chart may close this stage and open the next.
    const isShared = last?.before === next?.before && last?.after === next?.after;
    state = (isShared ? last?.before : last?.after) ?? before;
    return {
      ...stage,
      faction,
      isDue,
      isWhole: isDue && place < reached,
      moments: within,
      asked,
      calls: callsIn(within, asked),
      before,
      after: state,
      next: next ?? end,
    };
  });
  return { start, moments, end, faction, stages };
}

export const turnsOf = oncePerGame((game: Played<Wave>): PlayedTurn[] => {
  const asked = everythingAsked(game);
  return stretches(game.moments(), 'turn-started').map((turn) => turnOf(game, turn, asked));
});

export const stagesOf = (game: Played<Wave>, ...kinds: StageKind[]): PlayedStage[] =>
  turnsOf(game).flatMap(({ stages }) => stages.filter(({ kind }) => kinds.includes(kind)));

export const wholeStagesOf = (game: Played<Wave>, ...kinds: StageKind[]): PlayedStage[] =>
  stagesOf(game, ...kinds).filter(({ isWhole }) => isWhole);

export const isUnit = ({ kind }: Figure): boolean => kind === 'hero' || kind === 'minion';

export const hasFallen = ({ kind, hp }: Figure): boolean => kind === 'gate' && hp === 0;

export const isActive = ({ at, inactive }: Figure): boolean => at !== null && !inactive;

export const isAi = (state: Wave, { faction }: Figure): boolean =>
  faction === null || factionOf(state, faction).control === 'ai';

export const unitsOf = (state: Wave, { faction }: PlayedStage): Figure[] =>
  state.units.filter((unit) => unit.faction === faction.id && isUnit(unit));

export const topOfStack = (state: Wave, stage: PlayedStage): Figure | undefined =>
  unitsOf(state, stage).find(({ place }) => place === 'stack');

export const partiesTo = ({ entry, before }: WaveMoment<'attacked'>): [attacker: Figure, target: Figure] => [
  unitOf(before, entry.unit),
  unitOf(before, entry.target),
];
