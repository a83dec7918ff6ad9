// What a unit may not do, and how long a status stays.
import type { Battle, Unit } from '../../model/battle/battle.js';
import { COMBAT_DIE } from '../../model/battle/scenario.js';
import { unitOf } from '../../model/game.js';
import { stepsOf } from '../chart-steps.js';
import type { Expect, Spot } from '../property.js';
import { listOf, sameItems } from '../reading.js';
import type { Check } from '../running/judge.js';
import type { Trial } from '../running/trial.js';
import { momentsOf, ofType } from './journal.js';
import { comesFirst } from './rounds.js';
import { timingsOf } from './timings.js';
import { evaluator, inForce, is, statusesOn } from './written.js';

/** Something that a restriction could have forbidden, with the state in which it was begun. */
interface Act {
  readonly what: string;
  readonly unit: Unit;
  readonly state: Battle;
  readonly at: Spot;
  readonly status?: string;
}

function actsOfTurns(game: Trial<Battle>): Act[] {
  return stepsOf(game).flatMap((at) => {
    const { before: state, after } = at;
    const { turn, engage } = state;
    if (!turn || after.turn?.unit !== turn.unit) return [];
    const taken = after.engage?.taken.slice(engage?.taken.length) ?? [];
    return [
      after.turn.moves > turn.moves && 'move',
      !engage && after.engage !== null && 'attack',
      taken.some(({ die, count }) => count > 0 && die !== COMBAT_DIE.id) && 'special-dice',
    ].flatMap((what) => (what ? { what, unit: unitOf(state, turn.unit), state, at } : []));
  });
}

function actsOfEffects(game: Trial<Battle>): Act[] {
  return momentsOf(game, 'healed', 'displaced', 'status-gained', 'tracked').flatMap((at) => {
    const { entry, before: state } = at;
    if (!state.firing || !comesFirst(game, at)) return [];
    const done = { unit: unitOf(state, entry.unit), state, at };
    if (entry.type === 'healed') return { ...done, what: 'healing' };
    // A unit's own abilities can move it whatever holds it.
    if (entry.type === 'displaced')
      return state.firing.owner === entry.unit ? [] : { ...done, what: 'being-moved' };
    const { effect, status = effect } = state.firing.ability;
    const isGained = statusesOn(at.after, unitOf(at.after, entry.unit)).some(({ name }) => name === status);
    return isGained ? { ...done, what: 'status', status } : [];
  });
}

/** Of all statuses, or of one. */
function expectShed(game: Trial<Battle>, expect: Expect, only?: string): void {
  const counts = (name: string): boolean => only === undefined || name === only;
  for (const { when, step, state, units } of timingsOf(game)) {
    const sheds = ofType(step.moments, 'status-shed');
    for (const self of units) {
      const statuses = statusesOn(state, self).filter(({ name }) => counts(name));
      const ending = statuses.filter(({ shed }) => shed?.when === when);
      const isUnsure = ending.some(({ shed }) => shed?.if) && sheds[0] && sheds[0].entry.unit !== self.id;
      if (statuses.length === 0 || isUnsure) continue;
      const scope = { game: state, self, targets: state.engage?.targets, hit: state.engage?.hit };
      const due = statuses.filter(
        (one) => !ending.includes(one) || !evaluator.holds(one.shed?.if ?? 'true', scope),
      );
      const kept = statusesOn(state, unitOf(step.after, self.id)).filter(({ name }) => counts(name));
      const [expected = [], actual = []] = [due, kept].map((all) => all.map(({ name }) => name));
      expect(
        sameItems(expected, actual),
        `at ${when}, ${self.id} keeps ${listOf(actual)}, and not ${listOf(expected)}`,
        step,
      );
    }
  }
  for (const blow of momentsOf(game, 'damaged')) {
    const { entry, before, after } = blow;
    for (const [id, when] of [
      [entry.unit, 'damaged'],
      [entry.by, 'dealing-damage'],
    ]) {
      const unit = after.units.find((one) => one.id === id && one.at !== null);
      for (const { name, shed } of unit ? statusesOn(before, unitOf(before, unit.id)) : []) {
        if (!unit || !counts(name) || shed?.when !== when || shed?.if) continue;
        expect(
          statusesOn(after, unit).every((one) => one.name !== name),
          `${id} keeps ${name} past ${when}`,
          blow,
        );
      }
    }
  }
}

export const restrictionProperties: readonly Check<Battle>[] = [
  {
    name: 'nothing-forbidden-is-done',
    rules: ['battle.ability', 'battle.status.hold', 'battle.status.fear'],
    claim:
      'No unit moves, engages, takes up a special die, is healed, is pushed or gains a status while a restriction forbids it.',
    check(game, expect) {
      for (const { what, unit, state, at, status } of [...actsOfTurns(game), ...actsOfEffects(game)]) {
        const [ban] = inForce(state, unit, 'forbid', what, { status });
        expect(!ban, `${ban?.ability.name} forbids ${unit.id} "${what}", in vain`, at);
      }
    },
  },
  {
    name: 'statuses-are-shed-on-time',
    rules: ['battle.status.shed'],
    claim:
      'A status is shed when its timing comes and its condition holds, and at no other timing of a round or a turn.',
    check: (game, expect) => expectShed(game, expect),
  },
  {
    name: 'daze-lasts-one-turn',
    rules: ['battle.status.hold'],
    claim: 'A dazed unit sheds its daze as its turn ends, unless the scenario has a daze of its own.',
    check: (game, expect) => expectShed(game, expect, 'daze'),
  },
  {
    name: 'quest-enemies-gain-no-status',
    rules: ['battle.status.hold'],
    claim:
      'A quest enemy resists the statuses that abilities give. Any other unit does so only by a restriction.',
    check(game, expect) {
      for (const moment of momentsOf(game, 'status-gained', 'status-resisted')) {
        const { entry, before } = moment;
        const unit = unitOf(before, entry.unit);
        const isImmune =
          unit.kind === 'enemy' && unit.quest && game.scenario.options.questStatuses !== 'gained';
        const resists = entry.type === 'status-resisted';
        const isForbidden =
          resists &&
          entry.reason === 'forbidden' &&
          (!comesFirst(game, moment) || is(before, unit, 'forbid', 'status', { status: entry.status }));
        expect(
          resists === isImmune || isForbidden,
          `${unit.id} ${resists ? 'resists' : 'gains'} ${entry.status}`,
          moment,
        );
      }
    },
  },
];
