import { unitOf } from '../../model/game.js';
import { least } from '../../model/lists.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import type { Moment, Played, Property } from '../property.js';
import { listOf } from '../reading.js';
import { isOfType, ofType, stretches } from './journal.js';
import { distancesIn } from './moving.js';
import { groupsOf, isUnit, placeOf, type Stage, stageOf, turnsOf } from './turns.js';

/** Where an entry belongs, by what it is and not by where it says it was written. */
function stagesFor(moment: Moment<Wave>): readonly Stage[] | undefined {
  if (isOfType(moment, 'moved', 'stayed', 'displaced')) return ['movement'];
  if (isOfType(moment, 'explored')) return ['exploration'];
  if (!isOfType(moment, 'attacked')) return undefined;
  const { kind, talents } = unitOf(moment.before, moment.entry.unit);
  if (kind === 'spire') return ['spiresFire'];
  return talents.includes('quick-strike') ? ['quickStrikes', 'attack'] : ['attack'];
}

const isMinionInPlay = ({ kind, place }: Figure): boolean =>
  kind === 'minion' && (place === 'map' || place === 'stack');

/** Did a minion that began in play come nearer its mark than ever, in this round or later? */
function gainsGround(game: Played<Wave>, round: number): boolean {
  const turns = turnsOf(game);
  const [opening] = game.states;
  const minions = opening?.units.filter(isMinionInPlay) ?? [];
  return minions.some(({ id }) => {
    const nearest = (states: readonly Wave[]): number =>
      least(
        states
          .filter((state) => isMinionInPlay(unitOf(state, id)))
          .map((state) => distancesIn(state)(unitOf(state, id))),
      );
    const endsOf = (isLate: boolean): Wave[] =>
      turns.filter(({ start }) => start.after.round >= round === isLate).map(({ end }) => end.after);
    return nearest(endsOf(true)) < nearest([...game.states.slice(0, 1), ...endsOf(false)]);
  });
}

export const courseProperties: readonly Property<Wave>[] = [
  {
    name: 'factions-take-turns',
    rules: ['onslaught.wave.rounds', 'onslaught.wave.round-limit'],
    claim:
      'In each round every faction takes one turn, in the scenario’s order, and no round comes after the limit.',
    check(game, expect) {
      const { factions, options } = game.scenario;
      for (const [index, { faction, start }] of turnsOf(game).entries()) {
        const round = Math.floor(index / factions.length) + 1;
        const isRight = faction.id === factions[index % factions.length]?.id && start.after.round === round;
        expect(
          isRight && round <= options.roundLimit,
          `turn ${index + 1} is that of ${faction.id} in round ${start.after.round}`,
          start,
        );
      }
    },
  },
  {
    name: 'steps-come-in-order',
    rules: ['onslaught.turn.steps', 'onslaught.movement.talents'],
    claim:
      'A turn goes: start, movement, spires fire, exploration, attack, end. Nothing happens outside its step.',
    check(game, expect) {
      for (const { moments } of turnsOf(game)) {
        const stages = moments.map(stageOf);
        const wrong = moments.find((moment, index) => {
          const stage = stages[index] ?? 'afterTurn';
          return (
            placeOf(stage) < placeOf(stages[index - 1] ?? stage) ||
            stagesFor(moment)?.includes(stage) === false
          );
        });
        expect(!wrong, `"${wrong?.entry.type}" is out of place in ${wrong?.entry.state}`, wrong);
      }
    },
  },
  {
    name: 'nobody-acts-twice',
    rules: [
      'onslaught.movement.heroes',
      'onslaught.attack.targets',
      'onslaught.stack.groups',
      'onslaught.spires.fire',
    ],
    claim: 'In a turn a unit or a group moves once and attacks once at most, and a spire fires once.',
    check(game, expect) {
      for (const { moments } of turnsOf(game)) {
        for (const actions of [ofType(moments, 'moved', 'stayed'), ofType(moments, 'attacked')]) {
          const groups = new Set<string>();
          for (const action of actions) {
            const group = groupsOf(game)(action.entry.unit);
            expect(!groups.has(group), `${action.entry.unit} has ${action.entry.type} twice`, action);
            groups.add(group);
          }
        }
      }
    },
  },
  {
    name: 'one-figure-to-a-hex',
    rules: ['move.occupied', 'move.rift'],
    claim: 'No two figures share a hex, but for a unit on a rift.',
    check({ decisions }, expect) {
      for (const decision of decisions) {
        const taken = new Set<string>();
        const shared: string[] = [];
        for (const { at, talents } of decision.snapshot.context.units) {
          if (!at || talents.includes('riftwalk')) continue;
          if (taken.has(at)) shared.push(at);
          taken.add(at);
        }
        expect(shared.length === 0, `two figures are on ${listOf(shared)}`, decision);
      }
    },
  },
  {
    name: 'the-wave-ends-with-its-minions',
    rules: ['onslaught.wave.end', 'onslaught.wave.gate-falls'],
    claim: 'A wave is over after the first turn that leaves no minion, and ends at once when a gate falls.',
    check(game, expect) {
      for (const { end } of turnsOf(game)) {
        const hasFallen = end.after.units.some(({ kind, hp }) => kind === 'gate' && hp === 0);
        const due = hasFallen
          ? 'gate-fallen'
          : end.after.units.some(isMinionInPlay)
            ? undefined
            : 'wave-over';
        const outcome = ['gate-fallen', 'wave-over'].find((one) => one === end.entry.outcome);
        if (due ?? outcome)
          expect(
            outcome === due,
            `the turn leads to ${outcome ?? 'more play'}, and not to ${due ?? 'more play'}`,
            end,
          );
      }
    },
  },
  {
    name: 'quiet-rounds-are-a-stalemate',
    rules: ['onslaught.wave.stalemate'],
    claim:
      'A stalemate needs three rounds in which nobody rolls, is hurt or gets nearer than ever. Three such rounds with no move always make one.',
    check(game, expect) {
      const rounds = stretches(game.moments(), 'round-started');
      for (const [index, { end }] of rounds.entries()) {
        const lastThree = rounds.slice(Math.max(0, index - 2), index + 1).flatMap(({ moments }) => moments);
        const isQuiet = index >= 2 && ofType(lastThree, 'damaged', 'rolled').length === 0;
        const isStill = isQuiet && ofType(lastThree, 'moved', 'teleported', 'defeated').length === 0;
        const isStalemate = end.entry.outcome === 'stalemate';
        if (isStalemate || isStill)
          expect(
            isStalemate && isQuiet && !gainsGround(game, index - 1),
            `round ${index + 1} ends in ${end.entry.outcome ?? 'nothing'}`,
            end,
          );
      }
    },
  },
  {
    name: 'heroes-rest-at-the-campfire',
    rules: ['onslaught.wave.campfire'],
    claim:
      'Once a turn starts with one team alone in play, its heroes on the map do not move, attack or take damage.',
    check(game, expect) {
      for (const { start, moments, end } of turnsOf(game)) {
        const inPlay = start.after.units.filter(
          (unit) => isUnit(unit) && (unit.at || unit.place === 'stack'),
        );
        if (new Set(inPlay.map(({ team }) => team)).size !== 1) continue;
        const actions = ofType(moments, 'moved', 'attacked', 'damaged');
        for (const { id } of inPlay.filter(({ kind, at }) => kind === 'hero' && at)) {
          const action = actions.find(({ entry }) => entry.unit === id);
          expect(!action, `${id} has ${action?.entry.type}`, action ?? end);
        }
      }
    },
  },
];
