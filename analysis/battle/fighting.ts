import type { Battle, Unit } from '../../model/battle/battle.js';
import { boardOf, unitOf } from '../../model/game.js';
import { rangeOver, sees } from '../movement/geometry.js';
import type { Property } from '../property.js';
import { idsOf, listOf, sameItems } from '../reading.js';
import { momentsOf, ofType } from './journal.js';
import { hasStatus, isOnMap, opponentsOf, turnsOf } from './rounds.js';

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

export const fightingProperties: readonly Property<Battle>[] = [
  {
    name: 'targets-are-in-reach',
    rules: ['battle.target.range', 'battle.target.sight', 'battle.engage.forms'],
    claim: 'Every target is an opponent in sight, and within the range of its attacker or of the form.',
    check(game, expect) {
      for (const { unit, moments } of turnsOf(game)) {
        for (const attack of ofType(moments, 'attacked')) {
          const form = ofType(moments, 'engaged').findLast(({ line }) => line < attack.line)?.entry.form;
          const { target } = attack.entry;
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
        const taken = [...new Set(attacks.map(({ entry }) => entry.target))].map(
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
          const { target } = attack.entry;
          const later = moments.filter(({ line }) => line > attack.line);
          const blow = ofType(later, 'damaged', 'unharmed').find(({ entry }) => entry.unit === target);
          const isWhole =
            unit.skills.includes('arcane') && game.scenario.options.maimedTrueDamage !== 'halved';
          if (hasStatus(unitOf(attack.before, unit.id), 'maim') && !isWhole) continue;
          const between = later.filter(({ line }) => line < (blow?.line ?? 0));
          const faces = ofType(between, 'rolled', 'rerolled').at(-1)?.entry.faces ?? [];
          const prevented = ofType(between, 'prevented')
            .filter(({ entry }) => entry.unit === target)
            .map(({ entry }) => -entry.amount);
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
    name: 'enemies-engage-or-rush',
    rules: ['battle.enemy.turn', 'battle.enemy.march', 'battle.skill.rush', 'battle.status.hold'],
    claim:
      'After its move an enemy engages if it has a target, unless it is dazed and has moved. With none, one with rush moves again.',
    check(game, expect) {
      for (const { unit, moments, end } of turnsOf(game)) {
        if (unit.kind !== 'enemy' || !isOnMap(end.after, unit.id)) continue;
        const move = moments.findLast(({ entry }) => entry.state.includes('.move.'));
        if (!move) continue;
        const hasTarget = unit.targets > 0 && targetable(move.after, unit.id).length > 0;
        if (move.entry.reason === 'has-target')
          expect(hasTarget, `${unit.id} stays for a target that it does not have`, move);
        const hasMoved = ofType(moments, 'moved').length > 0;
        const idle = !hasTarget && unit.skills.includes('rush') ? 'rushed' : undefined;
        const due =
          hasTarget && !(hasMoved && hasStatus(unitOf(move.after, unit.id), 'daze')) ? 'attacked' : idle;
        const done = ofType(moments, 'attacked', 'rushed')[0]?.entry.type;
        expect(
          done === due,
          `${unit.id} has ${done ?? 'not engaged'}, and should have ${due ?? 'done no more'}`,
          end,
        );
      }
    },
  },
  {
    name: 'daze-lasts-one-turn',
    rules: ['battle.status.hold'],
    claim:
      'A dazed unit does not engage after moving, and a companion or an enemy sheds its daze in that turn.',
    check(game, expect) {
      for (const { unit, moments, end } of turnsOf(game)) {
        const [move] = ofType(moments, 'moved');
        if (move && hasStatus(unitOf(move.after, unit.id), 'daze')) {
          const engage = ofType(moments, 'engaged', 'attacked').find(
            ({ line, before }) => line > move.line && hasStatus(unitOf(before, unit.id), 'daze'),
          );
          expect(!engage, `${unit.id} is dazed, and engages after moving`, engage);
        }
        if (unit.kind !== 'adventurer' && hasStatus(unit, 'daze') && isOnMap(end.after, unit.id))
          expect(ofType(moments, 'status-shed').length === 1, `${unit.id} keeps its daze`, end);
      }
    },
  },
  {
    name: 'quest-enemies-gain-no-status',
    rules: ['battle.status.hold'],
    claim: 'A quest enemy, and no other unit, resists the statuses that abilities give.',
    check(game, expect) {
      for (const moment of momentsOf(game, 'status-gained', 'status-resisted')) {
        const unit = unitOf(moment.before, moment.entry.unit);
        const isImmune =
          unit.kind === 'enemy' && unit.quest && game.scenario.options.questStatuses !== 'gained';
        const resists = moment.entry.type === 'status-resisted';
        expect(
          resists === isImmune,
          `${unit.id} ${resists ? 'resists' : 'gains'} ${moment.entry.status}`,
          moment,
        );
      }
    },
  },
  {
    name: 'the-aggressive-reroll-misses',
    rules: ['battle.skill.aggressive'],
    claim: 'A 0 in an engage is rolled once more exactly when the unit is aggressive.',
    check(game, expect) {
      for (const { unit, moments, end } of turnsOf(game)) {
        const rolls = moments.filter(({ entry }) => entry.state.endsWith('.engage.rolling'));
        const misses = ofType(rolls, 'rolled').filter(({ entry }) => entry.faces.includes(0)).length;
        const rerolls = ofType(rolls, 'rerolled').length;
        if (misses + rerolls === 0) continue;
        expect(
          rerolls === (unit.skills.includes('aggressive') ? misses : 0),
          `${unit.id} rerolls ${rerolls} of ${misses} rolls with a miss`,
          end,
        );
      }
    },
  },
];
