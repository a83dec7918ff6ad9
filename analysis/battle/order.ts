import type { Battle, Unit } from '../../model/battle/battle.js';
import { boardOf, unitOf } from '../../model/game.js';
import { LIMITS } from '../../model/limits.js';
import { wordAt } from '../movement/geometry.js';
import type { Property } from '../property.js';
import { idsOf, listOf, sameItems } from '../reading.js';
import { ofType } from './journal.js';
import { askedIn, isOnMap, lasting, onMap, PHASES, phaseOf, type Round, roundsOf } from './rounds.js';

/** Positive when `a` goes before `b`. */
function lead(a: Unit, b: Unit): number {
  return a.kind === 'enemy' && b.kind === 'enemy'
    ? Number(a.quest) - Number(b.quest) || a.level - b.level
    : 0;
}

const unitsInTurn = ({ turns }: Round, kind: Unit['kind']): Unit[] =>
  turns.map(({ unit }) => unit).filter((unit) => unit.kind === kind);

function freeEntrance(state: Battle): string[] {
  const board = boardOf(state);
  return board.hexes.filter(
    (hex) => wordAt(board, hex) === state.scenario.entrance && state.units.every(({ at }) => at !== hex),
  );
}

export const orderProperties: readonly Property<Battle>[] = [
  {
    name: 'phases-come-in-order',
    rules: ['battle.round.order'],
    claim:
      'Rounds are numbered from 1. Each has its five phases in order, and a unit takes its turn in its own phase.',
    check(game, expect) {
      for (const [index, { start, moments, turns }] of roundsOf(game).entries()) {
        const places = moments.map((moment) => PHASES.indexOf(phaseOf(moment)));
        const early = moments.find((_, i) => (places[i] ?? 0) < (places[i - 1] ?? 0));
        const stray = turns.find((turn) => phaseOf(turn.start) !== `${turn.unit.kind}Turns`)?.start;
        const wrong = early ?? stray ?? (start.entry.round === index + 1 ? undefined : start);
        expect(
          !wrong,
          `in round ${index + 1}, "${wrong?.entry.type}" is out of place in ${wrong?.entry.state}`,
          wrong,
        );
      }
    },
  },
  {
    name: 'one-turn-each',
    rules: ['battle.round.order'],
    claim:
      'A unit that is on the map all round takes one turn. None takes two, and a defeated unit takes none.',
    check(game, expect) {
      for (const { start, end, turns } of roundsOf(game)) {
        const taken = turns.map(({ unit }) => unit.id);
        for (const [index, { unit, start: at }] of turns.entries()) {
          expect(
            unit.at !== null && taken.indexOf(unit.id) === index,
            `${unit.id} takes a turn that it does not have`,
            at,
          );
        }
        const skipped = idsOf(lasting(start.after, end.after)).filter((id) => !taken.includes(id));
        expect(skipped.length === 0, `${listOf(skipped)} took no turn in round ${start.entry.round}`, end);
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
      for (const round of roundsOf(game)) {
        const order = idsOf(unitsInTurn(round, 'adventurer'));
        const expected = listOf(clockwise.filter((id) => order.includes(id)));
        if (order.length < 2) continue;
        expect(
          listOf(order) === expected,
          `the order is ${listOf(order)}, and not ${expected}`,
          round.during('adventurerTurns').at(-1),
        );
      }
    },
  },
  {
    name: 'party-orders-companions',
    rules: ['battle.round.companions'],
    claim: 'Each round the party may send any companion that has not had its turn, and that one goes next.',
    check(game, expect) {
      const choices = askedIn(game).filter(({ kind }) => kind === 'companion-order');
      for (const round of roundsOf(game)) {
        const served = ofType(round.during('companionTurns'), 'turn-started', 'waited');
        for (const [index, moment] of served.entries()) {
          const asked = choices.findLast(({ line }) => line <= moment.line);
          const done = served.slice(0, index).map(({ entry }) => entry.unit);
          const due = idsOf(
            moment.before.units.filter(
              ({ id, kind, hp }) => kind === 'companion' && hp > 0 && !done.includes(id),
            ),
          );
          const offered = asked?.events.map(({ unit }) => unit) ?? [];
          expect(
            sameItems(offered, due) && asked?.event.unit === moment.entry.unit,
            `${moment.entry.unit} goes, with ${listOf(due)} due and ${listOf(offered)} offered`,
            moment,
          );
        }
      }
    },
  },
  {
    name: 'waiting-companions-deploy',
    rules: ['battle.companion.late-deploy'],
    claim:
      'A waiting companion deploys on a free entrance hex and takes that turn. It waits on only if there is none.',
    check(game, expect) {
      for (const round of roundsOf(game)) {
        for (const { id } of round.start.after.units.filter(({ at, hp }) => at === null && hp > 0)) {
          const moment = ofType(round.during('companionTurns'), 'deployed', 'waited').find(
            ({ entry }) => entry.unit === id,
          );
          const free = moment ? freeEntrance(moment.before) : [];
          const hasTurn = round.turns.some(({ unit }) => unit.id === id);
          const isRight =
            moment?.entry.type === 'waited'
              ? free.length === 0
              : moment !== undefined && free.includes(moment.entry.at) && hasTurn;
          expect(
            isRight,
            `${id} ${moment?.entry.type ?? 'was passed over'}, with these entrance hexes free: ${listOf(free)}`,
            moment ?? round.end,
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
      for (const round of roundsOf(game)) {
        const turns = round.turns.filter(({ unit }) => unit.kind === 'enemy');
        for (const [index, { unit, start }] of turns.entries()) {
          const earlier = turns[index - 1]?.unit;
          if (earlier)
            expect(lead(earlier, unit) >= 0, `${unit.id} outranks ${earlier.id}, but goes after it`, start);
        }
      }
    },
  },
  {
    name: 'party-orders-equal-enemies',
    rules: ['battle.round.enemies'],
    claim: 'Where enemies of one level are due, the party is offered each of them.',
    check(game, expect) {
      const choices = askedIn(game).filter(({ kind }) => kind === 'enemy-order');
      for (const { turns } of roundsOf(game)) {
        for (const [index, { unit, start }] of turns.entries()) {
          if (unit.kind !== 'enemy') continue;
          const later = turns.slice(index + 1).map((turn) => turn.unit);
          const equals = later.filter((other) => lead(unit, other) === 0 && isOnMap(start.before, other.id));
          if (equals.length === 0) continue;
          const offered =
            choices.findLast(({ line }) => line <= start.line)?.events.map((event) => event.unit) ?? [];
          expect(
            equals.every(({ id }) => offered.includes(id)),
            `${unit.id} goes before ${listOf(idsOf(equals))} unasked`,
            start,
          );
        }
      }
    },
  },
  {
    name: 'newcomers-act-in-time',
    rules: ['battle.round.enemies'],
    claim:
      'An enemy acts in the round of its arrival, unless a lower level has begun or a newcomer of no higher level brought it in.',
    check(game, expect) {
      for (const { start, end, moments, turns } of roundsOf(game)) {
        for (const arrival of ofType(moments, 'deployed').filter(({ entry }) => entry.reason === 'arrival')) {
          const unit = unitOf(arrival.after, arrival.entry.unit);
          const acts = turns.some((turn) => turn.unit.id === unit.id);
          const isCrowded = arrival.after.units.length - start.after.units.length > LIMITS.units;
          if (isCrowded || !(acts || isOnMap(end.after, unit.id))) continue;
          const bringer = ofType(moments, 'ability-used').findLast(({ line }) => line < arrival.line)?.entry
            .unit;
          const isPassed = turns.some((turn) => turn.start.line < arrival.line && lead(unit, turn.unit) > 0);
          const owner = unitOf(arrival.after, bringer ?? '');
          const isLower =
            unit.kind === 'enemy' &&
            owner.kind === 'enemy' &&
            unit.level < owner.level &&
            game.scenario.options.lowerNewcomers !== 'wait';
          const isDue =
            !isPassed &&
            phaseOf(arrival) !== 'endOfRound' &&
            (isLower || start.after.units.some(({ id }) => id === bringer));
          expect(
            acts === isDue,
            `the newcomer ${unit.id} ${acts ? 'acts too soon' : 'misses its turn'}`,
            end,
          );
        }
      }
    },
  },
  {
    name: 'one-unit-to-a-hex',
    rules: ['move.occupied', 'battle.damage.defeat'],
    claim: 'Every unit on the map has HP, no more than its Health, and a hex of its own.',
    check({ decisions }, expect) {
      for (const decision of decisions) {
        const units = onMap(decision.snapshot.context);
        const wrong = units.find(
          ({ at, hp, health }, i) => hp < 1 || hp > health || units.findIndex((other) => other.at === at) < i,
        );
        expect(
          !wrong,
          wrong ? `${wrong.id} is on ${wrong.at} with ${wrong.hp} HP of ${wrong.health}` : '',
          decision,
        );
      }
    },
  },
  {
    name: 'the-party-decides',
    rules: ['battle.round.companions', 'battle.round.enemies', 'battle.effects.order', 'battle.end.retreat'],
    claim: 'Every decision of a started battle, but for the dice, is put to the party.',
    check({ decisions }, expect) {
      for (const decision of decisions.filter(
        ({ question }) => question.kind !== 'start' && !question.chance,
      )) {
        const { kind, by } = decision.question;
        expect(by === 'party', `"${kind}" is put to ${by}`, decision);
      }
    },
  },
];
