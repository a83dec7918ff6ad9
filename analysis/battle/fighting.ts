import type { Battle, Unit } from '../../model/battle/battle.js';
import { boardOf, unitOf } from '../../model/game.js';
import { rangeOver, sees } from '../movement/geometry.js';
import type { Property } from '../property.js';
import { idsOf, listOf, ofType, sameItems } from '../reading.js';
import { opponentsOf, turnsOf } from './rounds.js';

/** engage.forms */
function reachOf(unit: Unit, form: unknown): [least: number, most: number] {
  if (unit.kind !== 'adventurer') return [1, unit.range];
  if (form === 'ranged') return [2, unit.stamina];
  return [1, form === 'magic' ? unit.magicka : Number(form !== 'defensive')];
}

function targetable(state: Battle, id: string, form?: unknown): Unit[] {
  const unit = unitOf(state, id);
  const [least, most] = reachOf(unit, form);
  return opponentsOf(state, unit).filter(({ at }) => {
    const range = rangeOver(boardOf(state), at ?? '', unit.at ?? '');
    return range >= least && range <= most && sees(boardOf(state), unit.at ?? '', at ?? '');
  });
}

const isMaimed = (unit: Unit): boolean =>
  (unit.kind === 'adventurer' ? unit.track : unit.statuses).includes('maim');

export const fightingProperties: readonly Property<Battle>[] = [
  {
    name: 'targets-are-in-reach',
    rules: ['battle.target.range', 'battle.target.sight', 'battle.engage.forms'],
    claim: 'Every target is an opponent in sight, and within the range of its attacker or of the form.',
    check(game, expect) {
      for (const { unit, moments } of turnsOf(game)) {
        for (const attack of ofType(moments, 'attacked')) {
          const form = ofType(moments, 'engaged').findLast(({ line }) => line < attack.line)?.entry.form;
          const { target = '' } = attack.entry;
          expect(
            idsOf(targetable(attack.before, unit.id, form)).includes(target),
            `${target} is out of reach of ${unit.id}`,
            attack,
          );
        }
      }
    },
  },
  {
    name: 'enemies-target-by-priority',
    rules: ['battle.enemy.targets'],
    claim: 'An enemy takes as many targets as it can, the weakest or the strongest first.',
    check(game, expect) {
      for (const { unit, moments } of turnsOf(game)) {
        const attacks = ofType(moments, 'attacked');
        const [first] = attacks;
        if (unit.kind !== 'enemy' || !first) continue;
        const sign = unit.priority === 'weakest' ? 1 : -1;
        const best = targetable(first.before, unit.id)
          .map(({ hp }) => hp)
          .sort((a, b) => sign * (a - b))
          .slice(0, unit.targets);
        const taken = [...new Set(attacks.map(({ entry }) => entry.target ?? ''))].map(
          (id) => unitOf(first.before, id).hp,
        );
        expect(
          sameItems(taken, best),
          `${unit.id} (${unit.priority}) targets units with ${listOf(taken)} HP, and not ${listOf(best)}`,
          attacks.at(-1),
        );
      }
    },
  },
  {
    name: 'a-roll-deals-its-total',
    rules: ['battle.enemy.roll', 'battle.engage.resolve', 'battle.damage.defence', 'battle.skill.arcane'],
    claim: 'Each target of an engage loses the total of the roll, less what it prevents and its Defence.',
    check(game, expect) {
      for (const { unit, moments } of turnsOf(game)) {
        for (const attack of ofType(moments, 'attacked')) {
          const { target = '' } = attack.entry;
          const later = moments.filter(({ line }) => line > attack.line);
          const blow = ofType(later, 'damaged', 'unharmed').find(({ entry }) => entry.unit === target);
          if (isMaimed(unitOf(attack.before, unit.id))) continue;
          const between = later.filter(({ line }) => line < (blow?.line ?? 0));
          const faces = [ofType(between, 'rolled', 'rerolled').at(-1)?.entry.faces].flat();
          const prevented = ofType(between, 'prevented')
            .filter(({ entry }) => entry.unit === target)
            .map(({ entry }) => -(entry.amount ?? 0));
          const { defence, hp } = unitOf(attack.before, target);
          const parts = [...faces, ...prevented, unit.skills.includes('arcane') ? 0 : -defence];
          const due = Math.max(
            0,
            parts.reduce<number>((sum, part) => sum + (typeof part === 'number' ? part : 0), 0),
          );
          const left = blow && unitOf(blow.after, target).hp;
          expect(
            left === Math.max(0, hp - due),
            `${target} should lose ${due} of its ${hp} HP, and is left with ${left}`,
            blow ?? attack,
          );
        }
      }
    },
  },
  {
    name: 'moves-and-engages-are-rationed',
    rules: ['battle.turn.move', 'battle.turn.engage'],
    claim:
      'An adventurer moves once, or twice with no engage, and pays light fatigue for each engage but the first.',
    check(game, expect) {
      for (const { unit, moments, end } of turnsOf(game)) {
        const [moves, engages] = [ofType(moments, 'moved').length, ofType(moments, 'engaged').length];
        if (unit.kind !== 'adventurer' || moves + engages < 2) continue;
        const paid = ofType(moments, 'tracked', 'overflowed').filter(({ entry }) =>
          entry.state.endsWith('.paying'),
        ).length;
        expect(
          moves <= (engages > 0 ? 1 : 2) && paid === Math.max(0, engages - 1),
          `${unit.id} makes ${moves} moves and ${engages} engages, and pays ${paid} light fatigue`,
          end,
        );
      }
    },
  },
  {
    name: 'recovery-takes-from-the-head',
    rules: ['battle.track.recover', 'battle.track.queue'],
    claim: 'Recovery takes Cooldown dice from the head of the track, and overfatigue goes back to its tail.',
    check(game, expect) {
      for (const moment of game
        .moments('recovered')
        .filter(({ entry }) => entry.rule === 'battle.track.recover')) {
        const [before, after] = [moment.before, moment.after].map((state) =>
          unitOf(state, moment.entry.unit ?? ''),
        );
        if (before?.kind !== 'adventurer' || after?.kind !== 'adventurer') continue;
        const returned = before.track.slice(0, before.cooldown).filter((die) => die === 'overfatigue');
        const expected = listOf([...before.track.slice(before.cooldown), ...returned]);
        expect(
          listOf(after.track) === expected,
          `the track is left as ${listOf(after.track)}, and not ${expected}`,
          moment,
        );
      }
    },
  },
];
