import { TABLE } from '../../model/ability.js';
import { unitOf } from '../../model/game.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import { effectProperties, sureAbilities, timesOffered } from '../effects.js';
import { straight } from '../movement/geometry.js';
import { oncePerGame } from '../reading.js';
import type { Check } from '../running/judge.js';
import { abilitiesAt } from './in-force.js';
import { ofType } from './journal.js';
import { isActive, isAi, wholeStagesOf } from './turns.js';

const { isSure, expectEachOnce } = sureAbilities(['damage']);

const mayLoseTalents = oncePerGame((scenario: Wave['scenario']) =>
  JSON.stringify(scenario).includes('"forbid":"skills"'),
);

/** The figure with just those abilities of these timings, house rules too, that nothing can come to take from it. */
function steady(state: Wave, figure: Figure, ...timings: string[]): Figure {
  const abilities = timings
    .flatMap((when) => abilitiesAt(state, figure, when))
    .filter((one) => one.for === undefined && !(one.ofSkill && mayLoseTalents(state.scenario)))
    .map(({ ofSkill: _, ...one }) => one);
  return { ...figure, abilities };
}

export const abilityProperties: readonly Check<Wave>[] = [
  ...effectProperties<Wave>({
    isSure,
    rule: 'onslaught.effects.order',
    asks: (state, owner) => owner === TABLE || !isAi(state, unitOf(state, owner)),
    isInPlay: (state, owner) => owner === TABLE || isActive(unitOf(state, owner)),
  }),
  {
    name: 'move-talents-resolve',
    rules: ['onslaught.movement.talents'],
    claim: 'Talents timed before or after a unit’s move resolve once in the movement step, even if it stays.',
    check(game, expect) {
      for (const { calls, moments, after } of wholeStagesOf(game, 'movement')) {
        // One with an extra move resolves them again.
        const movers = calls
          .filter((call) => calls.every((other) => other === call || other.unit.id !== call.unit.id))
          .filter(({ unit }) => isActive(unitOf(after, unit.id)))
          .map(({ unit }) => steady(after, unit, 'before-move', 'after-move'));
        expectEachOnce(moments, movers.filter(isActive), 'before-move', expect);
        expectEachOnce(moments, movers, 'after-move', expect);
      }
    },
  },
  {
    name: 'turn-talents-resolve',
    rules: ['onslaught.turn.steps', 'onslaught.ability'],
    claim:
      'The active faction’s talents for the start and the end of a turn, for before the attacks and for a phase of the scenario’s own resolve once, at their step.',
    check(game, expect) {
      for (const { kind, step, faction, moments, before, after } of wholeStagesOf(
        game,
        'startOfTurn',
        'attack',
        'own',
        'endOfTurn',
      )) {
        const when = kind === 'attack' ? 'before-attacks' : step.phase;
        // One that stepped up in a group meanwhile came too late.
        const bearers = before.units
          .filter((one) => one.faction === faction.id && isActive(one) && isActive(unitOf(after, one.id)))
          .map((one) => steady(before, one, when));
        expectEachOnce(moments, bearers, when, expect);
      }
    },
  },
  {
    name: 'every-arrival-sets-off-triggers',
    rules: ['move.triggers', 'onslaught.talent.toxic'],
    claim:
      'A talent that reacts to a unit entering a hex resolves for each hex of a route, and for a displaced unit too.',
    check(game, expect) {
      for (const { moments, after: state, next: at } of wholeStagesOf(game, 'movement')) {
        // Only where nobody leaves play, and no effect moves anyone, can the arrivals simply be counted.
        const isShoved = ofType(moments, 'displaced').some(({ before }) => before.firing);
        if (
          state.campfire !== null ||
          isShoved ||
          ofType(moments, 'defeated', 'teleported', 'withdrew').length > 0
        )
          continue;
        const arrivals = ofType(moments, 'moved', 'displaced').flatMap(({ entry }) =>
          (entry.type === 'moved' ? entry.path : [entry.to]).map((hex) => ({
            hex,
            unit: unitOf(state, entry.unit),
          })),
        );
        for (const owner of arrivals.length > 0 ? state.units.filter(isActive) : []) {
          const own = arrivals.filter(({ unit }) => unit === owner);
          for (const ability of steady(state, owner, 'entering', 'opponent-entering').abilities) {
            const { when, name, range = 1 } = ability;
            if (!isSure(ability, 'entrant') || (when !== 'entering' && own.length > 0)) continue;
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
