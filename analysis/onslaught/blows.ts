import { unitOf } from '../../model/game.js';
import type { Wave } from '../../model/onslaught/wave.js';
import type { Stretch } from '../journal-reader.js';
import { straight } from '../movement/geometry.js';
import type { Moment, Property } from '../property.js';
import { idsOf, listOf, sameItems } from '../reading.js';
import { ofType, stretches } from './journal.js';
import { canDamage, hitOn, inReach, reachOf, strengthOf } from './targets.js';
import { hasStruck, isActive, type PlayedTurn, partiesTo, turnsOf, unitsOf } from './turns.js';

const attacksIn = (turn: PlayedTurn) =>
  [turn.during('quickStrikes'), turn.during('attack')].flatMap((moments) => stretches(moments, 'attacked'));

/** Known by its place, since the rule that it cites depends on what is struck. */
const blowIn = ({ start, moments }: Stretch<Wave>): Moment<Wave> | undefined =>
  ofType(moments, 'damaged', 'unharmed').find(
    ({ entry }) => entry.state.endsWith('.damage') && entry.unit === start.entry.target,
  );

export const blowProperties: readonly Property<Wave>[] = [
  {
    name: 'an-attack-deals-its-stat',
    rules: [
      'onslaught.attack.targets',
      'onslaught.talent.armored',
      'onslaught.spires.damage',
      'onslaught.talent.quick-counter',
    ],
    claim:
      'An attack on something in reach deals the attack stat, less 1 for armour, unless a quick counter fells the attacker first.',
    check(game, expect) {
      for (const attack of turnsOf(game).flatMap(attacksIn)) {
        const { start, end } = attack;
        const blow = blowIn(attack);
        const state = blow?.before ?? end.after;
        const [attacker, target] = partiesTo({ ...start, before: state });
        const lands = isActive(attacker) && isActive(target) && canDamage(state, attacker, target);
        const [dealt, due] = [blow?.entry.amount ?? 0, lands ? hitOn(state, attacker, target) : 0];
        const isInReach = idsOf(inReach(start.before, partiesTo(start)[0])).includes(target.id);
        expect(
          isInReach && dealt === due,
          `${attacker.id} deals ${dealt} to ${target.id}, and not ${due}`,
          blow ?? end,
        );
      }
    },
  },
  {
    name: 'a-shot-deals-its-roll',
    rules: ['onslaught.spires.roll', 'onslaught.spires.fire', 'onslaught.talent.armored'],
    claim:
      'A shot is the sum of as many dice as the spire has attack upgrades, less 1 for armour. Nobody retaliates.',
    check(game, expect) {
      for (const { start, moments, end } of turnsOf(game).flatMap((turn) =>
        stretches(turn.during('spiresFire'), 'attacked'),
      )) {
        const [spire, target] = partiesTo(start);
        const faces = (ofType(moments, 'rolled')[0]?.entry.faces ?? []).map(Number);
        const due = Math.max(
          0,
          faces.reduce((sum, face) => sum + face, -Number(target.talents.includes('armored'))),
        );
        const dealt =
          ofType(moments, 'damaged').find(({ entry }) => entry.rule === 'onslaught.spires.roll')?.entry
            .amount ?? 0;
        const isAnswered = moments.some(({ entry }) => entry.reason === 'retaliation');
        expect(
          faces.length === strengthOf(spire) && dealt === due && !isAnswered,
          `${spire.id} rolls ${listOf(faces)}, and deals ${dealt}`,
          end,
        );
      }
    },
  },
  {
    name: 'survivors-retaliate-once',
    rules: ['onslaught.attack.retaliate', 'onslaught.attack.gate', 'onslaught.talent.quick-counter'],
    claim:
      'A gate answers every attack. A unit that survives one deals its attack stat back if it can reach, once a turn. A spire never does.',
    check(game, expect) {
      for (const turn of turnsOf(game)) {
        const spent = new Set<string>();
        for (const { start, moments, end } of attacksIn(turn)) {
          const [attacker, target] = partiesTo(start);
          const blows = moments.filter(({ entry }) => entry.reason === 'retaliation');
          for (const blow of blows) {
            const stat = target.kind === 'gate' ? 1 : strengthOf(unitOf(blow.before, target.id));
            const { unit, amount } = blow.entry;
            expect(
              unit === attacker.id && amount === stat,
              `${target.id} deals ${amount} back to ${unit}, and not ${stat}`,
              blow,
            );
          }
          const answers = blows.length;
          const gap = straight(attacker.at ?? '', target.at ?? '');
          const isArmed =
            target.kind !== 'spire' &&
            strengthOf(target) > 0 &&
            gap <= reachOf(target) &&
            !spent.has(target.id);
          const survives =
            (target.talents.includes('quick-counter') && gap <= 1) ||
            !moments.some(({ entry }) => entry.type === 'defeated' && entry.unit === target.id);
          const due = Number(target.kind === 'gate' || (isArmed && survives));
          if (answers > 0) spent.add(target.id);
          // A talent may move or defeat either of them in mid-attack.
          if (ofType(moments, 'ability-used').length > 0) continue;
          expect(answers === due, `${target.id} retaliates ${answers} times, and not ${due}`, end);
        }
      }
    },
  },
  {
    name: 'gates-strike-idlers',
    rules: ['onslaught.attack.gate'],
    claim: 'After the attacks, each opposing gate strikes the units next to it that did not attack.',
    check(game, expect) {
      for (const turn of turnsOf(game).filter(({ isWhole }) => isWhole)) {
        const { state } = turn.after('attack');
        const idle = unitsOf(state, turn).filter((unit) => isActive(unit) && !hasStruck(game, turn, unit));
        const gates = state.units.filter(({ kind }) => kind === 'gate');
        const due = idsOf(
          idle.filter(({ at, team }) =>
            gates.some((gate) => gate.team !== team && straight(gate.at ?? '', at ?? '') === 1),
          ),
        );
        const struck = [
          ...new Set(
            turn.moments.filter(({ entry }) => entry.reason === 'idle').map(({ entry }) => entry.unit),
          ),
        ];
        if (due.length + struck.length > 0)
          expect(sameItems(struck, due), `gates strike ${listOf(struck)}, and not ${listOf(due)}`, turn.end);
      }
    },
  },
  {
    name: 'victorious-heroes-level-up',
    rules: ['onslaught.hero.level-up', 'onslaught.wave.gate-falls'],
    claim:
      'A hero with room for it is offered an upgrade when its attack defeats a unit, a spire or a landmark, and never exceeds its capacity. A gate’s fall ends the wave first.',
    check(game, expect) {
      for (const attack of turnsOf(game).flatMap(attacksIn)) {
        const { start, moments, end } = attack;
        const [hero, target] = partiesTo(start);
        const blow = blowIn(attack);
        if (hero.kind !== 'hero' || !blow) continue;
        const { upgrades, capacity, at } = unitOf(end.after, hero.id);
        const isOffered = moments.some(({ entry }) => entry.ability === 'level-up' && entry.unit === hero.id);
        const struck = unitOf(blow.after, target.id);
        if (struck.kind === 'gate' && struck.hp === 0) {
          const hasGained = upgrades.length > unitOf(blow.before, hero.id).upgrades.length;
          expect(!isOffered && !hasGained, `${hero.id} levels up after ${target.id} has fallen`, end);
        }
        if (struck.place !== 'defeated') continue;
        const isRight =
          upgrades.length === capacity || (upgrades.length < capacity && (isOffered || at === null));
        expect(isRight, `${hero.id} has ${upgrades.length} of ${capacity} upgrades after its victory`, end);
      }
    },
  },
];
