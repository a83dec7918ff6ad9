import { unitOf } from '../../model/game.js';
import type { Wave } from '../../model/onslaught/wave.js';
import { effectProperties, sureAbilities, timesOffered } from '../effects.js';
import { straight } from '../movement/geometry.js';
import type { Check } from '../running/judge.js';
import { ofType } from './journal.js';
import { isActive, isAi, turnsOf } from './turns.js';

const { isSure, expectEachOnce } = sureAbilities(['damage']);

export const abilityProperties: readonly Check<Wave>[] = [
  ...effectProperties<Wave>({
    isSure,
    rule: 'onslaught.effects.order',
    asks: (state, owner) => !isAi(state, unitOf(state, owner)),
    isInPlay: (state, owner) => isActive(unitOf(state, owner)),
  }),
  {
    name: 'move-talents-resolve',
    rules: ['onslaught.movement.talents'],
    claim: 'Talents timed before or after a unit’s move resolve once in the movement step, even if it stays.',
    check(game, expect) {
      for (const turn of turnsOf(game)) {
        const { state } = turn.after('movement');
        const movers = turn.calls.map(({ unit }) => unit).filter(({ id }) => isActive(unitOf(state, id)));
        expectEachOnce(turn.during('movement'), movers.filter(isActive), 'before-move', expect);
        expectEachOnce(turn.during('movement'), movers, 'after-move', expect);
      }
    },
  },
  {
    name: 'turn-talents-resolve',
    rules: ['onslaught.turn.steps', 'onslaught.ability'],
    claim: 'Start-of-turn and end-of-turn talents of the active faction resolve once, at their step.',
    check(game, expect) {
      for (const turn of turnsOf(game).filter(({ isWhole }) => isWhole)) {
        for (const [stage, when] of [
          ['startOfTurn', 'start-of-turn'],
          ['endOfTurn', 'end-of-turn'],
        ] as const) {
          // One that stepped up in a group meanwhile came too late.
          if (ofType(turn.during(stage), 'stepped-up').length > 0) continue;
          const bearers = turn
            .after(stage)
            .state.units.filter((one) => one.faction === turn.faction.id && isActive(one));
          expectEachOnce(turn.during(stage), bearers, when, expect);
        }
      }
    },
  },
  {
    name: 'every-arrival-sets-off-triggers',
    rules: ['move.triggers', 'onslaught.talent.toxic'],
    claim:
      'A talent that reacts to a unit entering a hex resolves for each hex of a route, and for a displaced unit too.',
    check(game, expect) {
      for (const turn of turnsOf(game)) {
        const moments = turn.during('movement');
        const { state, at } = turn.after('movement');
        // Only where nobody leaves play can the arrivals simply be counted.
        if (state.campfire !== null || ofType(moments, 'defeated', 'teleported', 'withdrew').length > 0)
          continue;
        const arrivals = ofType(moments, 'moved', 'displaced').flatMap(({ entry }) =>
          (entry.type === 'moved' ? entry.path : [entry.to]).map((hex) => ({
            hex,
            unit: unitOf(state, entry.unit),
          })),
        );
        for (const owner of arrivals.length > 0 ? state.units.filter(isActive) : []) {
          const own = arrivals.filter(({ unit }) => unit === owner);
          for (const ability of owner.abilities.filter((one) => isSure(one, 'entrant'))) {
            const { when, name, range = 1 } = ability;
            if (when !== 'entering' && (when !== 'opponent-entering' || own.length > 0)) continue;
            const near = arrivals.filter(
              ({ hex, unit }) =>
                unit.team !== owner.team && hex !== owner.at && straight(hex, owner.at ?? '') <= range,
            );
            const due = (when === 'entering' ? own : near).length;
            const times = timesOffered(moments, owner, ability);
            if (due + times > 0)
              expect(times === due, `${name} of ${owner.id} resolved ${times} times for ${due} arrivals`, at);
          }
        }
      }
    },
  },
];
