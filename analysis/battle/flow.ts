// The phases of a round, and what holds at every decision.
import type { Battle } from '../../model/battle/battle.js';
import { own } from '../../model/json.js';
import { listOf } from '../reading.js';
import type { Check } from '../running/judge.js';
import { momentsOf } from './journal.js';
import { comesFirst, KIND_IN, onMap, phasesOf, placesIn, roundsOf } from './rounds.js';
import { evaluator, modified } from './written.js';

export const flowProperties: readonly Check<Battle>[] = [
  {
    name: 'phases-come-in-order',
    rules: ['battle.round.order', 'table.flow'],
    claim:
      'Rounds are numbered from 1. Each has the phases of the flow in order, and a unit takes its turn in a phase for its kind.',
    check(game, expect) {
      const keys = placesIn(game).map(({ key }) => key);
      for (const [index, { start, end, phases }] of roundsOf(game).entries()) {
        const had = listOf(phases.map(({ place }) => place.key));
        const cut = phases.findIndex(({ isCutShort }) => isCutShort);
        const due = listOf(cut < 0 ? keys : [...keys.slice(0, cut + 1), 'endOfRound']);
        expect(had === due, `round ${index + 1} has the phases ${had}, and not ${due}`, end);
        const stray = phases.flatMap(({ place: { phase }, moments, turns }) => [
          ...moments.filter(({ entry }) => entry.phase !== phase),
          ...turns
            .filter(({ unit }) => phase !== 'turns' && own(KIND_IN, phase) !== unit.kind)
            .map((one) => one.start),
        ]);
        const wrong = stray[0] ?? (start.entry.round === index + 1 ? undefined : start);
        expect(
          !wrong,
          `in round ${index + 1}, "${wrong?.entry.type}" is out of place in ${wrong?.entry.state}`,
          wrong,
        );
      }
    },
  },
  {
    name: 'phases-follow-their-conditions',
    rules: ['table.flow'],
    claim: 'A phase with an "if" is played exactly when that holds as play comes to it.',
    check(game, expect) {
      for (const { place, opening, isPlayed } of phasesOf(game)) {
        if (place.if === undefined) continue;
        expect(
          isPlayed === evaluator.holds(place.if, { game: opening.after }),
          `${place.phase} is ${isPlayed ? 'played, but its condition does not hold' : 'passed over, but its condition holds'}: ${place.if}`,
          opening,
        );
      }
    },
  },
  {
    name: 'one-unit-to-a-hex',
    rules: ['move.occupied', 'battle.damage.defeat'],
    claim: 'Every unit on the map has HP and a hex of its own. Healing never takes it above its Health.',
    check(game, expect) {
      const raised = new Set<string>();
      for (const moment of momentsOf(game, 'healed', 'hp-gained', 'deployed')) {
        const { entry, before } = moment;
        const unit = before.units.find(({ id }) => id === entry.unit);
        if (!unit || (entry.hp ?? 0) <= unit.health) continue;
        raised.add(unit.id);
        if (entry.type !== 'healed' || !comesFirst(game, moment)) continue;
        const health = modified(before, unit, 'health', unit.health);
        expect(entry.hp <= health, `${unit.id} is healed to ${entry.hp} HP of ${health}`, moment);
      }
      for (const decision of game.decisions) {
        const units = onMap(decision.snapshot.context);
        const wrong = units.find(
          ({ id, at, hp, health }, i) =>
            hp < 1 || (hp > health && !raised.has(id)) || units.findIndex((other) => other.at === at) < i,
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
