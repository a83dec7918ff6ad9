// Who takes a turn, and in which order.
import type { Battle, Unit } from '../../model/battle/battle.js';
import { boardOf, unitOf } from '../../model/game.js';
import { own } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { wordAt } from '../movement/geometry.js';
import type { Expect } from '../property.js';
import { idsOf, listOf } from '../reading.js';
import type { Check } from '../running/judge.js';
import type { Trial } from '../running/trial.js';
import { momentsOf, ofType } from './journal.js';
import {
  askedIn,
  type BattleStep,
  fell,
  KIND_IN,
  lasting,
  type PlayedPhase,
  phaseOf,
  phasesOf,
  roundsOf,
} from './rounds.js';
import { evaluator, modified } from './written.js';

/** round.enemies: the highest goes first. */
function rankOf(state: Battle, unit: Unit): number {
  if (unit.kind !== 'enemy') return 0;
  return modified(state, unit, 'level', unit.level) + (unit.quest ? LIMITS.stat + 1 : 0);
}

/** Those whose phase it is. Whether a newcomer rightly sits out is for `newcomers-act-in-time` to say. */
function actorsIn({ place: { phase, for: group } }: PlayedPhase, state: Battle): Unit[] {
  const members = group === undefined ? state.units : evaluator.group(group).list({ game: state });
  return members.filter(
    (unit) =>
      (phase === 'turns' || unit.kind === own(KIND_IN, phase)) &&
      unit.hp > 0 &&
      (unit.kind !== 'enemy' || (unit.arrival?.actsFrom ?? 0) <= state.round),
  );
}

/** The passing of the turn to a unit. */
interface Pass {
  readonly step: BattleStep;
  readonly unit: Unit;
  /** Those that have not had a turn in this phase, and those among whom the party chose. */
  readonly due: readonly Unit[];
  readonly offered: readonly unknown[];
  readonly chosen: unknown;
  readonly phase: PlayedPhase;
}

function passesIn(game: Trial<Battle>, name: string): Pass[] {
  const choices = askedIn(game).filter(({ event }) => event.type === 'take-turn');
  return phasesOf(game)
    .filter(({ place }) => place.phase === name)
    .flatMap((phase) => {
      const served = new Set<string>();
      return phase.steps.flatMap((step) => {
        const { before, after, line } = step;
        if (before.turn || !after.turn) return [];
        const due = actorsIn(phase, before).filter(({ id }) => !served.has(id));
        const asked = choices.findLast((one) => one.line <= line);
        served.add(after.turn.unit);
        const offered = asked?.events.map(({ unit }) => unit) ?? [];
        return {
          step,
          unit: unitOf(before, after.turn.unit),
          due,
          offered,
          chosen: asked?.event.unit,
          phase,
        };
      });
    });
}

function expectHighest({ step, unit, due }: Pass, numberOf: (unit: Unit) => number, expect: Expect): void {
  for (const other of due.filter(({ id }) => id !== unit.id))
    expect(numberOf(unit) >= numberOf(other), `${other.id} outranks ${unit.id}, but goes after it`, step);
}

function expectEqualsOffered(pass: Pass, numberOf: (unit: Unit) => number, expect: Expect): void {
  const { step, unit, due, offered, chosen } = pass;
  const equals = idsOf(due.filter((other) => other.id !== unit.id && numberOf(other) === numberOf(unit)));
  if (equals.length > 0 || chosen !== unit.id)
    expect(
      chosen === unit.id && equals.every((id) => offered.includes(id)),
      `${unit.id} goes before ${listOf(equals)}, with ${listOf(offered)} offered and ${chosen} chosen`,
      step,
    );
}

function freeEntrance(state: Battle): string[] {
  const board = boardOf(state);
  return board.hexes.filter(
    (hex) => wordAt(board, hex) === state.scenario.entrance && state.units.every(({ at }) => at !== hex),
  );
}

/** Every unit of this kind has its turn in it. */
const servesAll = ({ place, isPlayed, isCutShort }: PlayedPhase, kind: Unit['kind']): boolean =>
  isPlayed && !isCutShort && (own(KIND_IN, place.phase) === kind || (place.phase === 'turns' && !place.for));

