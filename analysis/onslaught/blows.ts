import type { Hit } from '../../model/ability.js';
import { unitOf } from '../../model/game.js';
import { type Figure, has, type Wave } from '../../model/onslaught/wave.js';
import type { Stretch } from '../journal-reader.js';
import { straight } from '../movement/geometry.js';
import type { Moment, Played, Property } from '../property.js';
import { idsOf, listOf, sameItems } from '../reading.js';
import { allows, blowOn, forbids, reachOf, strengthOf } from './in-force.js';
import { isOfType, ofType, stretches, type WaveMoment } from './journal.js';
import { felt, inReach, isArmed } from './targets.js';
import { hasFallen, isActive, type PlayedStage, partiesTo, stagesOf, turnsOf, unitsOf } from './turns.js';

type Strike = Stretch<Wave, WaveMoment<'attacked'>>;
type Blow = WaveMoment<'damaged' | 'unharmed'>;

const strikesIn = ({ moments }: PlayedStage): Strike[] => stretches(moments, 'attacked');

export const attacksOf = (game: Played<Wave>): Strike[] =>
  stagesOf(game, 'quickStrikes', 'attack').flatMap(strikesIn);

/** Known by its place, since the rule that it cites depends on what is struck. */
export const blowIn = ({ start, moments }: Strike): Blow | undefined =>
  ofType(moments, 'damaged', 'unharmed').find(
    ({ entry }) => /\.(damage|hit)$/.test(entry.state) && entry.unit === start.entry.target,
  );

export const dealtBy = ({ entry }: Blow): number => (entry.type === 'damaged' ? entry.amount : 0);

/** What the blow of an attack, a shot or a retaliation should deal. Without dice it starts from the attack stat. */
function dueOf({ before, entry }: Blow, by: string, hit: Partial<Hit> & Pick<Hit, 'kind'>): number {
  const [dealer, target] = [unitOf(before, by), unitOf(before, entry.unit)];
  return felt(target, blowOn(before, dealer, target, { rolled: strengthOf(before, dealer), ...hit }).amount);
}

/** A later effect of an ability may fell it with no entry but the game's last. */
const fellsAGate = (game: Played<Wave>, { end }: Strike): boolean =>
  end.after.units.some(hasFallen) || game.moments()[end.line + 1]?.entry.outcome === 'gate-fallen';

/** Before its blow, either of the two may be defeated, the attack given up as a price, or the wave ended. */
function mayLackBlow(game: Played<Wave>, strike: Strike): boolean {
  const { start, moments, end } = strike;
  return (
    !partiesTo({ ...start, before: end.after }).every(isActive) ||
    fellsAGate(game, strike) ||
    ofType(moments, 'given-up').some(
      ({ entry }) => entry.unit === start.entry.unit && entry.what === 'attack',
    )
  );
}

function wouldAnswer(state: Wave, { start }: Strike, spent: ReadonlySet<string>): boolean {
  const [attacker, target] = partiesTo({ ...start, before: state });
  if (target.kind === 'spire' || forbids(state, target, 'retaliation', { other: attacker })) return false;
  if (target.kind === 'gate') return true;
  if (!attacker.at || !target.at || spent.has(target.id)) return false;
  return isArmed(state, target) && straight(attacker.at, target.at) <= reachOf(state, target);
}

