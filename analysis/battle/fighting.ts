// Whom a unit targets, and whether an enemy engages.
import type { Battle, Unit } from '../../model/battle/battle.js';
import { unitOf } from '../../model/game.js';
import { idsOf, listOf, oncePerGame, sameItems } from '../reading.js';
import type { Check } from '../running/judge.js';
import type { Trial } from '../running/trial.js';
import { momentsOf } from './journal.js';
import { type BattleStep, isOnMap, turnsOf } from './rounds.js';
import { is, mostTargets, priorityOf, targetable } from './written.js';

/** The targets of one engage, in the state in which they were picked. What that sets off may move them. */
interface Aim {
  readonly unit: Unit;
  readonly state: Battle;
  readonly targets: readonly string[];
  readonly step: BattleStep;
}

const aimsOf = oncePerGame((game: Trial<Battle>): Aim[] => {
  const aims: Aim[] = [];
  for (const { unit, steps } of turnsOf(game)) {
    for (const step of steps) {
      const { before: state, after } = step;
      const [had, targets] = [state.engage?.targets.length ?? 0, after.engage?.targets ?? []];
      if (targets.length <= had) continue;
      if (had > 0) aims.pop();
      aims.push({ unit: unitOf(state, unit.id), state, targets, step });
    }
  }
  return aims;
});

const hasTarget = (state: Battle, unit: Unit): boolean =>
  mostTargets(state, unit) > 0 && targetable(state, unit).length > 0;

/** The state of its turn that an enemy goes to once it has moved. */
function dueAfterMove(state: Battle, unit: Unit): string {
  const { engages = 0, paidEngages, paidMoves } = state.turn ?? {};
  if (engages > 0 || paidEngages) return 'extras';
  if (hasTarget(state, unit)) return is(state, unit, 'forbid', 'attack') ? 'extras' : 'engage';
  const canRush = is(state, unit, 'allow', 'second-move') && !paidMoves && !is(state, unit, 'forbid', 'move');
  return canRush ? 'rush' : 'extras';
}

const DOING: Readonly<Record<string, string>> = { engage: 'engages', rush: 'rushes', extras: 'does no more' };

export const fightingProperties: readonly Check<Battle>[] = [
  {
    name: 'targets-are-in-reach',
    rules: [
      'battle.target.range',
      'battle.target.sight',
      'battle.engage.forms',
      'battle.target.restrictions',
    ],
    claim:
      'Every target is an opponent in sight, within the range of its attacker or of the form, as far as restrictions do not say otherwise.',
    check(game, expect) {
      for (const { unit, state, targets, step } of aimsOf(game)) {
        const open = idsOf(targetable(state, unit, state.engage?.form));
        for (const target of targets)
          expect(open.includes(target), `${target} is out of reach of ${unit.id}`, step);
        expect(targets.length <= mostTargets(state, unit), `${unit.id} takes too many targets`, step);
      }
    },
  },
  {
    name: 'enemies-target-by-priority',
    rules: ['battle.enemy.targets'],
    claim:
      'An enemy takes as many targets as it can: those that it prefers, and the weakest or the strongest first.',
    check(game, expect) {
      for (const { unit, state, targets, step } of aimsOf(game)) {
        if (unit.kind !== 'enemy') continue;
        const rank = (other: Unit): number => priorityOf(state, unit, other);
        const best = targetable(state, unit)
          .sort((a, b) => rank(a) - rank(b))
          .slice(0, mostTargets(state, unit));
        expect(
          sameItems(
            targets.map((id) => rank(unitOf(state, id))),
            best.map(rank),
          ),
          `${unit.id} (${unit.priority}) targets ${listOf(targets)}, and not ${listOf(idsOf(best))}`,
          step,
        );
      }
    },
  },
  {
    name: 'enemies-engage-or-rush',
    rules: ['battle.enemy.turn', 'battle.enemy.march', 'battle.skill.rush', 'battle.status.hold'],
    claim:
      'After its move an enemy engages if it has a target, unless that is forbidden. With none, it moves again if it is allowed a second move.',
    check(game, expect) {
      for (const stay of momentsOf(game, 'stayed').filter(({ entry }) => entry.reason === 'has-target')) {
        const unit = unitOf(stay.before, stay.entry.unit);
        expect(hasTarget(stay.before, unit), `${unit.id} stays for a target that it does not have`, stay);
      }
      for (const { unit, steps } of turnsOf(game).filter((turn) => turn.unit.kind === 'enemy')) {
        for (const [index, step] of steps.entries()) {
          const { from, to, before } = step;
          if (from[3] !== 'afterMove' || to[3] === 'afterMove' || !isOnMap(before, unit.id)) continue;
          const next = to[3] === 'checkingEngage' ? steps[index + 1] : step;
          const [done = '', due] = [next?.to[3], dueAfterMove(before, unitOf(before, unit.id))];
          expect(
            done === due,
            `${unit.id} ${DOING[done] ?? done}, where by the rules it ${DOING[due]}`,
            next,
          );
        }
      }
    },
  },
];