export const orderProperties: readonly Check<Battle>[] = [
  {
    name: 'one-turn-each',
    rules: ['battle.round.order', 'battle.turn.extras'],
    claim:
      'A unit that is on the map all through its phase takes one turn in it. None takes another unless it was granted one, and a defeated unit takes none.',
    check(game, expect) {
      const grants = momentsOf(game, 'granted').filter(({ entry }) => entry.reason === 'turn');
      for (const phase of phasesOf(game).filter(({ isPlayed }) => isPlayed)) {
        const { opening, steps, moments, turns, isCutShort } = phase;
        const taken = new Set<string>();
        for (const { unit, start } of turns) {
          const grant = taken.has(unit.id)
            ? grants.findIndex(({ entry, line }) => entry.unit === unit.id && line < start.line)
            : undefined;
          expect(unit.at !== null && grant !== -1, `${unit.id} takes a turn that it does not have`, start);
          if (grant !== undefined) grants.splice(grant, 1);
          taken.add(unit.id);
        }
        const last = steps.at(-1) ?? opening;
        const stillDue = isCutShort ? [] : idsOf(actorsIn(phase, last.after));
        const skipped = idsOf(lasting(opening.after, moments)).filter(
          (id) => stillDue.includes(id) && !taken.has(id),
        );
        expect(skipped.length === 0, `${listOf(skipped)} took no turn in round ${last.after.round}`, last);
      }
    },
  },
  {
    name: 'adventurers-go-clockwise',
    rules: ['battle.round.adventurers', 'battle.setup.seats'],
    claim: 'Adventurers take their turns from the first player, clockwise.',
    check(game, expect) {
      const seats = idsOf(game.scenario.adventurers);
      const first = seats.indexOf(game.scenario.firstPlayer ?? seats[0] ?? '');
      const clockwise = [...seats.slice(first), ...seats.slice(0, first)];
      for (const pass of passesIn(game, 'adventurers'))
        expectHighest(pass, ({ id }) => -clockwise.indexOf(id), expect);
    },
  },
  {
    name: 'party-orders-companions',
    rules: ['battle.round.companions'],
    claim:
      'In their phase the party may send any companion that has not had its turn, and that one goes next.',
    check(game, expect) {
      for (const pass of passesIn(game, 'companions')) expectEqualsOffered(pass, () => 0, expect);
    },
  },
  {
    name: 'waiting-companions-deploy',
    rules: ['battle.companion.late-deploy'],
    claim:
      'A waiting companion deploys on a free entrance hex and takes that turn. It waits on only if there is none.',
    check(game, expect) {
      for (const { opening, steps, moments, turns } of phasesOf(game).filter((one) =>
        servesAll(one, 'companion'),
      )) {
        for (const { id } of opening.after.units.filter(({ at, hp }) => at === null && hp > 0)) {
          const moment = ofType(moments, 'deployed', 'waited').find(({ entry }) => entry.unit === id);
          const free = moment ? freeEntrance(moment.before) : [];
          const hasTurn = turns.some(({ unit }) => unit.id === id);
          const isRight =
            moment?.entry.type === 'waited'
              ? free.length === 0
              : moment !== undefined && free.includes(moment.entry.at) && hasTurn;
          expect(
            isRight,
            `${id} ${moment?.entry.type ?? 'was passed over'}, with these entrance hexes free: ${listOf(free)}`,
            moment ?? steps.at(-1),
          );
        }
      }
    },
  },
  {
    name: 'enemies-go-by-level',
    rules: ['battle.round.enemies'],
    claim: 'Quest enemies go first, and then the others from the highest level down.',
    check(game, expect) {
      for (const pass of passesIn(game, 'enemies'))
        expectHighest(pass, (unit) => rankOf(pass.step.before, unit), expect);
    },
  },
  {
    name: 'party-orders-equal-enemies',
    rules: ['battle.round.enemies'],
    claim: 'Where enemies of one level are due, the party is offered each of them.',
    check(game, expect) {
      for (const pass of passesIn(game, 'enemies'))
        expectEqualsOffered(pass, (unit) => rankOf(pass.step.before, unit), expect);
    },
  },
  {
    name: 'turns-go-by-initiative',
    rules: ['battle.round.turns'],
    claim: 'In the phase "turns", only its units go, the highest number first, and the party orders equals.',
    check(game, expect) {
      for (const pass of passesIn(game, 'turns')) {
        const { step, unit, phase } = pass;
        const numberOf = (it: Unit): number =>
          evaluator.number(phase.place.by ?? 0, { game: step.before, it });
        expect(actorsIn(phase, step.before).includes(unit), `${unit.id} has no turn in this phase`, step);
        expectHighest(pass, numberOf, expect);
        expectEqualsOffered(pass, numberOf, expect);
      }
    },
  },
  {
    name: 'newcomers-act-in-time',
    rules: ['battle.round.enemies'],
    claim:
      'An enemy acts in the round of its arrival, unless a lower level has begun or a newcomer of no higher level brought it in.',
    check(game, expect) {
      for (const { start, end, moments, turns, phases } of roundsOf(game)) {
        for (const arrival of ofType(moments, 'deployed').filter(({ entry }) => entry.reason === 'arrival')) {
          const { before, after, line } = arrival;
          const unit = unitOf(after, arrival.entry.unit);
          const isCrowded = after.units.length - start.after.units.length > LIMITS.units;
          if (isCrowded || unit.kind !== 'enemy') continue;
          const ahead = phases.slice(phases.findIndex(({ place }) => place.key === phaseOf(arrival)));
          const [now] = ahead;
          const latest =
            now?.place.phase === 'enemies' && now.turns.findLast((turn) => turn.start.line < line);
          const isPassed = latest && rankOf(latest.start.after, latest.unit) < rankOf(before, unit);
          const bringer = before.units.find(({ id }) => id === before.firing?.owner);
          const isBehind =
            bringer?.kind === 'enemy' &&
            bringer.arrival?.round === before.round &&
            (unit.level >= bringer.level || game.scenario.options.lowerNewcomers === 'wait');
          const acts = turns.some((turn) => turn.unit.id === unit.id);
          if (isPassed || isBehind) expect(!acts, `the newcomer ${unit.id} acts too soon`, end);
          else if (!fell(moments, unit.id) && ahead.some((phase) => servesAll(phase, 'enemy')))
            expect(acts, `the newcomer ${unit.id} misses its turn`, end);
        }
      }
    },
  },
];
