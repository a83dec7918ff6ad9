import { unitOf } from '../../model/game.js';
import type { HouseEnding } from '../../model/house-rules.js';
import { least } from '../../model/lists.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import type { Played, Property } from '../property.js';
import { idsOf, listOf } from '../reading.js';
import { holds, isRift } from './in-force.js';
import { momentsOf, ofType, stretches } from './journal.js';
import { distancesIn } from './moving.js';
import { hasFallen, isUnit, turnsOf } from './turns.js';

const endingDue = (state: Wave): HouseEnding | undefined =>
  state.scenario.endings?.find((one) => holds(state, one.if));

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
    name: 'one-figure-to-a-hex',
    rules: ['move.occupied', 'move.rift'],
    claim: 'No two figures share a hex, but for a unit on a rift, or one that is passing through.',
    check(game, expect) {
      // A landmark may be a rift only for a while.
      const rifts = new Set(
        [...game.states, ...momentsOf(game, 'moved').map(({ before }) => before)].flatMap((state) =>
          idsOf(state.units.filter((figure) => isRift(state, figure))),
        ),
      );
      for (const decision of game.decisions) {
        const taken = new Set<string>();
        const shared: string[] = [];
        const state = decision.snapshot.context;
        for (const { id, at } of state.units) {
          if (!at || id === state.route?.unit || rifts.has(id)) continue;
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
        const hasNoGate = end.after.units.some(hasFallen);
        if (!hasNoGate && endingDue(end.after)) continue;
        const due = hasNoGate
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
    name: 'own-endings-close-a-turn',
    rules: ['onslaught.wave.own-end'],
    claim:
      'After each turn, and at no other time, the first of the scenario’s endings that holds gives its team the victory.',
    check(game, expect) {
      const ends = turnsOf(game).map(({ end }) => end);
      const [ended] = momentsOf(game, 'ended');
      if (ended?.entry.outcome === 'victory')
        expect(
          ends.includes(ended) && ended.entry.state.endsWith('afterTurn'),
          'an ending comes in mid-turn',
          ended,
        );
      for (const end of game.scenario.endings?.length ? ends : []) {
        const due = end.after.units.some(hasFallen) ? undefined : endingDue(end.after);
        const met = end === ended && ended.entry.outcome === 'victory' ? ended.entry : undefined;
        expect(
          met?.ending === due?.name && met?.winner === due?.winner,
          `the turn leads to ${met ? `"${met.ending}" for ${met.winner}` : 'no ending'}, and not to ${due ? `"${due.name}" for ${due.winner}` : 'none'}`,
          end,
        );
      }
    },
  },
  {
    name: 'a-gate-that-an-effect-fells-ends-the-wave',
    rules: ['onslaught.wave.gate-falls'],
    claim:
      'Once an effect has brought a gate down, nothing more happens, and the gate’s own team has not won.',
    check(game, expect) {
      const moments = game.moments();
      const fall = moments.find(({ after }) => after.units.some(hasFallen));
      if (!fall?.before.firing) return;
      const next =
        moments.find(({ line, after }) => line > fall.line && after !== fall.after) ?? moments.at(-1);
      const gate = fall.after.units.find((one) => hasFallen(one) && one.id === next?.entry.gate);
      expect(
        next?.entry.outcome === 'gate-fallen' && gate !== undefined && next.entry.winner !== gate.team,
        `"${next?.entry.type}" follows the fall of a gate`,
        next,
      );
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
        // Distances are measured at the end of a turn, so a move in set-up counts in the first round.
        const setUp = index === 2 ? game.moments().filter(({ after }) => after.round === 0) : [];
        const changes = ofType(
          [...setUp, ...lastThree],
          'moved',
          'teleported',
          'displaced',
          'defeated',
          'upgrades-lost',
          'revealed',
        );
        const isStill =
          isQuiet && changes.length === 0 && !['victory', 'gate-fallen'].includes(String(end.entry.outcome));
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