function mustAnswer(attack: Strike, spent: ReadonlySet<string>): boolean {
  const state = attack.start.after;
  const [attacker, target] = partiesTo({ ...attack.start, before: state });
  if (allows(state, target, 'first-retaliation', { other: attacker }) && wouldAnswer(state, attack, spent))
    return true;
  return wouldAnswer(blowIn(attack)?.after ?? state, attack, spent);
}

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
      'An attack on something in reach deals the attack stat, as modifiers change it, unless it is cut short before the blow.',
    check(game, expect) {
      for (const attack of attacksOf(game)) {
        const { start, end } = attack;
        const [attacker, target] = partiesTo(start);
        const blow = blowIn(attack);
        if (!idsOf(inReach(start.before, attacker)).includes(target.id))
          expect(false, `${target.id} is out of the reach of ${attacker.id}`, start);
        if (!blow) {
          expect(mayLackBlow(game, attack), `${attacker.id} deals no blow to ${target.id}`, end);
          continue;
        }
        const [dealt, due] = [dealtBy(blow), dueOf(blow, attacker.id, { kind: 'attack' })];
        expect(dealt === due, `${attacker.id} deals ${dealt} to ${target.id}, and not ${due}`, blow);
      }
    },
  },
  {
    name: 'a-shot-deals-its-roll',
    rules: ['onslaught.spires.roll', 'onslaught.spires.fire', 'onslaught.talent.armored'],
    claim:
      'A shot is the sum of as many dice as the spire has attack upgrades, as modifiers change both. Nobody retaliates.',
    check(game, expect) {
      for (const shot of stagesOf(game, 'spiresFire').flatMap(strikesIn)) {
        const { start, moments, end } = shot;
        const { unit: spire, target } = start.entry;
        const blow = blowIn(shot);
        if (!blow) {
          expect(mayLackBlow(game, shot), `${spire} deals no blow to ${target}`, end);
          continue;
        }
        const roll = ofType(moments, 'rolled').find(({ entry }) => entry.rule === 'onslaught.spires.roll');
        const faces = (roll?.entry.faces ?? []).map(Number);
        const rolled = faces.reduce((sum, face) => sum + face, 0);
        const isRight =
          faces.length === strengthOf(blow.before, unitOf(blow.before, spire)) &&
          dealtBy(blow) === dueOf(blow, spire, { kind: 'shot', rolled, faces }) &&
          moments.every(({ entry }) => entry.reason !== 'retaliation');
        expect(isRight, `${spire} rolls ${listOf(faces)}, and deals ${dealtBy(blow)}`, end);
      }
    },
  },
  {
    name: 'survivors-retaliate-once',
    rules: ['onslaught.attack.retaliate', 'onslaught.attack.gate', 'onslaught.talent.quick-counter'],
    claim:
      'Unless it is forbidden to, a gate answers every attack, and a unit that survives one deals its attack stat back if it can reach, once a turn. A spire never does.',
    check(game, expect) {
      const attacks = new Map(
        attacksOf(game).map((attack): [Moment<Wave>, Strike] => [attack.start, attack]),
      );
      for (const turn of turnsOf(game)) {
        const spent = new Set<string>();
        for (const moment of turn.moments) {
          if (isOfType(moment, 'given-up') && moment.entry.what === 'retaliation')
            spent.add(moment.entry.unit);
          const attack = attacks.get(moment);
          if (!attack) continue;
          const { unit: attacker, target } = attack.start.entry;
          const blows = ofType(attack.moments, 'damaged', 'unharmed').filter(
            ({ entry }) => entry.reason === 'retaliation',
          );
          // An ability may move or defeat either of them in mid-attack.
          if (ofType(attack.moments, 'ability-used').length === 0) {
            const due = Number(mustAnswer(attack, spent));
            expect(
              blows.length === due,
              `${target} retaliates ${blows.length} times, and not ${due}`,
              attack.end,
            );
          }
          for (const blow of blows) {
            const [dealt, due] = [dealtBy(blow), dueOf(blow, target, { kind: 'retaliation' })];
            expect(
              blow === blows[0] && wouldAnswer(blow.before, attack, spent),
              `${target} may not retaliate`,
              blow,
            );
            expect(
              blow.entry.unit === attacker && dealt === due,
              `${target} deals ${dealt} back to ${blow.entry.unit}, and not ${due}`,
              blow,
            );
            spent.add(target);
          }
        }
      }
    },
  },
  {
    name: 'gates-strike-idlers',
    rules: ['onslaught.attack.gate'],
    claim: 'After the attacks, each opposing gate strikes the units next to it that did not attack.',
    check(game, expect) {
      for (const stage of stagesOf(game, 'gatesStrike').filter(
        ({ isWhole, moments }) => isWhole || moments[0],
      )) {
        const { before, moments, next } = stage;
        const gates = before.units.filter(({ kind }) => kind === 'gate');
        const isAtGate = ({ at, team }: Figure): boolean =>
          gates.some((gate) => gate.team !== team && straight(gate.at ?? '', at ?? '') === 1);
        const due = idsOf(
          unitsOf(before, stage).filter(
            (unit) => isActive(unit) && !has(before, 'attacked', unit) && isAtGate(unit),
          ),
        );
        const struck = [
          ...new Set(moments.filter(({ entry }) => entry.reason === 'idle').map(({ entry }) => entry.unit)),
        ];
        if (due.length + struck.length > 0)
          expect(sameItems(struck, due), `gates strike ${listOf(struck)}, and not ${listOf(due)}`, next);
      }
    },
  },
  {
    name: 'victorious-heroes-level-up',
    rules: ['onslaught.hero.level-up', 'onslaught.wave.gate-falls'],
    claim:
      'A hero with room for it is offered an upgrade when its attack defeats a unit, a spire or a landmark, and never exceeds its capacity. A gate’s fall ends the wave first.',
    check(game, expect) {
      for (const attack of attacksOf(game)) {
        const { start, moments, end } = attack;
        const [hero, target] = partiesTo(start);
        const blow = blowIn(attack);
        if (hero.kind !== 'hero' || !blow) continue;
        const { upgrades, capacity, at } = unitOf(end.after, hero.id);
        const isOffered = moments.some(({ entry }) => entry.ability === 'level-up' && entry.unit === hero.id);
        const struck = unitOf(blow.after, target.id);
        if (struck.kind === 'gate' && struck.hp === 0) {
          const granted = ofType(moments, 'upgraded').length;
          const hasGained = upgrades.length > unitOf(blow.before, hero.id).upgrades.length + granted;
          expect(!isOffered && !hasGained, `${hero.id} levels up after ${target.id} has fallen`, end);
        }
        const isBarred =
          moments.some(({ after }) => forbids(after, unitOf(after, hero.id), 'upgrade')) ||
          forbids(blow.before, unitOf(blow.before, hero.id), 'upgrade');
        if (struck.place !== 'defeated' || isBarred || fellsAGate(game, attack)) continue;
        const isRight =
          upgrades.length === capacity || (upgrades.length < capacity && (isOffered || at === null));
        expect(isRight, `${hero.id} has ${upgrades.length} of ${capacity} upgrades after its victory`, end);
      }
    },
  },
];
